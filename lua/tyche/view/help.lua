-- What a player looks up: the rules, the words on the table, and all about one card. It has only the game's own rules.

local faces = require "tyche.view.faces"
local features = require "tyche.view.features"
local glossary = require "tyche.view.glossary"
local graph = require "tyche.host.content.graph"
local ladders = require "tyche.host.content.ladders"
local message = require "tyche.message"
local names = require "tyche.view.names"
local room = require "tyche.view.room"
local rules = require "tyche.text.rules"
local title_of = require "tyche.view.title"
local trees = require "tyche.text.trees"
local zones = require "tyche.host.position.zones"

local say = message.say

local help = {}

-- Each has the feature that calls for it, and then its sentences.
local PARAGRAPHS = {
  {
    "built_in_scene", say "[Hazards] are dealt into your [hand] beside your own [cards].",
    say "They stay there, doing harm and crowding your [cards] out, until you are rid of them.",
  },
  { "built_in_scene", say "[Cards] cost [Energy]. You gain 1 each [turn], and keep what you do not spend." },
  {
    "hazard", say "[Cards] deal [progress] to [hazards]. One that takes its whole cost is cleared.",
    say "Anything less is lost when the [turn] ends, unless the [hazard] says that it keeps its [progress].",
    say "Most can instead be discarded, at the price written on them.",
  },
  {
    "built_in_scene", say "When you end the [turn], the [hazards] that are left do what they say.",
    say "Then your [hand] is filled again, but it has only so many places, and each [hazard] keeps its own.",
  },
  {
    "built_in_scene", say "You win by clearing the [hazard] that says it wins the [run].",
    say "You lose when your [HP] runs out, or when [hazards] crowd every [card] out of a new [hand].",
  },
  { "scene", say "A [run] takes you from one place to the next, and you win by coming through the last." },
  { "turns", say "Each [turn], play the [cards] in your [hand] that you want to, and then end the [turn]." },
  {
    "foe", say "Each [foe] shows its next move, and makes it when you end the [turn].",
    say "Bring a [foe]'s [HP] to 0 to defeat it.", say "A [run] is lost when your [HP] reaches 0.",
  },
  { "map", say "On the map, choose one of the paths that lead on from where you stand." },
  { "command", say "Some places offer things to do besides playing [cards]. Each says what it does, and any price." },
  { "reorder", say "The [cards] in a row act from the first to the last, and you can change their order." },
}

local CARD_KINDS = { template = true, card = true, hazard = true, foe = true }

local BETWEEN_RUNS = say "[Runs] pay [Fragments], and [Fragments] buy [unlocks] for your [Destiny]."

---The rules, for a newcomer: those of a run's world, or else of the whole game.
---@param game tyche.Game
---@param run? tyche.Run
---@return tyche.Text[] paragraphs
function help.rules(game, run)
  local title, used, paragraphs = title_of(game), run and features.of_run(run) or features.of_game(game), {}
  if title.rules then return { title.rules } end
  for _, paragraph in ipairs(PARAGRAPHS) do
    paragraphs[#paragraphs + 1] = used[paragraph[1]] and message.sentences { table.unpack(paragraph, 2) } or nil
  end
  paragraphs[#paragraphs + 1] = not run and title.unlocks and game:ids("unlock")[1] and BETWEEN_RUNS or nil
  return paragraphs
end

---@param entries tyche.view.Entry[]
---@param section tyche.Text
---@param terms tyche.view.Term[]
local function add_terms(entries, section, terms)
  for _, term in ipairs(terms) do
    entries[#entries + 1] = term.text ~= "" and { section = section, name = term.name, text = term.text } or nil
  end
end

---What the things in sight name: the rows, the spread piles, an offer, the world and the scene.
---@param game tyche.Game
---@param seen table
---@return tyche.view.Features
local function named_in_sight(game, seen)
  local named = {}
  local function add(kind, id)
    for feature in pairs(id and game:find(kind, id) and features.of_definition(game, kind, id) or {}) do
      named[feature] = true
    end
  end
  for id, cards in zones.each(seen) do
    local zone = zones.of(game)[id] or {}
    for _, card in ipairs((zone.row or zone.spread) and cards or {}) do
      add("template", card.template)
      for keyword in pairs(card.keywords or {}) do named[keyword] = true end
    end
  end
  for _, template in ipairs((seen.question or seen.boons[1] or {}).offered or {}) do add("template", template) end
  add("world", seen.world_id)
  add("scene", seen.scene)
  return named
end

---@param run tyche.Run
---@param entries tyche.view.Entry[]
local function add_run(run, entries)
  local game, seen, options, here = run.game, run:view(), run.options, say "On the table"
  local function add(section, name, text) add_terms(entries, section, { { name = name, text = text } }) end
  local function add_own(section, kind, id)
    add(section, names.of(game, kind, id), rules.definition(game, kind, (names.definition(game, kind, id))))
  end
  add_terms(entries, here, glossary.of_mods(game, named_in_sight(game, seen), seen.resources))
  if seen.hero_id then add_own(here, "hero", seen.hero_id) end
  if seen.scene then add_own(here, "scene", seen.scene) end
  if seen.world_id then add_own(here, "world", seen.world_id) end
  if not seen.scene then
    add(here, names.zone(game, "hand"), room.capacity(seen))
    add(here, names.zone(game, "world"), (select(2, room.world_deck(seen))))
  end
  for _, id in ipairs(options.unlocks) do add_own(say "Your [Destiny]", "unlock", id) end
  for number, rung in ipairs(ladders.rungs(game, options.ladder)) do
    local name = say("[Rung] {rung}", { rung = number })
    if number <= options.rung then add(say "The [ladder]", name, trees.of(rung, "text")) end
  end
end

---The words on the table and the rules of its world, and then the engine's words that the game uses.
---@param game tyche.Game
---@param run? tyche.Run
---@return tyche.view.Entry[]
function help.words(game, run)
  local entries, resources, terms = {}, glossary.of_engine(game, run and features.of_run(run) or features.of_game(game))
  if run then add_run(run, entries) end
  add_terms(entries, say "Resources", resources)
  add_terms(entries, say "Terms", terms)
  return entries
end

---The cards and hazards that a template makes or asks for.
---@param game tyche.Game
---@param template string
---@return tyche.view.Face[]
function help.named_by(game, template)
  local met, named = { [template] = true }, {}
  for _, edge in ipairs(graph.edges(game, select(2, names.definition(game, "template", template)), template)) do
    local is_card = CARD_KINDS[edge.kind] and edge.field ~= "upgrades_to"
    if is_card and not met[edge.id] then met[edge.id], named[#named + 1] = true, faces.printed(game, edge.id) end
  end
  return named
end

return help
