-- Draws the table of the view, so that it can show nothing that the player may not know.

local choices_of = require "tyche.ui.choices"
local draw_map = require "tyche.ui.map"
local fit_hand = require "tyche.ui.fit_hand"
local heading = require "tyche.ui.heading"
local listing = require "tyche.ui.listing"
local message = require "tyche.message"
local names = require "tyche.view.names"
local rows_of = require "tyche.ui.rows"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local view = require "tyche.view"
local wording = require "tyche.ui.wording"

local say, say_in = message.say, message.say_in

local board = {}

local PROMPT_LINES, SHORTEST_HAND, SHORTEST_MAP = 3, 3, 6

-- The zones whose cards can be summed up by name.
local FOLDING = { foes = true, hand = true, items = true }

local COLOURS = { warning = "yellow", fatal = "red", won = "green", lost = "red" }

---@class tyche.BoardOptions
---@field width? integer
---@field height? integer texts are shortened, and then the rows are paged, to fit so many lines
---@field page? integer which page of the rows, from 1; it wraps around
---@field numbers? table<integer, integer> by id, what to label the cards with in place of their ids
---@field verbs? string[] what to label the commands with in place of their ids
---@field table? tyche.view.Table the run's, if that is at hand

---The cards of a zone under their titles. The hand's hazards come before its cards.
---@param zone tyche.view.Zone
---@return { title: tyche.Text, cards: tyche.view.Face[] }[]
local function groups_of(zone)
  if zone.id ~= "hand" then
    local title = zone.size and names.detailed(zone.name, names.fraction(zone.count, zone.size)) or zone.name
    return { { title = title, cards = zone.cards or {} } }
  end
  local hazards, cards = {}, {}
  for _, face in ipairs(zone.cards) do table.insert(face.kind == "card" and cards or hazards, face) end
  local title = zone.size and say("[Hazards]: {count} of the {size} places in your [hand]",
    { count = #hazards, size = zone.size }) or message.capital(message.term("hazard", true))
  return { { title = title, cards = hazards }, { title = message.capital(message.term("card", true)), cards = cards } }
end

---@param game tyche.Game
---@param face tyche.view.Face
---@param zone tyche.view.Zone
---@return tyche.Row
local function card_row(game, face, zone)
  local row, is_passive = rows_of.of(game, face, face.price), face.kind == "item" and not face.cost
  row.name = names.copies(face.name, face.copies or 1)
  row.note = face.action == "play" and face.refusal or nil
  row.fold = FOLDING[zone.id] and (is_passive and "passive" or face.kind)
  return row
end

---The rows and the spread piles, with the reason why each card that cannot be played cannot.
---@param game tyche.Game
---@param tabletop tyche.view.Table
---@param numbers table<integer, integer>?
---@return tyche.Row[]
function board.rows(game, tabletop, numbers)
  -- While the run waits, only what can be chosen has a number.
  local prompt, choosable, rows = tabletop.prompt, nil, {}
  if prompt and (numbers or prompt.form == "table") then
    choosable = {}
    for _, choice in ipairs(prompt.form == "table" and prompt.choices or {}) do choosable[choice.value] = true end
  end
  for _, zone in ipairs(text.append(text.append({}, tabletop.rows), tabletop.piles)) do
    for _, group in ipairs(groups_of(zone)) do
      for _, face in ipairs(group.cards) do
        local row = card_row(game, face, zone)
        row.section = group.title
        row.label = (choosable and not choosable[face.id] or not face.id) and "" or numbers and numbers[face.id]
          or "#" .. face.id
        rows[#rows + 1] = row
      end
    end
  end
  return rows
end

---@param tabletop tyche.view.Table
---@param verbs string[]?
---@return tyche.Row[]
function board.commands(tabletop, verbs)
  local rows, closed = {}, {}
  for _, pile in ipairs(tabletop.piles) do closed[pile.id] = not pile.cards end
  for index, command in ipairs(tabletop.prompt and {} or tabletop.commands) do
    local verb = verbs and verbs[index] or command.id
    local is_named = wording.line(command.name):lower() == verb:lower()
    local has_number = verbs and command.from and not closed[command.from]
    rows[index] = {
      section = say_in("commands", "What you can do"), style = "cyan", note = command.refusal,
      name = has_number and message.join({ verb, say_in("key", "NUMBER") }, " ") or verb,
      detail = command.price and command.price.text,
      text = message.sentences { is_named and "" or message.sentence(command.name), command.text },
    }
  end
  return rows
end

---@param game tyche.Game
---@param tabletop tyche.view.Table
---@param options tyche.BoardOptions
---@param room integer
---@return string[]
local function prompt_lines(game, tabletop, options, room)
  local prompt, width = assert(tabletop.prompt), options.width --[[@as integer]]
  local lines, said = { listing.rule(prompt.title or "", width) }, { prompt.story or "", prompt.text }
  for _, resource in ipairs(tabletop.resources) do
    local purse = resource.id == prompt.currency and names.some(resource.shown, resource.name)
    said[#said + 1] = purse and say("You have {amount}.", { amount = purse }) or nil
  end
  for _, line in ipairs(text.abridge(wording.line(message.sentences(said)), width, PROMPT_LINES)) do
    lines[#lines + 1] = terminal.paint("yellow", line)
  end
  local rows = prompt.form ~= "table" and choices_of(game, prompt, options.numbers).rows or {}
  return text.append(lines, listing.draw(rows, width, room - #lines, options.page))
end

---@param tabletop tyche.view.Table
---@param width integer
---@return string[]
local function footer(tabletop, width)
  local forecast = tabletop.end_turn or {}
  local said, colour = tabletop.ending or forecast.text, COLOURS[forecast.level or tabletop.status]
  local lines = said and text.wrap(wording.prose(said), width) or {}
  for index, line in ipairs(lines) do lines[index] = colour and terminal.paint(colour, line) or line end
  return lines
end

---The map from where the player stands, for as far as it fits.
---@param map tyche.view.Map
---@param width integer
---@param room integer
---@return string[]
local function map_lines(map, width, room)
  local lines = draw_map(map, width, math.max(1, map.floor))
  table.insert(lines, 1, listing.rule(say "Choose your way", width))
  return table.move(lines, 1, math.min(#lines, room), 1, {})
end

---The table: the heading, the rows, the spread piles, and the commands, the map or the question that waits.
---@param run tyche.Run
---@param options? tyche.BoardOptions
---@return string[]
function board.lines(run, options)
  options = setmetatable({ width = (options or {}).width or terminal.size() }, { __index = options })
  local game, tabletop, width = run.game, options.table or view.table(run), options.width --[[@as integer]]
  wording.use(game)
  local lines = heading(tabletop, width, options.height and 2 or math.maxinteger)
  local rows = board.rows(game, tabletop, options.numbers)
  local room, below, prompt = (options.height or math.maxinteger) - #lines, footer(tabletop, width), tabletop.prompt
  local is_aside = prompt and prompt.form ~= "table" or (tabletop.map or {}).choosing or false
  if prompt then
    -- The choice is what has to be read, so it has the first call on the room.
    local is_long = #prompt_lines(game, tabletop, options, math.maxinteger) > room - SHORTEST_HAND
    below = prompt_lines(game, tabletop, options, is_long and room or room - SHORTEST_HAND)
    if room - #below < SHORTEST_HAND then rows = {} end
  elseif is_aside then
    below = map_lines(tabletop.map, width, math.max(SHORTEST_MAP, room - (rows[1] and SHORTEST_HAND or 0)))
  else
    local commands = board.commands(tabletop, options.verbs)
    local spare = room - #below - listing.height(rows, width, 1)
    local height = math.max(spare, math.min(#commands + 1, room // 2))
    below = text.append(listing.draw(commands, width, height, options.page), below)
  end
  text.append(lines, listing.draw(fit_hand(rows, width, room - #below, is_aside), width, room - #below, options.page))
  return text.append(lines, below)
end

return board
