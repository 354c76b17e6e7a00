-- Where a report goes: to standard output as text or JSON, to a file as HTML, and through the gates to an exit status.

local files = require "tyche.files"
local first_failure = require "tyche.simulator.first_failure"
local gates = require "tyche.simulator.gates"
local json = require "tyche.json"
local options = require "tyche.options"
local plain = require "tyche.simulator.plain"
local skill = require "tyche.simulator.skill"
local text = require "tyche.ui.text"

local publish = {}

local UNMET, INTERRUPTED = 1, 130
local TOTALS = { sample = true, without_sample = true, learnt_sample = true, edge_sample = true, partners = true }

---@param parser table
function publish.configure(parser)
  options.add_json(parser)
  parser:option("--html", "Also write the report, with charts, to FILE."):argname("FILE")
  gates.configure(parser)
end

---@param report table
---@return tyche.Document
function publish.document(report)
  local document = require("tyche.simulator." .. report.study .. "_document")(report)
  for _, sentence in ipairs(report.unmet or {}) do
    table.insert(document.intro, { warning = ("Not met: %s."):format(sentence), page_only = true })
  end
  for _, alarm in ipairs(skill.alarms(report)) do
    table.insert(document.intro, { warning = alarm, page_only = true })
    table.insert(document.summary, { warning = alarm, text_only = true })
  end
  return document
end

---Takes out the totals that only `tyche merge` needs.
---@param part table of a report
---@return table part
local function without_totals(part)
  for key, value in pairs(part) do
    if TOTALS[key] then part[key] = nil elseif type(value) == "table" then without_totals(value) end
  end
  return part
end

---Only a whole report goes through the gates.
---@param report table
---@param args { json: boolean?, html: string? }
---@param aside? string a line for standard error, after the report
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
  if args.json or report.shard then
    print(json.encode(report.shard and report or without_totals(report), { indent = true }))
  else
    print(plain(publish.document(report)))
  end
  if not written then error(reason, 0) end
  if aside then io.stderr:write(aside, "\n") end
  for _, alarm in ipairs(args.json and not report.shard and skill.alarms(report) or {}) do
    io.stderr:write("tyche: ", text.line(alarm), "\n")
  end
  if report.failure then io.stderr:write("tyche: ", text.line(first_failure.sentence(report.failure)), "\n") end
  for _, sentence in ipairs(report.unmet or {}) do io.stderr:write("tyche: ", text.line(sentence), "\n") end
  return report.interrupted and INTERRUPTED or (report.failure or (report.unmet or {})[1]) and UNMET or 0
end

return publish
