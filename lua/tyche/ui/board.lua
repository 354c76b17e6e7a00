-- Draws the table from a run's view, so that it can show nothing that the player may not know.

local forecast = require "tyche.ui.forecast"
local full_id = require "tyche.full_id"
local listing = require "tyche.ui.listing"
local names = require "tyche.ui.names"
local pending_of = require "tyche.ui.pending"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local board = {}

local LONGEST_REPEATED, PROMPT_LINES = 45, 3

-- The words of rules text that the eye should find first.
local HIGHLIGHTS = { ["End of turn:"] = "yellow", ["Next:"] = "yellow", ["Win the run"] = "green" }

---@class tyche.BoardOptions
---@field width? integer
---@field height? integer texts are shortened, and then the hand is paged, to fit so many lines
---@field page? integer which page of the hand, from 1; it wraps around
---@field numbers? table<integer, integer> by id, what to label the hand with in place of its ids

---@param card table an entry of a view's hand
---@return string
local function section_of(card)
  return card.kind == "hazard" and "Hazards" or card.item and "Items" or "Cards"
end

---The hand as it is drawn: hazards, cards, then items.
---@param view table
---@return table[]
function board.order(view)
  local order = {}
  for _, section in ipairs { "Hazards", "Cards", "Items" } do
    for _, card in ipairs(view.hand) do
      if section_of(card) == section then order[#order + 1] = card end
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
  if view.exhausted[1] then piles = piles:gsub("world", ("exhausted %d  world"):format(#view.exhausted)) end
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
    if value ~= 0 and full_id.mod(id) then counters[#counters + 1] = id end
  end
  table.sort(counters)
  for _, ids in ipairs { names.RESOURCES, counters } do
    for _, id in ipairs(ids) do
      if view.resources[id] ~= 0 or id == "hp" or id == "energy" then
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

---@param run tyche.Run
---@param card table an entry of a view's hand
---@return string
local function card_text(run, card)
  if card.concealed then return ("Needs %d Light to be seen or targeted."):format(card.depth) end
  local outlook = assert(run:outlook(card.id))
  local rules = names.rules(run.game, card, outlook.text)
  if not outlook.intent then return rules end
  return "Next: " .. text.line(outlook.intent) .. (rules ~= "" and "\n" .. rules or "")
end

---The hand, with the reason why each card that cannot be played cannot.
---@param run tyche.Run
---@param view table
---@param numbers table<integer, integer>?
---@return tyche.Row[]
function board.hand_rows(run, view, numbers)
  local reasons, rows = {}, {}
  -- While the run waits, only what can be chosen has a number.
  local pending, choosable = pending_of(run.game, view, numbers), nil
  if pending and (numbers or not pending.rows[1]) then
    choosable = {}
    for _, id in pairs(pending.rows[1] and {} or pending.choices) do choosable[id] = true end
  elseif view.status == "playing" and not pending then
    for _, entry in ipairs(run:available()) do reasons[entry.id] = entry.action == "play" and entry.reason or nil end
  end
  for index, card in ipairs(board.order(view)) do
    rows[index] = {
      section = section_of(card),
      label = choosable and not choosable[card.id] and "" or numbers and numbers[card.id] or "#" .. card.id,
      name = names.in_hand(card),
      style = card.kind == "hazard" and "red" or "cyan",
      detail = price(card),
      text = card_text(run, card),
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

---@param pending tyche.Pending
---@param width integer
---@param room integer
---@param page integer?
---@return string[]
local function pending_lines(pending, width, room, page)
  local lines = { listing.rule(pending.title, width) }
  for _, line in ipairs(pending.prompt and text.abridge(pending.prompt, width, PROMPT_LINES) or {}) do
    lines[#lines + 1] = terminal.paint("yellow", line)
  end
  return text.append(lines, listing.draw(pending.rows, width, room - #lines, page))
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

---The table: act, turn, resources, hazards, cards, items, and any boon or question that waits.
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
  local pending = pending_of(game, view, options.numbers)
  if pending then
    -- The choice is what has to be read, so it has the first call on the room.
    ending = pending_lines(pending, width, room - listing.SHORTEST, options.page)
    room = room - #ending
  end
  for _, line in ipairs(listing.draw(hand, width, room, options.page)) do
    for words, style in pairs(HIGHLIGHTS) do line = line:gsub(words, terminal.paint(style, words)) end
    lines[#lines + 1] = line
  end
  return text.append(lines, ending)
end

return board
