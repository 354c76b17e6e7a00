local unicode = require "tyche.native.unicode"

---A form of a text that is the same however its letters are cased, in any script.
---@param value string
---@return string
return function(value)
  if not utf8.len(value) then return value:lower() end
  local folded = {}
  for _, codepoint in utf8.codes(value) do folded[#folded + 1] = utf8.char(unicode.fold_case(codepoint)) end
  return table.concat(folded)
end
