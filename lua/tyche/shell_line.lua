local platform = require "tyche.platform"

---@alias tyche.ShellWord string|integer|{ option: string, value: string|integer }|{ path: string }

---@param word string|integer
---@return string
local function quoted(word)
  word = tostring(word)
  return word:find("^[%w_./:=+@-]+$") and word or platform.quote(word)
end

---Joins words into a line that a shell splits into the same words. An option's value and a path are written so that
---they are not taken for options when they begin with a dash.
---@param words tyche.ShellWord[]
---@return string
return function(words)
  local line = {}
  for index, word in ipairs(words) do
    if type(word) ~= "table" then
      line[index] = quoted(word)
    elseif word.path then
      line[index] = quoted((word.path:gsub("^%-", "./-")))
    else
      line[index] = quoted(word.option) .. (tostring(word.value):find("^%-") and "=" or " ") .. quoted(word.value)
    end
  end
  return table.concat(line, " ")
end
