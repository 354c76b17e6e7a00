-- What a player looks up in the middle of a run: the piles, and the meaning of the words on the table.

local english = require "tyche.text.english"
local explain = require "tyche.ui.explain"
local glossary = require "tyche.ui.glossary"
local ladders = require "tyche.host.ladders"
local names = require "tyche.ui.names"
local recap = require "tyche.ui.recap"
local rules_text = require "tyche.text.rules"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local reference = {}

reference.PLACES = { deck = "Cards", exhausted = "Exhausted", items = "Items" }

---A template's definition, with the text and the keywords that one copy of it shows.
---@param game tyche.Game
---@param template string
---@param applied? table<string, integer> the lasting keywords of that copy
---@return table
function reference.printed(game, template, applied)
  local card = game:definition("template", template)
  card.upgrades_to = nil
  card.text = rules_text.definition(game, card.energy_cost and "card" or "hazard", card)
  for keyword, value in pairs(applied or {}) do card.keywords[keyword] = (card.keywords[keyword] or 0) + value end
  return card
end

---@param game tyche.Game
---@param template string
---@param applied? table<string, integer>
---@return tyche.Row
function reference.card_row(game, template, applied)
  local card = reference.printed(game, template, applied)
  local detail = names.is_passive(game, template) and "always" or card.energy_cost and names.price(card)
    or ("cost %d"):format(card.cost)
  local name, rules = text.line(card.name), names.rules(game, card)
  return { template = template, name = name, style = "cyan", detail = detail, text = rules }
end

---@param game tyche.Game
---@param face table a card of a view's pile or question
---@return tyche.Row
function reference.face_row(game, face)
  if face.concealed then return { name = names.in_hand(face), style = "red" } end
  return reference.card_row(game, face.template, face.applied)
end

---What an upgrade makes of a card, if it has one.
---@param game tyche.Game
---@param template string
---@return string?
function reference.upgrade(game, template)
  local better = game:definition("template", template).upgrades_to
  local row = better and reference.card_row(game, better)
  return row and ("Upgrades to %s (%s): %s"):format(row.name, row.detail, text.line(row.text))
end

---@param game tyche.Game
---@param id string
---@return tyche.Row
function reference.world_row(game, id)
  local world = game:definition("world", id)
  local description = world.description or english.count(#world.acts, "act") .. "."
  return { name = text.line(world.name), style = "cyan", text = text.line(description) }
end

---A key that copies share if nothing but their ids tells them apart.
---@param card table a card of a view's pile or question
---@return string
function reference.likeness(card)
  local key = { card.template }
  for _, keyword in ipairs(sorted_keys(card.applied)) do key[#key + 1] = keyword .. " " .. card.applied[keyword] end
  return table.concat(key, " ")
end

---@param game tyche.Game
---@param title string
---@param pile table[]
---@return tyche.Row[]
local function pile_rows(game, title, pile)
  local rows, kinds = {}, {}
  for _, card in ipairs(pile) do
    local name = reference.likeness(card)
    kinds[name] = { card = card, copies = kinds[name] and kinds[name].copies + 1 or 1 }
  end
  for index, name in ipairs(sorted_keys(kinds)) do
    local row = reference.face_row(game, kinds[name].card)
    row.section, row.label = ("%s: %s"):format(title, english.count(#pile, "card")), kinds[name].copies .. "x"
    rows[index] = row
  end
  return #rows > 0 and rows or { { section = title, name = "(empty)" } }
end

---@param game tyche.Game
---@param title string
---@param top table[]
---@return tyche.Row[]
local function top_rows(game, title, top)
  local rows = {}
  for index, card in ipairs(top) do
    rows[index] = reference.face_row(game, card)
    rows[index].section, rows[index].label = title, index .. "."
  end
  return rows
end

---The piles, in no telling order, and the top cards that the player has seen.
---@param run tyche.Run
---@return tyche.Row[]
function reference.piles(run)
  local view = run:view()
  local rows = top_rows(run.game, "On top of the draw pile", view.draw_top)
  text.append(rows, pile_rows(run.game, "Draw pile", view.draw))
  text.append(rows, pile_rows(run.game, "Discard pile", view.discard))
  if view.exhausted[1] then text.append(rows, pile_rows(run.game, "Exhausted", view.exhausted)) end
  text.append(rows, top_rows(run.game, "On top of the world deck", view.world_top))
  local _, meaning = explain.world_deck(view)
  rows[#rows + 1] = { section = "World deck", name = english.count(view.world_count, "hazard"), text = meaning }
  return rows
end

---All the player's cards, wherever they are.
---@param run tyche.Run
---@return tyche.Row[]
function reference.deck(run)
  local rows = {}
  for index, entry in ipairs(recap.deck(run.game, run:view())) do
    rows[index] = reference.card_row(run.game, entry.template, entry.applied)
    rows[index].section, rows[index].label = reference.PLACES[entry.place], entry.copies .. "x"
  end
  return rows
end

---The world's own rules, after the meaning of every word in them, in the hand and in an offer.
---@param run tyche.Run
---@return tyche.Row[]
local function words_in_sight(run)
  local game, view = run.game, run:view()
  local world = view.world_id and text.line(game:get("world", view.world_id).text)
  local texts = { world }
  for _, card in ipairs(view.hand) do
    if not card.concealed then table.insert(texts, names.rules(game, card)) end
  end
  for _, template in ipairs((view.question or view.boons[1] or {}).offered or {}) do
    table.insert(texts, reference.card_row(game, template).text)
  end
  local rows = glossary.meanings(game, table.concat(texts, " "), view.resources)
  if world then rows[#rows + 1] = { section = "On the table", name = "This world", text = world } end
  for _, id in ipairs(run.options.unlocks) do
    local unlock = game:get("unlock", id)
    rows[#rows + 1] = { section = "Your Destiny", name = text.line(unlock.name), text = text.line(unlock.text) }
  end
  for number, rung in ipairs(ladders.rungs(game, run.options.ladder)) do
    local row = { section = "The ladder", name = "Rung " .. number, text = text.line(rung.text) }
    rows[#rows + 1] = number <= run.options.rung and row or nil
  end
  rows[#rows + 1] = { section = "The table", name = "Hand", text = explain.capacity(view) }
  rows[#rows + 1] = { section = "The table", name = "To come", text = select(2, explain.world_deck(view)) }
  return rows
end

---The words on the table, then those of every game.
---@param run? tyche.Run
---@return tyche.Row[]
function reference.keywords(run)
  return text.append(run and words_in_sight(run) or {}, glossary.terms())
end

---The rules, for a newcomer.
reference.RULES = [[
You cross a world of several acts. Its hazards are dealt into your hand beside your own cards, and stay there, doing
 harm and crowding your cards out, until you are rid of them.

Cards cost energy. You gain 1 each turn, and keep what you do not spend.

Cards deal progress to hazards. A hazard that takes its whole cost within one turn is cleared; anything less is lost
 when the turn ends. Most hazards can instead be discarded, at the price written on them.

When you end the turn, the hazards that are left do what they say. Then your hand is filled again, but it has only so
 many places, and each hazard keeps its own.

You win by clearing the hazard that says it wins the run. You lose when your HP runs out, or when hazards crowd every
 card out of a new hand.]]
reference.RULES = reference.RULES:gsub("\n ", " ")

return reference
