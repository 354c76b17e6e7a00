-- Zones and destinations, as rules text calls them.

local message = require "tyche.message"
local names = require "tyche.text.names"

local say = message.say

local places = {}

local ZONES = {
  hand = say "your [hand]", draw = say "your [draw pile]", discard = say "your [discard pile]",
  deck = say "your [deck]",
  exhausted = say "your [exhausted pile]", world = say "the [world deck]", items = say "your [items]",
  foes = say "the [foes]", hero = say "your [hero]",
}

---@param game tyche.Game
---@param zone string
---@return tyche.Text
function places.zone(game, zone)
  return ZONES[zone:gsub("^:", "")] or message.say_in("a mod's zone", "{name}", { name = names.of(game, "zone", zone) })
end

---@param to string a destination
---@return string zone
---@return ("top"|"bottom")? side
function places.split(to)
  local zone, side = to:match("^(.*)_(%l+)$")
  if side == "top" or side == "bottom" then return zone, side end
  return (to:gsub("^:", ""))
end

local SIDES = { top = say "the top of {zone}", bottom = say "the bottom of {zone}" }

---@param game tyche.Game
---@param to string
---@return tyche.Text
function places.destination(game, to)
  local zone, side = places.split(to)
  local pattern = SIDES[side] or zone == "draw" and say "a random place in {zone}"
  return pattern and pattern { zone = places.zone(game, zone) } or places.zone(game, zone)
end

---Whether what goes there is shuffled in.
---@param to string
---@return boolean
function places.shuffles(to)
  return to == "draw" or to == "world"
end

---@param game tyche.Game
---@param zone string
---@return boolean
function places.is_pile(game, zone)
  if zone == "draw" or zone == "discard" or zone == "exhausted" or zone == "world" then return true end
  return not ZONES[zone:gsub("^:", "")] and game:find("pile", zone) ~= nil
end

return places
