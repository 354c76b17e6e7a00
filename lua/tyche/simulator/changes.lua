-- What `tyche balance` compares: each change to the game, as a trial for each world.

local plans = require "tyche.simulator.plan"
local settings = require "tyche.host.content.settings"
local troubles = require "tyche.simulator.troubles"

local changes = {}

local KINDS = { "unlock", "card", "mod" }

local HOOKS_AND_POWERS = { "on_draw", "on_end_of_turn", "triggers", "card_modifiers", "intercepts" }

---@class tyche.Change
---@field kind "unlock"|"card"|"mod"
---@field id string
---@field trials table<string, { with: integer, without: integer }> by world
---@field blank? true it is a card with no effect, hook, power or keyword
---@field passive? true it is a card that can act without being played
---@field same? true only names differ in all that a run can meet, so its two sides are one trial
---@field in_baseline? true the baseline has it, and the trials take it away

---@param list string[]
---@param keep fun(id: string): any
---@return string[]
local function filtered(list, keep)
  local kept = {}
  for _, id in ipairs(list) do kept[#kept + 1] = keep(id) and id or nil end
  return kept
end

---@param id string
---@return string
local function mod_of(id)
  return id:match("^[^:]*")
end

---Whether the unlock does more than open a world or a hero, which only a profile notices.
---@param game tyche.Game
---@param id string
---@return boolean
local function affects_runs(game, id)
  return not require("tyche.host.content.unlock_rules").is_passive(game:definition("unlock", id))
end

---@param definition table of a card or a keyword
---@return boolean
local function has_hook_or_power(definition)
  return filtered(HOOKS_AND_POWERS, function(field) return (definition[field] or {})[1] end)[1] ~= nil
end

---Whether a card can act without being played. One that has only keywords is there to be counted.
---@param game tyche.Game
---@param card table
---@return boolean
local function is_passive(game, card)
  for keyword in pairs(card.keywords) do
    if not card.effect[1] or keyword:find(":") and has_hook_or_power(game:definition("keyword", keyword)) then
      return true
    end
  end
  return has_hook_or_power(card)
end

---Gives the fields in which a change's trial differs from a baseline, or nil where the change does not apply.
---@alias tyche.TrialEdit fun(baseline: tyche.Trial): table?

---@type table<string, fun(change: tyche.Change, plan: tyche.Plan, game: tyche.Game): tyche.TrialEdit>
local EDITORS = {}

function EDITORS.card(change, plan, game)
  local card = game:definition("card", change.id)
  change.passive = is_passive(game, card) or nil
  change.blank = not (card.effect[1] or change.passive) or nil
  local deck = troubles.options_with(plan.options, "card", { change.id }).cards
  table.sort(deck)
  return function() return { extra_cards = deck } end
end

function EDITORS.unlock(change, plan, game)
  local unlocks = filtered(plan.options.unlocks, function(id) return id ~= change.id end)
  change.in_baseline = #unlocks < #plan.options.unlocks and not plan.options.against or nil
  if not change.in_baseline then table.insert(unlocks, change.id) end
  -- Some unlocks cannot be active together, such as two starter decks.
  local allowed = pcall(game.setup, game, { world = plan.options.worlds[1], unlocks = unlocks })
  return function() return allowed and { unlocks = unlocks } or nil end
end

function EDITORS.mod(change, plan, game)
  if plan.options.against then return function() return {} end end
  local gone = { [change.id] = true }
  for _, mod in ipairs(game.mods) do
    for dependency in pairs(mod.dependencies) do
      if gone[dependency] and not mod.optional[dependency] then gone[mod.id] = true end
    end
  end
  local values = settings.changed(game)
  for id in pairs(values) do
    if gone[mod_of(id)] then values[id] = nil end
  end
  local load = plans.load(plan, { mod = {}, without = gone, no_base = true, installed = false, settings = values })
  change.in_baseline = true
  local function remains(id) return not gone[mod_of(id)] end
  return function(trial)
    if not remains(trial.world) then return nil end
    local unlocks, cards = filtered(trial.unlocks, remains), filtered(trial.extra_cards, remains)
    return { load = load, unlocks = unlocks, extra_cards = cards }
  end
end

---The same trial in the old version, less what that lacks.
---@param old tyche.OldVersion
---@param trial tyche.Trial
---@return table? edits nil if it lacks the world or the hero
local function in_old_version(old, trial)
  local edits = { load = old.load, world = old.id("world", trial.world), unlocks = {}, extra_cards = {} }
  edits.hero = trial.hero and old.id("hero", trial.hero)
  for field, kind in pairs { unlocks = "unlock", extra_cards = "card" } do
    for _, id in ipairs(trial[field]) do edits[field][#edits[field] + 1] = old.id(kind, id) end
  end
  return edits.world and (edits.hero or not trial.hero) and edits or nil
end

---The expert learns the old version, which is likely to be in its cache, and adapts to the edit. It knows cards partly
---by their ids, so if some may have been renamed it learns both versions afresh.
---@param plan tyche.Plan
---@param baseline integer
---@param old tyche.OldVersion
---@return integer trial the same in the old version
local function old_baseline(plan, baseline, old)
  local trial = plan.trials[baseline]
  local index = plans.variant(plan, baseline, assert(in_old_version(old, trial)), true)
  if not old.renames(trial, plan.trials[index]) then trial.baseline = index end
  return index
end

---@param plan tyche.Plan
---@param change tyche.Change
---@param baseline integer
---@param edits table
---@param old? tyche.OldVersion
---@return { with: integer, without: integer }?
local function trials_of(plan, change, baseline, edits, old)
  local edited = plans.edited(plan.trials[baseline], edits)
  local old_edits = old and in_old_version(old, edited)
  if old and not old_edits then return nil end
  local changed = next(edits) and plans.variant(plan, baseline, edits) or baseline
  if not (old and old_edits) then
    return change.in_baseline and { with = baseline, without = changed } or { with = changed, without = baseline }
  end
  if old.is_same(edited, plans.edited(edited, old_edits)) then return { with = changed, without = changed } end
  local before = old_baseline(plan, baseline, old)
  return { with = changed, without = next(edits) and plans.variant(plan, before, old_edits) or before }
end

---@param game tyche.Game
---@param old? tyche.OldVersion
---@return table<string, string[]> by kind
local function candidates_of(game, old)
  local mods = { old and old.mod }
  for _, mod in ipairs(old and {} or game.mods) do mods[#mods + 1] = mod.id ~= "base" and mod.id or nil end
  local unlocks = filtered(game:ids("unlock"), function(id) return affects_runs(game, id) end)
  return { unlock = unlocks, card = game:ids("card"), mod = mods }
end

---@param game tyche.Game
---@param candidates table<string, string[]>
---@param words string[] of --compare
---@param old? tyche.OldVersion
---@return fun(kind: string, id: string): boolean
local function wanted_by(game, candidates, words, old)
  local wanted = {}
  for _, word in ipairs(words) do
    local unlock, card = game:find("unlock", word), game:find("card", word)
    local mod = filtered(candidates.mod, function(id) return id == word end)[1]
    if not (unlock or card or mod or word == "all" or candidates[word:match("^(.*)s$")]) then
      local _, reason = game:find("card", word)
      error("--compare takes all, unlocks, cards, mods, or the id of an unlock, a card or a mod: " .. reason, 0)
    end
    wanted[word] = true
    for kind, id in pairs { unlock = unlock, card = card, mod = mod } do wanted[kind .. " " .. id] = true end
  end
  return function(kind, id)
    if #words == 0 and old then return kind == "mod" or mod_of(id) == old.mod and old.differs(kind, id) end
    if #words == 0 then return #candidates.mod == 0 or mod_of(id) ~= "base" end
    return wanted.all or wanted[kind .. "s"] or wanted[kind .. " " .. id]
  end
end

---Adds the changes that `words` ask for to the plan. With no words, that is what mods add to the base game, or what
---differs from the old version and can be met.
---@param plan tyche.Plan
---@param game tyche.Game
---@param words string[]
---@param old? tyche.OldVersion to compare each change with, in place of its absence
function changes.plan(plan, game, words, old)
  local candidates = candidates_of(game, old)
  local wanted = wanted_by(game, candidates, words, old)
  plan.changes = {}
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(filtered(candidates[kind], function(id) return wanted(kind, id) end)) do
      local change = { kind = kind, id = id, trials = {} }
      local edit, differs = EDITORS[kind](change, plan, game), false
      for baseline, world in ipairs(plan.options.worlds) do
        local is_met = not (old and kind == "card" and #words == 0) or old.can_meet(plan.trials[baseline], id)
        local edits = is_met and edit(plan.trials[baseline]) or nil
        local trials = edits and trials_of(plan, change, baseline, edits, old)
        change.trials[world], differs = trials, differs or trials ~= nil and trials.with ~= trials.without
      end
      change.same = not differs or nil
      if next(change.trials) then table.insert(plan.changes, change) end
    end
  end
end

return changes
