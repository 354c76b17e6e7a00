-- What `tyche balance` compares: each change to the game, as a trial for each world.

local changes = {}

local KINDS = { "unlock", "card", "mod" }
local MAX_TRIALS = 10000

---@class tyche.Change
---@field kind "unlock"|"card"|"mod"
---@field id string
---@field trials table<string, tyche.Trial> by world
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

---Turns a copy of a baseline into the changed trial, and returns whether the change applies there.
---@alias tyche.TrialEdit fun(trial: tyche.Trial): boolean

---@type table<string, fun(change: tyche.Change, plan: tyche.Plan, game: tyche.Game): tyche.TrialEdit>
local EDITORS = {}

function EDITORS.card(change, plan, game)
  local card = game:definition("card", change.id)
  change.blank = not (card.effect[1] or card.on_draw[1] or card.on_end_of_turn[1] or next(card.keywords)) or nil
  return function(trial)
    trial.extra_cards = { table.unpack(trial.extra_cards) }
    for _ = 1, plan.options.copies do table.insert(trial.extra_cards, change.id) end
    return true
  end
end

function EDITORS.unlock(change, plan, game)
  local unlocks = filtered(plan.options.unlocks, function(id) return id ~= change.id end)
  change.in_baseline = #unlocks < #plan.options.unlocks or nil
  if not change.in_baseline then table.insert(unlocks, change.id) end
  -- Some unlocks cannot be active together, such as two starter decks.
  local allowed = pcall(game.setup, game, { world = plan.options.worlds[1], unlocks = unlocks })
  return function(trial)
    trial.unlocks = unlocks
    return allowed
  end
end

function EDITORS.mod(change, plan, game)
  local gone, load = { [change.id] = true }, { mod = {}, no_base = true, installed = false }
  for _, mod in ipairs(game.mods) do
    for dependency in pairs(mod.dependencies) do
      gone[mod.id] = gone[mod.id] or gone[dependency] and not mod.optional[dependency]
    end
    if not gone[mod.id] then table.insert(load.mod, mod.path) end
  end
  load.settings = require("tyche.host.settings").changed(game)
  for id in pairs(load.settings) do
    if gone[mod_of(id)] then load.settings[id] = nil end
  end
  table.insert(plan.loads, load)
  change.in_baseline = true
  local function remains(id) return not gone[mod_of(id)] end
  return function(trial)
    trial.load = #plan.loads
    trial.unlocks, trial.extra_cards = filtered(trial.unlocks, remains), filtered(trial.extra_cards, remains)
    return remains(trial.world)
  end
end

---@param game tyche.Game
---@return table<string, string[]> by kind
local function candidates_of(game)
  local mods = {}
  for _, mod in ipairs(game.mods) do mods[#mods + 1] = mod.id ~= "base" and mod.id or nil end
  local unlocks = filtered(game:ids("unlock"), function(id) return affects_runs(game, id) end)
  return { unlock = unlocks, card = game:ids("card"), mod = mods }
end

---@param game tyche.Game
---@param candidates table<string, string[]>
---@param words string[] of --compare
---@return fun(kind: string, id: string): boolean
local function wanted_by(game, candidates, words)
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
    if #words == 0 then return #candidates.mod == 0 or mod_of(id) ~= "base" end
    return wanted.all or wanted[kind .. "s"] or wanted[kind .. " " .. id]
  end
end

---Adds the changes that `words` ask for to the plan. With no words, that is what mods add to the base game.
---@param plan tyche.Plan
---@param game tyche.Game
---@param words string[]
function changes.plan(plan, game, words)
  local candidates = candidates_of(game)
  local wanted = wanted_by(game, candidates, words)
  plan.changes = {}
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(filtered(candidates[kind], function(id) return wanted(kind, id) end)) do
      local change = { kind = kind, id = id, trials = {} }
      local edit = EDITORS[kind](change, plan, game)
      for _, baseline in ipairs(plan.trials) do
        local trial = {}
        for field, value in pairs(baseline) do trial[field] = value end
        if edit(trial) then change.trials[trial.world], plan.stints = trial, plan.stints + 1 end
      end
      if next(change.trials) then table.insert(plan.changes, change) end
      if plan.stints > MAX_TRIALS then
        error(("that is more than %d comparisons; choose some with --compare and --world"):format(MAX_TRIALS), 0)
      end
    end
  end
end

return changes
