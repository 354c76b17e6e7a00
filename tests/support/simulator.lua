-- Runs the simulator's commands on the quarry, or on a mod's source.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

local FIXTURES = command.root .. "/tests/fixtures/"
local simulator = { quarry = FIXTURES .. "quarry.lua", lair = FIXTURES .. "lair.lua" }

--- Takes the rest of the command line as the shell would. Unless that names a policy, the quick greedy bot plays.
function simulator.run(name, line, mod)
  if not line:find("--policy", 1, true) then line = "--policy greedy " .. line end
  return command.shell(("%s %s"):format(
    command.quote_all { command.path, name, "--no-base", "--mod", mod or simulator.quarry }, line))
end

function simulator.json(name, line, mod)
  local result = simulator.run(name, line .. " --json", mod)
  local report = json.decode(result.stdout) or error(result.stderr)
  assert(result.status == (report.failure and 1 or 0), result.stderr)
  return report
end

--- A copy of the quarry with more source at its end, in a folder whose name needs quoting.
function simulator.quarry_with(source)
  return files.write(files.folder() .. "/it's <b>/quarry.lua", files.read(simulator.quarry) .. source)
end

--- A copy of the lair, with some text replaced.
function simulator.lair_with(old, new, name)
  local source = files.read(simulator.lair)
  local from, to = assert(source:find(old, 1, true))
  return files.mod(source:sub(1, from - 1) .. new .. source:sub(to + 1), name or "lair")
end

--- Runs a line of shell in a new folder, with `tyche` on the path.
function simulator.shell(line)
  local path = command.path:match("^(.*)/") .. ":" .. os.getenv("PATH")
  return command.shell(line, { folder = files.folder(), env = { PATH = path } })
end

return simulator
