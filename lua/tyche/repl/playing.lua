-- The prompt's commands for playing a run.

local help = require "tyche.view.help"
local message = require "tyche.message"
local reference = require "tyche.ui.reference"
local rows_of = require "tyche.ui.rows"
local session = require "tyche.repl.session"
local text = require "tyche.ui.text"
local unlocks = require "tyche.view.unlocks"
local view = require "tyche.view"

---@param globals tyche.Session
---@param world? string|table
---@param options? table
local function start(globals, world, options)
  session.begin(globals, (globals.game:new_run(session.run_options(globals, world, options))))
end

---@param run tyche.Run
---@param word any
---@return boolean
local function is_command(run, word)
  for _, command in ipairs(run:view().commands) do
    if command.id == word or command.name == word then return true end
  end
  return false
end

---@param globals tyche.Session
---@param card? any a card as `play` takes it, or an action
local function preview(globals, card, ...)
  local run = session.run(globals)
  local action = type(card) == "table" and card.type and card
    or run:view().question and session.accept(run:answer_for(card, ...))
    or card == nil and { type = "end_turn" }
    or is_command(run, card) and session.accept(run:command_for(card, ...)) or session.accept(run:action_for(card, ...))
  session.write(message.sentences(view.preview(run, action).lines))
end

---@param globals tyche.Session
---@return string[]
local function offered(globals)
  local boon = globals.run and globals.run:view().boons[1]
  return boon and boon.offered or {}
end

---@param globals tyche.Session
---@return string[]
local function answers(globals)
  local asked, ids = globals.run and globals.run:view().question or {}, {}
  for _, face in ipairs(asked.cards or {}) do ids[#ids + 1] = face.template end
  for _, number in ipairs(asked.branches or {}) do
    local name = (asked.offered or asked.labels)[number]
    ids[#ids + 1] = name and text.line(name)
  end
  return ids
end

---@param globals tyche.Session
local function skip(globals)
  local run = session.run(globals)
  if not run:view().question then return session.perform(globals, "skip_boon") end
  local decline = view.stage(run, {}).prompt.decline and view.stage(run, { answers = { {} } }).action
  session.perform(globals, "dispatch", session.accept(decline, "This question cannot be skipped; answer() it"))
end

---@param globals tyche.Session
local function worlds(globals)
  local rows = {}
  for index, id in ipairs(globals.game:ids("world")) do
    rows[index] = unlocks.world(globals.game, id)
    rows[index].label, rows[index].style = session.short_id(globals.game, "world", id), "cyan"
  end
  session.list(rows)
end

return {
  {
    usage = "start(world, options)",
    optional = true,
    summary = "Begin a run, outside your profile.",
    detail = [[
start() takes the first world and a random seed. Any unlock may be named, owned or not:
  start("WORLD", { seed = 7, hero = "HERO", rung = 2, unlocks = { "act-reward" } })
A seed may also be any words, in quotes.
The run is in the global `run`. It is not saved and earns nothing; embark() begins one that is and does.]],
    ids = function(globals, before)
      local is_hero = before:find("hero%s*=%s*.[%w_:-]*$")
      return globals.game:ids(is_hero and "hero" or before:find("unlocks") and "unlock" or "world")
    end,
    run = start,
  },
  {
    usage = "play(card, ...)",
    summary = "Play a card, on a target if it has a choice of them.",
    detail = [[
Name a card or hazard by its name, its id, or the number after # on the table:
  play("CARD", "HAZARD")
  play(12, 31)
Give a branch as its number, and picked cards as a list:
  play("CARD", 2, { 14, 15 })
What has only one legal value may be left out.]],
    ids = session.ids_in_sight,
    run = function(globals, ...) session.perform(globals, "play", ...) end,
  },
  {
    usage = "discard(hazard)",
    summary = "Discard a hazard, at any price written on it.",
    ids = session.ids_in_sight,
    run = function(globals, hazard) session.perform(globals, "discard", hazard) end,
  },
  {
    usage = "done()",
    summary = "End the turn.",
    run = function(globals) session.perform(globals, "end_turn") end,
  },
  {
    usage = "boon(choice)",
    minor = true,
    summary = "Take an offered card, by its number or name.",
    ids = offered,
    run = function(globals, choice) session.perform(globals, "choose_boon", choice) end,
  },
  {
    usage = "answer(choice, ...)",
    minor = true,
    summary = "Answer a question: a choice's number, or cards.",
    detail = [[
Some moves stop to ask a question, and go on once it is answered.
Give a choice, or an offered card, by its number or name:
  answer(2)
Give cards by name, by id, or by the number after #:
  answer("CARD", 14)]],
    ids = answers,
    run = function(globals, ...) session.perform(globals, "answer", ...) end,
  },
  { usage = "skip()", minor = true, summary = "Take nothing, where a boon or a question allows it.", run = skip },
  {
    usage = "preview(card, ...)",
    optional = true,
    summary = "What a move would do. preview() is for ending the turn.",
    detail = [[
It takes what play(), discard(), command() or answer() takes, or an action.
It changes nothing, and reveals nothing that is hidden.]],
    ids = function(globals) return text.append(answers(globals), session.ids_in_sight(globals)) end,
    run = preview,
  },
  {
    usage = "hint(budget)",
    optional = true,
    minor = true,
    summary = "The expert bot's move, and its chance of winning.",
    detail = [[
The expert knows only what you do. The first hint in a world waits some seconds for it to learn that world.
A budget is a percentage of its usual effort.]],
    run = require "tyche.repl.hint",
  },
  {
    usage = "undo()",
    summary = "Take the last move back.",
    run = function(globals)
      session.assist(globals, "undo")
      print("The last move is taken back.\n")
      session.draw(globals.run)
    end,
  },
  {
    usage = "concede()",
    minor = true,
    summary = "Give the run up.",
    run = function(globals) session.perform(globals, "concede") end,
  },
  {
    usage = "look()",
    minor = true,
    summary = "Draw the table again.",
    run = function(globals) session.draw(session.run(globals)) end,
  },
  {
    usage = "piles()",
    minor = true,
    summary = "What is in the piles, and the top cards you have seen.",
    run = function(globals) session.list(reference.piles(session.run(globals))) end,
  },
  {
    usage = "deck()",
    minor = true,
    summary = "All your cards, wherever they are.",
    run = function(globals)
      local run = session.run(globals)
      session.list(rows_of.of_groups(run.game, view.pile(run, "deck")))
    end,
  },
  {
    usage = "keywords()",
    minor = true,
    summary = "What the words on the table mean.",
    run = function(globals) session.list(help.words(globals.run and globals.run.game or globals.game, globals.run)) end,
  },
  { usage = "worlds()", minor = true, summary = "List the worlds.", run = worlds },
  { usage = "quit()", minor = true, summary = "Leave, as Ctrl-D does.", run = function() os.exit(0, true) end },
}
