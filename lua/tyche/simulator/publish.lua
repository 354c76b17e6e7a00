-- Where a report goes: to standard output as text or JSON, to a file as HTML, and through the gates to an exit status.

local files = require "tyche.files"
local gates = require "tyche.simulator.gates"
local json = require "tyche.json"
local options = require "tyche.options"
local plain = require "tyche.simulator.plain"
local text = require "tyche.ui.text"

local publish = {}

local UNMET, INTERRUPTED = 1, 130

---@param parser table
function publish.configure(parser)
  options.add_json(parser)
  parser:option("--html", "Also write the report, with charts, to FILE."):argname("FILE")
  gates.configure(parser)
end

---Refuses a file that cannot be written before the work rather than after it.
---@param args { html: string? }
function publish.check(args)
  if args.html then files.check_writable(args.html) end
end

---@param report table
---@return tyche.Document
function publish.document(report)
  local document = require("tyche.simulator." .. report.study .. "_document")(report)
  for _, sentence in ipairs(report.unmet or {}) do
    table.insert(document.intro, { warning = ("Not met: %s."):format(sentence), page_only = true })
  end
  return document
end

---Only a whole report goes through the gates.
---@param report table
---@param args { json: boolean?, html: string? }
---@param aside? string[] lines for standard error, after the report
---@return integer status
function publish.report(report, args, aside)
  if not (report.shard or report.interrupted) then
    local unmet = gates.unmet(report.options, require("tyche.simulator." .. report.study).findings(report))
    report.unmet = (unmet[1] or report.options.expect or report.options.fail_on) and unmet
  end
  -- The page comes first, since printing ends the process if its reader has gone, as `head` does.
  local written, reason = true, nil
  if args.html then
    written, reason = pcall(files.write, args.html, require("tyche.simulator.html")(publish.document(report)))
  end
  print((args.json or report.shard) and json.encode(report, { indent = true }) or plain(publish.document(report)))
  if not written then error(reason, 0) end
  for _, line in ipairs(aside or {}) do io.stderr:write(text.sanitise(line), "\n") end
  for _, sentence in ipairs(report.unmet or {}) do io.stderr:write("tyche: ", text.line(sentence), "\n") end
  return report.interrupted and INTERRUPTED or (report.unmet or {})[1] and UNMET or 0
end

return publish
