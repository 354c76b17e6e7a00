-- Makes the rows of a hand fewer and shorter, for a screen that is short of room.

local listing = require "tyche.ui.listing"
local names = require "tyche.ui.names"

local LONGEST_REPEATED = 45

-- Ever shorter forms of the hand. Only the first is for a hand that is being chosen from.
local FOLDS = {
  { passive = "Always at work: " },
  { cards = "Cards: ", frozen = "Cards: ", items = "Items: ", passive = "Items: " },
  { hazards = "Hazards: ", cards = "Cards: ", frozen = "Cards: ", items = "Items: ", passive = "Items: " },
}

---Says a long text once, however many copies of its card there are.
---@param rows tyche.Row[] changed in place
local function ditto(rows)
  local said = {}
  for _, row in ipairs(rows) do
    local key = row.name .. "\n" .. row.text
    if said[key] and #row.text > LONGEST_REPEATED then row.text = ("As %s."):format(said[key]) end
    said[key] = said[key] or row.label ~= "" and row.label or "above"
  end
end

---Lists some sorts of row by name alone, on a line under the others.
---@param rows table[] of `board.hand_rows`
---@param sorts table<string, string> the title of the line that each sort goes on
---@return tyche.Row[]
local function folded(rows, sorts)
  local kept, lists, titles = {}, {}, {}
  for _, row in ipairs(rows) do
    local title = sorts[row.fold]
    if not title then
      kept[#kept + 1] = row
    else
      if not lists[title] then lists[title], titles[#titles + 1] = {}, title end
      local label = row.label ~= "" and row.label .. " " or ""
      table.insert(lists[title], label .. row.name .. (row.fold == "hazards" and " " .. row.detail or ""))
    end
  end
  for _, title in ipairs(titles) do
    local section = kept[1] and kept[#kept].section
    kept[#kept + 1] = { section = section, name = "", wide = true, text = title .. names.list(lists[title]) }
  end
  return kept
end

---The fullest form of the hand that fits.
---@param rows table[]
---@param width integer
---@param room integer
---@param aside boolean whether the choice is elsewhere, so that the hand may be summed up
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
