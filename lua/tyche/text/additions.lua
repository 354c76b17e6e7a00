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

---@param context tyche.TextContext
---@param effect table
---@param copies integer
---@param counted boolean whether even one copy is counted, as it must be after several of another
---@return string
local function addition(context, effect, copies, counted)
  if effect.pool then
    local noun = english.name(context.game, "pool", effect.pool) .. (effect.to:find("^world") and " hazard" or " card")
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
  local offered = english.count(offer.offered_count, english.name(game, "pool", offer.pool) .. " card")
  local verb = offer.currency and ("spend %s to buy up to"):format(english.name(game, "counter", offer.currency))
    or offer.optional and "choose up to" or "choose"
  return ("%s %d of %s to add to %s"):format(verb, math.min(count, offer.offered_count), offered,
    additions.DESTINATIONS[to])
end

return additions
