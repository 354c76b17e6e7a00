-- Rules text, generated from definitions in their canonical form. Each function gives a tree of messages, or "" where
-- there is nothing to say.

local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local dialect = require "tyche.text.dialect"
local effects = require "tyche.text.effects"
local feat_text = require "tyche.text.feats"
local message = require "tyche.message"
local names = require "tyche.text.names"
local paragraph = require "tyche.text.paragraph"
local placeholders = require "tyche.text.placeholders"
local powers = require "tyche.text.powers"
local questions = require "tyche.text.questions"
local scenes = require "tyche.text.scenes"
local sorted_keys = require "tyche.sorted_keys"
local statuses = require "tyche.text.statuses"
local templates = require "tyche.text.templates"
local unlock_effect = require "tyche.text.unlocks"

local say, plural, sentence = message.say, message.plural, message.sentence

local rules = { prompt = questions.prompt, branches = questions.branches }

-- A longer pool or deck is cut short, since its text is a summary.
local MOST_LISTED = 20

---A definition whose text is being written.
---@class tyche.Writing
---@field game tyche.Game
---@field kind string
---@field definition table
---@field foes boolean? whether it speaks of foes
---@field now? tyche.Now|false

---@alias tyche.Writer fun(writing: tyche.Writing, lines: tyche.Paragraph)

---@param game tyche.Game
---@param kind string
---@param definition table
---@param now? tyche.Now
---@return tyche.Writing
local function writing_of(game, kind, definition, now)
  if kind == "hazard" and definition.hp then kind = "foe" end
  local foes = dialect.has_foes(game, kind, definition)
  return { game = game, kind = kind, definition = definition, now = now, foes = foes }
end

---The effect of a card that is played, as sentences.
---@param game tyche.Game
---@param list table[]
---@param source? string the card's template
---@return tyche.Text
function rules.effects(game, list, source)
  local context = contexts.played(game)
  context.foes = dialect.has_foes(game, nil, list, source)
  return dialect.speak(effects.sentences(context, list), context.foes)
end

---A condition as a clause, such as "you have at least 3 Light".
---@param game tyche.Game
---@param condition table|boolean
---@param source? string the full id of the definition that has it
---@return tyche.Text
function rules.condition(game, condition, source)
  local foes = dialect.has_foes(game, nil, {}, source)
  local clause = conditions.clause({ game = game, self = contexts.played(game).self, foes = foes }, condition)
  return type(clause) == "table" and dialect.speak(clause, foes) or clause and say "always" or say "never"
end

---One of a hazard's intents, as sentences. What `now` gives stands in place of an amount.
---@param game tyche.Game
---@param hazard table its definition
---@param number integer
---@param now? tyche.Now
---@return tyche.Text
function rules.intent(game, hazard, number, now)
  local writing = writing_of(game, "hazard", hazard, now)
  return dialect.speak(templates.action(writing, hazard.intents[number]), writing.foes)
end

---The same for one of a foe's moves.
---@param game tyche.Game
---@param foe table
---@param move table
---@param now? tyche.Now
---@return tyche.Text
function rules.move(game, foe, move, now)
  return dialect.speak(templates.move(writing_of(game, "foe", foe, now), move), true)
end

---@param game tyche.Game
---@param scene table
---@param command table
---@param now? tyche.Now
---@return tyche.Text
function rules.command(game, scene, command, now)
  local writing = writing_of(game, "scene", scene, now)
  return dialect.speak(scenes.command(writing, command), writing.foes)
end

---One power of a definition, as a sentence.
---@param game tyche.Game
---@param kind string
---@param owner table
---@param sort "triggers"|"card_modifiers"|"intercepts"
---@param power table
---@return tyche.Text?
function rules.power(game, kind, owner, sort, power)
  local foes = dialect.has_foes(game, kind, owner)
  local clause = powers.clause(game, kind, owner, sort, power, foes)
  return clause and dialect.speak(sentence(clause), foes)
end

---What one rung adds to those below it.
---@param game tyche.Game
---@param rung table
---@param ladder? string its full id
---@return tyche.Text
function rules.rung(game, rung, ladder)
  if rung.text then return placeholders.fill(game, rung.text, rung) end
  local line, foes = paragraph(), dialect.has_foes(game, nil, rung, ladder)
  for _, effect in ipairs(rung.effect) do line:add(unlock_effect(game, effect, foes)) end
  for _, effect in ipairs(rung.per_slot) do
    line:add_labelled(say "For each slot of your [Destiny] in use", unlock_effect(game, effect, foes) or "")
  end
  return dialect.speak(line:sentences(), foes)
end

---@param game tyche.Game
---@param ids string[]
---@param copies? table<string, integer>
---@return tyche.Text
local function summary(game, ids, copies)
  local items = {}
  for index = 1, math.min(#ids, MOST_LISTED) do
    local name, count = names.of(game, "template", ids[index]), copies and copies[ids[index]] or 1
    items[index] = count == 1 and name or say("{name} x{count}", { name = name, count = count })
  end
  items[#items + 1] = #ids > MOST_LISTED and say("{count} more", { count = #ids - MOST_LISTED }) or nil
  return items[1] and sentence(message.list(items)) or ""
end

local FIRST_RESOURCES = { "hp", "light", "heat", "brace" }

---@param game tyche.Game
---@param start table<string, integer>
---@param resources string[]
---@return tyche.Text?
local function starts_with(game, start, resources)
  local stats = {}
  for _, id in ipairs(resources) do
    local amount = start[id] or 0
    stats[#stats + 1] = amount ~= 0
      and say("{amount} {name}", { amount = names.amount(game, id, amount), name = names.counted(game, id, amount) })
      or nil
  end
  return stats[1] and say("Start with {things}.", { things = message.list(stats) })
end

---@type table<string, tyche.Writer>
local WRITERS = {
  card = templates.card, hazard = templates.hazard, foe = templates.hazard, keyword = statuses.keyword,
  counter = statuses.counter, scene = scenes.scene, row = scenes.zone, pile = scenes.zone, event = function() end,
}

function WRITERS.pool(writing, lines)
  lines:add(summary(writing.game, writing.definition.cards))
end

function WRITERS.deck(writing, lines)
  lines:add(summary(writing.game, sorted_keys(writing.definition.cards), writing.definition.cards))
end

function WRITERS.hero(writing, lines)
  local game, hero, start = writing.game, writing.definition, { hp = writing.definition.hp }
  local resources = { "hp" }
  for _, id in ipairs(sorted_keys(hero.start or {})) do
    start[id] = hero.start[id]
    local is_shown = id ~= "hp" and (names.built_in(id) or not names.definition(game, "counter", id).hidden)
    resources[#resources + 1] = is_shown and id or nil
  end
  -- In a run, what it began with is past.
  lines:add(not writing.now and starts_with(game, start, resources))
  lines:add_all(powers.lines(game, "hero", hero, writing.foes))
end

function WRITERS.world(writing, lines)
  local world, first = writing.definition, paragraph()
  local game, has_scenes = writing.game, type(world.acts[1]) == "string"
  first:add((world.acts[2] or not has_scenes) and plural("{count} [act].", "{count} [acts].", { count = #world.acts }))
  -- Every world starts with HP, though a game with nothing to fight may never use it.
  local is_peaceful = has_scenes and not (game:ids("foe")[1] or game:ids("hazard")[1])
  local resources = table.move(FIRST_RESOURCES, is_peaceful and 2 or 1, #FIRST_RESOURCES, 1, {})
  first:add(not world.heroes and starts_with(game, world.start, resources))
  lines:add(first:sentences())
  lines:add_all(powers.lines(game, "world", world, writing.foes))
end

function WRITERS.unlock(writing, lines)
  for _, effect in ipairs(writing.definition.effect) do lines:add(unlock_effect(writing.game, effect, writing.foes)) end
end

function WRITERS.feat(writing, lines)
  lines:add(feat_text(writing.game, writing.definition, writing.foes))
end

function WRITERS.ladder(writing, lines)
  for number, rung in ipairs(writing.definition.rungs) do
    local label = (rung.name and say "[Rung] {number}, {name}" or say "[Rung] {number}") {
      number = number, name = rung.name and message.authored(rung.name),
    }
    lines:add(say("{label}: {text}", { label = label, text = rules.rung(writing.game, rung, writing.definition.id) }))
  end
end

---A definition's rules text, with a line for each hook or power. The author's own `text` replaces it.
---@param game tyche.Game
---@param kind string
---@param definition table
---@param now? tyche.Now for a card in a run, whose amounts are then followed by what they come to
---@return tyche.Text
function rules.definition(game, kind, definition, now)
  local writing, lines = writing_of(game, kind, definition, now), paragraph()
  local function generate(written) WRITERS[writing.kind](written, lines) end
  if definition.text then return placeholders.own_text(writing, definition, generate) end
  generate(writing)
  return dialect.speak(lines:lines(), writing.foes)
end

return rules
