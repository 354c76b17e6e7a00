-- Where a report goes: to standard output as text or JSON, and to a file as HTML.

local files = require "tyche.files"
local json = require "tyche.json"
local options = require "tyche.options"

local publish = {}

---@param parser table
function publish.configure(parser)
  options.add_json(parser)
  parser:option("--html", "Also write the report, with charts, to FILE."):argname("FILE")
end

---Refuses a file that cannot be written before the work rather than after it.
---@param args { html: string? }
function publish.check(args)
  if args.html then files.check_writable(args.html) end
end

---@param report table
---@param args { json: boolean?, html: string? }
function publish.report(report, args)
  local function blocks() return require("tyche.simulator." .. report.study .. "_document")(report) end
  -- The page comes first, since printing ends the process if its reader has gone, as `head` does.
  local written, reason = true, nil
  if args.html then written, reason = pcall(files.write, args.html, require("tyche.simulator.html")(blocks())) end
  print(args.json and json.encode(report, { indent = true }) or require("tyche.simulator.plain")(blocks()))
  if not written then error(reason, 0) end
end

return publish
