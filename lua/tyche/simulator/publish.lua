-- Where a report goes: to standard output as text or JSON, and to a file as HTML.

local json = require "tyche.json"
local options = require "tyche.options"

local publish = {}

---@param parser table
function publish.configure(parser)
  options.add_json(parser)
  parser:option("--html", "Also write the report, with charts, to FILE."):argname("FILE")
end

---@param path string
---@param mode string
---@param content string
local function write(path, mode, content)
  local file, reason = io.open(path, mode)
  if file then reason = select(2, file:write(content)) or select(2, file:close()) end
  if reason then error(("cannot write %s: %s"):format(path, reason:gsub("^.*: ", "")), 0) end
end

---@param path string
---@param content string
function publish.file(path, content)
  write(path, "wb", content)
end

---Refuses a file that cannot be written before the work rather than after it. What it holds is kept till then.
---@param args { html: string? }
function publish.check(args)
  if args.html then write(args.html, "ab", "") end
end

---@param report table
---@param args { json: boolean?, html: string? }
function publish.report(report, args)
  local function blocks() return require("tyche.simulator." .. report.study .. "_document")(report) end
  -- The page comes first, since printing ends the process if its reader has gone, as `head` does.
  local written, reason = true, nil
  if args.html then written, reason = pcall(publish.file, args.html, require("tyche.simulator.html")(blocks())) end
  print(args.json and json.encode(report, { indent = true }) or require("tyche.simulator.plain")(blocks()))
  if not written then error(reason, 0) end
end

return publish
