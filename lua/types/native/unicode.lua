---@meta tyche.native.unicode

local unicode = {}

---The columns that a character takes: 0, 1 or 2.
---@param codepoint integer
---@return integer
function unicode.character_width(codepoint) end

---The one character that stands for this one in either case.
---@param codepoint integer
---@return integer
function unicode.fold_case(codepoint) end

---@param codepoint integer
---@return integer
function unicode.upper_case(codepoint) end

return unicode
