-- The prompt's commands for playing a run.

local narration = require "tyche.ui.narration"
local pending_of = require "tyche.ui.pending"
local reference = require "tyche.ui.reference"
local session = require "tyche.repl.session"
local text = require "tyche.ui.text"

---@param globals tyche.Session
---@param world? string|table
---@param options? table
local function start(globals, world, options)
  session.begin(globals, (globals.game:new_run(session.run_options(globals, world, options))))
end

---@param globals tyche.Session
---@param card? any a card as `play` takes it, or an action
local function preview(globals, card, ...)
  local run = session.run(globals)
  local action = type(card) == "table" and card.type and card
    or run:view().question and session.accept(run:answer_for(card, ...))
    or card == nil and { type = "end_turn" } or session.accept(run:action_for(card, ...))
  session.say("If you do: " .. table.concat(narration.preview(run, action), " "))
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
  local view = run:view()
  if not view.question then return session.perform(globals, "skip_boon") end
  local decline = assert(pending_of(run.game, view)).decline
  session.perform(globals, "dispatch", session.accept(decline, "This question cannot be skipped; answer() it"))
end

---@param globals tyche.Session
local function worlds(globals)
  local rows = {}
  for index, id in ipairs(globals.game:ids("world")) do
    rows[index] = reference.world_row(globals.game, id)
    rows[index].label = text.line(session.short_id(globals.game, "world", id))
  end
  session.list(rows)
end

return {
  title = "Playing",
  {
    usage = "start(world, options)",
    optional = true,
    summary = "Begin a run, outside your profile.",
    detail = [[
start() takes the first world and a random seed. Any unlock may be named, owned or not:
  start("WORLD", { seed = 7, rung = 2, unlocks = { "act-reward" } })
A seed may also be any words, in quotes.
The run is in the global `run`. It is not saved and earns nothing; embark() begins one that is and does.]],
    ids = function(globals, before) return globals.game:ids(before:find("unlocks") and "unlock" or "world") end,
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
    ids = session.ids_in_hand,
    run = function(globals, ...) session.perform(globals, "play", ...) end,
  },
  {
    usage = "discard(hazard)",
    summary = "Discard a hazard, at any price written on it.",
    ids = session.ids_in_hand,
    run = function(globals, hazard) session.perform(globals, "discard", hazard) end,
  },
  {
    usage = "done()",
    summary = "End the turn.",
    run = function(globals) session.perform(globals, "end_turn") end,
  },
  {
    usage = "boon(choice)",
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
    detail = "It takes what play(), discard() or answer() takes, changes nothing, and reveals nothing that is hidden.",
    ids = function(globals) return text.append(answers(globals), session.ids_in_hand(globals)) end,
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
    usage = "keywords()",
    minor = true,
    summary = "What the words on the table mean.",
    run = function(globals) session.list(reference.keywords(globals.run)) end,
  },
  { usage = "worlds()", minor = true, summary = "List the worlds.", run = worlds },
  { usage = "quit()", minor = true, summary = "Leave, as Ctrl-D does.", run = function() os.exit(0, true) end },
}
