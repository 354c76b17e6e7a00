---@meta tyche.native.line

---The next line of standard input, cut to so many bytes; nil at its end.
---@param most integer
---@return string?
return function(most) end
