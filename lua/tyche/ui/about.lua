-- Everything about one card: its rules, its upgrade, the words that it uses and the cards that it names.

local glossary = require "tyche.ui.glossary"
local names = require "tyche.ui.names"
local reference = require "tyche.ui.reference"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local about = {}

---@param part any of a definition
---@param found table<string, true> gains the templates that it makes or asks for
local function gather(part, found)
  for key, value in pairs(type(part) == "table" and part or {}) do
    if (key == "template" or key == "into") and type(value) == "string" then found[value] = true end
    if key ~= "meta" then gather(value, found) end
  end
end

---@param game tyche.Game
---@param template string
---@return tyche.Row[] rows for the cards and hazards that it names
function about.named_by(game, template)
  local found, rows = {}, {}
  gather(game:definition("template", template), found)
  found[template] = nil
  for index, id in ipairs(sorted_keys(found)) do
    rows[index] = reference.card_row(game, id)
    rows[index].section = "It names"
  end
  return rows
end

---@param game tyche.Game
---@param template string
---@param heading string
---@param rules string
---@param card? table its entry in the hand
---@return string prose
---@return tyche.Row[] rows
local function page(game, template, heading, rules, card)
  local description, paragraphs = game:definition("template", template).description, { heading, rules }
  paragraphs[#paragraphs + 1] = reference.upgrade(game, template)
  paragraphs[#paragraphs + 1] = description and text.sanitise(description)
  local rows = text.append(glossary.meanings(game, rules, {}, card), about.named_by(game, template))
  return table.concat(paragraphs, "\n\n"), rows
end

---@param game tyche.Game
---@param card table a card's definition, or its entry in the hand
---@param template string
---@return string
local function facts_of(game, card, template)
  local price = names.is_passive(game, template) and "always at work" or names.price(card)
  return ("%s %s, %s"):format(game:definition("card", template).rarity, card.item and "item" or "card", price)
end

---A card or hazard as it is printed, such as one on offer.
---@param game tyche.Game
---@param template string
---@return string prose
---@return tyche.Row[] rows
function about.template(game, template)
  local definition, row = game:definition("template", template), reference.card_row(game, template)
  local facts = definition.energy_cost and facts_of(game, definition, template) or "hazard, " .. row.detail
  return page(game, template, ("%s (%s)"):format(row.name, facts), row.text)
end

---@param run tyche.Run
---@param card table an entry of a view's hand
---@return string prose
---@return tyche.Row[] rows
function about.card(run, card)
  if card.concealed then
    return ("%s\n\nIt is hidden until you have %d Light. Until then no card can target it, but it acts all the same.")
      :format(names.in_hand(card), card.depth), {}
  end
  local game, outlook = run.game, assert(run:outlook(card.id))
  local facts = card.kind == "card" and facts_of(game, card, card.template)
    or ("hazard, %d of %d progress"):format(card.progress, card.cost)
  local rules = outlook.intent and ("%s\n\nNext: %s"):format(names.rules(game, card), text.line(outlook.intent))
    or names.rules(game, card, outlook.text)
  return page(game, card.template, ("%s (%s)"):format(names.in_hand(card), facts), rules, card)
end

return about
