-- The faces of cards and hazards, as plain data for the page to draw.

local explain = require "tyche.ui.explain"
local full_id = require "tyche.full_id"
local glossary = require "tyche.ui.glossary"
local looks = require "tyche.web.looks"
local names = require "tyche.ui.names"
local reference = require "tyche.ui.reference"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local cards = {}

---@class tyche.CardFace
---@field kind "card"|"item"|"hazard"
---@field name string
---@field look tyche.Look
---@field text string
---@field tags string[] its keywords, with their values
---@field terms { name: string, text: string }[] what its cost means, and then its words
---@field id? integer
---@field template? string
---@field concealed? true
---@field rarity? string
---@field cost? string what a card's badge says; none if it can never be played
---@field cost_change? integer from what is printed
---@field goal? integer the progress that clears a hazard
---@field progress? integer
---@field intent? string
---@field frozen? integer
---@field finale? boolean
---@field description? string
---@field upgrade? tyche.CardFace
---@field copies? integer
---@field caption? string
---@field refusal? string why it cannot be played or discarded now

---@param card table in hand, or a definition
---@param printed table its definition
---@return { name: string, text: string }
local function cost_term(card, printed)
  if printed.playable == false then
    return { name = "No cost", text = printed.item and "It works while you hold it." or "It cannot be played." }
  end
  local now, was = card.cost or card.energy_cost, printed.cost or printed.energy_cost
  local changed = now ~= was and (" Its printed cost is %d."):format(was) or ""
  if card.cost then
    local when = printed.keeps_progress and ", over any number of turns" or " within one turn"
    return { name = "Cost " .. now, text = ("It is cleared by %d progress%s.%s"):format(now, when, changed) }
  end
  local needs = card.spend_all and "all your energy" .. (now > 0 and ", and at least " .. now or "")
    or now > 0 and now .. " energy" or "no energy"
  return { name = "Cost", text = ("%s it takes %s.%s"):format(card.item and "Using" or "Playing", needs, changed) }
end

---@param game tyche.Game
---@param card table in hand and in sight, or from `game:get`
---@param printed table its definition
---@param outlook tyche.Outlook
---@return tyche.CardFace
local function face_of(game, card, printed, outlook)
  local kind = printed.cost and "hazard" or printed.item and "item" or "card"
  local face = {
    kind = kind, template = printed.id, name = text.line(card.name), rarity = printed.rarity,
    look = looks.of(game, printed.cost and "hazard" or "card", printed.id), tags = {},
    text = (card.discardable == false and "Cannot be discarded. " or "") .. text.sanitise(outlook.text),
    intent = outlook.intent and text.line(outlook.intent), goal = card.cost, progress = card.progress,
    frozen = (card.frozen or 0) > 0 and card.frozen or nil, finale = looks.is_finale(printed) or nil,
    description = printed.description and text.sanitise(printed.description),
    cost_change = (card.cost or card.energy_cost) - (printed.cost or printed.energy_cost),
  }
  if kind ~= "hazard" and printed.playable ~= false then
    face.cost = card.spend_all and "X" or tostring(card.energy_cost)
  end
  for index, tag in ipairs(explain.keywords(game, card)) do face.tags[index] = tag.label end
  local words = { table.concat(face.tags, ", "), face.text, face.intent and "Intent " .. face.intent or "",
    face.frozen and "Frozen" or "", kind == "item" and "Item" or "" }
  face.terms = text.append({ cost_term(card, printed) }, glossary.of_card(game, table.concat(words, " "), card))
  return face
end

---@param card table
---@return tyche.CardFace
local function concealed(card)
  local needs = card.depth and ("Needs %d Light"):format(card.depth) or "Needs more Light"
  return {
    id = card.id, kind = "hazard", concealed = true, name = names.in_hand { concealed = true }, tags = {},
    look = { icon = "semi-closed-eye", spare = "semi-closed-eye", color = "slateblue" },
    text = needs .. " to be seen or targeted. It still acts.", terms = {},
  }
end

---@param game tyche.Game
---@param template string
---@param applied? table<string, integer>
---@return tyche.CardFace
local function as_printed(game, template, applied)
  local card = reference.printed(game, template, applied)
  card.kind = card.cost and "hazard" or "card"
  return face_of(game, card, card, { text = card.text })
end

---@param game tyche.Game
---@param face tyche.CardFace
---@param applied? table<string, integer>
---@return tyche.CardFace face with what an upgrade would make of it
local function with_upgrade(game, face, applied)
  local better = game:definition("template", face.template).upgrades_to
  face.upgrade = better and as_printed(game, better, applied)
  return face
end

---A template as it is printed.
---@param game tyche.Game
---@param template string
---@param applied? table<string, integer> the lasting keywords of one copy
---@return tyche.CardFace
function cards.printed(game, template, applied)
  return with_upgrade(game, as_printed(game, template, applied), applied)
end

---@param game tyche.Game
---@param card table of a view's pile or question
---@return tyche.CardFace
function cards.elsewhere(game, card)
  if card.concealed then return concealed(card) end
  local face = cards.printed(game, card.template, card.applied)
  face.id = card.id
  return face
end

---With what its amounts come to now.
---@param run tyche.Run
---@param card table an entry of a view's hand
---@return tyche.CardFace
function cards.in_hand(run, card)
  if card.concealed then return concealed(card) end
  local face = face_of(run.game, card, run.game:definition("template", card.template), assert(run:outlook(card.id)))
  face.id = card.id
  return with_upgrade(run.game, face)
end

---One face for all the copies that are alike, in no telling order.
---@param game tyche.Game
---@param pile table[] of a view
---@return tyche.CardFace[]
function cards.counted(game, pile)
  local kinds, faces = {}, {}
  for _, card in ipairs(pile) do
    local parts = { card.template }
    for _, keyword in ipairs(sorted_keys(card.applied or {})) do
      parts[#parts + 1] = keyword .. " " .. card.applied[keyword]
    end
    local key = table.concat(parts, " ")
    kinds[key] = kinds[key] or cards.printed(game, card.template, card.applied)
    kinds[key].copies = (kinds[key].copies or 0) + 1
  end
  for index, key in ipairs(sorted_keys(kinds)) do faces[index] = kinds[key] end
  return faces
end

---Every card and hazard that a mod defines or patches.
---@param game tyche.Game
---@param mod string
---@return tyche.CardFace[]
function cards.gallery(game, mod)
  local faces = {}
  for _, id in ipairs(game:ids("template")) do
    local touched = full_id.mod(id) == mod
    for _, patch in ipairs(touched and {} or game:origin("template", id).patches) do
      touched = touched or patch.mod == mod
    end
    if touched then faces[#faces + 1] = cards.printed(game, id) end
  end
  return faces
end

return cards
