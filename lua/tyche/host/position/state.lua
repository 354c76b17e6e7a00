-- The state of a run as a table.

local commands = require "tyche.host.actions.commands"
local foresight = require "tyche.host.secrets.foresight"
local question = require "tyche.host.actions.question"
local rules = require "tyche.text.rules"
local trees = require "tyche.text.trees"
local zones = require "tyche.host.position.zones"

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

---A template's definition with its text. It is shared, so do not change it.
---@param game tyche.Game
---@param id string
---@return table
function state.template(game, id)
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
---@return tyche.Text
local function text_of(game, card)
  local printed = state.template(game, card.template)
  local as_printed = not card.effect and card.exhaust == printed.exhaust and card.retain == printed.retain
  if as_printed or card.kind ~= "card" then return trees.of(printed, "text") end
  return rules.definition(game, "card", state.definition_in_hand(game, card))
end

---@param run tyche.Run
---@param cards table[] of a row, as the handle gives them
---@return table[] cards each with its text, and a foe with its next move
local function with_texts(run, cards)
  for _, card in ipairs(cards) do
    local is_defined = card.kind ~= "hero" or run.options.hero
    trees.put(run.game, card, "text", is_defined and text_of(run.game, card) or "")
    card.effect = nil
    card.spend_all = is_defined and state.template(run.game, card.template).spend_all or nil
    if card.foe then
      local move = foresight.move(run, card)
      card.move_name, card.hits = move.name, move.hits
      trees.put(run.game, card, "move_text", move.text)
    end
  end
  return cards
end

---@param game tyche.Game
---@param cards table[] of a pile, as a position has them
---@return table[] cards
local function with_names(game, cards)
  for _, card in ipairs(cards) do
    card.name, card.applied = state.template(game, card.template).name, card.applied or {}
  end
  return cards
end

---@param run tyche.Run
---@param position tyche.Position
---@param whole table
local function add_cards(run, position, whole)
  local hand, hand_size = run.handle:hand()
  whole.hand, whole.hand_size, whole.zones = with_texts(run, hand), hand_size, run.handle:rows()
  for _, zone in ipairs(zones.of(run.game)) do
    if not zone.row then
      local holder = zones.is_nested(zone.id) and whole.zones or whole
      holder[zone.id] = with_names(run.game, zones.cards(position, zone.id))
    elseif whole.zones[zone.id] then
      with_texts(run, whole.zones[zone.id])
    end
  end
end

---@param position tyche.Position
---@param whole table
local function add_scene(position, whole)
  local maps, returns = position.maps or {}, {}
  whole.scene, whole.map, whole.line = position.scene, maps[#maps], position.line or {}
  whole.floor = whole.map and whole.map.floor or 0
  if whole.map then whole.map.waiting = nil end
  -- The outermost map is the last to come back.
  for index = #whole.line, 1, -1 do returns[#returns + 1] = whole.line[index] == "<map>" and index or nil end
  for depth, index in ipairs(returns) do whole.line[index] = maps[depth].scene end
end

---@param run tyche.Run
---@return table whole
---@return tyche.Position position
function state.whole(run)
  local game, position = run.game, run.handle:position()
  local resources = position.resources
  local whole = {
    status = position.status, loss_cause = position.loss_cause, loss_text = position.defeat, turn = position.turn,
    act_index = position.act_index, next_id = position.next_id, pending_destroy = position.pending_destroy,
    resources = resources, boons = position.boons, can_end_turn = run.handle:legal { type = "end_turn" } == true,
    world_id = run.options.world, hero_id = run.options.hero, acts = act_count(game, run.options.world),
  }
  for id, counter in pairs(memo_of(game).counters) do resources[id] = resources[id] or counter.start end
  resources.hp_max, resources[":hp_max"] = resources.hp_max or resources[":hp_max"] or position.scene and 0, nil
  add_cards(run, position, whole)
  add_scene(position, whole)
  whole.commands = commands.of(run, whole)
  whole.question = question.of(run, whole)
  whole.waiting = position.status == "playing" and (whole.question and "question" or whole.boons[1] and "boon") or nil
  return whole, position
end

return state
