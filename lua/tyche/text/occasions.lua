-- What triggers and intercepts share: their filters in words, and the shape of their sentence.

local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local english = require "tyche.text.english"

local occasions = {}

---The cards that pass a power's `template` and `keyword`, without an article.
---@param game tyche.Game
---@param filter table
---@param noun string
---@return string
function occasions.filtered(game, filter, noun)
  local keyword = filter.keyword and english.name(game, "keyword", filter.keyword) .. " " or ""
  return keyword .. (filter.template and english.name(game, "template", filter.template) or noun)
end

---The holder of a `mine` power, with what the other filters ask of it.
---@param context tyche.TextContext
---@param power table
---@return string
function occasions.holder(context, power)
  local game, tests = context.game, {}
  tests[#tests + 1] = power.template and "is " .. english.name(game, "template", power.template)
  tests[#tests + 1] = power.keyword and "has " .. english.name(game, "keyword", power.keyword)
  return context.holder.name .. (tests[1] and (" (if it %s)"):format(english.list(tests)) or "")
end

---The card that a power is about: "an Icy hazard", "another card", "this item".
---@param context tyche.TextContext
---@param power table
---@param noun string
---@return string
function occasions.about(context, power, noun)
  local holder = context.holder
  if holder and power.mine then return occasions.holder(context, power) end
  local subject = occasions.filtered(context.game, power, noun)
  local could_be_holder = holder and (not holder.kind or noun:find(holder.kind) or holder.item and noun == "item")
  if power.mine == false and could_be_holder then return "another " .. subject end
  return power.template and not power.keyword and subject or english.indefinite(subject)
end

---@param game tyche.Game
---@param power table
---@return string
function occasions.keyword(game, power)
  return power.applied and english.name(game, "keyword", power.applied) or "a keyword"
end

---@param power table
---@return string
function occasions.cause(power)
  if power.by_effect == nil or power.by_effect == contexts.BY_EFFECT[power.on] then return "" end
  return power.by_effect and " through an effect" or " other than through an effect"
end

---@param context tyche.TextContext
---@param occasion string
---@param condition table|boolean|nil
---@param consequence fun(unconditional: boolean): string?
---@return string? sentence nil if it does nothing
function occasions.sentence(context, occasion, condition, consequence)
  local proviso = conditions.clause(context, condition)
  local clause = proviso and consequence(proviso == true)
  if not clause then return nil end
  return english.sentence(("%s, %s%s"):format(occasion, proviso == true and "" or "if " .. proviso .. ", ", clause))
end

return occasions
