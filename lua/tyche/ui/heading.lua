-- The lines above the table: where the run is, the hero and the resources, and the sizes of the piles.

local message = require "tyche.message"
local names = require "tyche.view.names"
local rows_of = require "tyche.ui.rows"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local wording = require "tyche.ui.wording"

local say, say_in = message.say, message.say_in

local MOST_IN_LINE, SHORTEST_NAME = 3, 8

local PILES = {
  draw = say_in("size of a pile", "[draw pile|draw] {count}"),
  discard = say_in("size of a pile", "[discard pile|discard] {count}"),
  exhausted = say_in("size of a pile", "[exhausted pile|exhausted] {count}"),
  deck = say_in("size of a pile", "[deck] {count}"),
}

---One line with something at each end, or else as many as that takes.
---@param left string
---@param right string
---@param width integer
---@param most integer lines for the left
---@return string[]
local function spread(left, right, width, most)
  local lines, room = text.abridge(left, width, most), width - text.width(right)
  if right == "" then return lines end
  if text.width(lines[#lines]) + 2 > room then return text.append(lines, text.wrap(right, width)) end
  lines[#lines] = text.pad(lines[#lines], room) .. right
  return lines
end

---@param tabletop tyche.view.Table
---@return tyche.Text
local function ahead(tabletop)
  local scenes = {}
  for _, pile in ipairs(tabletop.piles) do
    if pile.id == "world" and pile.text then return pile.text end
  end
  for index = 1, math.min(#tabletop.line, MOST_IN_LINE) do scenes[index] = tabletop.line[index].name end
  scenes[#scenes + 1] = tabletop.line[MOST_IN_LINE + 1] and "..."
  if not scenes[1] or tabletop.status ~= "playing" then return "" end
  return say("then {scenes}", { scenes = message.list(scenes, ",") })
end

---@param tabletop tyche.view.Table
---@param width integer
---@return string[]
local function whereabouts(tabletop, width)
  local place, map, when = tabletop.scene or tabletop.world, tabletop.map, {}
  when[#when + 1] = tabletop.rung > 0 and say("[rung] {rung}", { rung = tabletop.rung }) or nil
  when[#when + 1] = (tabletop.acts > 1 or not tabletop.scene)
    and say("[act] {act} of {acts}", { act = tabletop.act, acts = tabletop.acts }) or nil
  when[#when + 1] = map and map.floor > 0
    and say("[floor] {floor} of {floors}", { floor = map.floor, floors = #map.floors })
    or nil
  when[#when + 1] = tabletop.turn > 0 and say("[turn] {turn}", { turn = tabletop.turn }) or nil
  local right, taken = wording.line(ahead(tabletop)), text.width(wording.line(message.list(when, ","))) + 2
  local room = width - taken - text.width(right) - 2
  local name = wording.line(place and place.name or say "A scenario")
  table.insert(when, 1, text.truncate(name, room >= SHORTEST_NAME and room or math.max(SHORTEST_NAME, width - taken)))
  return spread(terminal.paint("bold", wording.line(message.list(when, ","))), right, width, 1)
end

---@param tabletop tyche.view.Table
---@return string
local function sizes(tabletop)
  local parts = {}
  for _, row in ipairs(tabletop.rows) do
    local count = row.id == "hand" and row.size and names.fraction(row.count, row.size)
    parts[#parts + 1] = count and say_in("size of a pile", "[hand] {count}", { count = count }) or nil
  end
  for _, pile in ipairs(tabletop.piles) do
    local size = PILES[pile.id] and PILES[pile.id] { count = pile.count }
      or message.join({ pile.name, pile.count }, " ")
    local is_elsewhere = pile.cards or pile.id == "world" and pile.text or pile.id == "deck" and tabletop.turn > 0
    parts[#parts + 1] = not is_elsewhere and size or nil
  end
  return wording.line(message.join(parts, "  "))
end

---@param tabletop tyche.view.Table
---@return string
local function standing(tabletop)
  local hero = tabletop.hero
  local parts = { hero.template and terminal.paint("green", wording.line(hero.name)) }
  for _, resource in ipairs(tabletop.resources) do
    parts[#parts + 1] = wording.line(resource.name) .. " " .. terminal.paint("bold", wording.line(resource.shown))
  end
  for _, label in ipairs(rows_of.statuses(hero)) do
    parts[#parts + 1] = terminal.paint("yellow", wording.line(label))
  end
  return table.concat(parts, "   ")
end

---@param tabletop tyche.view.Table
---@param width integer
---@param most integer lines for the resources
---@return string[]
return function(tabletop, width, most)
  return text.append(whereabouts(tabletop, width), spread(standing(tabletop), sizes(tabletop), width, most))
end
