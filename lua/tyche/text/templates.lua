-- The rules text of cards, hazards and foes.

local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local grants = require "tyche.text.grants"
local message = require "tyche.message"
local names = require "tyche.text.names"
local paragraph = require "tyche.text.paragraph"
local payments = require "tyche.text.payments"
local placeholders = require "tyche.text.placeholders"
local powers = require "tyche.text.powers"
local statuses = require "tyche.text.statuses"

local say, sentence = message.say, message.sentence

local templates = {}

local HOOKS = {
  { "on_enter", say "On entering" },
  { "on_draw", say "When drawn" },
  { "on_end_of_turn", message.mark("hook", nil, say "End of [turn]") },
  { "on_partial_clear", say "When partly cleared", say "When hit" },
  { "on_cleared", say "When cleared", say "On death" },
  { "on_discarded", say "When discarded" },
}

local SPANS = {
  turn = say "this [turn], {effect}", scene = say "this [scene], {effect}", act = say "this [act], {effect}",
  run = say "from now on, {effect}", next_turn = say "next [turn], {effect}",
}
local EXPLAINED = say "{clause} ({explanation})"
local INDESTRUCTIBLE = say "Cannot be destroyed."

---What a hazard does in one intent or move. What `now` gives stands in place of an amount.
---@param writing tyche.Writing
---@param action table a list of effects, or one
---@return tyche.Text
function templates.action(writing, action)
  local context = contexts.hook(writing.game, "hazard", writing.definition, "intents")
  context.now, context.exact, context.foes = writing.now, true, writing.foes
  local text = effects.sentences(context, action.kind and { action } or action)
  return text ~= "" and text or say "Nothing happens."
end

---@param writing tyche.Writing
---@param move table
---@return tyche.Text
function templates.move(writing, move)
  local function generate(written) return templates.action(written, move.effect or {}) end
  return move.text and placeholders.own_text(writing, move, generate) or generate(writing)
end

---@param writing tyche.Writing
---@param lines tyche.Paragraph
local function add_moves(writing, lines)
  local game, foe = writing.game, writing.definition
  local context = contexts.hook(game, "foe", foe, "moves")
  context.foes = true
  for _, move in ipairs(foe.moves or {}) do
    local line, condition = paragraph(), conditions.clause(context, move.condition)
    line:add(templates.move(writing, move))
    line:add(foe.first == move.id and say "It begins with this.")
    line:add(type(condition) == "table" and say("Only if {condition}.", { condition = condition }))
    line:add(move.next and say("{move} comes next.", { move = names.part(game, "moves", move.next, foe) }))
    lines:add_labelled(names.part(game, "moves", move.id, foe), line:sentences())
  end
end

---The lines that follow the first. In a run, a foe has entered, and its next move is shown apart.
---@param writing tyche.Writing
---@param lines tyche.Paragraph
local function add_hooks(writing, lines)
  local game, kind, template = writing.game, writing.kind, writing.definition
  for _, hook in ipairs(HOOKS) do
    local context = contexts.hook(game, kind, template, hook[1])
    context.now, context.foes = writing.now, writing.foes
    local list = not (writing.now and hook[1] == "on_enter") and template[hook[1]] or nil
    lines:add_labelled(writing.foes and hook[3] or hook[2], effects.sentences(context, list))
  end
  local printed = setmetatable({ now = false }, { __index = writing })
  for number, intent in ipairs(template.intents or {}) do
    local label = template.intents[2] and say("[Intent] {number}", { number = number }) or say "[Intent]"
    lines:add_labelled(label, templates.action(printed, intent))
  end
  if not writing.now then add_moves(writing, lines) end
  lines:add_all(powers.lines(game, kind, template, writing.foes))
  local upgrade = template.upgrades_to
  lines:add(upgrade and names.definition(game, "template", upgrade).name ~= template.name .. "+"
    and say("Upgrades to {name}.", { name = names.of(game, "template", upgrade) }))
end

---@param writing tyche.Writing
---@param grant tyche.Grant
---@return tyche.Text? clause
local function granted(writing, grant)
  local game, foes = writing.game, writing.foes
  local clauses = grant.powers and powers.clauses(game, "counter", grant.powers, foes)
    or { (effects.clause({ game = game, aimed = true, foes = foes }, grant.effects, true)) }
  return clauses[1] and SPANS[grant.span] { effect = message.list(clauses, say "{first}; and {second}") }
end

---A card that gives a counter with powers says what they do, unless it is played again and again for a trigger or a
---modifier that the player will know. It says only that of a counter that is hidden, paid out next turn, or its
---namesake.
---@param writing tyche.Writing
---@param effect table
---@param clause tyche.Text
---@return tyche.Text? clause nil if there is no more to say
local function with_power(writing, effect, clause)
  if effect.kind ~= "gain" or names.built_in(effect.resource) then return nil end
  local game, card = writing.game, writing.definition
  local counter = names.definition(game, "counter", effect.resource)
  local grant = math.type(effect.amount) and grants.of(counter, effect.amount)
  local power, intercepts = grant and granted(writing, grant), (counter.intercepts or {})[1]
  local is_namesake = counter.name == card.name:gsub("%+$", "") and card.exhaust
  if grant and power and (counter.hidden or grant.effects or is_namesake) then return power end
  if not (card.exhaust or counter.hidden or intercepts) then return nil end
  if grant and power and grant.scaled then return EXPLAINED { clause = clause, explanation = power } end
  -- Its author's text is in the glossary of every card that names it.
  if counter.text and not (counter.hidden or is_namesake) then return nil end
  if not (counter.triggers[1] or counter.card_modifiers[1] or intercepts) then return nil end
  local lines = paragraph()
  if counter.text then
    lines:add(placeholders.fill(game, counter.text, counter))
  else
    statuses.counter({ game = game, kind = "counter", definition = counter, foes = writing.foes }, lines)
  end
  if not lines.items[1] then return nil end
  power = message.clause(lines:sentences())
  if is_namesake and effect.amount == 1 and not counter.reset then return SPANS.run { effect = power } end
  return EXPLAINED { clause = clause, explanation = power }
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
---@return tyche.Text?
local function playability(context, card, condition)
  local playable = conditions.clause({ game = context.game, self = context.self, foes = context.foes }, condition)
  if playable == true then return nil end
  local uses = card.item and uses_allowed(condition)
  if uses then
    return (uses > 1 and say "Use up to {times} each [turn]." or say "Use {times} each [turn].") {
      times = amounts.times(uses),
    }
  end
  if playable then
    return (card.item and say "Use only if {condition}." or say "Play only if {condition}.") {
      condition = playable --[[@as tyche.Text]],
    }
  end
  return not card.item and say "Unplayable." or card.effect[1] and say "Only an effect can use it."
end

---@type tyche.Writer
function templates.card(writing, lines)
  local card, first = writing.definition, paragraph()
  local context = contexts.played(writing.game, card)
  local condition, effect_list = payments(card.playable, card.effect)
  context.now, context.foes = writing.now, writing.foes
  function context.explain(effect, clause) return with_power(writing, effect, clause) end
  -- An item in a row is seen to be one.
  first:add(card.item and not writing.now and sentence(message.term "item"))
  for _, flag in ipairs { "innate", "retain" } do first:add(card[flag] and sentence(message.term(flag))) end
  first:add(card.destroyable == false and INDESTRUCTIBLE)
  first:add(playability(context, card, condition))
  first:add(card.spend_all and say "Spend all your [Energy].")
  first:add(effects.sentences(context, effect_list))
  first:add(card.exhaust and sentence(message.term "exhaust"))
  lines:add(first:sentences())
  add_hooks(writing, lines)
end

---@type tyche.Writer
function templates.hazard(writing, lines)
  local hazard, first = writing.definition, paragraph()
  first:add(hazard.keeps_progress and writing.kind ~= "foe" and say "Keeps its [progress].")
  first:add(hazard.destroyable == false and INDESTRUCTIBLE)
  lines:add(first:sentences())
  add_hooks(writing, lines)
end

return templates
