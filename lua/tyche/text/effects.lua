-- Effects in words, and lists of them as clauses and sentences.

local additions = require "tyche.text.additions"
local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local message = require "tyche.message"
local payments = require "tyche.text.payments"
local placeholders = require "tyche.text.placeholders"
local selections = require "tyche.text.selections"

local say, say_in = message.say, message.say_in

local effects = {}

---How a clause is built, which decides what can follow it. A simple one has no shape. A "list" has parts, or a formula.
---One that is "open" could swallow what follows it, and so could "branches".
---@alias tyche.ClauseShape "list"|"open"|"branches"

---Gives an effect's clause, or nil if it does nothing.
---@alias tyche.Wording fun(context: tyche.TextContext, effect: table, cards?: any): tyche.Text?, tyche.ClauseShape?

---@class tyche.Clause
---@field text tyche.Text
---@field shape? tyche.ClauseShape
---@field effect table

---@type table<string, tyche.Wording>
local WORDINGS = {}
for _, group in ipairs {
  (require "tyche.text.handling"), (require "tyche.text.hits"), (require "tyche.text.plain_effects"),
} do
  for kind, wording in pairs(group) do WORDINGS[kind] = wording end
end

local THEN, OR = say "{first}, then {second}", say "{first}; or {second}"
local AND, COMMA = say_in("effects", "{first} and {second}"), say_in("effects", "{first}, {second}")
local NOTHING = say "do nothing"

---@param context tyche.TextContext
---@param effect table
---@return boolean
local function has_formula(context, effect)
  for _, field in ipairs { "amount", "value", "player", "world", "count", "top", "min", "max" } do
    if not amounts.fixed(context, effect[field]) then return true end
  end
  return false
end

---@param context tyche.TextContext
---@param effect table
---@return tyche.Text?
---@return tyche.ClauseShape?
local function clause_of(context, effect)
  if contexts.is_idle(context, effect) then return nil end
  context.named = false
  local clause, shape = WORDINGS[effect.kind](context, effect)
  if effect.count and effect.min then context.selected = { kind = effect.kind, sort = selections.sort(effect) } end
  local explained = clause and context.explain and context.explain(effect, clause)
  return explained or clause or nil, shape or (explained or has_formula(context, effect)) and "list" or nil
end

---The clauses of a list of effects, but for the silent ones. A run of equal clauses is counted.
---@param context tyche.TextContext
---@param all table[]
---@return tyche.Clause[]
local function clauses_of(context, all)
  local list, clauses, previous, repeats, added = {}, {}, nil, 0, {}
  for _, effect in ipairs(all) do list[#list + 1] = not effect.silent and effect or nil end
  for index, effect in ipairs(list) do
    local text, shape, following = nil, nil, list[index + 1]
    if effect.kind ~= "add_card" then
      text, shape = clause_of(context, effect)
    else
      added[#added + 1] = effect
      local goes_on = following and following.kind == "add_card"
        and additions.destination(context, following) == additions.destination(context, effect)
      if not goes_on then
        local is_simple
        text, is_simple = additions.clause(context, added)
        shape, added = not is_simple and "list" or nil, {}
      end
    end
    if text and effect.kind ~= "script" and message.same(text, previous) then
      repeats = repeats + 1
      local pattern = shape and say "{clause} ({times})" or say "{clause} {times}"
      clauses[#clauses].text = pattern { clause = text, times = amounts.times(repeats) }
    elseif text then
      clauses[#clauses + 1], previous, repeats = { text = text, effect = effect, shape = shape }, text, 1
    end
  end
  return clauses
end

---A list of effects as one clause, or nil if they do nothing. A branch among them is set off in brackets.
---@param context tyche.TextContext
---@param list table[]?
---@param last? boolean whether nothing follows in the sentence, so that a last branch needs no brackets
---@return tyche.Text?
---@return tyche.ClauseShape?
function effects.clause(context, list, last)
  local inside, texts, simple = contexts.inside(context), {}, true
  local clauses = clauses_of(inside, list or {})
  -- The list may not run, so whose selection was the last is no longer certain.
  if inside.selected ~= context.selected then context.selected = false end
  for index, clause in ipairs(clauses) do
    local needs_brackets = clause.shape and clause.shape ~= "list" and not (last and index == #clauses)
    texts[index] = needs_brackets and say("({text})", { text = clause.text }) or clause.text
    simple = simple and not clause.shape
  end
  if not texts[2] then return texts[1], texts[1] and clauses[1].shape end
  return simple and message.list(texts, AND, COMMA) or message.list(texts, THEN), "list"
end

function WORDINGS.when(context, effect)
  local condition = conditions.clause(context, effect.condition)
  if type(condition) == "boolean" then
    return effects.clause(context, condition and effect.effect or effect.otherwise, true)
  end
  local consequence, otherwise = effects.clause(context, effect.effect), effects.clause(context, effect.otherwise, true)
  local pattern = consequence and otherwise and say "if {condition}, {effect}; otherwise, {otherwise}"
    or consequence and say "if {condition}, {effect}" or otherwise and say "unless {condition}, {otherwise}"
  return pattern and pattern { condition = condition, effect = consequence, otherwise = otherwise }, "open"
end

function WORDINGS.option(context, effect)
  local asked, list, own = effect.condition, effect.effect, effect.text ~= "" and effect.text
  if not own then asked, list = payments(asked, list or {}) end
  local clause = own and message.clause(placeholders.fill(context.game, own, effect, context.now))
    or effects.clause(context, list) or NOTHING
  return conditions.only_if(clause, conditions.clause(context, asked)), "list"
end

---@param context tyche.TextContext
---@param branch table a list of effects, or one
---@return tyche.Text
local function branch_of(context, branch)
  return effects.clause(context, branch.kind and { branch } or branch) or NOTHING
end

function WORDINGS.choose(context, effect)
  local branches = {}
  for index, branch in ipairs(effect) do branches[index] = branch_of(context, branch) end
  return say("choose one: {branches}", { branches = message.list(branches, OR) }), "branches"
end

function WORDINGS.random(context, effect)
  local weights, total, even, branches = effect.weights or {}, 0, true, {}
  for _, weight in ipairs(weights) do total, even = total + weight, even and weight == weights[1] end
  for index, branch in ipairs(effect) do
    local clause = branch_of(context, branch)
    branches[index] = even and clause
      or say("{clause} ({weight} in {total})", { clause = clause, weight = weights[index], total = total })
  end
  return branches[1] and say("do one at random: {branches}", { branches = message.list(branches, OR) }), "branches"
end

function WORDINGS.loop(context, effect)
  local times, body = amounts.fixed(context, effect.times), effect.effect or {}
  if times and times <= 0 then return nil end
  if times and #body == 1 and body[1].kind == "add_card" and (body[1].count or 1) == 1 then
    return effects.clause(context, { setmetatable({ count = times }, { __index = body[1] }) })
  end
  local clause, shape = effects.clause(context, body, true)
  if not clause or times == 1 then return clause, shape end
  if shape then
    return say("do this {times}: {clause}", {
      times = amounts.of(context, effect, "times", amounts.times), clause = clause,
    }), "branches"
  end
  return amounts.of(context, effect, "times", function(count)
    return say("{clause} {times}", { clause = clause, times = amounts.times(count) })
  end), "list"
end

function WORDINGS.each(context, effect)
  local cards, body = selections.phrase(context, effect), effect.effect or {}
  local inside = contexts.each(context, selections.candidate(context, effect))
  local clause = effects.clause(inside, body, true)
  local only = clause and #body == 1 and body[1]
  -- One plain hit needs no pronoun, unless its amount speaks of the card too.
  if only and only.kind == "deal_progress" and not only.bonus then
    local direct = WORDINGS.hit(contexts.inside(inside), only, cards)
    if not message.holds(direct, inside.target.name --[[@as tyche.Message]]) then
      return direct, type(only.amount) == "table" and "list" or nil
    end
  end
  local is_chosen, is_one = effect.pick == "player", selections.is_single(context, effect)
  if not clause then return (is_chosen and say "choose {cards}" or say "count {cards}") { cards = cards } end
  local pattern = is_chosen and (is_one and say "choose {cards} and {effect}"
    or say "choose {cards} and, for each, {effect}")
    or (is_one or effect.pick == "all" and not effect.top) and say "for {cards}, {effect}"
    or say "for each of {cards}, {effect}"
  return pattern { cards = cards, effect = clause }, "open"
end

---A list of effects as sentences; "" if they do nothing.
---@param context tyche.TextContext
---@param list table[]?
---@return tyche.Text
function effects.sentences(context, list)
  local sentences, after_branches = {}, false
  for index, clause in ipairs(clauses_of(contexts.inside(context), list or {})) do
    local own = clause.effect.kind == "script" and clause.effect.text
    -- Without "then", what follows a choice would read as part of its last branch.
    local text = after_branches and say("then {clause}", { clause = clause.text }) or clause.text
    sentences[index], after_branches = message.sentence(own and message.authored(own) or text),
      clause.shape == "branches"
  end
  return sentences[1] and message.sentences(sentences) or ""
end

return effects
