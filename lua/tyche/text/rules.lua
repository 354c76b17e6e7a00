-- Rules text, generated from definitions in their canonical form.

local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local english = require "tyche.text.english"
local feat_text = require "tyche.text.feats"
local grants = require "tyche.text.grants"
local payments = require "tyche.text.payments"
local questions = require "tyche.text.questions"
local sorted_keys = require "tyche.sorted_keys"
local unlock_effect = require "tyche.text.unlocks"

local rules = { prompt = questions.prompt, branches = questions.branches }

local HOOKS = {
  { "on_draw", "When drawn" },
  { "on_end_of_turn", "End of turn" },
  { "on_partial_clear", "When partly cleared" },
  { "on_cleared", "When cleared" },
  { "on_discarded", "When discarded" },
}

local POWERS = {
  { "triggers", (require "tyche.text.triggers") },
  { "card_modifiers", (require "tyche.text.modifiers") },
  { "intercepts", (require "tyche.text.intercepts") },
}

-- How a held power is introduced, unless it speaks of its holder, or that is always in hand.
local HELD = { card = "While in hand: ", keyword = "For each holder in hand: " }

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
  local clause = conditions.clause({ game = game, self = contexts.played(game).self }, condition)
  return type(clause) == "string" and clause or clause and "always" or "never"
end

---One of a hazard's intents, as sentences. What `now` gives stands in place of an amount.
---@param game tyche.Game
---@param hazard table its definition
---@param number integer
---@param now? tyche.Now
---@return string
function rules.intent(game, hazard, number, now)
  local context, intent = contexts.hook(game, "hazard", hazard, "intents"), hazard.intents[number]
  context.now, context.exact = now, true
  local text = effects.sentences(context, intent.kind and { intent } or intent)
  return text ~= "" and text or "Nothing happens."
end

---@param list string[]
---@param text string|false|nil left out unless it says something
local function add(list, text)
  if text and text ~= "" then list[#list + 1] = text end
end

---One power of a definition, as a sentence.
---@param game tyche.Game
---@param kind string
---@param owner table
---@param sort "triggers"|"card_modifiers"|"intercepts"
---@param power table
---@return string?
function rules.power(game, kind, owner, sort, power)
  for _, writer in ipairs(POWERS) do
    if writer[1] == sort then return writer[2](game, power, contexts.holder(kind, owner)) end
  end
end

---@param game tyche.Game
---@param kind string
---@param owner table
---@param lines string[]
local function add_powers(game, kind, owner, lines)
  for _, sort in ipairs(POWERS) do
    for _, power in ipairs(owner[sort[1]] or {}) do
      local sentence = sort[2](game, power, contexts.holder(kind, owner))
      local is_plain = power.mine or owner.item or sentence and sentence:find("the holder", 1, true)
      sentence = sentence and sentence:gsub("(the holder[^.,]* on) the holder", "%1 it")
      add(lines, sentence and (not is_plain and HELD[kind] or "") .. sentence)
    end
  end
end

---The lines that follow the first, for cards and hazards alike.
---@param game tyche.Game
---@param kind "card"|"hazard"
---@param template table
---@param lines string[]
---@param now? tyche.Now
local function add_hooks(game, kind, template, lines, now)
  for _, hook in ipairs(HOOKS) do
    local context = contexts.hook(game, kind, template, hook[1])
    context.now = now
    local text = effects.sentences(context, template[hook[1]])
    add(lines, text ~= "" and hook[2] .. ": " .. text)
  end
  for number in ipairs(template.intents or {}) do
    local label = template.intents[2] and "Intent " .. number or "Intent"
    add(lines, label .. ": " .. rules.intent(game, template, number))
  end
  add_powers(game, kind, template, lines)
  local upgrade = template.upgrades_to and english.name(game, "template", template.upgrades_to)
  add(lines, upgrade and upgrade ~= template.name .. "+" and ("Upgrades to %s."):format(upgrade))
end

---@param game tyche.Game
---@param grant tyche.Grant
---@return string? clause
local function granted(game, grant)
  local lines = {}
  add(lines, grant.effects and effects.clause({ game = game, aimed = true }, grant.effects, true))
  add_powers(game, "counter", grant.powers or {}, lines)
  for index, line in ipairs(lines) do lines[index] = english.clause(line) end
  return lines[1] and ("%s, %s"):format(grant.span, table.concat(lines, "; and "))
end

---A card that gives a counter with powers says what they do, unless it is played again and again for a trigger or a
---modifier that the player will know. It says only that of a counter that is hidden, paid out next turn, or its
---namesake.
---@param game tyche.Game
---@param card table
---@param effect table
---@param clause string
---@return string
local function with_power(game, card, effect, clause)
  if effect.kind ~= "gain" or english.BUILT_IN[effect.resource] then return clause end
  local counter = game:definition("counter", effect.resource)
  local grant = math.type(effect.amount) and grants.of(counter, effect.amount)
  local power, intercepts = grant and granted(game, grant), (counter.intercepts or {})[1]
  local is_namesake = counter.name == card.name:gsub("%+$", "") and card.exhaust
  if grant and power and (counter.hidden or grant.effects or is_namesake) then return power end
  if not (card.exhaust or counter.hidden or intercepts) then return clause end
  if grant and power and grant.scaled then return ("%s (%s)"):format(clause, power) end
  local has_powers = counter.triggers[1] or counter.card_modifiers[1] or intercepts
  local text = has_powers and rules.definition(game, "counter", counter) or ""
  if text == "" then return clause end
  power = english.clause((text:gsub("\n", " ")))
  if is_namesake and effect.amount == 1 and not counter.reset then return "from now on, " .. power end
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

---@type table<string, fun(game: tyche.Game, definition: table, lines: string[], now?: tyche.Now)>
local WRITERS = {}

function WRITERS.hazard(game, hazard, lines, now)
  local sentences = {}
  add(sentences, hazard.keeps_progress and "Keeps its progress.")
  add(sentences, hazard.destroyable == false and "Cannot be destroyed.")
  add(lines, table.concat(sentences, " "))
  add_hooks(game, "hazard", hazard, lines, now)
end

---@param condition? table|boolean
---@return integer? uses how often a turn it lets a template be played, if that is all that it says
local function uses_allowed(condition)
  if type(condition) ~= "table" or condition[1] ~= "template_plays" or not math.type(condition[3]) then return nil end
  local operator, bound = condition[2], condition[3]
  local uses = operator == "<" and bound or (operator == "<=" or operator == "==" and bound == 0) and bound + 1
  return uses and uses > 0 and uses or nil
end

---@param context tyche.TextContext
---@param card table
---@param condition? table|boolean
---@return string?
local function playability(context, card, condition)
  local playable = conditions.clause({ game = context.game, self = context.self }, condition)
  if playable == true then return nil end
  local uses = card.item and uses_allowed(condition)
  if uses then return ("Use %s%s each turn."):format(uses > 1 and "up to " or "", english.times(uses)) end
  if playable then return ("%s only if %s."):format(card.item and "Use" or "Play", playable) end
  return not card.item and "Unplayable." or card.effect[1] and "Only an effect can use it."
end

function WRITERS.card(game, card, lines, now)
  local context, sentences = contexts.played(game, card), {}
  local condition, effect_list = payments(card.playable, card.effect)
  context.now = now
  function context.explain(effect, clause) return with_power(game, card, effect, clause) end
  add(sentences, card.item and "Item.")
  add(sentences, card.innate and "Innate.")
  add(sentences, card.retain and "Retain.")
  add(sentences, card.destroyable == false and "Cannot be destroyed.")
  add(sentences, playability(context, card, condition))
  add(sentences, card.spend_all and "Spend all your Energy.")
  add(sentences, effects.sentences(context, effect_list))
  add(sentences, card.exhaust and "Exhaust.")
  add(lines, table.concat(sentences, " "))
  add_hooks(game, "card", card, lines, now)
end

---@param pattern string
---@param change integer?
---@return string?
local function cost_of_point(pattern, change)
  return change and change ~= 0 and pattern:format(math.abs(change), change < 0 and "less" or "more") or nil
end

function WRITERS.keyword(game, keyword, lines)
  local sentences = {}
  add_powers(game, "keyword", keyword, lines)
  add(sentences, cost_of_point("Each point makes a hazard cost %d %s to clear.", keyword.cost))
  add(sentences, cost_of_point("Each point makes a card cost %d %s Energy.", keyword.energy_cost))
  add(sentences, keyword.lasting and "It stays with its card in every pile, and does not wear off."
    or keyword.persistent and "It does not wear off.")
  add(sentences, keyword.stacks == false and "It does not stack: the higher value stays.")
  add(lines, table.concat(sentences, " "))
end

function WRITERS.counter(game, counter, lines)
  local sentences, lasting, for_the_act = {}, grants.without_expiry(counter)
  add_powers(game, "counter", lasting, lines)
  add(sentences, for_the_act and "Returns to 0 with each act.")
  add(sentences, counter.absorbs_damage and "Each point absorbs 1 damage.")
  add(sentences, (counter.reset or counter.start ~= 0)
    and (counter.reset and "Returns to %d each turn." or "Starts at %d."):format(counter.start))
  add(sentences, counter.max and ("You can have at most %d."):format(counter.max))
  add(sentences, (counter.min or 0) ~= 0 and ("It can fall as low as %d."):format(counter.min))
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
  add_powers(game, "world", world, lines)
end

function WRITERS.unlock(game, unlock, lines)
  for _, effect in ipairs(unlock.effect) do add(lines, unlock_effect(game, effect)) end
end

function WRITERS.feat(game, feat, lines)
  add(lines, feat_text(game, feat))
end

---What one rung adds to those below it.
---@param game tyche.Game
---@param rung table
---@return string
function rules.rung(game, rung)
  local sentences = {}
  WRITERS.unlock(game, rung, sentences)
  for _, effect in ipairs(rung.per_slot) do
    local sentence = unlock_effect(game, effect)
    add(sentences, sentence and "For each slot of your Destiny in use: " .. sentence)
  end
  return rung.text or table.concat(sentences, " ")
end

function WRITERS.ladder(game, ladder, lines)
  for number, rung in ipairs(ladder.rungs) do
    add(lines, ("Rung %d%s: %s"):format(number, rung.name and ", " .. rung.name or "", rules.rung(game, rung)))
  end
end

---A definition's rules text, with a line for each hook or power. The author's own `text` replaces it.
---@param game tyche.Game
---@param kind string
---@param definition table
---@param now? tyche.Now for a card in hand, whose amounts are then followed by what they come to
---@return string
function rules.definition(game, kind, definition, now)
  if definition.text then return definition.text end
  local lines = {}
  WRITERS[kind](game, definition, lines, now)
  return table.concat(lines, "\n")
end

return rules
