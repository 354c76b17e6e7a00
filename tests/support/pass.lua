-- The world of scenes that the specs of saves and profiles share.

local files = require "tests.support.files"
local tyche = require "tyche"

local pass = { folder = "tests/fixtures/saves/" }
pass.path = pass.folder .. "pass.lua"

--- Its game, with each pattern of `changes` replaced in its source.
function pass.load(changes)
  local source = files.read(pass.path)
  for pattern, replacement in pairs(changes or {}) do
    assert(source:find(pattern), pattern)
    source = source:gsub(pattern, replacement)
  end
  return tyche.load { files.mod(source, "pass"), base = false }
end

--- Takes a step that follows from the run's seed and its steps so far. Gives nil once the run is over.
function pass.step(run)
  local count, belt = #run:steps(), (run:position().zones or {})["pass:belt"] or {}
  local reordered = belt[2] and count % 7 == 0 and run:dispatch { type = "reorder", card = belt[2].id, place = 1 }
  local action = not reordered and run:random_action(run.options.seed * 1000 + count)
  return reordered or action and assert(run:dispatch(action))
end

function pass.finish(run)
  while pass.step(run) do end
  return run
end

return pass
