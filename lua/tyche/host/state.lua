-- The state of a run as a table, and the part of it that the player may know.

local Sight = require "tyche.host.sight"
local rules = require "tyche.text.rules"

local state = {}

local PILES = { "draw", "discard", "world" }

---What is worth keeping about a game's templates, counters and worlds, worked out when it is first asked for.
---@type table<tyche.Game, table>
local memos = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@return { templates: table<string, table>, starts: table<string, integer>, acts: table<string, integer> }
local function memo_of(game)
  if not memos[game] then
    local memo = { templates = {}, starts = {}, acts = {} }
    for _, id in ipairs(game:ids("counter")) do memo.starts[id] = game:definition("counter", id).start end
    memos[game] = memo
  end
  return memos[game]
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

---An author's own text cannot follow a modified effect, so it gives way to generated text.
---@param game tyche.Game
---@param card table
---@return string
local function text_of(game, card)
  local printed = template_of(game, card.template)
  if not card.effect and card.exhaust == printed.exhaust then return printed.text end
  local modified = game:definition("card", card.template)
  if card.effect then modified.effect, modified.text = card.effect, nil end
  modified.exhaust = card.exhaust
  return rules.definition(game, "card", modified)
end

---The effective cards in hand, each with its text.
---@param run tyche.Run
---@return table[] hand
---@return integer hand_size
function state.hand(run)
  local hand, hand_size = run.handle:hand()
  for _, card in ipairs(hand) do card.text, card.effect = text_of(run.game, card), nil end
  return hand, hand_size
end

---@param run tyche.Run
---@return table
function state.whole(run)
  local game, position = run.game, run.handle:position()
  local hand, hand_size = state.hand(run)
  local whole = {
    status = position.status, loss_cause = position.loss_cause, turn = position.turn, act_index = position.act_index,
    waiting = position.status == "playing" and position.boons[1] and "boon" or nil,
    next_id = position.next_id, pending_destroy = position.pending_destroy, resources = position.resources,
    hand = hand, hand_size = hand_size, boons = position.boons,
    world_id = run.options.world, acts = act_count(game, run.options.world),
  }
  for id, start in pairs(memo_of(game).starts) do whole.resources[id] = whole.resources[id] or start end
  for _, pile in ipairs(PILES) do
    for _, card in ipairs(position[pile]) do card.name = template_of(game, card.template).name end
    whole[pile] = position[pile]
  end
  return whole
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
  local view = state.whole(run)
  view.hand, view.world_count, view.world, view.next_id = mask(run, view.hand), #view.world, nil, nil
  table.sort(view.draw, by_id)
  table.sort(view.discard, by_id)
  return view
end

return state
