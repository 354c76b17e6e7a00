-- Effects in words. A kind that has no function here is worded by the phrase that the schema gives it.

local additions = require "tyche.text.additions"
local english = require "tyche.text.english"
local measures = require "tyche.text.measures"
local contexts = require "tyche.text.contexts"
local selected_cards = require "tyche.text.selections"

local effects = {}

local DESTINATIONS = additions.DESTINATIONS

local PHRASES = {}
for _, kind in ipairs(require("tyche.native").schema().effects) do PHRASES[kind.name] = english.clause(kind.phrase) end

-- The kind of definition that a field of this name refers to.
local REFERENCES = { resource = "counter", keyword = "keyword", template = "template", pool = "pool" }

---@param context tyche.TextContext
---@param effect table
---@param field string
---@return string
local function field_in_words(context, effect, field)
  local value = effect[field]
  if field == "cards" then return selected_cards(context, effect) end
  if REFERENCES[field] then return english.name(context.game, REFERENCES[field], value) end
  return field == "to" and DESTINATIONS[value] or tostring(value)
end

---Fills a phrase's gaps from the effect. The plural that follows a 1 loses its ending.
---@param context tyche.TextContext
---@param effect table
---@param phrase string
---@return string
local function fill(context, effect, phrase)
  return measures.scaled(context, effect.amount, function(amount)
    local numbers = setmetatable({ amount = amount }, { __index = effect })
    local agreed = phrase:gsub("({([%w_]+)}[%l ]- %l-[^siu ])s%f[%A]", function(singular, field)
      return numbers[field] == 1 and singular or nil
    end)
    return (agreed:gsub("{([%w_]+)}", function(field) return field_in_words(context, numbers, field) end))
  end)
end

---@type table<string, fun(context: tyche.TextContext, effect: table): string?>
local WORDINGS = {}

---@param context tyche.TextContext
---@param effect table
---@param recipient string? nil for the target that the player picks
---@param qualify fun(keyword: string): string the recipient, when only one with the bonus keyword gets any
---@return string
local function progress(context, effect, recipient, qualify)
  local function deal(amount, to)
    return measures.scaled(context, amount, function(number)
      return ("deal %d progress%s"):format(number, to and " to " .. to or "")
    end)
  end
  local bonus = effect.bonus
  if not bonus then return deal(effect.amount, recipient) end
  local keyword = english.name(context.game, "keyword", bonus.keyword)
  if effect.amount == 0 then return deal(bonus.amount, qualify(keyword)) end
  local extra = measures.scaled(context, bonus.amount, function(number) return ("%+d"):format(number) end)
  return ("%s (%s against %s)"):format(deal(effect.amount, recipient), extra, keyword)
end

function WORDINGS.deal_progress(context, effect)
  return progress(context, effect, context.aimed and context.self or nil, function(keyword)
    return context.aimed and ("%s if it has %s"):format(context.self, keyword)
      or english.indefinite(keyword .. " hazard")
  end)
end

function WORDINGS.deal_progress_all(context, effect)
  return progress(context, effect, "every hazard", function(keyword) return ("every %s hazard"):format(keyword) end)
end

function WORDINGS.draw(context, effect)
  local parts = {}
  for _, pile in ipairs { { effect.player, "card" }, { effect.world, "hazard" } } do
    if measures.fixed(context, pile[1]) ~= 0 then
      parts[#parts + 1] = measures.scaled(context, pile[1], function(count) return english.count(count, pile[2]) end)
    end
  end
  local plain = measures.fixed(context, effect.player) and measures.fixed(context, effect.world)
  return parts[1] and "draw " .. table.concat(parts, plain and " and " or ", then ")
end

function WORDINGS.lose(context, effect)
  local amount = effect.amount
  if type(amount) == "table" and amount.per == effect.resource and amount.each >= 1 and amount.base >= 0 then
    return "lose all your " .. english.name(context.game, "counter", effect.resource)
  end
  return fill(context, effect, PHRASES.lose)
end

function WORDINGS.offer_boon(context, effect)
  local offered = english.count(effect.offered_count, english.name(context.game, "pool", effect.pool) .. " card")
  local chosen = math.min(effect.choose_count, effect.offered_count)
  return ("choose %d of %s to add to %s"):format(chosen, offered, DESTINATIONS[effect.to])
end

function WORDINGS.destroy_self(context)
  return "destroy " .. context.self
end

function WORDINGS.exile(context, effect)
  return measures.scaled(context, effect.amount, function(count)
    return ("exile the top %s of %s"):format(count == 1 and "hazard" or count .. " hazards", DESTINATIONS.world)
  end)
end

function WORDINGS.thaw(context, effect)
  local single = effect.pick == "self" or effect.pick ~= "all" and effect.count == 1
  local price = effect.heat > 0 and (" for %d Heat%s"):format(effect.heat, single and "" or " each") or ""
  return fill(context, effect, PHRASES.thaw) .. price
end

function WORDINGS.script(_, effect)
  if effect.text == "" then return nil end
  return effect.text and english.clause(effect.text) or "resolve a special effect"
end

---@param context tyche.TextContext
---@param effect table
---@return string?
local function clause_of(context, effect)
  if contexts.is_idle(context, effect) then return nil end
  local wording = WORDINGS[effect.kind]
  local clause = not wording and fill(context, effect, PHRASES[effect.kind]) or wording and wording(context, effect)
  return clause and context.explain and context.explain(effect, clause) or clause
end

---The clauses of a list of effects, each with its effect. A run of equal clauses is counted.
---@param context tyche.TextContext
---@param list table[]
---@return { text: string, effect: table }[]
local function clauses_of(context, list)
  local clauses, previous, repeats, added = {}, nil, 0, {}
  for index, effect in ipairs(list) do
    local text, following = nil, list[index + 1]
    if effect.kind ~= "add_card" then
      text = clause_of(context, effect)
    else
      added[#added + 1] = effect
      if not following or following.kind ~= "add_card" or following.to ~= effect.to then
        text, added = additions.clause(context, added), {}
      end
    end
    if text and text == previous and effect.kind ~= "script" then
      repeats = repeats + 1
      local plain = text:find("^%l+ %d+ %a+$")
      clauses[#clauses].text = (plain and "%s %s" or "%s (%s)"):format(text, english.times(repeats))
    elseif text then
      clauses[#clauses + 1], previous, repeats = { text = text, effect = effect }, text, 1
    end
  end
  return clauses
end

---A list of effects as one clause, or nil if they do nothing. A branch among them is set off in brackets.
---@param context tyche.TextContext
---@param list table[]?
---@param last? boolean whether nothing follows in the sentence, so that a lone branch needs no brackets
---@return string?
function effects.clause(context, list, last)
  local clauses, texts, simple = clauses_of(context, list or {}), {}, true
  for index, clause in ipairs(clauses) do
    local branches = clause.effect.kind == "when" or clause.effect.kind == "choose"
    texts[index] = branches and not (last and #clauses == 1) and "(" .. clause.text .. ")" or clause.text
    simple = simple and not clause.text:find(",") and not clause.text:find(" and ")
  end
  return texts[1] and (simple and english.list(texts) or table.concat(texts, ", then "))
end

function WORDINGS.when(context, effect)
  local condition = measures.condition(context, effect.condition)
  if type(condition) == "boolean" then
    return effects.clause(context, condition and effect.effect or effect.otherwise, true)
  end
  local consequence, otherwise = effects.clause(context, effect.effect), effects.clause(context, effect.otherwise, true)
  if not consequence then return otherwise and ("unless %s, %s"):format(condition, otherwise) end
  return ("if %s, %s%s"):format(condition, consequence, otherwise and "; otherwise, " .. otherwise or "")
end

function WORDINGS.choose(context, effect)
  local branches = {}
  for index, branch in ipairs(effect) do branches[index] = effects.clause(context, branch) or "do nothing" end
  return "choose one: " .. table.concat(branches, "; or ")
end

---A list of effects as sentences; "" if they do nothing.
---@param context tyche.TextContext
---@param list table[]?
---@return string
function effects.sentences(context, list)
  local sentences, after_choice = {}, false
  for index, clause in ipairs(clauses_of(context, list or {})) do
    -- Without "then", what follows a choice would read as part of its last branch.
    sentences[index] = english.sentence(clause.effect.text or (after_choice and "then " or "") .. clause.text)
    after_choice = clause.effect.kind == "choose"
  end
  return table.concat(sentences, " ")
end

return effects
