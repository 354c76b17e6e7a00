-- A fault or a warning, with its place.

local diagnostic = {}

---@class tyche.Diagnostic
---@field severity "error"|"warning"
---@field file? string
---@field line? integer
---@field message string
---@field path? tyche.FieldPath only from the compiler, until the line of the field has been found

---@param file string?
---@param line integer?
---@param message string
---@return tyche.Diagnostic
function diagnostic.error(file, line, message)
  return { severity = "error", file = file, line = line, message = message }
end

---@param file string?
---@param line integer?
---@param message string
---@return tyche.Diagnostic
function diagnostic.warning(file, line, message)
  return { severity = "warning", file = file, line = line, message = message }
end

---One line, as editors read it: `file:line: error: message`. A mod's control codes are spelt out.
---@param found tyche.Diagnostic
---@return string
function diagnostic.format(found)
  local line = found.line and found.line > 0 and ":" .. found.line or ""
  local text = ("%s%s: %s: %s"):format(found.file or "tyche", line, found.severity, found.message)
  return (text:gsub("[\0-\31\127]", function(code) return ("\\%03d"):format(code:byte()) end))
end

return diagnostic
