-- Makes the rows of the table fewer and shorter, for a screen that is short of room.

local listing = require "tyche.ui.listing"
local message = require "tyche.message"
local names = require "tyche.view.names"
local text = require "tyche.ui.text"
local wording = require "tyche.ui.wording"

local say, capital, term = message.say, message.capital, message.term

local LONGEST_REPEATED = 45

local CARDS, ITEMS = capital(term("card", true)), capital(term("item", true))
local HAZARDS, FOES = capital(term("hazard", true)), capital(term("foe", true))

-- Ever shorter forms: for each kind of row, the title of the line that it goes on. Only the first is for a table that
-- is being chosen from.
local FOLDS = {
  { passive = say "Always at work" },
  { card = CARDS, item = ITEMS, passive = ITEMS },
  { hazard = HAZARDS, foe = FOES, card = CARDS, item = ITEMS, passive = ITEMS },
}

---Says a long text once, however many copies of its card there are.
---@param rows tyche.Row[] changed in place
local function ditto(rows)
  local said = {}
  for _, row in ipairs(rows) do
    local words = wording.prose(row.text)
    local key = wording.line(row.name) .. "\n" .. words
    if said[key] and text.width(words) > LONGEST_REPEATED then row.text = said[key] end
    local reference = row.label ~= "" and say("As {number}.", { number = tostring(row.label) }) or say "As above."
    said[key] = said[key] or reference
  end
end

---Lists some kinds of row by name alone, on a line under the others.
---@param rows tyche.Row[]
---@param folds table<string, tyche.Text>
---@return tyche.Row[]
local function folded(rows, folds)
  local kept, lists, titles = {}, {}, {}
  for _, row in ipairs(rows) do
    local title = folds[row.fold]
    if not title then
      kept[#kept + 1] = row
    else
      if not lists[title] then lists[title], titles[#titles + 1] = {}, title end
      local detail = (row.fold == "hazard" or row.fold == "foe") and row.detail or nil
      table.insert(lists[title], message.join({ tostring(row.label), row.name, detail }, " "))
    end
  end
  for _, title in ipairs(titles) do
    local section = kept[1] and kept[#kept].section
    local summary = names.labelled(title, names.list(lists[title]))
    kept[#kept + 1] = { section = section, name = "", wide = true, text = summary }
  end
  return kept
end

---The fullest form of the rows that fits.
---@param rows tyche.Row[]
---@param width integer
---@param room integer
---@param aside boolean whether the choice is elsewhere, so that they may be summed up
---@return tyche.Row[]
return function(rows, width, room, aside)
  ditto(rows)
  if listing.height(rows, width) <= room then return rows end
  local shorter = rows
  for index = 1, aside and #FOLDS or 1 do
    shorter = folded(rows, FOLDS[index])
    if listing.height(shorter, width, index < #FOLDS and 2 or 1) <= room then break end
  end
  return shorter
end
