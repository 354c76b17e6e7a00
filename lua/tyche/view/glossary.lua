-- What the game's words mean, and those of its mods.

local features = require "tyche.view.features"
local losses = require "tyche.view.losses"
local message = require "tyche.message"
local names = require "tyche.view.names"
local points_of = require "tyche.view.points"
local rules = require "tyche.text.rules"

local say, say_in, term = message.say, message.say_in, message.term

local glossary = {}

---The built-in resources, in the order in which they are shown.
glossary.RESOURCES = { "hp", "energy", "light", "heat", "brace" }

local MEANINGS = {
  hp = losses.rule("hp"),
  hp_max = say "The most [HP] that you can have.",
  energy = say "Pays for [cards].",
  light = say "Reveals [concealed|concealed] [hazards].",
  heat = say "Pays for thawing [frozen|frozen] [cards].",
  brace = say "Each point saves one [card] from forced destruction.",
  concealed = say "A [hazard] whose depth is more than your [Light] cannot be seen or targeted. It still acts.",
}

-- What the turn of the built-in scene does to a resource.
local EACH_TURN = {
  energy = say "You gain 1 each [turn], and keep what you do not spend.", light = say "It fades by 1 each [turn].",
}

-- Each has the feature that calls for it, its name and its meaning.
local TERMS = {
  { "hazard", message.capital(term "progress"), say "A [hazard] is cleared when its [progress] reaches its cost." },
  { "built_in_scene", say "Crowding", losses.rule("no_player_cards") },
  { "concealed", term "concealed", MEANINGS.concealed },
  { "exhaust", term "exhaust", say "Once played, the [card] goes to the [exhausted pile], and is not drawn again." },
  { "retain", term "retain", say "The [card] stays in your [hand] when the [turn] ends." },
  { "innate", term "innate", say "The [card] starts on top of your [draw pile]." },
  { "freeze", term "frozen", say "The [card] cannot be played, and stays in your [hand] until it thaws." },
  { "destroy", say_in("glossary", "Destroy"), say "The [card] leaves the [run]." },
  { "repel", say_in("glossary", "Repel"), say "The [hazard] is shuffled back into the [world deck]." },
  { "exile", say_in("glossary", "Exile"), say "The [hazard] leaves the [world deck] before you meet it." },
  { "recall", say_in("glossary", "Recall"), say "The [card] moves from your [discard pile] to your [draw pile]." },
  { "item", message.capital(term "item"), say "It stays beside your [hand], and takes no room in it." },
  { "intent", message.capital(term "intent"), say "What a [hazard] will do when the [turn] ends." },
  { "foe", message.capital(term "foe"), say "It keeps its wounds, and makes its next move when you end the [turn]." },
  { "boon", message.capital(term "boon"), say "An offer of [cards] to choose from." },
}

-- A card does not explain what its own sort is.
local NOT_ON_CARDS = { hazard = true, foe = true, hp = true, energy = true }

---What a keyword or a resource means, and what so many points of it come to.
---@param game tyche.Game
---@param kind "keyword"|"counter"
---@param id string
---@param points integer
---@param holder? "card"|"hazard"
---@return tyche.Text
function glossary.meaning(game, kind, id, points, holder)
  local built_in = names.built_in(id)
  if built_in then return MEANINGS[built_in] end
  local definition = names.definition(game, kind, id)
  local meaning = rules.definition(game, kind, definition)
  if meaning == "" then meaning = names.authored(definition.description) or say "[Cards] may refer to it." end
  local sum = points ~= 0 and points_of(game, kind, id, points, holder)
  local parts = { points = names.amount(game, kind == "counter" and id or nil, points), effect = sum }
  return sum and message.sentences { meaning, say("With {points}: {effect}", parts) } or meaning
end

---@param game tyche.Game
---@param id string
---@param value integer
---@param in_scene boolean whether the run is in a mod's scene, which has its own turn
---@return tyche.Text
function glossary.resource(game, id, value, in_scene)
  local meaning = glossary.meaning(game, "counter", id, value)
  return not in_scene and EACH_TURN[id] and message.sentences { meaning, EACH_TURN[id] } or meaning
end

---The mods' keywords and counters that are among some features or have points, but for the hidden ones.
---@param game tyche.Game
---@param named tyche.view.Features
---@param points table<string, integer>
---@param holder? "card"|"hazard"
---@return tyche.view.Term[]
function glossary.of_mods(game, named, points, holder)
  local terms = {}
  for _, kind in ipairs { "keyword", "counter" } do
    for _, id in ipairs(game:ids(kind)) do
      local wanted = (named[id] or (points[id] or 0) ~= 0) and not names.built_in(id)
      if wanted and not names.definition(game, kind, id).hidden then
        local meaning = glossary.meaning(game, kind, id, points[id] or 0, holder)
        terms[#terms + 1] = { name = names.of(game, kind, id), text = meaning }
      end
    end
  end
  return terms
end

---The engine's resources and terms that are among some features.
---@param game tyche.Game
---@param used tyche.view.Features
---@return tyche.view.Term[] resources
---@return tyche.view.Term[] terms
function glossary.of_engine(game, used)
  local resources, terms = {}, {}
  for _, id in ipairs(glossary.RESOURCES) do
    local wanted = used[id] or used.built_in_scene and (id == "hp" or id == "energy")
    resources[#resources + 1] =
      wanted and { name = term(id), text = glossary.resource(game, id, 0, not used.built_in_scene) } or nil
  end
  for _, entry in ipairs(TERMS) do
    terms[#terms + 1] = used[entry[1]] and { name = entry[2], text = entry[3] } or nil
  end
  return resources, terms
end

---The words of one card that need explaining: the mods' own, and then the engine's.
---@param game tyche.Game
---@param card { template: string, keywords: table<string, integer>, kind: string?, [string]: any }
---@return tyche.view.Term[]
function glossary.of_card(game, card)
  local used = { freeze = (card.frozen or 0) > 0 or nil, exhaust = card.exhaust or nil, retain = card.retain or nil }
  for feature in pairs(features.of_definition(game, "template", card.template)) do
    used[feature] = not NOT_ON_CARDS[feature] or nil
  end
  local terms = glossary.of_mods(game, used, card.keywords, card.kind == "card" and "card" or "hazard")
  for _, more in ipairs { glossary.of_engine(game, used) } do table.move(more, 1, #more, #terms + 1, terms) end
  return terms
end

return glossary
