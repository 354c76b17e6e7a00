-- What a client asks of a run or a lesson, checked.

local bots = require "tyche.native.bots"
local faults = require "tyche.protocol.faults"
local message = require "tyche.message"
local seeds = require "tyche.host.position.seeds"

local start = {}

local BAD_SEED = message.say("A seed is a whole number from 0 to {last}, or any words.", { last = "4294967295" })

---@param game tyche.Game
---@param params table
---@return table options
function start.options(game, params)
  local seed = tostring(params.seed or ""):find("%S") and (seeds.typed(params.seed) or faults.raise("params", BAD_SEED))
  for _, unlock in ipairs(params.unlocks or {}) do faults.known(game, "unlock", unlock) end
  local world = params.world and faults.known(game, "world", params.world) or game:ids("world")[1]
  return {
    world = faults.accept(world, "no loaded mod defines a world, so there is nothing to play"),
    hero = params.hero and faults.known(game, "hero", params.hero),
    seed = seed, rung = params.rung, unlocks = params.unlocks,
  }
end

---@param params table with a `game` and a `save`
---@return tyche.Run
---@return string[] warnings
function start.restore(params)
  local run, warnings = faults.accept(params.game.game:restore(params.save))
  faults.accept(run.options.world, "this save is of a scenario without a world; give the scenario one")
  return run, warnings
end

---@param params table
---@return integer budget the expert's
function start.budget(params)
  local budget = params.budget or bots.EXPERT_BUDGET
  if budget >= 1 and budget <= bots.MAX_BUDGET then return budget end
  return faults.raise("params", ("budget must be from 1 to %d, not %d"):format(bots.MAX_BUDGET, budget))
end

return start
