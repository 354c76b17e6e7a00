-- Notices what scripts do wrong while bots play. One that keeps state outside the run makes every result false: a bot's
-- trial moves change that state too, and each thread has its own copy.

local diagnostic = require "tyche.diagnostic"

local watch = {}

---Comes before bots play a game. Errors that its scripts have raised so far are forgotten.
---@param game tyche.Game
function watch.begin(game)
  game.handle:begin_watch()
end

---@param game tyche.Game
---@param glance? boolean say only what is known already, which costs nothing
---@return string? reason that names a local or a table which a script has changed
function watch.kept_state(game, glance)
  local change = game.handle:watched(not glance)
  return change and diagnostic.format(change)
end

---Raises that reason.
---@param game tyche.Game
---@param glance? boolean
function watch.refuse_state(game, glance)
  local reason = watch.kept_state(game, glance)
  if reason then error(reason, 0) end
end

---@param game tyche.Game
---@return string? reason kept state, or else the first error of a script, even in a move that was only tried
function watch.fault(game)
  local change, raised = game.handle:watched(true)
  local found = change or raised
  return found and diagnostic.format(found)
end

return watch
