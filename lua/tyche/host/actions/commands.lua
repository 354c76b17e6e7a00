-- The commands of the scene that a run is in: which can be used, on what, and at what price.

local message = require "tyche.message"
local rules = require "tyche.text.rules"
local trees = require "tyche.text.trees"
local zones = require "tyche.host.position.zones"

local commands = {}

---@class tyche.SceneCommand
---@field id string
---@field name string
---@field text string
---@field legal boolean
---@field reason? string why it is not
---@field from? string the zone of its target
---@field targets? integer[] the legal ones
---@field currency? string
---@field price? integer if it takes no target
---@field prices? table<integer, integer> by card, also for those that the player cannot pay for

---@type table<tyche.Game, table<string, table[]>>
local by_game = setmetatable({}, { __mode = "k" })

---A scene's commands as they are defined, each with its text. They are shared, so do not change them.
---@param game tyche.Game
---@param scene string?
---@return table[]
function commands.defined(game, scene)
  if not scene then return {} end
  by_game[game] = by_game[game] or {}
  local defined = by_game[game][scene]
  if not defined then
    local definition = game:definition("scene", scene)
    defined = definition.commands
    for _, command in ipairs(defined) do trees.put(game, command, "text", rules.command(game, definition, command)) end
    by_game[game][scene] = defined
  end
  return defined
end

---The core's reason for refusing a command, with the names and numbers.
---@param run tyche.Run
---@param command table its definition
---@param target integer?
---@param reason string
---@param result string
---@return string
function commands.explain(run, command, target, reason, result)
  local game = run.game
  if result == "too_dear" then
    local price, name = run.handle:price(command.id, target), game:definition("counter", command.currency).name
    return ("it costs %d %s, and you have %d"):format(price, name, run.handle:resource(command.currency))
  elseif result == "unavailable" then
    return "it can be used only if " .. message.text(rules.condition(game, command.condition))
  end
  return reason
end

---The cards that a command might be used on. A secret pile's are in order of id, and a concealed hazard is none.
---@param game tyche.Game
---@param whole table the state
---@param zone string
---@return integer[]
local function candidates(game, whole, zone)
  local ids = {}
  for _, card in ipairs(zones.cards(whole, zone)) do ids[#ids + 1] = not card.concealed and card.id or nil end
  if zones.of(game)[zone].secret then table.sort(ids) end
  return ids
end

---@param run tyche.Run
---@param whole table the state
---@param command table its definition
---@param entry tyche.SceneCommand
local function add_targets(run, whole, command, entry)
  local action, nearest = { type = "command", command = command.id }, nil ---@type tyche.Action, table?
  entry.targets, entry.prices = {}, command.currency and {}
  for _, id in ipairs(candidates(run.game, whole, command.from)) do
    action.target = id
    local legal, reason, result = run.handle:legal(action)
    if legal then table.insert(entry.targets, id) end
    if result ~= "bad_target" then
      local price = run.handle:price(command.id, id)
      if entry.prices then entry.prices[id] = price end
      if not nearest or price < nearest.price then
        nearest = { id = id, reason = reason, result = result, price = price }
      end
    end
  end
  entry.legal = entry.targets[1] ~= nil
  if entry.legal then return end
  entry.reason = nearest and commands.explain(run, command, nearest.id, nearest.reason, nearest.result)
    or "there is no card to use it on"
end

---@param run tyche.Run
---@param whole table its state, of which only the scene and the cards are read
---@return tyche.SceneCommand[]
function commands.of(run, whole)
  local entries = {}
  for index, command in ipairs(commands.defined(run.game, whole.scene)) do
    local entry = {
      id = command.id, name = command.name, from = command.from, currency = command.currency, legal = false,
    }
    trees.copy(command, entry, "text")
    if command.from then
      add_targets(run, whole, command, entry)
    else
      local legal, reason, result = run.handle:legal { type = "command", command = command.id }
      entry.legal, entry.price = legal == true, command.currency and run.handle:price(command.id)
      entry.reason = reason and commands.explain(run, command, nil, reason, result --[[@as string]])
    end
    entries[index] = entry
  end
  return entries
end

return commands
