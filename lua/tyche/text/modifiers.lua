-- Card modifiers in words.

local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local english = require "tyche.text.english"
local occasions = require "tyche.text.occasions"
local sorted_keys = require "tyche.sorted_keys"

---Gives a verb phrase for the modifier's subject, from a pattern for `english.fill` whose one gap is {it}.
---@alias tyche.Predicate fun(pattern: string, it?: any): string

---@param context tyche.TextContext
---@param modifier table
---@param say tyche.Predicate
---@return string?
local function cost_change(context, modifier, say)
  local fixed = amounts.fixed(context, modifier.add_cost, true)
  local added, parts = (modifier.add_energy_cost or 0) + (fixed or 0), {}
  local function difference(number, less)
    local unit = modifier.among == "hazards" and "to clear" or "Energy"
    return ("%s %s %s"):format(number, less and "less" or "more", unit)
  end
  parts[1] = modifier.energy_cost and ("%d Energy"):format(math.max(0, modifier.energy_cost + added))
    or amounts.change(context, added, difference)
  parts[#parts + 1] = not fixed and amounts.change(context, modifier.add_cost, difference) or nil
  return parts[1] and say("[costs|cost] {it}", table.concat(parts, ", then "))
end

---@param context tyche.TextContext
---@param modifier table
---@param say tyche.Predicate
---@return string[] changes
local function changes_of(context, modifier, say)
  local game, changes, keywords = context.game, {}, {}
  for index, id in ipairs(sorted_keys(modifier.add_keywords or {})) do
    keywords[index] = ("%+d %s"):format(modifier.add_keywords[id], english.name(game, "keyword", id))
  end
  local function add(wanted, pattern, it) changes[#changes + 1] = wanted and say(pattern, it) or nil end
  local function quote(verb, list)
    local text = effects.sentences(contexts.modified(game, modifier), list)
    add(text ~= "", verb .. ' "{it}"', (text:gsub("%.$", "")))
    return text ~= ""
  end
  add(modifier.name, "[is|are] named {it}", modifier.name)
  changes[#changes + 1] = cost_change(context, modifier, say)
  add(modifier.exhaust ~= nil, modifier.exhaust and "[exhausts|exhaust]" or "[does|do] not exhaust")
  add(modifier.retain ~= nil, modifier.retain and "[is|are] retained" or "[is|are] not retained")
  add(keywords[1], "[has|have] {it}", english.list(keywords))
  quote("[begins|begin] with", modifier.prepend)
  add(modifier.replace and not quote("[replaces its|replace their] effect with", modifier.replace),
    "[loses its|lose their] effect")
  quote("[ends|end] with", modifier.append)
  local playable = conditions.clause(context, modifier.playable)
  add(playable ~= true, playable and "can be played only if {it}" or "cannot be played", playable)
  return changes
end

---@param context tyche.TextContext
---@param modifier table
---@return string
local function subject_of(context, modifier)
  if context.holder and modifier.mine then return occasions.holder(context, modifier) end
  local among, holder = modifier.among or "cards", context.holder
  local could_be_holder = holder and (not holder.kind or contexts.noun(holder) .. "s" == among)
  return (among == "hazards" and "" or "your ") .. (modifier.mine == false and could_be_holder and "other " or "")
    .. occasions.filtered(context.game, modifier, among) .. (modifier.template and " " .. among or "")
end

---@param game tyche.Game
---@param modifier table
---@param holder? tyche.Referent
---@return string? sentence nil if it does nothing
return function(game, modifier, holder)
  local name = modifier.template and english.name(game, "template", modifier.template)
  local context, plural = contexts.modifier(game, modifier, holder, name), not (holder and modifier.mine)
  local condition = conditions.clause(context, modifier.condition)
  local changes = changes_of(context, modifier, function(pattern, it)
    return english.fill(pattern, { it = it }, plural)
  end)
  if not condition or #changes == 0 then return nil end
  local scope = condition == true and "" or ("while %s, "):format(condition)
  return english.sentence(("%s%s %s"):format(scope, subject_of(context, modifier), english.list(changes)))
end
