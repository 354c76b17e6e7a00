-- Zones: those that a game has, and where a position or a state keeps the cards of each.

local full_id = require "tyche.full_id"
local misuse = require "tyche.host.misuse"
local sorted_keys = require "tyche.sorted_keys"

local zones = {}

---@class tyche.Zone
---@field id string
---@field name? string of a mod's
---@field built_in boolean
---@field row boolean
---@field size? integer
---@field lasting boolean
---@field secret boolean
---@field spread boolean
---@field reorder boolean
---@field holds_cards boolean
---@field holds_hazards boolean

---The zones that can be given cards and have a field of their own, in the order in which a scenario numbers them.
zones.GIVEN = { "hand", "draw", "discard", "world", "exhausted" }

---The kind of definition that each of those holds.
zones.HOLDS = {
  hand = "template", draw = "card", discard = "card", world = "hazard", exhausted = "card", resolving = "card",
}

---All that have a field of their own. The items are in `hand`, and every other zone is under `zones`.
zones.ALL = { table.unpack(zones.GIVEN) }
table.insert(zones.ALL, "resolving")

zones.PILES = { table.unpack(zones.ALL, 2) }

---@type table<tyche.Game, table>
local by_game = setmetatable({}, { __mode = "k" })

---A game's zones in order, the built-in ones first. Each is also there under its id.
---@param game tyche.Game
---@return table<integer|string, tyche.Zone>
function zones.of(game)
  if not by_game[game] then
    local list = game.handle:zones() ---@type table
    for _, zone in ipairs(list) do list[zone.id] = zone end
    by_game[game] = list
  end
  return by_game[game]
end

---Whether a position or a state keeps that zone under `zones`.
---@param id string
---@return boolean
function zones.is_nested(id)
  return not zones.HOLDS[id] and id ~= "items"
end

---The zone of that name, if cards can be put there.
---@param game tyche.Game
---@param name string
---@return tyche.Zone? zone
---@return string? reason
function zones.open(game, name)
  local names, wanted = {}, game.handle:find("zone", name)
  if wanted == "hero" then return nil, '"hero" holds only the hero; use another zone' end
  for _, zone in ipairs(zones.of(game)) do
    if zone.id ~= "resolving" and (zone.holds_cards or zone.holds_hazards) then
      if zone.id == wanted then return zone end
      names[#names + 1] = full_id.bare(zone.id)
    end
  end
  return nil, ("%s is not a zone; %s"):format(misuse.shown(name), misuse.advice(name, names))
end

---The list that has a zone's cards. For `items` that is the whole hand.
---@param holder table a position, a state or a view
---@param id string
---@return table[]
function zones.cards(holder, id)
  if zones.is_nested(id) then return holder.zones and holder.zones[id] or {} end
  return holder[id == "items" and "hand" or id] or {}
end

---The cards of every row, the hand's first, as the handle gives them.
---@param handle tyche.native.Run
---@return table[]
function zones.in_rows(handle)
  local cards, rows = handle:hand(), handle:rows()
  for _, id in ipairs(sorted_keys(rows)) do table.move(rows[id], 1, #rows[id], #cards + 1, cards) end
  return cards
end

---Adds a card to a position, at the end of a zone's list or at `index`.
---@param position tyche.Position
---@param id string
---@param card table it gets the next id
---@param index? integer
function zones.add(position, id, card, index)
  local cards = zones.cards(position, id)
  if zones.is_nested(id) then
    position.zones = position.zones or {}
    position.zones[id] = cards
  end
  table.insert(cards, index or #cards + 1, card)
  card.id, position.next_id = position.next_id, position.next_id + 1
end

---How many of a pile's top cards the player knows.
---@param position tyche.Position
---@param id string
---@return integer
function zones.seen(position, id)
  return position[id .. "_seen"] or position.seen and position.seen[id] or 0
end

---For `for id, cards in zones.each(holder) do`, which meets each card once.
---@param holder table a position, a state or a view
---@return fun(): string?, table[]?
function zones.each(holder)
  local nested, index = sorted_keys(holder.zones or {}), 0
  return function()
    index = index + 1
    local id = zones.ALL[index] or nested[index - #zones.ALL]
    return id, id and zones.cards(holder, id)
  end
end

return zones
