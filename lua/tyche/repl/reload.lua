-- reload(): compiles the mods again, and plays the current run again on them.

local english = require "tyche.text.english"
local narration = require "tyche.ui.narration"
local session = require "tyche.repl.session"
local text = require "tyche.ui.text"

-- For a run whose replay stopped short: the steps that it was meant to take, and how many it took.
local stopped = setmetatable({}, { __mode = "k" })

---A run's steps, with those that the last reload could not play, unless it has been played on since.
---@param run tyche.Run
---@return table[]
local function steps_of(run)
  local steps = run:steps()
  return stopped[run] and stopped[run].hash == run:hash() and stopped[run].steps or steps
end

---@param game tyche.Game
---@param old tyche.Run
---@return tyche.Run run
---@return string[] remarks
local function replay(game, old)
  local run = old.origin and game:run_at(old.options, old.origin) or game:new_run(old.options)
  local steps = steps_of(old)
  for index, step in ipairs(steps) do
    local finished, events, reason, _, failure = pcall(run.step, run, step)
    if not (finished and events) then
      stopped[run] = { steps = steps, hash = run:hash() }
      return run, { ("move %d of %d no longer works, so the run stands just before it. %s"):format(
        index, #steps, narration.refusal(tostring(finished and reason or events), failure)) }
    end
  end
  return run, { #steps > 0 and ("played %s again"):format(english.count(#steps, "move")) or "dealt the run again" }
end

---A profile's run is not played again, because its saved position is the player's.
---@param globals tyche.Session
---@param old tyche.Run
---@return tyche.Run run
---@return string[] remarks
local function carry_over(globals, old)
  if not session.is_saved(old) then return replay(globals.game, old) end
  local run, warnings = session.profile(globals):resume(old --[[@as tyche.ProfileRun]].id)
  return session.accept(run, warnings --[[@as string]]), warnings --[[@as string[] ]]
end

---@param globals tyche.Session
return function(globals)
  local game, diagnostics = require("tyche").try_load(globals.game.options)
  for _, diagnostic in ipairs(diagnostics) do session.warn(require("tyche.diagnostic").format(diagnostic)) end
  globals.game = session.accept(game, "Nothing was reloaded, and the old game goes on")
  print(("Reloaded %s."):format(english.count(#globals.game.mods, "mod")))
  local old = globals.run
  if not old or session.is_saved(old) and old:view().status ~= "playing" then return end
  local carried, run, remarks = pcall(carry_over, globals, old)
  session.accept(carried, ("The run keeps the old rules, because it cannot have the new: %s"):format(text.line(run)))
  globals.run = run
  for _, remark in ipairs(remarks) do session.say(english.sentence(remark)) end
  session.draw(run)
end
