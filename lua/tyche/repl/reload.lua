-- reload(): compiles the mods again, and plays the current run again on them.

local english = require "tyche.text.english"
local play_again = require "tyche.ui.play_again"
local session = require "tyche.repl.session"
local text = require "tyche.ui.text"

---A profile's run is not played again, because its saved position is the player's.
---@param globals tyche.Session
---@param old tyche.Run
---@return tyche.Run run
---@return string[] remarks
local function carry_over(globals, old)
  if not session.is_saved(old) then return play_again(globals.game, old) end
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
  for _, remark in ipairs(remarks) do session.write(english.sentence(remark)) end
  session.draw(run)
end
