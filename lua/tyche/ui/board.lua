-- Draws the table from a run's view, so that it can show nothing that the player may not know.

local forecast = require "tyche.ui.forecast"
local full_id = require "tyche.full_id"
local listing = require "tyche.ui.listing"
local names = require "tyche.ui.names"
local reference = require "tyche.ui.reference"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local board = {}

local LONGEST_REPEATED = 45

-- The words of rules text that the eye should find first.
local HIGHLIGHTS = { ["End of turn:"] = "yellow", ["Win the run"] = "green" }

---@class tyche.BoardOptions
---@field width? integer
---@field height? integer texts are shortened, and then the hand is paged, to fit so many lines
---@field page? integer which page of the hand, from 1; it wraps around
---@field numbers? table<integer, integer> by id, what to label the hand with in place of its ids

---The hand as it is drawn: hazards, then cards.
---@param view table
---@return table[]
function board.order(view)
  local order = {}
  for _, kind in ipairs { "hazard", "card" } do
    for _, card in ipairs(view.hand) do
      if card.kind == kind then order[#order + 1] = card end
    end
  end
  return order
end

---@param view table
---@param world string
---@param width integer
---@return string[]
local function heading(view, world, width)
  local piles = ("draw %d  discard %d  world %d"):format(#view.draw, #view.discard, view.world_count)
  local when = (", act %d of %d, turn %d"):format(view.act_index + 1, view.acts, view.turn)
  local room = width - #piles - 2
  if room < #when + 8 then return { text.truncate(world, width - #when) .. when, piles } end
  return { terminal.paint("bold", text.pad(text.truncate(world, room - #when) .. when, room)) .. "  " .. piles }
end

---HP and energy always; the others while there is some.
---@param game tyche.Game
---@param view table
---@return string
local function resources(game, view)
  local counters, parts = {}, {}
  for id, value in pairs(view.resources) do
    if value > 0 and full_id.mod(id) then counters[#counters + 1] = id end
  end
  table.sort(counters)
  for _, ids in ipairs { names.RESOURCES, counters } do
    for _, id in ipairs(ids) do
      if view.resources[id] > 0 or id == "hp" or id == "energy" then
        parts[#parts + 1] = names.of(game, "counter", id) .. " " .. terminal.paint("bold", tostring(view.resources[id]))
      end
    end
  end
  return table.concat(parts, "   ")
end

---@param card table an entry of a view's hand
---@return string
local function price(card)
  if card.kind == "card" then return names.price(card) end
  return card.concealed and "?" or ("%d/%d"):format(card.progress, card.cost)
end

---@param game tyche.Game
---@param card table an entry of a view's hand
---@return string
local function card_text(game, card)
  if card.concealed then return ("Needs %d Light to be seen or targeted."):format(card.depth) end
  return names.rules(game, card)
end

---The hand, with the reason why each card that cannot be played cannot.
---@param run tyche.Run
---@param view table
---@param numbers table<integer, integer>?
---@return tyche.Row[]
function board.hand_rows(run, view, numbers)
  local reasons, rows = {}, {}
  if view.status == "playing" and not view.waiting then
    for _, entry in ipairs(run:available()) do reasons[entry.id] = entry.action == "play" and entry.reason or nil end
  end
  for index, card in ipairs(board.order(view)) do
    rows[index] = {
      section = card.kind == "hazard" and "Hazards" or "Cards",
      -- While a boon waits, numbers belong to its offer.
      label = not numbers and "#" .. card.id or view.waiting and "" or numbers and numbers[card.id],
      name = names.in_hand(card),
      style = card.kind == "hazard" and "red" or "cyan",
      detail = price(card),
      text = card_text(run.game, card),
      note = names.cause_only(reasons[card.id]),
    }
  end
  return rows
end

---Says a long text once, however many copies of its card there are.
---@param rows tyche.Row[]
---@return tyche.Row[] rows
local function ditto(rows)
  local said = {}
  for _, row in ipairs(rows) do
    local key = row.name .. "\n" .. row.text
    if said[key] and #row.text > LONGEST_REPEATED then row.text = ("As %s."):format(said[key]) end
    said[key] = said[key] or row.label ~= "" and row.label or "above"
  end
  return rows
end

---The cards that a boon offers.
---@param game tyche.Game
---@param boon table
---@return tyche.Row[]
function board.boon_rows(game, boon)
  local zone = boon.to == "hand" and "hand" or "discard pile"
  local section = ("A boon: choose %d for your %s"):format(math.min(boon.choose_count, #boon.offered), zone)
  local rows = {}
  for index, template in ipairs(boon.offered) do
    local row, rarity = reference.card_row(game, template), game:definition("card", template).rarity
    row.section, row.label = section, index
    if rarity ~= "common" then row.text = ("%s (%s)"):format(row.text, rarity) end
    rows[index] = row
  end
  return rows
end

---@param run tyche.Run
---@param view table
---@param width integer
---@return string[]
local function footer(run, view, width)
  local message, colour = nil, "red"
  if view.status == "won" then
    message, colour = "The run is won.", "green"
  elseif view.status == "lost" then
    message = ("The run is lost: %s."):format(names.loss(view.loss_cause))
  elseif not view.waiting then
    local warning, fatal = forecast(run, view)
    message, colour = warning, fatal and "red" or "yellow"
  end
  local lines = message and text.wrap(message, width) or {}
  for index, line in ipairs(lines) do lines[index] = terminal.paint(colour, line) end
  return lines
end

---The table: act, turn, resources, hazards, cards and any pending boon.
---@param run tyche.Run
---@param options? tyche.BoardOptions
---@return string[]
function board.lines(run, options)
  options = options or {}
  local game, view, width = run.game, run:view(), options.width or terminal.size()
  local lines = heading(view, view.world_id and names.of(game, "world", view.world_id) or "A scenario", width)
  text.append(lines, text.abridge(resources(game, view), width, options.height and 2 or math.maxinteger))
  local ending, hand = footer(run, view, width), ditto(board.hand_rows(run, view, options.numbers))
  local room = (options.height or math.maxinteger) - #lines - #ending
  if view.status == "playing" and view.waiting == "boon" then
    -- The offer is what has to be read, so it has the first call on the room.
    ending = listing.draw(board.boon_rows(game, view.boons[1]), width, room - listing.SHORTEST, options.page)
    room = room - #ending
  end
  for _, line in ipairs(listing.draw(hand, width, room, options.page)) do
    for words, style in pairs(HIGHLIGHTS) do line = line:gsub(words, terminal.paint(style, words)) end
    lines[#lines + 1] = line
  end
  return text.append(lines, ending)
end

return board
