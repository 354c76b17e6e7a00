-- A run: one game in progress, and the steps that led to it. Misuse raises. A refusal gives nil and a reason.

local Sight = require "tyche.host.secrets.sight"
local answer = require "tyche.host.actions.answer"
local available = require "tyche.host.actions.available"
local failure = require "tyche.host.actions.failure"
local friendly = require "tyche.host.actions.friendly"
local misuse = require "tyche.host.misuse"
local outlook = require "tyche.host.secrets.outlook"
local past = require "tyche.host.actions.past"
local positions = require "tyche.host.position.positions"
local redact = require "tyche.host.secrets.redact"
local refusal = require "tyche.host.actions.refusal"
local scene_actions = require "tyche.host.actions.scene_actions"
local state = require "tyche.host.position.state"
local steps = require "tyche.host.actions.steps"
local view = require "tyche.host.secrets.view"

local MOST_ACTIONS = 100000

---@alias tyche.Outcome "refused"|"failed"

---@class tyche.History the steps so far, from the last; clones share it
---@field step tyche.Step
---@field earlier? tyche.History
---@field sight? tyche.Sight that before the step, if it had given out any stand-in

---@class tyche.Run
---@field game tyche.Game
---@field options tyche.RunOptions with full ids
---@field handle tyche.native.Run
---@field origin? tyche.Position where its steps start, if not at the opening deal
---@field assisted boolean whether undo, a hint or a debug helper was used
---@field journal? fun(run: tyche.Run, step?: tyche.Step) called after each change, which is taken back if it raises
---@field setup tyche.native.Setup
---@field brain? tyche.Brain held since the last hint, to keep the next one quick
---@field latest tyche.LatestStep
---@field history? tyche.History
local Run = { __name = "tyche.Run" }
Run.__index = Run

---@param game tyche.Game
---@param setup tyche.native.Setup
---@param options tyche.RunOptions
---@param handle tyche.native.Run
---@param origin? tyche.Position
---@param taken? tyche.Step[]
---@return tyche.Run
function Run.new(game, setup, options, handle, origin, taken)
  local run = { game = game, setup = setup, options = options, handle = handle, origin = origin, assisted = false }
  run.latest = { events = {} }
  for _, step in ipairs(taken or {}) do
    run.history = { step = steps.copy("game:run_at", step), earlier = run.history }
  end
  return setmetatable(run, Run)
end

function Run:__tostring()
  local position = self.handle:position()
  return ("run of %s, turn %d, %s"):format(self.options.world or "a scenario", position.turn, position.status)
end

---Moves the run on to a new handle or history, unless its journal cannot keep that.
---@param run tyche.Run
---@param change { handle: tyche.native.Run, history: tyche.History?, assisted: boolean, latest: tyche.LatestStep }
---@param step? tyche.Step nil if only `assisted` changes
---@return boolean kept
---@return string? reason
local function commit(run, change, step)
  local handle, history, assisted, latest = run.handle, run.history, run.assisted, run.latest
  run.handle, run.history, run.assisted, run.latest = change.handle, change.history, change.assisted, change.latest
  if not run.journal then return true end
  local kept, reason = pcall(run.journal, run, step)
  if not kept then run.handle, run.history, run.assisted, run.latest = handle, history, assisted, latest end
  return kept, reason
end

---Gives a well-formed step its full and true ids. Returns why it must be refused, if the core could not tell.
---@param run tyche.Run
---@param step tyche.Step
---@return string? objection
local function prepare(run, step)
  Sight.of(run):make_real(steps.with_pick(run.handle, step))
  if steps.is_wrong_kind_of_answer(run.handle, step) then return refusal.of_answer(view.of(run).question) end
  return steps.complete(run.game, step)
end

---What a step gives when the core has refused it, or it has failed.
---@param run tyche.Run
---@param step tyche.Step
---@return nil, string, tyche.Outcome, tyche.Failure?
local function turned_down(run, step, reason, result, found)
  if result == "failed" then return nil, reason, "failed", failure.in_run(run, found) end
  return nil, refusal.of_step(run, step, reason, result), "refused"
end

---@param run tyche.Run
---@param step tyche.Step well formed, and not shared with the caller
---@return tyche.Event[]? events
---@return string? reason
---@return tyche.Outcome? outcome
---@return tyche.Failure? failure
local function take(run, step)
  local objection = prepare(run, step)
  if objection then return nil, objection, "refused" end
  local sight = Sight.of(run)
  local handle = run.journal and run.handle:clone() or run.handle
  -- Made first, so that nothing needs memory once the handle has changed.
  local change = {
    handle = handle, history = { step = step, earlier = run.history, sight = sight.last > 0 and sight or nil },
    assisted = run.assisted or steps.is_assistance(step), latest = { before = sight, events = {} },
  }
  local events, reason, result, found = steps.apply(handle, step)
  if not events then return turned_down(run, step, reason, result, found) end
  change.latest.events = events
  local kept, fault = commit(run, change, step)
  if kept then return events end
  return nil, fault, "failed"
end

---@param run tyche.Run
---@param action tyche.Action?
---@param reason string?
local function take_if_any(run, action, reason)
  if not action then return nil, reason, "refused" end
  return run:dispatch(action)
end

---Applies an action, strictly as given.
---@param action tyche.Action
---@return tyche.Event[]? events
---@return string? reason
---@return tyche.Outcome? outcome "failed" if it was legal, but met a limit or a script's error
---@return tyche.Failure? failure
function Run:dispatch(action)
  return take(self, steps.copy("run:dispatch", action, true))
end

---Applies anything that `steps` gives.
---@param step tyche.Step
function Run:step(step)
  return take(self, steps.copy("run:step", step))
end

---@param card tyche.CardName
---@param ... any its target, branch numbers and lists of picked cards
function Run:play(card, ...)
  return take_if_any(self, friendly.action(self, "play", card, ...))
end

---@param hazard tyche.CardName
function Run:discard(hazard)
  return take_if_any(self, friendly.action(self, "discard", hazard))
end

---The action that `play` would dispatch for a card, or `discard` for a hazard.
---@param card tyche.CardName
---@param ... any
---@return tyche.Action? action
---@return string? reason
function Run:action_for(card, ...)
  return friendly.action(self, nil, card, ...)
end

function Run:end_turn()
  return self:dispatch { type = "end_turn" }
end

---@param choice string|integer a template's id or name, or its place in the offer
function Run:choose_boon(choice)
  return take_if_any(self, answer.boon(self, choice))
end

function Run:skip_boon()
  return self:dispatch { type = "skip_boon" }
end

---Answers the question that the run has stopped at.
---@param ... any cards, or one list of them; or the number or name of a choice
function Run:answer(...)
  return take_if_any(self, answer.question(self, ...))
end

---The action that `answer` would dispatch.
---@param ... any
---@return tyche.Action? action
---@return string? reason
function Run:answer_for(...)
  return answer.question(self, ...)
end

---Uses one of the scene's commands.
---@param command string its id or name
---@param target? tyche.CardName
function Run:command(command, target)
  return take_if_any(self, scene_actions.command(self, command, target))
end

---@param way? integer|string a lane, or the scene that it leads to
function Run:travel(way)
  return take_if_any(self, scene_actions.travel(self, way))
end

---@param card tyche.CardName
---@param place integer in its row, from 1
function Run:reorder(card, place)
  return take_if_any(self, scene_actions.reorder(self, card, place))
end

-- The actions that those three would dispatch, or nil and the reason.
Run.command_for, Run.travel_for, Run.reorder_for = scene_actions.command, scene_actions.travel, scene_actions.reorder

function Run:concede()
  return self:step { type = "concede" }
end

---A debug helper: makes a card or hazard, last in a row or on top of a pile.
---@param template string
---@param zone? string by default the hand, or `foes` for a foe
function Run:give(template, zone)
  return self:step { type = "give", template = template, zone = zone }
end

---A debug helper: sets a resource or counter.
---@param resource string
---@param value integer
function Run:set(resource, value)
  return self:step { type = "set", resource = resource, value = value }
end

---Every step so far, in order.
---@return tyche.Step[]
function Run:steps()
  local backwards, list, history = {}, {}, self.history
  while history do backwards[#backwards + 1], history = history.step, history.earlier end
  for index = #backwards, 1, -1 do list[#list + 1] = steps.copy("run:steps", backwards[index]) end
  return list
end

---Goes through the run again, on a copy: `for copy, step in run:replay() do`. The first turn of the loop is its start.
---@return fun(): tyche.Run?, tyche.Step?
function Run:replay()
  local all, first = self:steps(), positions.steps_before(self.origin)
  local taken = first - 1
  local copy ---@type tyche.Run?
  return function()
    taken = taken + 1
    if taken == first then
      copy = self.origin and self.game:run_at(self.options, self.origin) or self.game:try_new_run(self.options)
      return copy
    end
    if all[taken] and copy and copy:step(all[taken]) then return copy, all[taken] end
  end
end

---@param run tyche.Run
---@param assisted boolean
---@param earlier tyche.Run?
---@param reason string?
---@param outcome tyche.Outcome?
---@return true? done
---@return string? reason
---@return tyche.Outcome? outcome
local function return_to(run, assisted, earlier, reason, outcome)
  if not earlier then return nil, reason, outcome end
  local change = { handle = earlier.handle, history = earlier.history, assisted = assisted, latest = earlier.latest }
  local kept, fault = commit(run, change, { type = "undo" })
  if kept then return true end
  return nil, fault, "failed"
end

---Takes any last step back, and so marks the run as assisted.
function Run:undo()
  return return_to(self, true, past.before(self))
end

---Takes the last step back at no cost, unless it revealed a secret or ended the run.
function Run:take_back()
  return return_to(self, self.assisted, past.fairly(self))
end

---Whether `take_back` would be allowed.
---@return boolean
---@return string? reason
function Run:can_take_back()
  local earlier, reason = past.fairly(self)
  return earlier ~= nil, reason
end

---A run of its own from here on. It belongs to no profile.
---@return tyche.Run
function Run:clone()
  local clone = Run.new(self.game, self.setup, self.options, self.handle:clone(), self.origin)
  Sight.of(self)
  clone.history, clone.assisted, clone.latest = self.history, self.assisted, self.latest
  return clone
end

---The events that an action would have, as far as the player may know. `uncertain` is true if they may differ.
---@param action tyche.Action
---@return tyche.Preview? events
---@return string? reason
---@return tyche.Outcome? outcome
---@return tyche.Failure? failure
function Run:preview(action)
  local step = steps.copy("run:preview", action, true)
  local objection = prepare(self, step)
  if objection then return nil, objection, "refused" end
  local events, reason, result, found = self.handle:preview(step)
  if events then return redact.preview(self, events) end
  return turned_down(self, step, reason, result, found)
end

---Every distinct legal action.
---@return tyche.Action[]
function Run:actions()
  local actions = self.handle:actions(MOST_ACTIONS)
  if not actions then
    misuse.raise("run:actions", "there are more than 100,000 legal actions; use run:available() instead")
  end
  ---@cast actions tyche.Action[]
  local sight = Sight.of(self)
  for _, action in ipairs(actions) do
    steps.with_pick(self.handle, action)
    if next(sight.stand_ins) then sight:disguise(action) end
  end
  return actions
end

---Each card in hand, with its decisions or the reason that it cannot be used; and then what the scene offers.
---@return tyche.Available[]
function Run:available()
  return available.all(self)
end

---The move that the random bot makes with this seed; nil when the run is over.
---@param seed integer
---@return tyche.Action?
function Run:random_action(seed)
  local action = self.handle:random_action(seed)
  return action and Sight.of(self):disguise(steps.with_pick(self.handle, action))
end

---The expert's move, and its chance of winning. The first in a world waits for the expert to learn it.
---It marks the run as assisted.
---@param options? tyche.HintOptions
---@return tyche.Hint? hint
---@return string? reason
---@return true? is_fault the reason is a mod's fault that play met, and may name what the player cannot see
function Run:hint(options)
  local hint, reason, is_fault = require("tyche.expert.hint")(self, options)
  if not hint or self.assisted then return hint, reason, is_fault end
  local change = { handle = self.handle, history = self.history, assisted = true, latest = self.latest }
  local kept, fault = commit(self, change)
  return kept and hint or nil, fault
end

---A copy of everything.
---@return table
function Run:state()
  return (state.whole(self))
end

---What the player may know.
---@return table
function Run:view()
  return view.of(self)
end

---The text of a card in a row with what its amounts come to now, and a hazard's next intent or move.
---@param card integer its id
---@param target? integer a hazard that it would be played on
---@return tyche.Outlook? outlook nil if it is concealed, or in no row
function Run:outlook(card, target)
  target = target and misuse.typed("run:outlook", "the target's id", target, "integer")
  return outlook(self, misuse.typed("run:outlook", "the card's id", card, "integer"), target)
end

---The events of the latest step, or of the opening deal, as the player saw them.
---@return tyche.Event[]
function Run:seen_events()
  return redact.latest(self)
end

---All that the rules know, in the form that `game:run_at` takes.
---@return tyche.Position
function Run:position()
  return positions.of(self.handle)
end

---Whether a condition holds now.
---@param condition table|boolean
---@return boolean
function Run:check(condition)
  return self.handle:holds(condition)
end

---A digest of the state, the same on every machine within a release.
---@return string
function Run:hash()
  return self.handle:hash()
end

---How tense the run is, from 0 to 1.
---@return number
function Run:intensity()
  return self.handle:intensity()
end

---The run as versioned JSON, for `game:restore`.
---@return string
function Run:save()
  return require("tyche.save").write(self)
end

misuse.require_colons(Run, "run")

return Run
