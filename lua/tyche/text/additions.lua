-- The effects that make new cards and hazards, in words.

local english = require "tyche.text.english"

local additions = {}

additions.DESTINATIONS = {
  discard = "your discard pile",
  draw = "a random place in your draw pile",
  draw_top = "the top of your draw pile",
  draw_bottom = "the bottom of your draw pile",
  exhausted = "your exhausted pile",
  hand = "your hand",
  world = "the world deck",
  world_top = "the top of the world deck",
  world_bottom = "the bottom of the world deck",
}

---@param game tyche.Game
---@param pool string
---@return boolean
local function holds_only_items(game, pool)
  local ids = game:definition("pool", pool).cards
  for _, id in ipairs(ids) do
    if not game:definition("template", id).item then return false end
  end
  return ids[1] ~= nil
end

---@param context tyche.TextContext
---@param effect table
---@param copies integer
---@param counted boolean whether even one copy is counted, as it must be after several of another
---@return string
local function addition(context, effect, copies, counted)
  if effect.pool then
    local kind = effect.to:find("^world") and "hazard" or holds_only_items(context.game, effect.pool) and "item"
    local noun = ("%s %s"):format(english.name(context.game, "pool", effect.pool), kind or "card")
    return copies == 1 and "a random " .. noun or english.count(copies, "random " .. noun)
  end
  local name = effect.template and english.name(context.game, "template", effect.template) or "the world's threat"
  if copies > 1 then return ("%d copies of %s"):format(copies, name) end
  return counted and "1 copy of " .. name or name
end

---@param cards string
---@param to string
---@return string
function additions.placing(cards, to)
  if to == "draw" then return ("shuffle %s into your draw pile"):format(cards) end
  return (to == "world" and "shuffle %s into %s" or "add %s to %s"):format(cards, additions.DESTINATIONS[to])
end

---Neighbouring effects that add to one place share a clause.
---@param context tyche.TextContext
---@param list table[]
---@return string
function additions.clause(context, list)
  local added, copies, counted, to = {}, 0, false, list[1].to
  for index, effect in ipairs(list) do
    local following = list[index + 1]
    copies = copies + 1
    if not following or following.template ~= effect.template or following.pool ~= effect.pool then
      added[#added + 1], copies, counted = addition(context, effect, copies, counted), 0, counted or copies > 1
    end
  end
  return additions.placing(english.list(added), to)
end

---An offer of cards, as a boon or as a question.
---@param game tyche.Game
---@param offer table with `pool`, `offered_count`, `optional` and `currency`
---@param count integer how many may be taken
---@param to string
---@return string
function additions.offer(game, offer, count, to)
  local items = holds_only_items(game, offer.pool)
  local noun = english.name(game, "pool", offer.pool) .. (items and " item" or " card")
  local offered = english.count(offer.offered_count, noun)
  local most, place = math.min(count, offer.offered_count), items and "" or " to add to " .. additions.DESTINATIONS[to]
  if not (offer.currency or offer.optional) then return ("choose %d of %s%s"):format(most, offered, place) end
  local verb = offer.currency and ("spend %s on"):format(english.name(game, "counter", offer.currency)) or "choose"
  local number = most == 1 and "1" or most == offer.offered_count and "any" or "up to " .. most
  return ("you may %s %s of %s%s"):format(verb, number, offered, place)
end

return additions
