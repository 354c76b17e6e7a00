-- A replay, turn by turn: in sentences for a reader, or as data for a program.

local board = require "tyche.ui.board"
local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local narration = require "tyche.ui.narration"
local restore = require "tyche.save.restore"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local transcript = {}

-- The debug helpers have no events to tell.
---@type table<string, fun(game: tyche.Game, step: table): string>
local ASIDES = {
  give = function(game, step) return ("A debug helper adds %s."):format(names.of(game, "template", step.template)) end,
  set = function(game, step)
    return ("A debug helper sets %s to %d."):format(names.of(game, "counter", step.resource), step.value)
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
---@field turns? { turn: integer, steps: { step: table?, events: table[] }[] }[]

---@param opened tyche.OpenedSave
---@param watch fun(run: tyche.Run, events: table[], step: table?)
---@return tyche.Verdict
local function judge(opened, watch)
  local contents, position = opened.contents, opened.run:view()
  local run, fault, correction = restore.verify(opened, watch)
  if run and opened.rewound then run, fault = nil, "its last steps do not lead to the question that it was saved at" end
  if correction then fault = ("%s\n%s"):format(fault, correction) end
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

---@param prose string
---@param indent? string
local function say(prose, indent)
  show(text.wrap(text.sanitise(prose), terminal.size(), indent))
end

---@param game tyche.Game
---@param contents tyche.Save
local function introduce(game, contents)
  local unlocks = contents.unlocks[1] and ", with " .. names.list(names.all(game, "unlock", contents.unlocks)) or ""
  local world = contents.world and names.of(game, "world", contents.world) or "A scenario"
  say(("%s, seed %d%s.%s%s"):format(world, contents.seed, unlocks,
    contents.origin and " It begins in a given position, not with the opening deal." or "",
    contents.assisted and " Undo, a hint or a debug helper was used." or ""))
end

---Prints a step's sentences as a paragraph. The one that begins a turn becomes a heading.
---@param sentences string[]
---@param events? table[] the one that each tells
local function tell(sentences, events)
  local paragraph = {}
  for index, sentence in ipairs(sentences) do
    local event = events and events[index] or {}
    local heading = event.type == "turn_started" and "Turn " .. event.turn
    if not heading then paragraph[#paragraph + 1] = sentence end
    if paragraph[1] and (heading or index == #sentences) then
      say(table.concat(paragraph, " "), "  ")
      paragraph = {}
    end
    if heading then print("\n" .. terminal.paint("bold", heading)) end
  end
end

---@param view table
---@return string[]
local function standing(view)
  return { ("  Act %d, HP %d, Energy %d."):format(view.act_index + 1, view.resources.hp, view.resources.energy) }
end

---Prints the run as its player saw it, and then the verdict.
---@param opened tyche.OpenedSave
---@param tables? boolean whether to draw the table at each turn
---@return tyche.Verdict
function transcript.print(opened, tables)
  local game, contents, before = opened.run.game, opened.contents, nil
  introduce(game, contents)
  local verdict = judge(opened, function(run, _, step)
    local view = run:view()
    local aside = step and ASIDES[step.type]
    tell { narration.choice(before and before.question, step) }
    if aside then tell { aside(game, step) } else tell(narration.lines(game, run:seen_events(), before, view)) end
    local new_turn = view.status == "playing" and view.turn ~= (before or {}).turn
    if new_turn then show(tables and board.lines(run) or standing(view)) end
    before = view
  end)
  if not verdict.verified then return verdict end
  print()
  show(board.lines(opened.run))
  say(("\nVerified: replaying %s gives the saved position, with hash %s."):format(
    english.count(verdict.steps, "step"), verdict.hash))
  if contents.failed_step then
    say(("The next step, %s, "):format(contents.failed_step.type)
      .. (verdict.failure and "fails: " .. verdict.failure or "failed when this was saved, and no longer does."))
  end
  return verdict
end

return transcript
