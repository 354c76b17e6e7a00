-- Every way that an action can turn out, over its rolls, draws and questions, from what the player may know.

local Sight = require "tyche.host.secrets.sight"
local state = require "tyche.host.position.state"
local steps = require "tyche.host.actions.steps"

-- The action is played out at most so many times, with guesses at the draws and then without.
local MOST_WITH_DRAWS, MOST_WITHOUT = 500, 4000

---Its events. A card that the player cannot know has an id and no template. Such a hazard has neither, unless it is
---in hand.
---@class tyche.Future
---@field [integer] tyche.Event
---@field whole? boolean whether they reach the action's end
---@field asks? boolean whether a question was met
---@field ways? integer in which the roll, draw or question that they stop at can go, or 0
---@field at_roll? boolean
---@field hash? integer of the state at that roll, if nothing else is left of the rolls before it
---@field guesses? integer[] the way that each before it went

---@param future tyche.Future
---@return string? key the same for two outcomes of a roll that made no difference
local function key_of(future)
  if not future.hash then return nil end
  local parts = { tostring(future.hash) }
  for _, event in ipairs(future) do
    table.insert(parts, ("%s %s %s %s"):format(event.type, event.card, event.resource, event.amount or event.delta))
  end
  return table.concat(parts, ",")
end

---Follows each future one guess further, and again, until all have ended or the next round would be too many.
---@param handle tyche.native.Run
---@param step tyche.Step
---@param of_draws boolean
---@param most integer
---@return tyche.Future[] futures
---@return boolean whole whether all of them are
local function explore(handle, step, of_draws, most)
  local futures, open, whole, left = {}, {}, true, most
  ---@param guesses integer[]
  ---@param met table<string, true>? the keys of the same roll's other outcomes
  local function follow(guesses, met)
    local future = handle:forecast(step, guesses, of_draws)
    local key = met and key_of(future)
    if met and key then
      if met[key] then return end
      met[key] = true
    end
    future.guesses = guesses
    local goes_on = future.ways > 0 and future.ways < most
    table.insert(goes_on and open or futures, future)
    whole, left = whole and (goes_on or future.whole or false), left - (goes_on and future.ways or 0)
  end
  follow {}
  while open[1] and left > 0 do
    local round = open
    open = {}
    for _, future in ipairs(round) do
      local met = future.at_roll and {} or nil
      for way = 0, future.ways - 1 do
        local guesses = { table.unpack(future.guesses) }
        table.insert(guesses, way)
        follow(guesses, met)
      end
    end
  end
  return table.move(open, 1, #open, #futures + 1, futures), whole and not open[1]
end

---The futures' order and their unknown cards' ids may follow from secrets, so show only what is true of them as a set.
---@param run tyche.Run
---@param action tyche.Action
---@return tyche.Future[] futures at least one; that of an illegal action is empty
return function(run, action)
  local step, sight = steps.copy("forecast", action, true), Sight.of(run)
  sight:make_real(steps.with_pick(run.handle, step))
  if steps.is_wrong_kind_of_answer(run.handle, step) or steps.complete(run.game, step) then return { {} } end
  local futures, whole = explore(run.handle, step, true, MOST_WITH_DRAWS)
  if not whole then futures = explore(run.handle, step, false, MOST_WITHOUT) end
  for _, future in ipairs(futures) do
    for index = #future, 1, -1 do
      local event = future[index]
      event.card, event.from = event.card and sight:shown(event.card), event.from and sight:shown(event.from)
      if event.resource and state.is_hidden(run.game, event.resource) then table.remove(future, index) end
    end
  end
  return futures
end
