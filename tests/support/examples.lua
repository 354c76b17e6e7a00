-- Runs the fenced blocks of a Markdown page, in order, in a scratch folder that looks like a checkout.
--
--   sh          must succeed
--   console     `$` lines are commands and `>` lines are typed into them; the rest must be in the output, in order,
--               where `...` stands for anything
--   lua         a host program; those of a page are joined, and run where the last one stands
--   lua mod     a mod's content; those of a page are joined, and must pass `tyche check`
--
-- A block that begins with a comment holding only a file's name is written to that file, or with ", continued" added
-- to it. Any other block, such as `sh skip`, is not run.

local command = require "tests.support.command"
local files = require "tests.support.files"

local examples = {}

local function blocks_of(page)
  local blocks, open, number = {}, nil, 0
  for line in (page .. "\n"):gmatch("(.-)\r?\n") do
    number = number + 1
    local indent, info = line:match("^(%s*)```(.*)$")
    if info and not open then
      open = { info = info, line = number, indent = #indent }
    elseif info then
      local file, rest = (open[1] or ""):match("^[-/][-/] ([%w_./-]+%.%a+)(.*)$")
      open.source, open.continued = table.concat(open, "\n") .. "\n", rest == ", continued"
      open.file = not open.info:find("skip") and (rest == "" or open.continued) and file
      blocks[#blocks + 1], open = open, nil
    elseif open then
      open[#open + 1] = line:sub(open.indent + 1)
    end
  end
  return blocks
end

local function sessions_of(block)
  local sessions = {}
  for _, line in ipairs(block) do
    local typed = line:match("^>>? (.*)")
    if line:find("^%$ ") or not sessions[1] then
      sessions[#sessions + 1] = { command = line:match("^%$ (.*)") or "tyche", input = "" }
    end
    local session = sessions[#sessions]
    if typed then
      session.input = session.input .. typed .. "\n"
    elseif not line:find("^%$ ") and line:find("%S") then
      session[#session + 1] = line
    end
  end
  return sessions
end

local Page = {}
Page.__index = Page

function Page:shell(line, input)
  local path = self.folder .. "/build:" .. os.getenv("PATH")
  local result = command.shell("exec 2>&1\n" .. line .. "\n",
    { folder = self.folder, home = self.folder .. "/.home", input = input, env = { PATH = path } })
  return result.status, result.stdout
end

function Page:fault(line, format, ...)
  table.insert(self.faults, ("%s:%d: %s"):format(self.name, line, format:format(...)))
end

function Page:must_succeed(line, script)
  local status, output = self:shell("set -e\n" .. script)
  if status ~= 0 then self:fault(line, "exit status %d from\n%s\n%s", status, script, output) end
end

function Page:transcript(block)
  for _, session in ipairs(sessions_of(block)) do
    local status, output = self:shell(session.command, session.input)
    local from = 1
    if status ~= 0 and not session[1] then self:fault(block.line, "%s failed:\n%s", session.command, output) end
    for _, line in ipairs(session) do
      local pattern = line:match("^%s*(.-)%s*$"):gsub("%p", "%%%0"):gsub(" ?%%%.%%%.%%%. ?", ".-")
      local _, last = output:find(pattern, from)
      if not last then
        return self:fault(block.line, "no line %q in the output of %s:\n%s", line, session.command, output)
      end
      from = last + 1
    end
  end
end

local JOINED = {
  ["lua"] = { file = "page.lua", preamble = "", command = "tyche run page.lua" },
  ["lua mod"] = { file = "example.lua", preamble = "local fx = tyche.fx ", command = "tyche check example.lua" },
}

-- Each block keeps its line numbers, so that an error points into the page.
function Page:join(block, is_last)
  local lines, how = self.joined[block.info] or {}, JOINED[block.info]
  for line = #lines + 1, block.line + #block do lines[line] = block[line - block.line] or "" end
  self.joined[block.info] = lines
  if not is_last then return end
  files.write(self.folder .. "/" .. how.file, how.preamble .. table.concat(lines, "\n"))
  self:must_succeed(block.line, how.command)
end

function Page:take(block, is_last)
  if block.file then
    local path = self.folder .. "/" .. block.file
    files.write(path, (block.continued and files.read(path) or "") .. block.source)
  elseif block.info == "sh" then
    self:must_succeed(block.line, block.source)
  elseif block.info == "console" then
    self:transcript(block)
  elseif JOINED[block.info] then
    self:join(block, is_last)
  end
end

--- The faults of a page's examples, as a list of messages.
function examples.run(name, text)
  local page = setmetatable({ name = name, folder = files.folder(), faults = {}, joined = {} }, Page)
  local root = command.quote(command.root)
  -- The mods are copied, because an example may write among them.
  page:must_succeed(0, ("cp -R %s/mods .; ln -s %s build"):format(root, command.quote(command.path:match("^(.*)/"))))
  page:must_succeed(0, ("for part in core data docs lua tests; do ln -s %s/$part .; done"):format(root))
  local blocks, last = blocks_of(text), {}
  for _, block in ipairs(blocks) do
    if not block.file then last[block.info] = block end
  end
  for _, block in ipairs(blocks) do page:take(block, last[block.info] == block) end
  return page.faults
end

return examples
