-- Rules text, generated from definitions in their canonical form.

local effects = require "tyche.text.effects"
local english = require "tyche.text.english"
local measures = require "tyche.text.measures"
local contexts = require "tyche.text.contexts"
local powers = require "tyche.text.powers"
local sorted_keys = require "tyche.sorted_keys"
local unlock_effect = require "tyche.text.unlocks"

local rules = {}

local HOOKS = {
  { "on_draw", "When drawn" },
  { "on_end_of_turn", "End of turn" },
  { "on_partial_clear", "When partly cleared" },
  { "on_cleared", "When cleared" },
  { "on_discarded", "When discarded" },
}

-- A longer pool or deck is cut short, since its text is a summary.
local MOST_LISTED = 20

---The effect of a card that is played, as sentences.
---@param game tyche.Game
---@param list table[]
---@return string
function rules.effects(game, list)
  return effects.sentences(contexts.played(game), list)
end

---A condition as a clause, such as "you have at least 3 Light".
---@param game tyche.Game
---@param condition table|boolean
---@return string
function rules.condition(game, condition)
  local clause = measures.condition(contexts.played(game), condition)
  return type(clause) == "string" and clause or clause and "always" or "never"
end

---@param list string[]
---@param text string|false|nil left out unless it says something
local function add(list, text)
  if text and text ~= "" then list[#list + 1] = text end
end

---@param game tyche.Game
---@param kind "card"|"hazard"
---@param template table
---@param lines string[]
local function add_hooks(game, kind, template, lines)
  for _, hook in ipairs(HOOKS) do
    local text = effects.sentences(contexts.hook(game, kind, hook[1]), template[hook[1]])
    add(lines, text ~= "" and hook[2] .. ": " .. text)
  end
end

---@param game tyche.Game
---@param owner table a counter or a world
---@param lines string[]
local function add_powers(game, owner, lines)
  for _, trigger in ipairs(owner.triggers or {}) do add(lines, powers.trigger(game, trigger)) end
  for _, modifier in ipairs(owner.card_modifiers or {}) do add(lines, powers.card_modifier(game, modifier)) end
end

---A card that is spent on a lasting power says what the power does. One that is named after it says only that.
---@param game tyche.Game
---@param card table
---@param effect table
---@param clause string
---@return string
local function with_power(game, card, effect, clause)
  if not card.exhaust or effect.kind ~= "gain" or english.BUILT_IN[effect.resource] then return clause end
  local counter = game:definition("counter", effect.resource)
  local text = #counter.triggers + #counter.card_modifiers > 0 and rules.definition(game, "counter", counter) or ""
  if text == "" then return clause end
  local power = english.clause((text:gsub("\n", " ")))
  if counter.name == card.name and effect.amount == 1 and not counter.reset then return "from now on, " .. power end
  return ("%s (%s)"):format(clause, power)
end

---@param items any[]
---@param say fun(item: any): string
---@return string
local function summary(items, say)
  local words = {}
  for index = 1, math.min(#items, MOST_LISTED) do words[index] = say(items[index]) end
  add(words, #items > MOST_LISTED and ("%d more"):format(#items - MOST_LISTED))
  return english.list(words)
end

---@param game tyche.Game
---@param copies table<string, integer>
---@return string
local function pile(game, copies)
  return summary(sorted_keys(copies), function(id)
    return english.name(game, "template", id) .. (copies[id] == 1 and "" or (" x%d"):format(copies[id]))
  end)
end

---@type table<string, fun(game: tyche.Game, definition: table, lines: string[])>
local WRITERS = {}

function WRITERS.hazard(game, hazard, lines)
  add_hooks(game, "hazard", hazard, lines)
end

function WRITERS.card(game, card, lines)
  local context, sentences = contexts.played(game), {}
  local playable = measures.condition(context, card.playable)
  function context.explain(effect, clause) return with_power(game, card, effect, clause) end
  add(sentences, card.innate and "Innate.")
  add(sentences, card.retain and "Retain.")
  add(sentences, playable ~= true and (playable and ("Play only if %s."):format(playable) or "Unplayable."))
  add(sentences, effects.sentences(context, card.effect))
  add(sentences, card.exhaust and "Exhaust.")
  add(lines, table.concat(sentences, " "))
  add_hooks(game, "card", card, lines)
end

function WRITERS.keyword(_, keyword, lines)
  local sentences, cost = {}, keyword.cost
  add(sentences, cost ~= 0 and ("Each point makes a hazard cost %d %s to clear."):format(
    math.abs(cost), cost < 0 and "less" or "more"))
  add(sentences, keyword.persistent and "It does not wear off.")
  add(lines, table.concat(sentences, " "))
end

function WRITERS.counter(game, counter, lines)
  local sentences = {}
  add_powers(game, counter, lines)
  add(sentences, counter.absorbs_damage and "Each point absorbs 1 damage.")
  add(sentences, (counter.reset or counter.start > 0)
    and (counter.reset and "Returns to %d each turn." or "Starts at %d."):format(counter.start))
  add(sentences, counter.max and ("You can have at most %d."):format(counter.max))
  add(lines, table.concat(sentences, " "))
end

function WRITERS.pool(game, pool, lines)
  local listed = summary(pool.cards, function(id) return english.name(game, "template", id) end)
  add(lines, listed ~= "" and listed .. ".")
end

function WRITERS.deck(game, deck, lines)
  add(lines, next(deck.cards) and pile(game, deck.cards) .. ".")
end

function WRITERS.world(game, world, lines)
  local stats = {}
  for _, stat in ipairs { "hp", "light", "heat", "brace" } do
    add(stats, world.start[stat] > 0 and ("%d %s"):format(world.start[stat], english.BUILT_IN[stat]))
  end
  add(lines, ("%s. Start with %s."):format(english.count(#world.acts, "act"), english.list(stats)))
  add_powers(game, world, lines)
end

function WRITERS.unlock(game, unlock, lines)
  for _, effect in ipairs(unlock.effect) do add(lines, unlock_effect(game, effect)) end
end

function WRITERS.feat(game, feat, lines)
  local words, condition = {}, measures.condition({ game = game, final = true }, feat.condition)
  add(words, ({ won = "Win", lost = "Lose" })[feat.outcome] or "Finish")
  add(words, feat.times == 1 and "a run" or english.count(feat.times, "run"))
  add(words, feat.world and "in " .. english.name(game, "world", feat.world))
  add(words, condition ~= true and (condition or "under a condition that never holds"))
  add(lines, table.concat(words, " ") .. ".")
end

---A definition's rules text, with a line for each hook or power. The author's own `text` replaces it.
---@param game tyche.Game
---@param kind string
---@param definition table
---@return string
function rules.definition(game, kind, definition)
  if definition.text then return definition.text end
  local lines = {}
  WRITERS[kind](game, definition, lines)
  return table.concat(lines, "\n")
end

return rules
