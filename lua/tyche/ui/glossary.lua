-- What the game's words mean, and those of its mods.

local english = require "tyche.text.english"
local explain = require "tyche.ui.explain"
local names = require "tyche.ui.names"
local text = require "tyche.ui.text"

local glossary = {}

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

---What a keyword or a resource means, and what so many points of it come to.
---@param game tyche.Game
---@param kind "keyword"|"counter"
---@param id string
---@param points integer
---@param holder? "card"|"hazard"
---@return string
function glossary.meaning(game, kind, id, points, holder)
  if RESOURCES[id] then return RESOURCES[id] end
  local definition = game:get(kind, id)
  local meaning = definition.text ~= "" and definition.text or definition.description or "Cards may refer to it."
  local sum = points ~= 0 and explain.points(game, kind, id, points, holder)
  return text.line(sum and ("%s With %d: %s"):format(meaning, points, sum) or meaning)
end

---@type table<tyche.Game, { kind: "keyword"|"counter", id: string, name: string, pattern: string }[]>
local vocabularies = setmetatable({}, { __mode = "k" })

---The mods' keywords and counters that a player may see.
---@param game tyche.Game
local function vocabulary(game)
  if vocabularies[game] then return vocabularies[game] end
  local words = {}
  for _, kind in ipairs { "keyword", "counter" } do
    for _, id in ipairs(game:ids(kind)) do
      if not (english.BUILT_IN[id] or game:definition(kind, id).hidden) then
        local name = names.of(game, kind, id)
        table.insert(words, { kind = kind, id = id, name = name, pattern = "%W" .. name:gsub("%p", "%%%0") .. "%W" })
      end
    end
  end
  vocabularies[game] = words
  return words
end

---What the mods' keywords and counters mean: those that the prose names, and the counters that are not at 0.
---@param game tyche.Game
---@param prose string
---@param resources table<string, integer>
---@param card? table one whose points are to be worked out
---@return tyche.Row[]
function glossary.meanings(game, prose, resources, card)
  local rows, padded = {}, " " .. prose .. " "
  for _, word in ipairs(vocabulary(game)) do
    local points = (word.kind == "counter" and resources or card and card.keywords or {})[word.id] or 0
    if points ~= 0 or padded:find(word.name, 1, true) and padded:find(word.pattern) then
      local meaning = glossary.meaning(game, word.kind, word.id, points, card and card.kind)
      rows[#rows + 1] = { section = "On the table", name = word.name, text = meaning }
    end
  end
  return rows
end

---The words of one card that need explaining: the mods' own, and then those of every game that it capitalises.
---@param game tyche.Game
---@param prose string
---@param card table in hand, or as printed
---@return { name: string, text: string }[]
function glossary.of_card(game, prose, card)
  local terms = {}
  local function add(name, meaning)
    if prose:find("%f[%w]" .. name .. "%f[%W]") then terms[#terms + 1] = { name = name, text = meaning } end
  end
  for index, row in ipairs(glossary.meanings(game, prose, {}, card)) do
    terms[index] = { name = row.name, text = row.text }
  end
  for _, id in ipairs { "light", "heat", "brace" } do add(english.BUILT_IN[id], RESOURCES[id]) end
  for _, term in ipairs(TERMS) do add(term[1], term[2]) end
  return terms
end

---The words of every game.
---@return tyche.Row[]
function glossary.terms()
  local rows = {}
  for _, id in ipairs(names.RESOURCES) do
    rows[#rows + 1] = { section = "Resources", name = english.BUILT_IN[id], text = RESOURCES[id] }
  end
  for _, term in ipairs(TERMS) do rows[#rows + 1] = { section = "Terms", name = term[1], text = term[2] } end
  return rows
end

return glossary
