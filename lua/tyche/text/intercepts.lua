-- Intercepts in words.

local amounts = require "tyche.text.amounts"
local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local english = require "tyche.text.english"
local occasions = require "tyche.text.occasions"
local AMOUNTS = require("tyche.text.quantities").INTERCEPTED

-- The first is for any source, and the second for one that the filters narrow.
local OCCASIONS = {
  progress = { "whenever you would deal progress{to}", "whenever {source} would deal progress{to}" },
  damage = { "whenever you would take damage", "whenever {source} would damage you" },
  hp_loss = { "whenever you would lose HP", "whenever {source} would make you lose HP" },
  heal = { "whenever you would heal", "whenever {source} would heal you" },
  gain = { "whenever you would gain {resource}", "whenever {source} would give you {resource}" },
  draw = { "whenever you would draw cards", "whenever {source} would make you draw cards" },
  keyword = { "whenever {about} would gain {keyword}", "whenever {source} would apply {keyword} to {about}" },
  play = { "whenever you play {about}", "whenever {source} plays {about}" },
  end_turn = { "before each turn ends", "before {source} ends the turn" },
  death = { "whenever your HP reaches 0", "whenever {source} brings your HP to 0" },
}

local PERCENTS = { [0] = "reduce %s to 0", [50] = "halve %s", [200] = "double %s", [300] = "triple %s" }

---@param context tyche.TextContext
---@param intercept table
---@return string? source nil if it may be anything
local function source_of(context, intercept)
  local keyword = intercept.source_keyword and english.name(context.game, "keyword", intercept.source_keyword)
  local noun = intercept.source or "card or hazard"
  local narrowed = intercept.template or intercept.keyword or context.holder and intercept.mine ~= nil
  if not (contexts.is_about_source(intercept.on) and narrowed) then
    return (keyword or intercept.source) and english.indefinite((keyword and keyword .. " " or "") .. noun)
  end
  if intercept.mine == false and not (intercept.template or intercept.keyword or keyword or intercept.source) then
    return "anything but " .. context.holder.name
  end
  return occasions.about(context, intercept, noun) .. (keyword and " with " .. keyword or "")
end

---@param context tyche.TextContext
---@param intercept table
---@return string
local function occasion_of(context, intercept)
  local game, on, source = context.game, intercept.on, source_of(context, intercept)
  local about = occasions.about(context, intercept, contexts.noun(contexts.subject(intercept, "intercept") or {}))
  local mentioned = about ~= "a hazard" or (intercept.effect or {})[1] or intercept.condition
  local phrase = english.fill(OCCASIONS[on][source and 2 or 1], {
    source = source, about = about, to = mentioned and " to " .. about or "",
    keyword = occasions.keyword(game, intercept),
    resource = intercept.resource and english.name(game, "counter", intercept.resource) or "any resource",
  })
  if on == "draw" and intercept.by_effect == false and not source then return "whenever you refill your hand" end
  -- Only an effect has a source.
  return phrase .. (source and intercept.by_effect and "" or occasions.cause(intercept))
end

---@param context tyche.TextContext
---@param percent tyche.Amount
---@param what string
---@return string?
local function scaling(context, percent, what)
  local fixed = amounts.fixed(context, percent)
  if not fixed then
    return amounts.scaled(context, percent, function(number) return ("scale %s to %s%%"):format(what, number) end)
  end
  if PERCENTS[fixed] or fixed == 100 then return PERCENTS[fixed] and PERCENTS[fixed]:format(what) end
  return ("%s %s by %d%%"):format(fixed < 100 and "reduce" or "increase", what, math.abs(fixed - 100))
end

---What an intercept does to the amount, as clauses.
---@param context tyche.TextContext
---@param intercept table
---@param unconditional boolean
---@return string[]
local function changes_of(context, intercept, unconditional)
  local changes, on = {}, intercept.on
  if not AMOUNTS[on] then return changes end
  local function what()
    if on == "play" then return "the number of times it resolves" end
    if changes[1] or unconditional and on ~= "draw" and on ~= "keyword" then return "it" end
    return on == "draw" and "the draw" or "the " .. AMOUNTS[on]
  end
  changes[1] = amounts.change(context, intercept.add, function(number, less)
    if on ~= "play" then return ("%s %s by %s"):format(less and "reduce" or "increase", what(), number) end
    return ("resolve it %s"):format(english.count(number, less and "fewer time" or "more time"))
  end)
  changes[#changes + 1] = intercept.percent and scaling(context, intercept.percent, what())
  changes[#changes + 1] = intercept.at_most and amounts.scaled(context, intercept.at_most, function(number)
    return ("%s %s to %s"):format(number == 0 and "reduce" or "limit", what(), number)
  end)
  return changes
end

---Whether a clause reads well after "first".
---@param clause string
---@return boolean
local function is_plain(clause)
  local word = clause:match("^%l*")
  return not (word == "" or word == "if" or word == "unless" or word == "for" or clause:find("cancel "))
end

---@param game tyche.Game
---@param intercept table
---@param holder? tyche.Referent
---@return string? sentence nil if it does nothing
return function(game, intercept, holder)
  if intercept.mine and not contexts.subject(intercept, "intercept") then return nil end
  local context = contexts.intercept(game, intercept, holder)
  local occasion = occasion_of(context, intercept)
  local forbids = intercept.at_most == 0 and intercept.condition == nil and not (intercept.effect or {})[1]
  if forbids and occasion:find("^whenever you would ") then
    return english.sentence((occasion:gsub("^whenever you would", "you cannot")))
  end
  return occasions.sentence(context, occasion, intercept.condition, function(unconditional)
    local changes = changes_of(context, intercept, unconditional)
    context.changed = true
    local effect = effects.clause(context, intercept.effect, unconditional)
    local is_prelude = effect and not changes[1] and AMOUNTS[intercept.on] and is_plain(effect)
    changes[#changes + 1] = is_prelude and "first " .. effect or effect
    return changes[1] and table.concat(changes, ", then ")
  end)
end
