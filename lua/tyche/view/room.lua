-- The room in the hand of the built-in scene, where hazards crowd cards out, and the hazards that are still to come.

local message = require "tyche.message"

local say, plural = message.say, message.plural

local room = {}

---@class tyche.Room what a hand holds
---@field capacity integer what a new turn fills it to
---@field hazards integer
---@field cards integer those that are not frozen
---@field frozen integer
---@field items integer which take no place

---@param card table an entry of a view's hand
---@return "hazards"|"items"|"frozen"|"cards"
function room.sort(card)
  return card.kind == "hazard" and "hazards" or card.item and "items" or card.frozen > 0 and "frozen" or "cards"
end

---@param seen table a run's view
---@return tyche.Room
function room.of(seen)
  local hand = { capacity = seen.hand_size, hazards = 0, cards = 0, frozen = 0, items = 0 }
  for _, card in ipairs(seen.hand) do hand[room.sort(card)] = hand[room.sort(card)] + 1 end
  return hand
end

---@param hand tyche.Room
---@return boolean
function room.is_full(hand)
  return hand.hazards + hand.cards + hand.frozen >= hand.capacity
end

---What keeps the cards out of a hand.
---@param hand tyche.Room
---@return tyche.Text
function room.crowd(hand)
  return hand.frozen == 0 and message.term("hazard", true) or hand.hazards == 0 and say "[frozen|frozen] [cards]"
    or say "[hazards] and [frozen|frozen] [cards]"
end

---@param seen table
---@return tyche.Text
function room.capacity(seen)
  return say("A new [turn] fills your [hand] to {size}, [hazards] first. Each that you leave is one [card] fewer.",
    { size = seen.hand_size })
end

---What is left in the world deck, in a few words and in full.
---@param seen table
---@return tyche.Text brief
---@return tyche.Text full
function room.world_deck(seen)
  local parts = { count = seen.world_count, act = seen.act_index + 2, acts = seen.acts }
  local is_last = parts.act > seen.acts
  local brief ---@type tyche.Text
  if parts.count == 0 then
    brief = is_last and say "no more [hazards] to come" or say("[act] {act} is next", parts)
  else
    brief = is_last and plural("{count} [hazard] to come", "{count} [hazards] to come", parts)
      or plural("{count} [hazard] to come in this [act]", "{count} [hazards] to come in this [act]", parts)
  end
  return brief, message.sentences {
    say("[Hazards] are drawn from the [world deck], at least one a [turn] while there is room.", parts),
    is_last and say "This is the last [act]." or say("When it runs out, [act] {act} of {acts} begins.", parts),
  }
end

return room
