-- What the prompt's commands share: the current run, and printing.

local board = require "tyche.ui.board"
local choices_of = require "tyche.ui.choices"
local example = require "tyche.view.example"
local full_id = require "tyche.full_id"
local listing = require "tyche.ui.listing"
local message = require "tyche.message"
local names = require "tyche.view.names"
local narration = require "tyche.view.narration"
local progress = require "tyche.view.progress"
local refusals = require "tyche.view.refusals"
local sorted_keys = require "tyche.sorted_keys"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local view = require "tyche.view"
local wording = require "tyche.ui.wording"
local zones = require "tyche.host.position.zones"

local say = message.say

local session = {}

local warned, hinted = setmetatable({}, { __mode = "k" }), false

---@param lines string[]
function session.print(lines)
  for _, line in ipairs(lines) do print(line) end
end

---Prints prose, wrapped.
---@param prose tyche.Text
function session.write(prose)
  session.print(text.wrap(wording.prose(prose), (terminal.size())))
end

---@param warning string
function session.warn(warning)
  io.stdout:flush()
  io.stderr:write(text.sanitise(warning), "\n")
end

---@param rows tyche.Row[]
function session.list(rows)
  session.print(listing.draw(rows, (terminal.size())))
end

---Passes a result on. A refusal is raised, so that it also stops a loop of commands.
---@generic T
---@param result T?
---@param reason? tyche.Text
---@return T
function session.accept(result, reason)
  if not result then error(wording.prose(refusals.verbatim(reason)), 0) end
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

---@param game tyche.Game
---@param prompt tyche.view.Prompt
---@return string
local function how_to_answer(game, prompt)
  local numbers = sorted_keys(choices_of(game, prompt).by_number)
  local some = table.concat(numbers, ", ", 1, math.min(#numbers, math.max(prompt.min, math.min(prompt.max, 2))))
  return ("Choose with %s(%s), or by name.%s")
    :format(prompt.kind == "boon" and "boon" or "answer", some, prompt.decline and " skip() takes none." or "")
end

---@param tabletop tyche.view.Table
---@return string? example of a move that only a scene has
local function how_to_move(tabletop)
  local map = tabletop.map
  for _, node in ipairs(map and map.choosing and map.floors[map.floor + 1] or {}) do
    if node.open then return ("Go on with travel(%d)."):format(node.lane) end
  end
  for _, command in ipairs(tabletop.commands) do
    if not command.refusal then
      return ("Use one with command(%q%s)."):format(command.id, command.from and ', "CARD"' or "")
    end
  end
end

---Draws the table, and says what can be typed when that is not a card's play.
---@param run tyche.Run
function session.draw(run)
  local tabletop = view.table(run)
  session.print(board.lines(run, { table = tabletop }))
  if tabletop.status ~= "playing" and session.is_saved(run) then
    local earned = progress.summary(run --[[@as tyche.ProfileRun]])
    local news = message.sentences(progress.news(run --[[@as tyche.ProfileRun]]))
    session.write(message.lines(text.append(earned.lines, { news, earned.closer })))
    return session.list(earned.feats)
  end
  local advice = tabletop.status ~= "playing" and "start() begins another."
    or tabletop.prompt and how_to_answer(run.game, tabletop.prompt) or how_to_move(tabletop)
  if advice then session.write(advice) end
end

---Tells what the latest step did.
---@param run tyche.Run
---@param before table? the view before it
function session.tell(run, before)
  local steps, seen = before and before.question and run:steps() or {}, run:view()
  local sentences = { narration.choice(before and before.question, steps[#steps]) }
  text.append(sentences, (narration.lines(run.game, run:seen_events(), before, seen)))
  wording.use(run.game)
  if sentences[1] then session.write(message.join { message.sentences(sentences), "\n" }) end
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
---@return string?
local function first_move(run)
  local seen, card, target = run:view(), example(run)
  local called = {}
  for _, cards in zones.each(seen) do
    for _, held in ipairs(cards) do called[held.id or 0] = held.name end
  end
  local play = card and ("Try play(%q, %q)."):format(called[card], called[target]) or 'play("NAME") plays a card.'
  return seen.can_end_turn and play .. " done() ends the turn." or nil
end

---Makes a new run the current one.
---@param globals tyche.Session
---@param run tyche.Run
function session.begin(globals, run)
  local game, options = run.game, run.options
  local which = { names.of(game, "world", options.world), options.hero and names.of(game, "hero", options.hero) }
  which[#which + 1] = options.rung and say("[rung] {rung}", { rung = options.rung })
  which[#which + 1] = say("seed {seed}", { seed = tostring(options.seed) })
  which[#which + 1] = options.unlocks[1]
    and say("with {unlocks}", { unlocks = names.list(names.all(game, "unlock", options.unlocks)) })
  globals.run = run
  session.write(message.sentence(message.list(which, ",")))
  session.tell(run)
  session.draw(run)
  local advice = not hinted and first_move(run)
  if not advice then return end
  session.write(advice)
  hinted = true
end

---Calls a method of the current run that returns events, and tells them.
---@param globals tyche.Session
---@param method string
function session.step(globals, method, ...)
  local run = session.run(globals)
  local before = run:view()
  local events, reason, _, failure = run[method](run, ...)
  session.accept(events, reason and refusals.of_failure(reason, failure))
  session.tell(run, before)
end

---The same, and draws the table.
---@param globals tyche.Session
---@param method string
function session.perform(globals, method, ...)
  session.step(globals, method, ...)
  session.draw(globals.run)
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

---For a command's `ids`: the templates in the rows and the spread piles.
---@param globals tyche.Session
---@return string[]
function session.ids_in_sight(globals)
  local ids = {}
  for id, cards in zones.each(globals.run and globals.run:view() or {}) do
    local zone = id ~= "hero" and zones.of(globals.run.game)[id] or {}
    for _, card in ipairs((zone.row or zone.spread) and cards or {}) do ids[#ids + 1] = card.template end
  end
  return ids
end

return session
