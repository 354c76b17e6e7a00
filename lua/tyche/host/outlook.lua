-- A card's text with what its amounts come to now, and a hazard's next intent with its numbers after intercepts.

local Sight = require "tyche.host.sight"
local rules = require "tyche.text.rules"
local state = require "tyche.host.state"

---@class tyche.Outlook
---@field text string its rules, apart from its upgrade and a hazard's intents
---@field intent? string what it does next

---Whether an amount reads what is known only once the effect is under way.
---@param amount any
---@param aimed boolean whether the target is known
---@return boolean
local function is_open(amount, aimed)
  if type(amount) ~= "table" then return false end
  if amount.last and amount.last ~= "spent" then return true end
  if not aimed and (amount.target or amount.cost == "target" or amount.progress == "target") then return true end
  for _, part in pairs(amount) do
    if is_open(part, aimed) then return true end
  end
  return false
end

---@param amount any
---@param resources table<string, true>
---@return boolean
local function reads(amount, resources)
  if type(amount) ~= "table" then return resources[amount] or false end
  for _, part in pairs(amount) do
    if reads(part, resources) then return true end
  end
  return false
end

---Forgets what an amount comes to now, if an effect before it changes a resource that it counts.
---@param effect any an effect, or a list of them
---@param changed table<string, true> gains what this one changes
local function forget_stale(effect, changed)
  if type(effect) ~= "table" then return end
  for field in pairs(effect.now or {}) do
    if reads(effect[field], changed) then effect.now[field] = nil end
  end
  for _, part in ipairs(effect) do
    -- One branch does not come before another.
    local own = effect.kind and setmetatable({}, { __index = changed }) or changed
    forget_stale(part, own)
  end
  forget_stale(effect.otherwise, setmetatable({}, { __index = changed }))
  forget_stale(effect.effect, changed)
  local resource = effect.resource or (effect.kind == "damage" or effect.kind == "heal") and "hp"
  if resource then changed[resource] = true end
end

---@param aimed boolean
---@return tyche.Now
local function reader(aimed)
  return function(amount, effect, field)
    local foreseen = effect.now and effect.now[field]
    return foreseen and not is_open(amount, aimed) and foreseen.intercepted or nil
  end
end

---An author's own text has no gaps for numbers, so they follow it.
---@param game tyche.Game
---@param kind string
---@param definition table
---@param now tyche.Now
---@return string
local function annotated(game, kind, definition, now)
  local own, values = definition.text, {}
  definition.text = nil
  rules.definition(game, kind, definition, function(amount, effect, field)
    local value = now(amount, effect, field)
    if value and value ~= amount then values[#values + 1] = value end
    return value
  end)
  return values[1] and ("%s (Now %s.)"):format(own, table.concat(values, ", ")) or own
end

---@param run tyche.Run
---@param card table as the handle gives it
---@param target integer?
---@return tyche.Outlook
local function describe(run, card, target)
  local game, foreseen = run.game, assert(run.handle:outlook(card.id, target))
  local definition, intent = state.definition_in_hand(game, card), nil
  local now = reader(card.kind == "hazard" or target ~= nil)
  for _, effect in pairs(foreseen) do forget_stale(effect, {}) end
  if card.kind == "card" then definition.effect = foreseen.effect end
  definition.on_end_of_turn, definition.upgrades_to = foreseen.on_end_of_turn, nil
  if foreseen.intent then
    -- One that only waits is winding up, and the player needs to know for what.
    local later = not foreseen.intent[1] and definition.intents[card.intent % #definition.intents + 1] or {}
    definition.intents = { foreseen.intent, later }
    intent = rules.intent(game, definition, 1, now)
    if later[1] then intent = ("%s The turn after: %s"):format(intent, rules.intent(game, definition, 2)) end
    definition.intents = {}
  end
  local write = definition.text and annotated or rules.definition
  return { text = write(game, card.kind, definition, now), intent = intent }
end

---@param run tyche.Run
---@param id integer
---@param target integer? a hazard in sight; any other counts as none
---@return tyche.Outlook? nil if that is concealed, or not in hand
return function(run, id, target)
  local sight = Sight.of(run)
  if not sight.held[target] or sight.stand_ins[target] then target = nil end
  for _, card in ipairs((run.handle:hand())) do
    if card.id == id and not card.concealed then return describe(run, card, target) end
  end
end
