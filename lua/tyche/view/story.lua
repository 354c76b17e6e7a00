-- A run as its player has followed it: the log, and the numbers that they type for the cards in sight. Both come of its
-- steps alone, so they are the same after an undo and in a later sitting.

local faces = require "tyche.view.faces"
local message = require "tyche.message"
local narration = require "tyche.view.narration"
local places = require "tyche.view.places"
local zones = require "tyche.host.position.zones"

---A card keeps its number for the whole turn, so that moves can be planned ahead and a slip of the eye plays no other.
---Identical cards in a spread pile share one. On a map, the first numbers are the lanes'.
---@class tyche.Numbering
---@field last integer the highest number given in this turn
---@field of table<integer, integer> numbers, by id
---@field cards table<integer, table> the cards of the run's view, by number

---@class tyche.Moment a run after one step, or at its start
---@field turn integer that in which the step was taken
---@field scene? string and the scene
---@field lines tyche.Text[] what happened
---@field account tyche.Text the same as a paragraph
---@field view table
---@field numbers tyche.Numbering

local story = {}

-- Of a longer run, only so many of the last steps are told again.
local LONGEST = 500

---The cards in sight, in stacks: the foes, the hand's hazards, its cards, the items, the mods' rows, the spread piles.
---@param game tyche.Game
---@param seen table
---@return table[][]
local function stacks_in_sight(game, seen)
  local stacks = {}
  local function add(cards, wanted)
    for _, card in ipairs(cards) do
      local sort = card.kind == "hazard" and "hazard" or card.item and "item" or "card"
      stacks[#stacks + 1] = (not wanted or sort == wanted) and { card } or nil
    end
  end
  add(seen.zones.foes)
  for _, sort in ipairs { "hazard", "card", "item" } do add(seen.hand, sort) end
  for _, zone in ipairs(zones.of(game)) do add(zone.row and not zone.built_in and seen.zones[zone.id] or {}) end
  for _, zone in ipairs(zones.of(game)) do
    for _, stack in ipairs(zone.spread and faces.stacks(seen.zones[zone.id]) or {}) do stacks[#stacks + 1] = stack end
  end
  return stacks
end

---In a scene whose turn never ends, a new hand is numbered afresh.
---@param game tyche.Game
---@param seen table
---@param events tyche.Event[]
---@param last? tyche.Moment
---@return tyche.Numbering
local function renumber(game, seen, events, last)
  local former, is_afresh = {}, not last or last.view.turn ~= seen.turn or last.view.scene ~= seen.scene
  local is_endless = seen.scene and not (seen.can_end_turn or seen.waiting)
  for _, event in ipairs(events) do
    if event.card then former[event.card] = former[event.card] or event.was or event.from end
    is_afresh = is_afresh or event.type == "scene_started" or is_endless and event.type == "card_drawn"
  end
  local earlier = not is_afresh and last and last.numbers or { last = 0, of = {} }
  local lanes = places.is_travelling(seen) and seen.map.lanes or 0
  local numbering = { last = math.max(earlier.last, lanes), of = {}, cards = {} }
  for _, stack in ipairs(stacks_in_sight(game, seen)) do
    local number ---@type integer?
    for _, card in ipairs(stack) do number = number or earlier.of[card.id] or earlier.of[former[card.id]] end
    -- A card that is taken from a stack leaves the stack its number.
    local is_spread = stack[1].kind == nil
    if not number or numbering.cards[number] or not is_spread and earlier.cards[number].kind == nil then
      number = numbering.last + 1
    end
    for _, card in ipairs(stack) do numbering.of[card.id or 0] = number end
    numbering.cards[number], numbering.last = stack[1], math.max(numbering.last, number)
  end
  return numbering
end

---The moment that a run is at.
---@param run tyche.Run
---@param step? tyche.Step the one that it has just taken
---@param last? tyche.Moment that before the step
---@return tyche.Moment
function story.moment(run, step, last)
  local before, seen, events, news = last and last.view, run:view(), run:seen_events(), {}
  for _, event in ipairs(events) do
    -- The new hand and a boon's offer are on the table, and a screen has little room to say them twice.
    local refill = (event.type == "card_drawn" or event.type == "deck_shuffled") and not event.by_effect
    if not refill and event.type ~= "boon_offered" then news[#news + 1] = event end
  end
  local lines = { narration.choice(before and before.question, step) }
  local told = narration.lines(run.game, news, before, seen)
  table.move(told, 1, #told, #lines + 1, lines)
  return {
    turn = (before or seen).turn, scene = (before or seen).scene, lines = lines, account = message.sentences(lines),
    view = seen, numbers = renumber(run.game, seen, events, last),
  }
end

---Every moment of a run so far.
---@param run tyche.Run
---@param watch? fun(copy: tyche.Run, moment: tyche.Moment) called at each one but the last
---@return tyche.Moment[]
function story.of(run, watch)
  local moments, left, reached = {}, #run:steps(), false
  for copy, step in run:replay() do
    if left <= LONGEST then moments[#moments + 1] = story.moment(copy, step, moments[#moments]) end
    if watch and left > 0 and left <= LONGEST then watch(copy, moments[#moments]) end
    left, reached = left - 1, left == 0 and copy:hash() == run:hash()
  end
  return reached and moments or { story.moment(run) }
end

return story
