---Windows saves a file as UTF-16 when it is asked for "Unicode", and so does `>` in its PowerShell.
---@param source string JSON or Lua, which begins with a mark or with ASCII
---@return string? complaint to follow the file's name, if it is such a file
return function(source)
  local wide = source:find("^\xFF\xFE") or source:find("^\xFE\xFF") or source:find("^[%g%s]\0[%g%s]\0")
    or source:find("^\0[%g%s]\0[%g%s]")
  return wide and 'is saved as UTF-16 ("Unicode"); save it as UTF-8'
end
