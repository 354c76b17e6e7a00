-- What triggers and intercepts share: their filters in words, and the shape of their sentence.

local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local message = require "tyche.message"
local names = require "tyche.text.names"
local quantities = require "tyche.text.quantities"
local selections = require "tyche.text.selections"

local say = message.say

local occasions = {}

local ANY = say "a {noun}"

---The cards that pass a power's `template` and `keyword`, without an article.
---@param game tyche.Game
---@param filter table
---@param noun tyche.Text
---@return tyche.Text
function occasions.filtered(game, filter, noun)
  return quantities.qualified(game, filter.keyword, filter.template and names.of(game, "template", filter.template)
    or noun)
end

---The holder of a `mine` power, with what the other filters ask of it.
---@param context tyche.TextContext
---@param power table
---@return tyche.Text
function occasions.holder(context, power)
  local tests = selections.tests(context.game, power.template, power.keyword)
  return conditions.only_if(context.holder.name, not tests[1] or conditions.all(tests))
end

---Whether a power's filters say more of the card that it is about than its event does.
---@param context tyche.TextContext
---@param power table
---@return boolean
function occasions.is_narrowed(context, power)
  return (power.template or power.keyword or power.about) ~= nil or context.holder ~= nil and power.mine ~= nil
end

---The card that a power is about: "an Icy hazard", "another card", "this item".
---@param context tyche.TextContext
---@param power table
---@param sort table what is known of it
---@return tyche.Text
function occasions.about(context, power, sort)
  local holder = context.holder
  if holder and power.mine then return occasions.holder(context, power) end
  if sort.kind == "hero" and not (power.template or power.keyword) then return contexts.HERO.name end
  local is_any_card = not sort.kind and (power.on == "price" or contexts.is_own_event(power.on))
  local noun = occasions.filtered(context.game, power, is_any_card and message.term "card" or contexts.sort(sort))
  local could_be_holder = holder and (not holder.kind or not sort.kind or holder.kind == sort.kind)
  if power.mine == false and could_be_holder then return say("another {noun}", { noun = noun }) end
  return power.template and not power.keyword and noun or ANY { noun = noun }
end

---What a power's `dealer`, `source` and `source_keyword` ask for; nil if it may be anything.
---@param context tyche.TextContext
---@param power table
---@return tyche.Text?
function occasions.source(context, power)
  if power.dealer ~= nil and context.holder then
    local pattern = power.dealer and say "an attack by {who}" or say "anything but an attack by {who}"
    return pattern { who = context.holder.name }
  end
  if power.source == "hero" and not power.source_keyword then return contexts.HERO.name end
  if not (power.source or power.source_keyword) then return nil end
  local noun = contexts.sort { kind = power.source }
  return ANY { noun = quantities.qualified(context.game, power.source_keyword, noun) }
end

---The parts that the messages of occasions can have, but for `it` and `source`.
---@param game tyche.Game
---@param power table
---@return table<string, tyche.Text?>
function occasions.parts(game, power)
  return {
    keyword = power.applied and names.of(game, "keyword", power.applied) or say "a keyword",
    resource = power.resource and names.of(game, "counter", power.resource) or say "any resource",
    command = power.command and names.part(game, "commands", power.command) or say "a command",
    event = contexts.is_own_event(power.on) and names.of(game, "event", power.on) or nil,
  }
end

---@param power table
---@param occasion tyche.Text
---@return tyche.Text
function occasions.with_cause(power, occasion)
  if power.by_effect == nil or power.by_effect == contexts.BY_EFFECT[power.on] then return occasion end
  local pattern = power.by_effect and say "{occasion} through an effect"
    or say "{occasion} other than through an effect"
  return pattern { occasion = occasion }
end

---@param context tyche.TextContext
---@param occasion tyche.Text
---@param condition table|boolean|nil
---@param consequence fun(unconditional: boolean): tyche.Text?
---@return tyche.Text? clause nil if it does nothing
function occasions.clause(context, occasion, condition, consequence)
  local proviso = conditions.clause(context, condition) --[[@as any]]
  local clause = proviso and consequence(proviso == true)
  if not clause then return nil end
  if proviso == true then return say("{occasion}, {effect}", { occasion = occasion, effect = clause }) end
  return say("{occasion}, if {condition}, {effect}", { occasion = occasion, condition = proviso, effect = clause })
end

return occasions
