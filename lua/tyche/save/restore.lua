-- The two ways to make a run of a save: from its position, and by taking its steps again.

local restore = {}

---@param contents tyche.Save
---@return tyche.RunOptions
local function options_of(contents)
  return {
    world = contents.world, seed = contents.seed, unlocks = contents.unlocks, extra_cards = contents.extra_cards,
  }
end

---Calls a method of the host API. What a save holds may be a misuse of it, which here is only one more refusal.
---@param object table
---@param method string
---@return any result
---@return any more
local function attempt(object, method, ...)
  local finished, result, more = pcall(object[method], object, ...)
  if finished then return result, more end
  return nil, result
end

---Lowers counters to their present `max`, and forgets the plays of cards that are gone.
---@param game tyche.Game
---@param position table
local function fit(game, position)
  for id, value in pairs(position.resources) do
    if id:find(":") then position.resources[id] = math.min(value, game:definition("counter", id).max or value) end
  end
  for id in pairs(position.template_plays) do
    if not game:find("card", id) then position.template_plays[id] = nil end
  end
end

---A run that begins in the saved position.
---@param game tyche.Game
---@param contents tyche.Save
---@return tyche.Run? run
---@return string? fault
function restore.resume(game, contents)
  fit(game, contents.position)
  return attempt(game, "run_at", options_of(contents), contents.position)
end

---@param run tyche.Run
---@param step table
---@return table[]? events
---@return string? reason
function restore.take(run, step)
  return attempt(run, "step", step)
end

---Takes a save's steps from its seed, and gives the run if they lead to the saved position.
---@param opened tyche.OpenedSave
---@param watch? fun(run: tyche.Run, events: table[], step: table?) called at the start, and after each step
---@return tyche.Run? run
---@return string? fault
function restore.verify(opened, watch)
  local game, contents = opened.run.game, opened.contents
  local run, opening = attempt(game, contents.origin and "run_at" or "new_run", options_of(contents), contents.origin)
  if not run then return nil, ("the run cannot begin: %s"):format(opening) end
  if watch then watch(run, opening or {}) end
  for number, step in ipairs(contents.steps) do
    local events, reason = restore.take(run, step)
    if not events then
      return nil, ("step %d of %d (%s) is not accepted: %s"):format(number, #contents.steps, step.type, reason)
    end
    if watch then watch(run, events, step) end
  end
  if run:hash() ~= opened.run:hash() then return nil, "the steps lead to another position than the saved one" end
  return run
end

return restore
