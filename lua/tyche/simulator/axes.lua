-- The settings that `tyche sweep` and `tyche tune` vary, each with the values that it may take.

local plans = require "tyche.simulator.plan"
local run_options = require "tyche.host.position.run_options"
local settings = require "tyche.host.content.settings"
local shape = require "tyche.shape"

local axes = {}

local FORMS = "write ID, ID=LOW..HIGH, ID=LOW..HIGH:STEP or ID=A,B,C"
local LOWEST, HIGHEST = -0x80000000, 0x7fffffff

---Either `values`, or the other three.
---@class tyche.SettingAxis
---@field id string in full
---@field default tyche.SettingValue
---@field values? tyche.SettingValue[] whole numbers are in rising order
---@field from? integer
---@field to? integer
---@field step? integer

local whole = shape.optional(shape.integer(LOWEST, HIGHEST))
axes.shape = shape.list(shape.record {
  id = shape.id, default = shape.setting, values = shape.optional(shape.list(shape.setting)),
  from = whole, to = whole, step = shape.optional(shape.integer(1, HIGHEST)),
})

---@param axis tyche.SettingAxis
---@return integer count 0 if it is damaged
function axes.count(axis)
  if axis.values then return #axis.values end
  return axis.from and axis.to and axis.step and math.max(0, (axis.to - axis.from) // axis.step + 1) or 0
end

---@param axis tyche.SettingAxis
---@param place integer from 1
---@return tyche.SettingValue
function axes.value(axis, place)
  if axis.values then return axis.values[place] end
  return axis.from + (place - 1) * axis.step
end

---@param list tyche.SettingAxis[]
---@param places integer[] one on each axis
---@return table<string, tyche.SettingValue> values by full id
function axes.values_at(list, places)
  local values = {}
  for index, axis in ipairs(list) do values[axis.id] = axes.value(axis, places[index]) end
  return values
end

---@param list tyche.SettingAxis[]
---@return string[] names bare ids, unless two of those are the same
function axes.names(list)
  local names, seen, clash = {}, {}, false
  for index, axis in ipairs(list) do
    names[index] = axis.id:match("[^:]*$")
    clash, seen[names[index]] = clash or seen[names[index]], true
  end
  for index, axis in ipairs(clash and list or {}) do names[index] = axis.id end
  return names
end

---@param list tyche.SettingAxis[]
---@param values table<string, tyche.SettingValue>
---@return string such as "boss=14 cruel=true"
function axes.label(list, values)
  local words = axes.names(list)
  for index, axis in ipairs(list) do words[index] = ("%s=%s"):format(words[index], values[axis.id]) end
  return table.concat(words, " ")
end

---@param setting tyche.Setting
---@param word string
---@return tyche.SettingValue
local function value_of(setting, word)
  word = word:match("^%s*(.-)%s*$")
  for _, choice in ipairs(setting.choices or type(setting.default) == "boolean" and { false, true } or {}) do
    if tostring(choice) == word then return choice end
  end
  local number = math.type(setting.default) and word:find("^[+-]?%d+$") and math.tointeger(tonumber(word))
  if number and number >= (setting.min or LOWEST) and number <= (setting.max or HIGHEST) then return number end
  error(('setting "%s" takes %s, not "%.80s"; %s'):format(setting.id, settings.takes(setting), word, FORMS), 0)
end

---All that a setting can be. A number with no bound on one side goes as far again as its default, and at least 4.
---@param setting tyche.Setting
---@return tyche.SettingAxis
function axes.whole(setting)
  local default = setting.default
  local axis = { id = setting.id, default = default }
  if type(default) ~= "number" then
    axis.values = setting.choices or { false, true }
    return axis
  end
  local reach = math.max(4, math.abs(default))
  axis.from = setting.min or math.max(default - reach, default >= 0 and 0 or LOWEST)
  axis.to, axis.step = setting.max or math.min(default + reach, HIGHEST), 1
  return axis
end

---@param setting tyche.Setting
---@param text string
---@return tyche.SettingAxis
local function some_values(setting, text)
  local axis = { id = setting.id, default = setting.default }
  local from, to, step = text:match("^(.-)%.%.([^:]*):?(.*)$")
  if from and math.type(setting.default) then
    local first, last = value_of(setting, from) --[[@as integer]], value_of(setting, to) --[[@as integer]]
    axis.from, axis.to = math.min(first, last), math.max(first, last)
    axis.step = step == "" and 1 or math.tointeger(tonumber(step))
    if axis.step and axis.step >= 1 and axis.step <= HIGHEST then return axis end
    error(('the step of "%s" must be a whole number from 1, not "%.80s"'):format(setting.id, step), 0)
  end
  local seen = {}
  axis.values = {}
  for word in (text .. ","):gmatch("(.-),") do
    local value = value_of(setting, word)
    if not seen[value] then axis.values[#axis.values + 1], seen[value] = value, true end
  end
  if math.type(setting.default) then table.sort(axis.values) end
  return axis
end

---@param game tyche.Game
---@param words string[] each a setting's id, with or without its values
---@return tyche.SettingAxis[]
function axes.parse(game, words)
  local list, seen = {}, {}
  for index, word in ipairs(words) do
    local id, text = word:match("^%s*(.-)%s*=(.*)$")
    local setting, reason = settings.find(game:settings(), id or word)
    if not setting then error(reason, 0) end
    if seen[setting.id] then error(('setting "%s" is named twice; list its values once'):format(setting.id), 0) end
    list[index], seen[setting.id] = text and some_values(setting, text) or axes.whole(setting), true
  end
  return list
end

---The plan's first load, with some settings given other values.
---@param plan tyche.Plan
---@param values table<string, tyche.SettingValue>
---@return tyche.Load
function axes.load(plan, values)
  return plans.edited(plan.loads[1], { settings = plans.edited(plan.loads[1].settings, values) })
end

---Why the plan's worlds cannot be played with these values, if they cannot.
---@param plan tyche.Plan
---@param values table<string, tyche.SettingValue>
---@return string? reason
function axes.obstacle(plan, values)
  local playable, reason = pcall(function()
    local game = require("tyche").load(plans.load_options(axes.load(plan, values)))
    for baseline in ipairs(plan.options.worlds) do game:setup(run_options(plan.trials[baseline])) end
  end)
  collectgarbage() -- which does not know how much a game holds
  return not playable and tostring(reason) or nil
end

---Adds a point to the plan: a trial in each world, with these values.
---@param plan tyche.Plan
---@param values table<string, tyche.SettingValue>
---@param adapted? boolean the expert only adapts to them, which is quick and rough
function axes.add_point(plan, values, adapted)
  local load, trials = plans.load(plan, axes.load(plan, values)), {}
  for baseline in ipairs(plan.options.worlds) do
    trials[baseline] = plans.variant(plan, baseline, { load = load }, not adapted)
  end
  plan.points = plan.points or {}
  table.insert(plan.points, trials)
end

return axes
