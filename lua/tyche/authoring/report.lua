-- Prints what `check` and `test` found wrong with a mod.

local diagnostic = require "tyche.diagnostic"
local text = require "tyche.ui.text"

local report = {}

---A diagnostic, perhaps with the command that shows it again.
---@alias tyche.Finding tyche.Diagnostic|{ reproduce: string? }

---@param findings tyche.Finding[]
function report.print(findings)
  io.stdout:flush()
  for _, finding in ipairs(findings) do
    io.stderr:write(text.sanitise(diagnostic.format(finding)), "\n")
    if finding.reproduce then io.stderr:write("  reproduce: ", text.line(finding.reproduce), "\n") end
  end
end

---@param findings tyche.Finding[]
---@param severity "error"|"warning"
---@return integer
function report.count(findings, severity)
  local count = 0
  for _, finding in ipairs(findings) do count = count + (finding.severity == severity and 1 or 0) end
  return count
end

return report
