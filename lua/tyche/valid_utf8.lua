---Replaces each byte that is not part of valid UTF-8.
---@param value string
---@return string
return function(value)
  local parts, from = {}, 1
  while true do
    local valid, bad = utf8.len(value, from)
    if valid then return table.concat(parts) .. value:sub(from) end
    parts[#parts + 1] = value:sub(from, bad - 1) .. "\u{FFFD}"
    from = bad + 1
  end
end
