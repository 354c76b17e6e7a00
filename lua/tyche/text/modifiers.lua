-- Card modifiers in words.

local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local message = require "tyche.message"
local names = require "tyche.text.names"
local occasions = require "tyche.text.occasions"
local quantities = require "tyche.text.quantities"
local sorted_keys = require "tyche.sorted_keys"

local say, say_in, plural_in = message.say, message.say_in, message.plural_in

---What is said of the cards, in the singular for the holder alone.
local CHANGES = {
  cost = plural_in("said of cards", "costs {it}", "cost {it}"),
  name = plural_in("said of cards", "is named {it}", "are named {it}"),
  keywords = plural_in("said of cards", "has {it}", "have {it}"),
  exhaust = plural_in("said of cards", "[exhaust|exhausts]", "[exhaust|exhaust]"),
  no_exhaust = plural_in("said of cards", "does not [exhaust|exhaust]", "do not [exhaust|exhaust]"),
  retain = plural_in("said of cards", "is [retain|retained]", "are [retain|retained]"),
  no_retain = plural_in("said of cards", "is not [retain|retained]", "are not [retain|retained]"),
  prepend = plural_in("said of cards", 'begins with "{it}"', 'begin with "{it}"'),
  replace = plural_in("said of cards", 'replaces its effect with "{it}"', 'replace their effect with "{it}"'),
  blank = plural_in("said of cards", "loses its effect", "lose their effect"),
  append = plural_in("said of cards", 'ends with "{it}"', 'end with "{it}"'),
  only_if = plural_in("said of cards", "can be played only if {it}", "can be played only if {it}"),
  never = plural_in("said of cards", "cannot be played", "cannot be played"),
}

---@param context tyche.TextContext
---@param modifier table
---@return tyche.Text? cost
local function cost_of(context, modifier)
  local fixed = amounts.fixed(context, modifier.add_cost, true)
  local added, parts = (modifier.add_energy_cost or 0) + (fixed or 0), {}
  local function difference(number, less)
    local pattern = modifier.among == "hazards"
      and (less and say "{number} less to clear" or say "{number} more to clear")
      or less and say "{number} less [Energy]" or say "{number} more [Energy]"
    return pattern { number = number }
  end
  parts[1] = modifier.energy_cost and say("{amount} [Energy]", { amount = math.max(0, modifier.energy_cost + added) })
    or amounts.change(context, added, difference)
  parts[#parts + 1] = not fixed and amounts.change(context, modifier.add_cost, difference) or nil
  return parts[1] and message.list(parts, say "{first}, then {second}")
end

---@param context tyche.TextContext
---@param modifier table
---@param count tyche.Text what the verbs agree with
---@return tyche.Text[] changes
local function changes_of(context, modifier, count)
  local game, changes, gained = context.game, {}, {}
  local function add(change, it) changes[#changes + 1] = it and CHANGES[change] { count = count, it = it } or nil end
  local function quote(change)
    local played = contexts.modified(game, modifier)
    played.foes = context.foes
    local text = effects.sentences(played, modifier[change])
    add(change, text ~= "" and message.capital(message.clause(text)))
    return text ~= ""
  end
  for _, id in ipairs(sorted_keys(modifier.add_keywords or {})) do
    gained[#gained + 1] = say("{amount} {name}", {
      amount = message.number(modifier.add_keywords[id], { signed = true }), name = names.of(game, "keyword", id),
    })
  end
  add("name", modifier.name and message.authored(modifier.name))
  add("cost", cost_of(context, modifier))
  for _, flag in ipairs { "exhaust", "retain" } do
    add(modifier[flag] and flag or "no_" .. flag, modifier[flag] ~= nil and "")
  end
  add("keywords", gained[1] and message.list(gained))
  quote "prepend"
  add("blank", modifier.replace and not quote "replace" and "")
  quote "append"
  local playable = conditions.clause(context, modifier.playable)
  if playable ~= true then add(playable and "only_if" or "never", playable or "") end
  return changes
end

---@param context tyche.TextContext
---@param modifier table
---@return tyche.Text
local function subject_of(context, modifier)
  local game, holder, sort = context.game, context.holder, contexts.subject(modifier, "modifier") --[[@as table]]
  if holder and modifier.mine then return occasions.holder(context, modifier) end
  local noun = contexts.sort(sort, "many") --[[@as tyche.Text]]
  if modifier.template then
    noun = say("{keyword} {noun}", { keyword = names.of(game, "template", modifier.template), noun = noun })
  end
  noun = quantities.qualified(game, modifier.keyword, noun)
  local is_other = modifier.mine == false and holder
    and (not holder.kind or contexts.noun(holder) == contexts.noun(sort))
  if sort.kind == "hazard" then return is_other and say("other {noun}", { noun = noun }) or noun end
  return (is_other and say "your other {noun}" or say "your {noun}") { noun = noun }
end

---@param game tyche.Game
---@param modifier table
---@param holder? tyche.Referent
---@param foes? boolean
---@return tyche.Text? clause nil if it does nothing
return function(game, modifier, holder, foes)
  local context = contexts.modifier(game, modifier, holder, modifier.template
    and names.of(game, "template", modifier.template))
  context.foes = foes
  local condition = conditions.clause(context, modifier.condition)
  local changes = changes_of(context, modifier, holder and modifier.mine and 1 or "many")
  if not condition or #changes == 0 then return nil end
  local pattern = condition == true and say "{cards} {changes}" or say "while {condition}, {cards} {changes}"
  return pattern {
    condition = condition ~= true and condition or nil, cards = subject_of(context, modifier),
    changes = message.list(changes, say_in("said of cards", "{first} and {second}"),
      say_in("list", "{first}, {second}")),
  }
end
