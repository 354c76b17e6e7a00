-- The prompt's `hint()`.

local message = require "tyche.message"
local progress = require "tyche.simulator.progress"
local session = require "tyche.repl.session"
local view = require "tyche.view"

---@param pick integer|integer[] a branch, or cards
---@return string
local function written(pick)
  if type(pick) ~= "table" then return tostring(pick) end
  return pick[1] and "{ " .. table.concat(pick, ", ") .. " }" or "{}"
end

---What to type to take an action.
---@param globals tyche.Session
---@param action tyche.Action
---@return string
local function command_for(globals, action)
  if action.type == "end_turn" then return "done()" end
  if action.type == "skip_boon" or action.pick == 0 then return "skip()" end
  if action.type == "travel" then return ("travel(%d)"):format(action.lane) end
  if action.type == "command" then
    return ("command(%s)"):format(table.concat({ ("%q"):format(action.command), action.target }, ", "))
  end
  if action.type == "answer" then return ("answer(%s)"):format(written(action.pick)) end
  if action.type == "choose_boon" then
    return ("boon(%q)"):format(session.short_id(globals.run.game, "card", action.template))
  end
  local words = { action.card, action.target }
  for _, pick in ipairs(action.picks or {}) do table.insert(words, written(pick)) end
  return ("%s(%s)"):format(action.type, table.concat(words, ", "))
end

---@param run tyche.Run
---@param budget? integer
---@return tyche.Hint?
---@return string? reason
local function ask(run, budget)
  local bar <close> = progress(1)
  return run:hint { budget = budget, on_progress = function(share) bar.learning("the expert is learning", share) end }
end

---@param globals tyche.Session
---@param budget? integer
return function(globals, budget)
  local run = session.run_to_assist(globals)
  local hint = session.accept(ask(run, budget))
  local advice = ("The expert would type %s."):format(command_for(globals, hint.action))
  session.write(message.sentences { advice, table.unpack(view.preview(run, hint.action).lines) })
  session.write(("Its chance of winning from here is about %.0f%%."):format(100 * hint.chance))
end
