-- A replay, turn by turn: in sentences for a reader, or as data for a program.

local board = require "tyche.ui.board"
local message = require "tyche.message"
local names = require "tyche.view.names"
local narration = require "tyche.view.narration"
local reasons = require "tyche.message.reasons"
local resources_of = require "tyche.view.resources"
local restore = require "tyche.save.restore"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local wording = require "tyche.ui.wording"

local say, plural = message.say, message.plural

local transcript = {}

-- The debug helpers have no events to tell.
---@type table<string, fun(game: tyche.Game, step: table): tyche.Text>
local ASIDES = {
  give = function(game, step)
    return say("A debug helper adds {card}.", { card = names.of(game, "template", step.template) })
  end,
  set = function(game, step)
    return say("A debug helper sets {resource} to {value}.",
      { resource = names.of(game, "counter", step.resource), value = names.amount(game, step.resource, step.value) })
  end,
}

---@class tyche.Verdict
---@field verified boolean
---@field fault? string why not
---@field failure? string the error of the save's failed step, if it fails again
---@field warnings string[]
---@field world? string
---@field seed integer
---@field unlocks string[]
---@field steps integer
---@field status string this and the rest are of the saved position
---@field loss_cause? string
---@field turn integer
---@field hash string
---@field review? tyche.RunReview
---@field turns? { turn: integer, steps: { step: table?, events: table[] }[] }[]

---@param opened tyche.OpenedSave
---@param watch fun(run: tyche.Run, events: table[], step: table?)
---@return tyche.Verdict
local function judge(opened, watch)
  local contents, position = opened.contents, opened.run:view()
  local run, fault, explanation = restore.verify(opened, watch)
  if run and opened.rewound then
    run, fault = nil, reasons.of(say "its last steps do not lead to the question that it was saved at")
  end
  if explanation then fault = reasons.of(message.lines { reasons.text(fault), reasons.text(explanation) }) end
  return {
    verified = run ~= nil, fault = fault, warnings = opened.warnings,
    failure = run and contents.failed_step and select(2, restore.take(run, contents.failed_step)),
    world = contents.world, seed = contents.seed, unlocks = contents.unlocks, steps = #contents.steps,
    status = position.status, loss_cause = position.loss_cause, turn = position.turn, hash = opened.run:hash(),
  }
end

---The verdict, with each step and its events under the turn in which it was taken.
---@param opened tyche.OpenedSave
---@return tyche.Verdict
function transcript.data(opened)
  local turns = {}
  local verdict = judge(opened, function(run, events, step)
    local turn = run.handle:position().turn
    turns[1] = turns[1] or { turn = turn, steps = {} }
    table.insert(turns[#turns].steps, { step = step, events = events })
    if turn ~= turns[#turns].turn then turns[#turns + 1] = { turn = turn, steps = {} } end
  end)
  verdict.turns = turns
  return verdict
end

---@param lines string[]
local function show(lines)
  for _, line in ipairs(lines) do print(line) end
end

---@param said tyche.Text
---@param indent? string
local function write(said, indent)
  show(text.wrap(wording.prose(said), terminal.size(), indent))
end

---@param game tyche.Game
---@param contents tyche.Save
local function introduce(game, contents)
  local which = { contents.world and names.of(game, "world", contents.world) or say "A scenario" }
  which[2] = contents.hero and names.of(game, "hero", contents.hero)
  which[#which + 1] = say("seed {seed}", { seed = tostring(contents.seed) })
  which[#which + 1] = contents.unlocks[1]
    and say("with {unlocks}", { unlocks = names.list(names.all(game, "unlock", contents.unlocks)) })
  write(message.sentences {
    message.sentence(message.list(which, ",")),
    contents.origin and say "It begins in a given position, not with the opening deal." or "",
    contents.assisted and say "Undo, a hint or a debug helper was used." or "",
  })
end

---Prints a step's sentences as a paragraph. One that begins a turn or a scene becomes a heading.
---@param game tyche.Game
---@param sentences tyche.Text[]
---@param events? table[] the one that each tells
local function tell(game, sentences, events)
  local paragraph = {}
  for index, sentence in ipairs(sentences) do
    local event = events and events[index] or {}
    local heading = event.type == "turn_started" and say("[Turn] {turn}", { turn = event.turn })
      or event.type == "scene_started" and names.of(game, "scene", event.scene)
    if not heading then paragraph[#paragraph + 1] = sentence end
    if paragraph[1] and (heading or index == #sentences) then
      write(message.sentences(paragraph), "  ")
      paragraph = {}
    end
    if heading then print("\n" .. terminal.paint("bold", wording.line(heading))) end
  end
end

---@param run tyche.Run
---@param view table
---@return tyche.Text
local function standing(run, view)
  local parts = { say("[Act] {act}", { act = view.act_index + 1 }) }
  for _, resource in ipairs(resources_of(run, view)) do
    parts[#parts + 1] = message.join({ resource.name, resource.shown }, " ")
  end
  return message.sentence(message.list(parts, ","))
end

---Prints the run as its player saw it, and then the verdict.
---@param opened tyche.OpenedSave
---@param tables? boolean whether to draw the table at each turn
---@return tyche.Verdict
function transcript.print(opened, tables)
  local game, contents, before = opened.run.game, opened.contents, nil
  wording.use(game)
  introduce(game, contents)
  local verdict = judge(opened, function(run, _, step)
    local view = run:view()
    local aside = step and ASIDES[step.type]
    tell(game, { narration.choice(before and before.question, step) })
    if aside then
      tell(game, { aside(game, step) })
    else
      tell(game, narration.lines(game, run:seen_events(), before, view))
    end
    local is_new = view.status == "playing" and not (before and view.turn == before.turn and view.scene == before.scene)
    if is_new and tables then show(board.lines(run)) elseif is_new then write(standing(run, view), "  ") end
    before = view
  end)
  if not verdict.verified then return verdict end
  print()
  show(board.lines(opened.run))
  print()
  write(plural("Verified: replaying {count} step gives the saved position, with hash {hash}.",
    "Verified: replaying {count} steps gives the saved position, with hash {hash}.",
    { count = verdict.steps, hash = verdict.hash }))
  if contents.failed_step then
    local outcome = verdict.failure and say "The next step, {step}, fails: {fault}"
      or say "The next step, {step}, failed when this was saved, and no longer does."
    write(outcome { step = contents.failed_step.type, fault = verdict.failure })
  end
  return verdict
end

return transcript
