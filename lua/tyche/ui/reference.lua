-- What a player looks up in the middle of a run: the piles, and the meaning of the words on the table.

local english = require "tyche.text.english"
local explain = require "tyche.ui.explain"
local names = require "tyche.ui.names"
local recap = require "tyche.ui.recap"
local rules_text = require "tyche.text.rules"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local reference = {}

reference.PLACES = { deck = "Cards", exhausted = "Exhausted", items = "Items" }

local RESOURCES = {
  hp = "Your health. The run is lost when it reaches 0.",
  energy = "Pays for cards. You gain 1 each turn, and keep what you do not spend.",
  light = "Reveals concealed hazards. It fades by 1 each turn.",
  heat = "Pays for thawing frozen cards.",
  brace = "Each point saves one card from forced destruction.",
}

local TERMS = {
  { "Progress", "A hazard is cleared when it takes its whole cost in progress within one turn." },
  { "Crowding", explain.loss("no_player_cards") },
  { "Concealed", "A hazard whose depth is more than your Light cannot be seen or targeted. It still acts." },
  { "Exhaust", "Once played, the card goes to the exhausted pile, and is not drawn again." },
  { "Retain", "The card stays in your hand when the turn ends." },
  { "Innate", "The card starts on top of your draw pile." },
  { "Frozen", "The card cannot be played, and stays in your hand until it thaws." },
  { "Destroy", "The card leaves the run." },
  { "Repel", "The hazard is shuffled back into the world deck." },
  { "Exile", "The hazard leaves the world deck before you meet it." },
  { "Recall", "The card moves from your discard pile to the top of your draw pile." },
  { "Item", "A card that stays beside your hand, and takes no room in it." },
  { "Intent", "What a hazard will do when the turn ends. It then moves on to its next." },
  { "Boon", "An offer of cards to choose from." },
}

---@param game tyche.Game
---@param template string
---@param applied? table<string, integer> the lasting keywords of one copy
---@return tyche.Row
function reference.card_row(game, template, applied)
  local card = game:definition("template", template)
  card.upgrades_to = nil
  card.text = rules_text.definition(game, card.energy_cost and "card" or "hazard", card)
  for keyword, value in pairs(applied or {}) do card.keywords[keyword] = (card.keywords[keyword] or 0) + value end
  local detail = names.is_passive(game, template) and "always" or card.energy_cost and names.price(card)
    or ("cost %d"):format(card.cost)
  return { name = text.line(card.name), style = "cyan", detail = detail, text = names.rules(game, card) }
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

---What the mods' keywords and counters mean: those that the prose names, and the counters that are not at 0.
---@param game tyche.Game
---@param prose string
---@param resources table<string, integer>
---@param card? table one whose points are to be worked out
---@return tyche.Row[]
local function meanings(game, prose, resources, card)
  local rows, padded = {}, " " .. prose .. " "
  for _, kind in ipairs { "keyword", "counter" } do
    for _, id in ipairs(game:ids(kind)) do
      local name = names.of(game, kind, id)
      local points = (kind == "counter" and resources or card and card.keywords or {})[id] or 0
      if not english.BUILT_IN[id] and (points ~= 0 or padded:find("%W" .. name:gsub("%p", "%%%0") .. "%W")) then
        local definition = game:get(kind, id)
        local meaning = definition.text ~= "" and definition.text or definition.description or "Cards may refer to it."
        local sum = points ~= 0 and explain.points(game, kind, id, points, card and card.kind)
        if sum then meaning = ("%s With %d: %s"):format(meaning, points, sum) end
        rows[#rows + 1] = not definition.hidden and { section = "On the table", name = name, text = text.line(meaning) }
          or nil
      end
    end
  end
  return rows
end

---Everything about one card in hand.
---@param run tyche.Run
---@param card table an entry of a view's hand
---@return string prose
---@return tyche.Row[] keywords
function reference.about(run, card)
  if card.concealed then
    return ("%s\n\nIt is hidden until you have %d Light. Until then no card can target it, but it acts all the same.")
      :format(names.in_hand(card), card.depth), {}
  end
  local game, outlook = run.game, assert(run:outlook(card.id))
  local definition = game:definition(card.kind, card.template)
  local noun = card.item and "item" or "card"
  local facts = card.kind == "card" and ("%s %s, %s"):format(definition.rarity, noun, names.price(card))
    or ("hazard, %d of %d progress"):format(card.progress, card.cost)
  local flavour = definition.description and "\n\n" .. text.sanitise(definition.description) or ""
  local upgrade = not outlook.intent and reference.upgrade(game, card.template)
  local rules = outlook.intent and ("%s\n\nNext: %s"):format(names.rules(game, card), text.line(outlook.intent))
    or names.rules(game, card, outlook.text) .. (upgrade and "\n\n" .. upgrade or "")
  return ("%s (%s)\n\n%s%s"):format(names.in_hand(card), facts, rules, flavour), meanings(game, rules, {}, card)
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
  local rows = meanings(game, table.concat(texts, " "), view.resources)
  if world then rows[#rows + 1] = { section = "On the table", name = "This world", text = world } end
  rows[#rows + 1] = { section = "The table", name = "Hand", text = explain.capacity(view) }
  rows[#rows + 1] = { section = "The table", name = "To come", text = select(2, explain.world_deck(view)) }
  return rows
end

---The words on the table, then those of every game.
---@param run? tyche.Run
---@return tyche.Row[]
function reference.keywords(run)
  local rows = run and words_in_sight(run) or {}
  for _, id in ipairs(names.RESOURCES) do
    rows[#rows + 1] = { section = "Resources", name = english.BUILT_IN[id], text = RESOURCES[id] }
  end
  for _, term in ipairs(TERMS) do rows[#rows + 1] = { section = "Terms", name = term[1], text = term[2] } end
  return rows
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
