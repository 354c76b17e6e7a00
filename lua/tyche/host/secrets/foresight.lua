-- What the amounts of a card in a row come to now, as far as that can be told before its effects run.

local rules = require "tyche.text.rules"

local foresight = {}

---Whether an amount reads what is known only once the effect is under way.
---@param amount any
---@param aimed boolean whether the target is known
---@return boolean
local function is_open(amount, aimed)
  if type(amount) ~= "table" then return false end
  if amount.last and amount.last ~= "spent" then return true end
  if not aimed and (amount.target or select(2, next(amount)) == "target") then return true end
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
function foresight.reader(aimed)
  return function(amount, effect, field)
    local foreseen = effect.now and effect.now[field]
    return foreseen and not is_open(amount, aimed) and foreseen.intercepted or nil
  end
end

---The effects of a card in a row, each with the `now` of those of its amounts that can be told.
---@param run tyche.Run
---@param card integer
---@param target integer?
---@return tyche.native.Outlook
function foresight.of(run, card, target)
  local foreseen = assert(run.handle:outlook(card, target))
  for _, effect in pairs(foreseen) do forget_stale(effect, {}) end
  return foreseen
end

-- A loop's hits are listed one by one, up to so many.
local MOST_HITS = 100

local PLAIN_KEYS = { all = true, any = true, per = true, base = true, each = true, text = true }

---Whether a condition compares only resources and numbers, and none that has changed.
---@param condition any
---@param changed table<string, true>
---@return boolean
local function is_settled(condition, changed)
  if type(condition) ~= "table" then return not changed[condition] end
  for key, part in pairs(condition) do
    if not (PLAIN_KEYS[key] or math.type(key)) or not is_settled(part, changed) then return false end
  end
  return true
end

---Adds the hits on the hero that depend on no roll, and on no condition but one about resources as they stand.
---@param run tyche.Run
---@param effects table[]
---@param hits integer[]
---@param changed table<string, true> gains the resources that these effects change
---@return integer[] hits
local function add_hits(run, effects, hits, changed)
  local now = foresight.reader(true)
  for _, effect in ipairs(effects) do
    if effect.kind == "damage" or effect.kind == "hit" and (effect.pick or "hero") == "hero" then
      hits[#hits + 1], changed.hp = now(effect.amount, effect, "amount"), true
    elseif effect.kind == "loop" then
      for _ = 1, math.min(now(effect.times, effect, "times") or 0, MOST_HITS) do
        if #hits < MOST_HITS then add_hits(run, effect.effect, hits, changed) end
      end
    elseif effect.kind == "when" and is_settled(effect.condition, changed) then
      add_hits(run, run.handle:holds(effect.condition) and effect.effect or effect.otherwise or {}, hits, changed)
    else
      forget_stale(effect, changed)
    end
  end
  return hits
end

---A foe's next move, with its real numbers.
---@param run tyche.Run
---@param foe table as the handle gives it
---@return { name: string?, text: tyche.Text, hits: integer[] }
function foresight.move(run, foe)
  local definition, move = run.game:definition("foe", foe.template), {}
  for _, listed in ipairs(definition.moves) do move = listed.id == foe.move and listed or move end
  local effects = foresight.of(run, foe.id).intent or {}
  local text = rules.move(run.game, definition, { text = move.text, effect = effects }, foresight.reader(true))
  return { name = move.name, text = text, hits = add_hits(run, effects, {}, {}) }
end

return foresight
