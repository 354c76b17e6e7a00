-- Draws the table from a run's view, so that it can show nothing that the player may not know.

local explain = require "tyche.ui.explain"
local fit_hand = require "tyche.ui.fit_hand"
local forecast = require "tyche.ui.forecast"
local full_id = require "tyche.full_id"
local listing = require "tyche.ui.listing"
local names = require "tyche.ui.names"
local pending_of = require "tyche.ui.pending"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local board = {}

local PROMPT_LINES, SHORTEST_HAND = 3, 3

-- The words of rules text that the eye should find first.
local HIGHLIGHTS = { ["End of turn:"] = "yellow", ["Next:"] = "yellow", ["Win the run"] = "green" }

local LEVELS = { warning = "yellow", fatal = "red" }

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

---One line with something at each end, or else as many as that takes.
---@param left string
---@param right string
---@param width integer
---@param most integer lines for the left
---@return string[]
local function spread(left, right, width, most)
  local lines = text.abridge(left, width, most)
  local room = width - text.width(right)
  if text.width(lines[#lines]) + 2 > room then return text.append(lines, text.wrap(right, width)) end
  lines[#lines] = text.pad(lines[#lines], room) .. right
  return lines
end

---@param run tyche.Run
---@param view table
---@param width integer
---@return string[]
local function heading(run, view, width)
  local world = view.world_id and names.of(run.game, "world", view.world_id) or "A scenario"
  local to_come, rung = explain.world_deck(view), (run.options.rung or 0) > 0 and ", rung " .. run.options.rung or ""
  local when = ("%s, act %d of %d, turn %d"):format(rung, view.act_index + 1, view.acts, view.turn)
  local room = width - #when - #to_come - 2
  local title = text.truncate(world, room >= 8 and room or width - #when) .. when
  return spread(terminal.paint("bold", title), to_come, width, 1)
end

---@param view table
---@return string
local function piles(view)
  local exhausted = view.exhausted[1] and ("  exhausted %d"):format(#view.exhausted) or ""
  return ("hand %d/%d  draw %d  discard %d%s"):format(
    explain.taken(explain.room(view)), view.hand_size, #view.draw, #view.discard, exhausted)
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
---@param entry tyche.Available?
---@return string
local function card_text(run, card, entry)
  if card.concealed then return ("Needs %d Light to be seen or targeted."):format(card.depth) end
  local targets = entry and entry.targets or {}
  local outlook = assert(run:outlook(card.id, not targets[2] and targets[1] or nil))
  local rules = names.rules(run.game, card, card.item and outlook.text:gsub("^Item%.%s*", "") or outlook.text)
  if not outlook.intent then return rules end
  return "Next: " .. text.line(outlook.intent) .. (rules ~= "" and "\n" .. rules or "")
end

---The hand, with the reason why each card that cannot be played cannot.
---@param run tyche.Run
---@param view table
---@param numbers table<integer, integer>?
---@return tyche.Row[]
function board.hand_rows(run, view, numbers)
  local entries, rows = {}, {}
  -- While the run waits, only what can be chosen has a number.
  local pending, choosable = pending_of(run.game, view, numbers), nil
  if pending and (numbers or not pending.rows[1]) then
    choosable = {}
    for _, id in pairs(pending.rows[1] and {} or pending.choices) do choosable[id] = true end
  elseif view.status == "playing" and not pending then
    for _, entry in ipairs(run:available()) do entries[entry.id] = entry.action == "play" and entry or nil end
  end
  local hazards = ("Hazards: %d of the %d places in your hand"):format(explain.room(view).hazards, view.hand_size)
  for index, card in ipairs(board.order(view)) do
    local entry, passive = entries[card.id], card.item and names.is_passive(run.game, card.template)
    local says_why = entry and run.game:definition("card", card.template).playable == false
    rows[index] = {
      section = card.kind == "hazard" and hazards or section_of(card),
      label = choosable and not choosable[card.id] and "" or numbers and numbers[card.id] or "#" .. card.id,
      name = names.in_hand(card),
      fold = passive and "passive" or explain.sort(card),
      style = card.kind == "hazard" and "red" or "cyan",
      detail = passive and "always" or price(card),
      text = card_text(run, card, entry),
      note = entry and not says_why and names.cause_only(entry.reason) or nil,
    }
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
    local foreseen = forecast.of(run, view)
    message, colour = foreseen.text, LEVELS[foreseen.level]
  end
  local lines = message and text.wrap(message, width) or {}
  for index, line in ipairs(lines) do lines[index] = colour and terminal.paint(colour, line) or line end
  return lines
end

---The table: act, turn, resources, hazards, cards, items, and any boon or question that waits.
---@param run tyche.Run
---@param options? tyche.BoardOptions
---@return string[]
function board.lines(run, options)
  options = options or {}
  local game, view, width = run.game, run:view(), options.width or terminal.size()
  local lines = heading(run, view, width)
  text.append(lines, spread(resources(game, view), piles(view), width, options.height and 2 or math.maxinteger))
  local ending, hand = footer(run, view, width), board.hand_rows(run, view, options.numbers)
  local room = (options.height or math.maxinteger) - #lines - #ending
  local pending = pending_of(game, view, options.numbers)
  if pending then
    -- The choice is what has to be read, so it has the first call on the room.
    local is_long = #pending_lines(pending, width, math.maxinteger) > room - SHORTEST_HAND
    ending = pending_lines(pending, width, is_long and room or room - SHORTEST_HAND, options.page)
    room = room - #ending
    if is_long and room < SHORTEST_HAND then hand = {} end
  end
  hand = fit_hand(hand, width, room, pending ~= nil and pending.rows[1] ~= nil)
  for _, line in ipairs(listing.draw(hand, width, room, options.page)) do
    for words, style in pairs(HIGHLIGHTS) do line = line:gsub(words, terminal.paint(style, words)) end
    lines[#lines + 1] = line
  end
  return text.append(lines, ending)
end

return board
