-- The mod of tests/fixtures/saves, and ways to play it.

local files = require "tests.support.files"
local tyche = require "tyche"

local ford = { folder = "tests/fixtures/saves/" }

ford.path = ford.folder .. "ford.lua"

--- The path of a copy of the mod, in which each key of `edits` is replaced by its value.
function ford.edited(edits)
  local source = files.read(ford.path)
  for old, new in pairs(edits) do
    local first, last = source:find(old, 1, true)
    source = source:sub(1, assert(first, old) - 1) .. new .. source:sub(last + 1)
  end
  return files.mod(source, "ford")
end

--- Loads the mod with those edits, and the mods at any other paths.
function ford.load(edits, ...)
  return tyche.load { base = false, edits and ford.edited(edits) or ford.path, ... }
end

--- Takes up to `count` arbitrary steps, which depend only on the run's state. Returns the run.
function ford.play(run, count)
  for _ = 1, count do
    local actions = run:actions()
    if #actions == 0 then break end
    assert(run:dispatch(actions[tonumber(run:hash():sub(-7), 16) % #actions + 1]))
  end
  return run
end

--- Plays until a boon is waiting. Returns the run.
function ford.play_to_boon(run)
  while not run:state().waiting do
    assert(run:state().status == "playing", "this seed offers no boon")
    ford.play(run, 1)
  end
  return run
end

--- Wins a run of a profile in one step. Returns the run.
function ford.win(profile, world)
  local run = assert(profile:new_run { world = world or "bridge", seed = 1 })
  assert(run:play("arrive"))
  return run
end

return ford
