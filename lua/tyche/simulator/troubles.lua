-- The endless turns, failures and stalls in a report of `tyche balance`, each with a command that replays one.

local plans = require "tyche.simulator.plan"
local rerun = require "tyche.simulator.rerun"
local verdict = require "tyche.simulator.verdict"

local troubles = {}

---@class tyche.Trouble
---@field trouble "endless"|"failed"|"stalled"
---@field world string
---@field runs integer
---@field replay string

---The options under which `tyche sim` plays the game with these added.
---@param options tyche.StudyOptions
---@param kind "card"|"unlock"
---@param added string[]
---@return tyche.StudyOptions
function troubles.options_with(options, kind, added)
  local ids = { table.unpack(options[kind .. "s"]) }
  for _ = 1, kind == "card" and options.copies or 1 do table.move(added, 1, #added, #ids + 1, ids) end
  return plans.edited(options, { [kind .. "s"] = ids })
end

---Lists the troubles of some runs that none of the others account for.
---@param found tyche.Trouble[] to which it adds
---@param options tyche.StudyOptions of the runs
---@param world string
---@param with tyche.Troubles
---@param ... tyche.Troubles of the same seeds in other trials
function troubles.blame(found, options, world, with, ...)
  for _, trouble in ipairs(verdict.TROUBLES) do
    local without = 0
    for _, other in ipairs { ... } do without = without + other[trouble] end
    if with[trouble] > 0 and (not ... or verdict.is_to_blame(trouble, with[trouble], without, options.runs)) then
      local asked = trouble == "endless" and plans.edited(options, { policy = "restless", budget = false }) or options
      local command = rerun.command(asked, world, with[trouble .. "_seed"])
      table.insert(found, { trouble = trouble, world = world, runs = with[trouble], replay = command })
    end
  end
end

return troubles
