-- What a player looks up in the middle of a run: the piles, and the meaning of the words on the table.

local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local reference = {}

local RESOURCES = {
  hp = "Your health. The run is lost when it reaches 0.",
  energy = "Pays for cards. You gain 1 each turn, and keep what you do not spend.",
  light = "Reveals concealed hazards. It fades by 1 each turn.",
  heat = "Pays for thawing frozen cards.",
  brace = "Each point saves one card from forced destruction.",
}

local TERMS = {
  { "Progress", "A hazard is cleared when it takes its whole cost in progress within one turn." },
  { "Concealed", "A hazard whose depth is more than your Light cannot be seen or targeted. It still acts." },
  { "Exhaust", "The card leaves the run once it is played." },
  { "Retain", "The card stays in your hand when the turn ends." },
  { "Innate", "The card starts on top of your draw pile." },
  { "Frozen", "The card cannot be played, and stays in your hand until it thaws." },
  { "Destroy", "The card leaves the run." },
  { "Repel", "The hazard is shuffled back into the world deck." },
  { "Exile", "The hazard leaves the world deck before you meet it." },
  { "Recall", "The card moves from your discard pile to the top of your draw pile." },
  { "Boon", "An offer of cards to choose from." },
}

---@param game tyche.Game
---@param template string
---@return tyche.Row
function reference.card_row(game, template)
  local card = game:get("template", template)
  local detail = card.energy_cost and names.price(card) or ("cost %d"):format(card.cost)
  return { name = text.line(card.name), style = "cyan", detail = detail, text = names.rules(game, card) }
end

---@param game tyche.Game
---@param id string
---@return tyche.Row
function reference.world_row(game, id)
  local world = game:definition("world", id)
  local description = world.description or english.count(#world.acts, "act") .. "."
  return { name = text.line(world.name), style = "cyan", text = text.line(description) }
end

---@param game tyche.Game
---@param title string
---@param pile table[]
---@return tyche.Row[]
local function pile_rows(game, title, pile)
  local rows, copies = {}, {}
  for _, card in ipairs(pile) do copies[card.template] = (copies[card.template] or 0) + 1 end
  for index, template in ipairs(sorted_keys(copies)) do
    local row = reference.card_row(game, template)
    row.section, row.label = ("%s: %s"):format(title, english.count(#pile, "card")), copies[template] .. "x"
    rows[index] = row
  end
  return #rows > 0 and rows or { { section = title, name = "(empty)" } }
end

---The draw and discard piles, in no telling order.
---@param run tyche.Run
---@return tyche.Row[]
function reference.piles(run)
  local view = run:view()
  local rows = pile_rows(run.game, "Draw pile", view.draw)
  text.append(rows, pile_rows(run.game, "Discard pile", view.discard))
  local later = view.acts - view.act_index - 1
  rows[#rows + 1] = {
    section = "World deck",
    name = english.count(view.world_count, "hazard"),
    text = later > 0 and ("left in this act, and then %s."):format(english.count(later, "more act")) or "left.",
  }
  return rows
end

---What the mods' keywords and counters mean: those that the prose names, and the counters that stand above 0.
---@param game tyche.Game
---@param prose string
---@param resources table<string, integer>
---@return tyche.Row[]
local function meanings(game, prose, resources)
  local rows, padded = {}, " " .. prose .. " "
  for _, kind in ipairs { "keyword", "counter" } do
    for _, id in ipairs(game:ids(kind)) do
      local name = names.of(game, kind, id)
      local held = kind == "counter" and (resources[id] or 0) > 0
      if not english.BUILT_IN[id] and (held or padded:find("%W" .. name:gsub("%p", "%%%0") .. "%W")) then
        local definition = game:get(kind, id)
        local meaning = definition.text ~= "" and definition.text or definition.description or "Cards may refer to it."
        rows[#rows + 1] = { section = "On the table", name = name, text = text.line(meaning) }
      end
    end
  end
  return rows
end

---Everything about one card in hand.
---@param game tyche.Game
---@param card table an entry of a view's hand
---@return string prose
---@return tyche.Row[] keywords
function reference.about(game, card)
  if card.concealed then
    return ("%s\n\nIt is hidden until you have %d Light. Until then no card can target it, but it acts all the same.")
      :format(names.in_hand(card), card.depth), {}
  end
  local definition = game:definition(card.kind, card.template)
  local facts = card.kind == "card" and ("%s card, %s"):format(definition.rarity, names.price(card))
    or ("hazard, %d of %d progress"):format(card.progress, card.cost)
  local flavour = definition.description and "\n\n" .. text.sanitise(definition.description) or ""
  local rules = names.rules(game, card)
  return ("%s (%s)\n\n%s%s"):format(names.in_hand(card), facts, rules, flavour), meanings(game, rules, {})
end

---The world's own rules, after the meaning of every word in them, in the hand and in a boon's offer.
---@param run tyche.Run
---@return tyche.Row[]
local function words_in_sight(run)
  local game, view = run.game, run:view()
  local world = view.world_id and text.line(game:get("world", view.world_id).text)
  local texts = { world }
  for _, card in ipairs(view.hand) do
    if not card.concealed then table.insert(texts, names.rules(game, card)) end
  end
  for _, template in ipairs(view.boons[1] and view.boons[1].offered or {}) do
    table.insert(texts, reference.card_row(game, template).text)
  end
  local rows = meanings(game, table.concat(texts, " "), view.resources)
  if world then rows[#rows + 1] = { section = "On the table", name = "This world", text = world } end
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

When you end the turn, the hazards that are left do what they say, and you get a new hand. Clear the hazard that says
 it wins the run, before your HP runs out.]]
reference.RULES = reference.RULES:gsub("\n ", " ")

return reference
