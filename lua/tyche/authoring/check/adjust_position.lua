-- Adjusts a position to what a subject needs: energy to play it, marks to pick, and values on both sides of each of
-- its conditions. Random play alone would seldom get there.

local Run = require "tyche.run"
local constants = require("tyche").constants
local definition_of = require "tyche.authoring.check.definition"
local dice = require "tyche.authoring.check.dice"
local positions = require "tyche.host.position.positions"
local possible_moves = require "tyche.authoring.check.moves"
local props = require "tyche.authoring.check.props"
local setters = require "tyche.authoring.check.setters"
local zones = require "tyche.host.position.zones"

local adjust_position = {}

local mark = setters.mark

local PRACTICE = { card = props.card, item = props.item, hazard = props.hazard }
local ENDURING_HP = constants.max_events

---A move that has a condition, or that nothing leads to, must come up by itself.
---@param game tyche.Game
---@param card table
local function vary_move(game, card)
  local foe, moves = definition_of(game, "foe", card.template), {}
  local possible = possible_moves(game, foe)
  for _, move in ipairs(foe.moves) do moves[#moves + 1] = possible[move.id] == "sure" and move.id or nil end
  card.move = dice.one_of(moves)
  card.idle, card.last_move, card.streak = not card.move or nil, nil, nil
end

---@param draft tyche.Draft
---@param subject tyche.Subject
local function vary_rows(draft, subject)
  local game, effective = draft.run.game, {}
  for _, held in ipairs(zones.in_rows(draft.run.handle)) do effective[held.id] = held end
  for index, card in ipairs(setters.held(draft)) do
    local held, keyword = effective[card.id] or {}, dice.one_of(subject.mentions.keywords)
    if subject.kind == "keyword" and dice.one_in(2) then mark(card, subject.id, dice.roll(1, 3)) end
    if keyword and dice.one_in(3) then mark(card, keyword, dice.roll(1, 2)) end
    if held.kind == "hazard" and dice.one_in(2) then card.progress = math.max(0, held.cost - 1) end
    if held.foe and dice.one_in(3) then card.progress = dice.roll(0, math.max(0, held.cost - 1)) end
    local may_freeze = held.kind == "card" and not held.item and card ~= draft.own and index <= #draft.position.hand
    if may_freeze and dice.one_in(6) then card.frozen = dice.roll(1, 2) end
    if held.intent then card.intent = dice.roll(1, #definition_of(game, "hazard", held.template).intents) end
    if held.move and (draft.supply == PRACTICE or dice.one_in(2)) then vary_move(game, card) end
  end
end

---@param draft tyche.Draft
---@param subject tyche.Subject
local function vary_piles(draft, subject)
  local game, keyword = draft.run.game, dice.one_of(subject.mentions.keywords)
  if not (keyword and definition_of(game, "keyword", keyword).lasting) then return end
  for id, cards in zones.each(draft.position) do
    for _, card in ipairs(zones.of(game)[id].row and {} or cards) do mark(card, keyword, dice.roll(0, 1)) end
  end
end

---@param draft tyche.Draft
---@param subject tyche.Subject
local function vary_resources(draft, subject)
  local definition, answers, set = subject.definition, subject.answers, setters.resource
  -- Damage would otherwise end the run before a loop of it could show itself, or a turn with hard hitters could end.
  local waits = answers.damage_dealt or answers.turn_ended or answers.turn_started
  local fights = (definition.intents or {})[1] or definition.moves or draft.position.scene
  local endures = (waits or fights) and dice.one_in(2)
  local hp = dice.roll(1, answers.death and 2 or 14)
  set(draft, "hp", endures and ENDURING_HP or hp)
  set(draft, "energy", (definition.energy_cost or 0) + dice.roll(0, 4))
  for _, resource in ipairs { "light", "heat", "brace", table.unpack(dice.some_of(subject.mentions.resources, 3)) } do
    if resource ~= "hp" and resource ~= "hp_max" and resource ~= "energy" then set(draft, resource, dice.roll(0, 4)) end
  end
  for _, command in ipairs(definition.commands or {}) do
    if command.currency and dice.one_in(2) then set(draft, command.currency, 1 << dice.roll(3, 52)) end
  end
  if subject.kind == "counter" then
    local sign = definition.min < 0 and (definition.max == 0 or dice.one_in(3)) and -1 or 1
    set(draft, subject.id, sign * dice.roll(1, 3))
  end
end

---@param run tyche.Run
---@param subject tyche.Subject
---@param supply tyche.Supply
---@return tyche.Position
local function varied(run, subject, supply)
  local draft = { run = run, position = run:position(), supply = supply }
  for _, card in ipairs(setters.held(draft)) do
    draft.own = draft.own or (card.template == subject.id or subject.kind == "keyword") and card or nil
  end
  local row = subject.kind == "foe" and "foes" or (subject.kind == "card" or subject.kind == "hazard") and "hand"
  if row and not draft.own and draft.position.turn > 0 then draft.own = setters.add_card(draft, subject.id, row) end
  vary_resources(draft, subject)
  if subject.kind == "keyword" and dice.one_in(2) then setters.mark_hero(draft, subject.id, dice.roll(1, 3)) end
  vary_rows(draft, subject)
  vary_piles(draft, subject)
  for _, comparison in ipairs(subject.mentions.comparisons) do
    if not dice.one_in(4) then setters.approach(draft, comparison) end
  end
  return draft.position
end

---Like `game:run_at`, but it keeps the run's setup, which takes long to make in a large world.
---@param run tyche.Run
---@param position tyche.Position which the new run keeps
---@return tyche.Run
function adjust_position.place(run, position)
  local handle = run.setup:new_run()
  local placed, reason = positions.place(handle, position)
  if not placed then error("position: " .. reason, 0) end
  return Run.new(run.game, run.setup, run.options, handle, position)
end

---@param run tyche.Run with the practice cards
---@param subject tyche.Subject
---@return tyche.Run adjusted
function adjust_position.in_practice(run, subject)
  return adjust_position.place(run, varied(run, subject, PRACTICE))
end

---The same in a mod's world of scenes, or between two of them. The run stays as it is rather than break a rule of that
---world, or end a scene that its player could not have.
---@param run tyche.Run
---@param subject tyche.Subject
---@param supply tyche.Supply
---@return tyche.Run adjusted
function adjust_position.in_scene(run, subject, supply)
  local game, position = run.game, varied(run, subject, supply)
  local fits, adjusted = pcall(adjust_position.place, run, position)
  local ends_when = position.scene and definition_of(game, "scene", position.scene).ends_when
  return fits and not (ends_when and adjusted:check(ends_when)) and adjusted or run
end

---@param run tyche.Run
---@return tyche.Run adjusted with HP enough for any fight
function adjust_position.endure(run)
  local draft = { run = run, position = run:position(), supply = {} }
  if draft.position.resources.hp >= ENDURING_HP // 2 then return run end
  setters.resource(draft, "hp", ENDURING_HP)
  return adjust_position.place(run, draft.position)
end

return adjust_position
