-- Effects in words, and lists of them as clauses and sentences.

local HANDLING = require "tyche.text.handling"
local additions = require "tyche.text.additions"
local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local english = require "tyche.text.english"
local payments = require "tyche.text.payments"
local selections = require "tyche.text.selections"

local effects = {}

---Each gives a clause, or nil if the effect does nothing. A second result says that the clause has parts, which could
---swallow what follows it: "branches", or else true.
---@type table<string, fun(context: tyche.TextContext, effect: table): string?, (boolean|"branches")?>
local WORDINGS = require "tyche.text.plain_effects"

---@param context tyche.TextContext
---@param effect table
---@return string?
---@return (boolean|"branches")? open
local function clause_of(context, effect)
  if contexts.is_idle(context, effect) then return nil end
  local handling = HANDLING[effect.kind]
  local clause, open = (WORDINGS[effect.kind] or handling.clause)(context, effect)
  if handling then context.selected = selections.noun(effect) .. " " .. handling.done end
  return clause and context.explain and context.explain(effect, clause) or clause, open
end

---The clauses of a list of effects, each with its effect. A run of equal clauses is counted.
---@param context tyche.TextContext
---@param list table[]
---@return { text: string, effect: table, open: (boolean|"branches")? }[]
local function clauses_of(context, list)
  local clauses, previous, repeats, added = {}, nil, 0, {}
  for index, effect in ipairs(list) do
    local text, open, following = nil, nil, list[index + 1]
    if effect.kind ~= "add_card" then
      text, open = clause_of(context, effect)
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
      clauses[#clauses + 1], previous, repeats = { text = text, effect = effect, open = open }, text, 1
    end
  end
  return clauses
end

---@param clause string
---@return boolean
local function is_simple(clause)
  return not clause:find(",") and not clause:find(" and ")
end

---A list of effects as one clause, or nil if they do nothing. A branch among them is set off in brackets.
---@param context tyche.TextContext
---@param list table[]?
---@param last? boolean whether nothing follows in the sentence, so that a last branch needs no brackets
---@return string?
function effects.clause(context, list, last)
  local inside, texts, simple = contexts.inside(context), {}, true
  local clauses = clauses_of(inside, list or {})
  -- The list may not run, so whose selection was the last is no longer certain.
  if inside.selected ~= context.selected then context.selected = false end
  for index, clause in ipairs(clauses) do
    local is_final = last and index == #clauses and (index == 1 or not is_simple(clause.text))
    texts[index] = clause.open and not is_final and "(" .. clause.text .. ")" or clause.text
    simple = simple and is_simple(clause.text)
  end
  return texts[1] and (simple and english.list(texts) or table.concat(texts, ", then "))
end

function WORDINGS.when(context, effect)
  local condition = conditions.clause(context, effect.condition)
  if type(condition) == "boolean" then
    return effects.clause(context, condition and effect.effect or effect.otherwise, true), true
  end
  local consequence, otherwise = effects.clause(context, effect.effect), effects.clause(context, effect.otherwise, true)
  if not consequence then return otherwise and ("unless %s, %s"):format(condition, otherwise), true end
  return ("if %s, %s%s"):format(condition, consequence, otherwise and "; otherwise, " .. otherwise or ""), true
end

function WORDINGS.option(context, effect)
  local asked, list, own = effect.condition, effect.effect, effect.text ~= "" and effect.text
  if not own then asked, list = payments(asked, list or {}) end
  local condition = conditions.clause(context, asked)
  local clause = own and english.clause(own) or effects.clause(context, list) or "do nothing"
  return condition == true and clause or ("%s (%s)"):format(clause, condition and "only if " .. condition or "never")
end

---@param context tyche.TextContext
---@param branch table a list of effects, or one
---@return string
function effects.branch(context, branch)
  return effects.clause(context, branch.kind and { branch } or branch) or "do nothing"
end

function WORDINGS.choose(context, effect)
  local branches = {}
  for index, branch in ipairs(effect) do branches[index] = effects.branch(context, branch) end
  return "choose one: " .. table.concat(branches, "; or "), "branches"
end

function WORDINGS.random(context, effect)
  local weights, total, even, branches = effect.weights or {}, 0, true, {}
  for _, weight in ipairs(weights) do total, even = total + weight, even and weight == weights[1] end
  for index, branch in ipairs(effect) do
    local odds = even and "" or (" (%d in %d)"):format(weights[index], total)
    branches[index] = effects.branch(context, branch) .. odds
  end
  return branches[1] and "do one at random: " .. table.concat(branches, "; or "), "branches"
end

function WORDINGS.loop(context, effect)
  local times, body = amounts.fixed(context, effect.times), effect.effect or {}
  if times and times <= 0 then return nil end
  if times and times <= 64 and #body == 1 and body[1].kind == "add_card" then
    local copies = {}
    for index = 1, times do copies[index] = body[1] end
    return additions.clause(context, copies)
  end
  local clause = effects.clause(context, body, true)
  if not clause or times == 1 then return clause, true end
  local often = amounts.of(context, effect, "times", english.times)
  if is_simple(clause) and is_simple(often) and not clause:find(" for e") then return clause .. " " .. often end
  return ("do this %s: %s"):format(often, clause), "branches"
end

function WORDINGS.each(context, effect)
  local cards, body = selections.phrase(context, effect), effect.effect or {}
  local candidate = selections.candidate(context, effect)
  local inside = contexts.each(context, candidate)
  -- One plain hit needs no pronoun.
  if #body == 1 and body[1].kind == "deal_progress" and not body[1].bonus then
    inside.target.name = "\0"
    local clause, mentions = (effects.clause(inside, body) or ""):gsub("\0", function() return cards end)
    if mentions == 1 then return clause end
    inside.target.name = "it"
  end
  local clause = effects.clause(inside, body, true)
  if not clause then return effect.pick == "player" and "choose " .. cards or "count " .. cards end
  if effect.pick ~= "player" then
    return (cards:find("^every ") or selections.is_single(effect)) and ("for %s, %s"):format(cards, clause)
      or ("for each of %s, %s"):format(cards, clause), true
  end
  return ("choose %s and%s %s"):format(cards, effect.count == 1 and "" or ", for each,", clause), true
end

---A list of effects as sentences; "" if they do nothing.
---@param context tyche.TextContext
---@param list table[]?
---@return string
function effects.sentences(context, list)
  local sentences, after_branches = {}, false
  for index, clause in ipairs(clauses_of(contexts.inside(context), list or {})) do
    local own = clause.effect.kind == "script" and clause.effect.text
    -- Without "then", what follows a choice would read as part of its last branch.
    sentences[index] = english.sentence(own or (after_branches and "then " or "") .. clause.text)
    after_branches = clause.open == "branches"
  end
  return table.concat(sentences, " ")
end

return effects
