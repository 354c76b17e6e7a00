-- The numbers on the table, and the ways to lose, in words for any front end.

local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local rules = require "tyche.text.rules"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local explain = {}

---@class tyche.Room what a hand holds
---@field capacity integer what a new turn fills it to
---@field hazards integer
---@field cards integer those that are not frozen
---@field frozen integer
---@field items integer which take no place

---@param card table an entry of a view's hand
---@return "hazards"|"items"|"frozen"|"cards"
function explain.sort(card)
  return card.kind == "hazard" and "hazards" or card.item and "items" or card.frozen > 0 and "frozen" or "cards"
end

---@param view table
---@return tyche.Room
function explain.room(view)
  local room = { capacity = view.hand_size, hazards = 0, cards = 0, frozen = 0, items = 0 }
  for _, card in ipairs(view.hand) do room[explain.sort(card)] = room[explain.sort(card)] + 1 end
  return room
end

---@param room tyche.Room
---@return integer
function explain.taken(room)
  return room.hazards + room.cards + room.frozen
end

---@param room tyche.Room
---@return boolean
function explain.is_full(room)
  return explain.taken(room) >= room.capacity
end

---What keeps the cards out of a hand.
---@param room tyche.Room
---@return string
function explain.crowd(room)
  return room.frozen == 0 and "hazards" or room.hazards == 0 and "frozen cards" or "hazards and frozen cards"
end

---@param view table
---@return string
function explain.capacity(view)
  return ("A new turn fills your hand to %d, hazards first. Each hazard that you leave is one card fewer.")
    :format(view.hand_size)
end

---What is left in the world deck, in a few words and in full.
---@param view table
---@return string brief
---@return string full
function explain.world_deck(view)
  local count, later = view.world_count, view.acts - view.act_index - 1
  local next_act = ("When it runs out, act %d of %d begins."):format(view.act_index + 2, view.acts)
  local brief = count > 0 and english.count(count, "hazard") .. (later > 0 and " to come in this act" or " to come")
    or later > 0 and ("act %d is next"):format(view.act_index + 2) or "no more hazards to come"
  return brief, ("Hazards are drawn from the world deck, at least one a turn while there is room. It holds %d. %s")
    :format(count, later > 0 and next_act or "This is the last act.")
end

local LOSSES = {
  hp = "A run is lost when your HP reaches 0.",
  no_player_cards = "Hazards and frozen cards stay in your hand, and a new turn deals cards only into the places that "
    .. "are left. A run is lost when a new hand holds no card to play. Clearing or discarding a hazard makes room.",
  stuck = "A run is lost when every pile is empty, and nothing in your hand can be played or discarded.",
  no_hazards = "A run is won by clearing its finale, and lost once that is gone for good.",
  conceded = "A run that is given up counts as lost.",
}

---The rule behind a cause of loss.
---@param cause string
---@return string
function explain.loss(cause)
  return LOSSES[cause] or ""
end

---@param change integer
---@param pattern string
---@return string?
local function surcharge(change, pattern)
  return change ~= 0 and pattern:format(math.abs(change), change < 0 and "less" or "more") or nil
end

---What an amount comes to, if it depends on nothing but the points of one keyword or counter.
---@param amount any
---@param id string
---@param points integer
---@return integer?
local function worth(amount, id, points)
  if type(amount) ~= "table" then return amount end
  local per = type(amount.per) == "table" and amount.per.own or amount.per
  local base, each = worth(amount.base or 0, id, points), worth(amount.each or 1, id, points)
  local most = worth(amount.max or math.maxinteger, id, points)
  if per ~= id or not (base and each and most) then return nil end
  return math.min(most, base + each * (points // (amount.divide or 1)))
end

---A copy of some powers in which every amount that only counts the points is a plain number.
---@param value any
---@param id string
---@param points integer
---@param signed? boolean
---@return any
local function worked_out(value, id, points, signed)
  if type(value) ~= "table" then return value end
  local number, copy = value.per and worth(value, id, points), {}
  if number then return signed and number or math.max(0, number) end
  for key, part in pairs(value) do copy[key] = worked_out(part, id, points, key == "add" or key == "add_cost") end
  return copy
end

---What so many points of a keyword or counter come to, as sentences; nil if their number changes nothing.
---@param game tyche.Game
---@param kind "keyword"|"counter"
---@param id string
---@param points integer
---@param holder? "card"|"hazard" what has the keyword
---@return string?
function explain.points(game, kind, id, points, holder)
  if id == "concealed" then return ("It takes %d Light to see."):format(points) end
  local definition, said = game:definition(kind, id), {}
  local cost, energy = holder ~= "card" and definition.cost or 0, holder ~= "hazard" and definition.energy_cost or 0
  said[#said + 1] = surcharge(cost * points, "It costs %d %s to clear.")
  said[#said + 1] = surcharge(energy * points, "It costs %d %s Energy.")
  said[#said + 1] = definition.absorbs_damage and points > 0 and ("It absorbs %d damage."):format(points) or nil
  for _, sort in ipairs { "triggers", "card_modifiers", "intercepts" } do
    for _, power in ipairs(definition[sort] or {}) do
      local function write(written) return rules.power(game, kind, definition, sort, written) end
      local now = write(worked_out(power, id, points))
      said[#said + 1] = now ~= write(power) and now or nil
    end
  end
  return said[1] and text.line(table.concat(said, " "))
end

---@class tyche.Tag a keyword on a card
---@field id string
---@field points integer
---@field label string its name, its points, and what they do to the cost: "Thinned 2 (cost -2)"
---@field meaning? string what the points come to

---@param game tyche.Game
---@param card table in hand and in sight, or from `game:get`
---@return tyche.Tag[]
function explain.keywords(game, card)
  local tags, holder = {}, card.energy_cost and "card" or "hazard"
  for _, id in ipairs(sorted_keys(card.keywords)) do
    local points = card.keywords[id]
    tags[#tags + 1] = points > 0 and {
      id = id, points = points, label = names.tag(game, id, points, holder),
      meaning = explain.points(game, "keyword", id, points, holder),
    } or nil
  end
  return tags
end

return explain
