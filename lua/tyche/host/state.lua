-- The state of a run as a table, and the part of it that the player may know.

local Sight = require "tyche.host.sight"
local question = require "tyche.host.question"
local rules = require "tyche.text.rules"
local zones = require "tyche.host.zones"

local state = {}

---What is worth keeping about a game's templates, counters and worlds, worked out when it is first asked for.
---@type table<tyche.Game, table>
local memos = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@return { templates: table<string, table>, counters: table<string, table>, acts: table<string, integer> }
local function memo_of(game)
  if not memos[game] then
    local memo = { templates = {}, counters = {}, acts = {} }
    for _, id in ipairs(game:ids("counter")) do
      local counter = game:definition("counter", id)
      memo.counters[id] = { start = counter.start, hidden = counter.hidden }
    end
    memos[game] = memo
  end
  return memos[game]
end

---Whether a resource is a counter that interfaces do not show.
---@param game tyche.Game
---@param resource string?
---@return boolean
function state.is_hidden(game, resource)
  local counter = memo_of(game).counters[resource]
  return counter and counter.hidden or false
end

---@param game tyche.Game
---@param id string
---@return table
local function template_of(game, id)
  local templates = memo_of(game).templates
  templates[id] = templates[id] or game:get("template", id)
  return templates[id]
end

---@param game tyche.Game
---@param world string?
---@return integer
local function act_count(game, world)
  if not world then return 1 end
  local acts = memo_of(game).acts
  acts[world] = acts[world] or #game:definition("world", world).acts
  return acts[world]
end

---A card's definition as the card modifiers leave it. An author's own text cannot follow a modified effect, so it goes.
---@param game tyche.Game
---@param card table as the handle gives it
---@return table
function state.definition_in_hand(game, card)
  local definition = game:definition("template", card.template)
  if card.effect then definition.effect, definition.text = card.effect, nil end
  if card.kind == "card" then definition.exhaust, definition.retain = card.exhaust, card.retain end
  return definition
end

---@param game tyche.Game
---@param card table
---@return string
local function text_of(game, card)
  local printed = template_of(game, card.template)
  local as_printed = not card.effect and card.exhaust == printed.exhaust and card.retain == printed.retain
  if as_printed or card.kind == "hazard" then return printed.text end
  return rules.definition(game, "card", state.definition_in_hand(game, card))
end

---The effective cards in hand, each with its text.
---@param run tyche.Run
---@return table[] hand
---@return integer hand_size
function state.hand(run)
  local hand, hand_size = run.handle:hand()
  for _, card in ipairs(hand) do
    card.text, card.effect = text_of(run.game, card), nil
    card.spend_all = template_of(run.game, card.template).spend_all or nil
  end
  return hand, hand_size
end

---@param run tyche.Run
---@return table whole
---@return tyche.Position position
function state.whole(run)
  local game, position = run.game, run.handle:position()
  local hand, hand_size = state.hand(run)
  local whole = {
    status = position.status, loss_cause = position.loss_cause, turn = position.turn, act_index = position.act_index,
    next_id = position.next_id, pending_destroy = position.pending_destroy, resources = position.resources,
    hand = hand, hand_size = hand_size, boons = position.boons,
    world_id = run.options.world, acts = act_count(game, run.options.world),
  }
  for id, counter in pairs(memo_of(game).counters) do whole.resources[id] = whole.resources[id] or counter.start end
  for _, pile in ipairs(zones.PILES) do
    for _, card in ipairs(position[pile]) do
      card.name, card.applied = template_of(game, card.template).name, card.applied or {}
    end
    whole[pile] = position[pile]
  end
  whole.question = question.of(run, whole)
  whole.waiting = position.status == "playing" and (whole.question and "question" or whole.boons[1] and "boon") or nil
  return whole, position
end

---@param run tyche.Run
---@param hand table[]
---@return table[] hand
local function mask(run, hand)
  local sight = Sight.of(run)
  for index, card in ipairs(hand) do
    if card.concealed then
      hand[index] = { id = sight:shown(card.id), kind = card.kind, concealed = true, depth = card.keywords.concealed }
    end
  end
  return hand
end

---The hand as the player sees it, without texts.
---@param run tyche.Run
---@return table[]
function state.visible_hand(run)
  return mask(run, (run.handle:hand()))
end

---@param a table
---@param b table
---@return boolean
local function by_id(a, b)
  return a.id < b.id
end

---@param run tyche.Run
---@return table
function state.view(run)
  local view, position = state.whole(run)
  view.draw_top = table.move(view.draw, 1, position.draw_seen, 1, {})
  view.world_top = table.move(view.world, 1, position.world_seen, 1, {})
  for index, card in ipairs(view.world_top) do
    if Sight.is_too_deep(run.game, card.template, view.resources.light) then
      view.world_top[index] = { concealed = true, depth = template_of(run.game, card.template).keywords.concealed }
    end
  end
  for id in pairs(view.resources) do
    if state.is_hidden(run.game, id) then view.resources[id] = nil end
  end
  local asked = view.question
  if asked then question.mask(run, asked) end
  if asked and asked.owner_kind == "counter" and state.is_hidden(run.game, asked.owner_id) then
    asked.owner_kind, asked.owner_id = nil, nil
  end
  view.hand, view.world_count, view.world, view.next_id = mask(run, view.hand), #view.world, nil, nil
  table.sort(view.draw, by_id)
  table.sort(view.discard, by_id)
  return view
end

return state
