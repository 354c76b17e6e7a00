-- What `tyche balance` compares: each change to the game, as a trial for each world.

local plans = require "tyche.simulator.plan"
local settings = require "tyche.host.settings"
local troubles = require "tyche.simulator.troubles"

local changes = {}

local KINDS = { "unlock", "card", "mod" }

---@class tyche.Change
---@field kind "unlock"|"card"|"mod"
---@field id string
---@field trials table<string, { with: integer, without: integer }> by world
---@field blank? true it is a card with no effect, hook or keyword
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

---Whether the unlock does more than open a world, which only a profile notices.
---@param game tyche.Game
---@param id string
---@return boolean
local function affects_runs(game, id)
  local effects = game:definition("unlock", id).effect
  for _, effect in ipairs(effects) do
    if effect.kind ~= "world_unlock" then return true end
  end
  return #effects == 0
end

---Gives the fields in which a change's trial differs from a baseline, or nil where the change does not apply.
---@alias tyche.TrialEdit fun(baseline: tyche.Trial): table?

---@type table<string, fun(change: tyche.Change, plan: tyche.Plan, game: tyche.Game): tyche.TrialEdit>
local EDITORS = {}

function EDITORS.card(change, plan, game)
  local card = game:definition("card", change.id)
  change.blank = not (card.effect[1] or card.on_draw[1] or card.on_end_of_turn[1] or next(card.keywords)) or nil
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
---@return table? edits nil if it lacks the world
local function in_old_version(old, trial)
  local edits = { load = old.load, world = old.id("world", trial.world), unlocks = {}, extra_cards = {} }
  for field, kind in pairs { unlocks = "unlock", extra_cards = "card" } do
    for _, id in ipairs(trial[field]) do edits[field][#edits[field] + 1] = old.id(kind, id) end
  end
  return edits.world and edits
end

---@param plan tyche.Plan
---@param change tyche.Change
---@param baseline integer
---@param edits table
---@param old? tyche.OldVersion
---@return { with: integer, without: integer }?
local function trials_of(plan, change, baseline, edits, old)
  local old_edits = old and in_old_version(old, plans.edited(plan.trials[baseline], edits))
  if old and not old_edits then return nil end
  local changed = next(edits) and plans.variant(plan, baseline, edits) or baseline
  if old_edits then return { with = changed, without = plans.variant(plan, baseline, old_edits) } end
  return change.in_baseline and { with = baseline, without = changed } or { with = changed, without = baseline }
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
    if #words == 0 and old then return kind == "mod" or mod_of(id) == old.mod and old.differs(id) end
    if #words == 0 then return #candidates.mod == 0 or mod_of(id) ~= "base" end
    return wanted.all or wanted[kind .. "s"] or wanted[kind .. " " .. id]
  end
end

---Adds the changes that `words` ask for to the plan. With no words, that is what mods add to the base game, or what
---differs from the old version.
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
      local edit = EDITORS[kind](change, plan, game)
      for baseline, world in ipairs(plan.options.worlds) do
        local edits = edit(plan.trials[baseline])
        change.trials[world] = edits and trials_of(plan, change, baseline, edits, old)
      end
      if next(change.trials) then table.insert(plan.changes, change) end
    end
  end
end

return changes
