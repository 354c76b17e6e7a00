-- What is in a pile, and all the cards that the player owns.

local faces = require "tyche.view.faces"
local message = require "tyche.message"
local names = require "tyche.view.names"
local room = require "tyche.view.room"
local walk = require "tyche.host.content.walk"
local zones = require "tyche.host.position.zones"

local say, plural = message.say, message.plural

local piles = {}

---@param game tyche.Game
---@param card table
---@return table card with only the keywords that last
local function for_keeps(game, card)
  local applied = {}
  for id, value in pairs(card.applied) do
    applied[id] = not names.built_in(id) and names.definition(game, "keyword", id).lasting == true and value or nil
  end
  return { template = card.template, applied = applied }
end

---Where a card of some zone belongs among the player's own, if it is one. A scene plays with copies of the deck.
---@param game tyche.Game
---@param seen table
---@param zone tyche.Zone
---@param card table
---@return string? zone
local function home_of(game, seen, zone, card)
  if not (card.template and game:find("card", card.template)) then return nil end
  if not zone.built_in then return zone.lasting and not zone.spread and zone.id or nil end
  if seen.scene then return zone.id == "deck" and "deck" or card.item and "items" or nil end
  if zone.id == "exhausted" then return zone.id end
  return names.definition(game, "card", card.template).item and "items" or "deck"
end

---The zones whose cards are out of the player's hands: the exhausted pile, and those that the scene stocks itself, such
---as a market.
---@param game tyche.Game
---@param scene string?
---@return table<string, true>
local function out_of_play(game, scene)
  local found = { exhausted = true }
  for _, list in ipairs(scene and walk.lists("scene", (names.definition(game, "scene", scene))) or {}) do
    walk.effects(list.effects, function(effect)
      local zone = effect.kind == "add_card" and effect.to and zones.of(game)[names.zone_at(game, effect.to)]
      if zone and not zone.built_in then found[zone.id] = true end
    end)
  end
  return found
end

---The player's cards, wherever they are: the deck, the items and the rest.
---@param game tyche.Game
---@param seen table a run's view
---@return tyche.view.Group[]
function piles.owned(game, seen)
  local all, homes, groups, dealt = zones.of(game), {}, {}, {}
  local is_out = out_of_play(game, seen.scene)
  for id, cards in zones.each(seen) do
    for _, card in ipairs(cards) do
      local zone = all[id] or all.hand
      local home = home_of(game, seen, zone, card)
      local is_dealt = not (home or is_out[id] or zone.spread and zone.lasting)
      if is_dealt and card.template and game:find("card", card.template) then
        table.insert(dealt, for_keeps(game, card))
      end
      if home then
        homes[home] = homes[home] or {}
        table.insert(homes[home], for_keeps(game, card))
      end
    end
  end
  local order = { "deck", "items", "exhausted" }
  for _, zone in ipairs(all) do order[#order + 1] = not zone.built_in and zone.id or nil end
  for _, id in ipairs(order) do
    local title = homes[id] and names.detailed(names.zone(game, id), #homes[id])
    groups[#groups + 1] = title and { zone = id, title = title, cards = faces.counted(game, homes[id]) }
  end
  -- A scene can add to the copies that it was dealt, or take from them.
  if seen.scene and seen.turn > 0 and dealt[1] and #dealt ~= #seen.zones.deck then
    table.insert(groups, 1, { title = names.detailed(say "In play here", #dealt), cards = faces.counted(game, dealt) })
  end
  return groups
end

---One pile in no telling order, after the top cards that the player has seen.
---@param game tyche.Game
---@param seen table a run's view
---@param id string
---@return tyche.view.Group[]
function piles.of(game, seen, id)
  if id == "deck" then return piles.owned(game, seen) end
  local top, name, cards = {}, names.zone(game, id), zones.cards(seen, id)
  for index, card in ipairs(seen.tops[id] or {}) do top[index] = faces.in_pile(game, card) end
  local count = id == "world" and plural("{count} [hazard]", "{count} [hazards]", { count = seen.world_count })
    or plural("{count} [card]", "{count} [cards]", { count = #cards })
  local groups = { top[1] and { zone = id, title = say("{pile}, from the top", { pile = name }), cards = top } }
  groups[#groups + 1] = {
    zone = id, title = names.labelled(name, count), cards = faces.counted(game, cards),
    note = id == "world" and not seen.scene and select(2, room.world_deck(seen)) or nil,
  }
  return groups
end

return piles
