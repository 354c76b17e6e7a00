-- What the prompt's commands share: the current run, and printing.

local board = require "tyche.ui.board"
local example_play = require "tyche.ui.example_play"
local full_id = require "tyche.full_id"
local listing = require "tyche.ui.listing"
local names = require "tyche.ui.names"
local narration = require "tyche.ui.narration"
local pending_of = require "tyche.ui.pending"
local progress = require "tyche.ui.progress"
local sorted_keys = require "tyche.sorted_keys"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local session = {}

local warned, hinted = setmetatable({}, { __mode = "k" }), false

---@param lines string[]
function session.print(lines)
  for _, line in ipairs(lines) do print(line) end
end

---Prints prose, wrapped.
---@param prose string
function session.say(prose)
  session.print(text.wrap(text.sanitise(prose), (terminal.size())))
end

---@param message string
function session.warn(message)
  io.stdout:flush()
  io.stderr:write(text.sanitise(message), "\n")
end

---@param rows tyche.Row[]
function session.list(rows)
  session.print(listing.draw(rows, (terminal.size())))
end

---Passes a result on. A refusal is raised, so that it also stops a loop of commands.
---@generic T
---@param result T?
---@param reason? string
---@return T
function session.accept(result, reason)
  if not result then error(names.message(reason), 0) end
  return result
end

---@param globals tyche.Session
---@return tyche.Run
function session.run(globals)
  return session.accept(globals.run, "No run has begun. start() begins one")
end

---Whether a run belongs to a profile.
---@param run any
---@return boolean
function session.is_saved(run)
  return run.profile ~= nil
end

---The player's profile, which is opened when it is first needed.
---@param globals tyche.Session
---@return tyche.Profile
function session.profile(globals)
  local profile = globals.profile
  if not profile or profile.game ~= globals.game then
    globals.profile = session.accept(globals.game:open_profile(profile and profile.path))
  end
  return globals.profile
end

---An id without its mod, when that leaves no doubt.
---@param game tyche.Game
---@param kind string
---@param id string
---@return string
function session.short_id(game, kind, id)
  local bare = full_id.bare(id)
  return game:find(kind, bare) == id and bare or id
end

---@param pending tyche.Pending
---@return string
local function how_to_answer(pending)
  local numbers = sorted_keys(pending.choices)
  local example = table.concat(numbers, ", ", 1, math.min(#numbers, math.max(pending.min, math.min(pending.max, 2))))
  return ("Choose with answer(%s), or by name.%s"):format(example, pending.decline and " skip() takes none." or "")
end

---Draws the table, and says what can be typed when that is not a move.
---@param run tyche.Run
function session.draw(run)
  local view = run:view()
  session.print(board.lines(run))
  if view.status ~= "playing" and session.is_saved(run) then
    local prose, feats = progress.summary(run --[[@as tyche.ProfileRun]])
    local news = progress.news(run --[[@as tyche.ProfileRun]])
    session.say(prose .. (news ~= "" and "\n" .. news or ""))
    session.list(feats)
  elseif view.status ~= "playing" then
    print("start() begins another.")
  elseif view.waiting == "boon" then
    print("Choose with boon(1), or by name." .. (view.boons[1].optional and " skip() takes none." or ""))
  elseif view.waiting then
    session.say(how_to_answer(assert(pending_of(run.game, view))))
  end
end

---Tells what happened, and draws the table.
---@param run tyche.Run
---@param before table? the view before its latest step
function session.report(run, before)
  local sentences = narration.lines(run.game, run:seen_events(), before, run:view())
  if sentences[1] then session.say(table.concat(sentences, " ") .. "\n") end
  session.draw(run)
end

---The options for a new run, from a world, options, both or neither. The defaults are the first world and any seed.
---@param globals tyche.Session
---@param world? string|table
---@param options? table
---@return table
function session.run_options(globals, world, options)
  if type(world) == "table" and options == nil then world, options = nil, world end
  session.accept(options == nil or type(options) == "table", "The options are a table, such as { seed = 7 }")
  local wanted = { world = world or globals.game:ids("world")[1], seed = math.random(0, 0xffffffff) }
  for key, value in pairs(options or {}) do wanted[key] = value end
  session.accept(wanted.world, "No world is loaded")
  if type(wanted.seed) == "string" then wanted.seed = session.accept(require("tyche").seed(wanted.seed)) end
  return wanted
end

---What a newcomer could type next.
---@param run tyche.Run
---@return string
local function first_move(run)
  local card, hazard = example_play(run)
  if not (card and hazard) then return 'play("NAME") plays a card, and done() ends the turn.' end
  return ("Try play(%q, %q). done() ends the turn."):format(card.name, hazard.name)
end

---Makes a new run the current one.
---@param globals tyche.Session
---@param run tyche.Run
function session.begin(globals, run)
  local options = run.options
  local unlocks = #options.unlocks > 0 and ", with " .. names.list(names.all(run.game, "unlock", options.unlocks)) or ""
  globals.run = run
  session.say(("%s%s, seed %d%s."):format(names.of(run.game, "world", options.world),
    options.rung and ", rung " .. options.rung or "", options.seed, unlocks))
  session.report(run)
  if hinted or run:view().waiting then return end
  session.say(first_move(run))
  hinted = true
end

---Calls a method of the current run that returns events, and reports them.
---@param globals tyche.Session
---@param method string
function session.perform(globals, method, ...)
  local run = session.run(globals)
  local before = run:view()
  local events, reason, _, failure = run[method](run, ...)
  session.accept(events, reason and narration.refusal(reason, failure))
  session.report(run, before)
end

---The current run, for help that costs it its feats. On a profile's run, the first such call is only a warning.
---@param globals tyche.Session
---@return tyche.Run
function session.run_to_assist(globals)
  local run = session.run(globals)
  if session.is_saved(run) and not run.assisted and not warned[run] then
    warned[run] = true
    session.accept(nil, "After this the run can earn no feats. If you mean it, do it again")
  end
  return run
end

---Calls undo or a debug helper.
---@param globals tyche.Session
---@param method string
function session.assist(globals, method, ...)
  local run = session.run_to_assist(globals)
  session.accept(run[method](run, ...))
end

---For a command's `ids`: every id of those kinds.
---@param ... string
---@return fun(globals: tyche.Session): string[]
function session.ids_of(...)
  local kinds = { ... }
  return function(globals)
    local ids = {}
    for _, kind in ipairs(kinds) do text.append(ids, globals.game:ids(kind)) end
    return ids
  end
end

---For a command's `ids`: the templates in sight in the hand.
---@param globals tyche.Session
---@return string[]
function session.ids_in_hand(globals)
  local ids = {}
  for _, card in ipairs(globals.run and globals.run:view().hand or {}) do ids[#ids + 1] = card.template end
  return ids
end

return session
