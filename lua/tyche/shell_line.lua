---Joins words into a line that a shell splits into the same words.
---@param words (string|integer)[]
---@return string
return function(words)
  local quoted = {}
  for index, word in ipairs(words) do
    word = tostring(word)
    quoted[index] = word:find("^[%w_./:=+@-]+$") and word or "'" .. word:gsub("'", [['\'']]) .. "'"
  end
  return table.concat(quoted, " ")
end
