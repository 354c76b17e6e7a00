-- From names and loose arguments to a command, a step on the map, or a new place in a row.

local find_card = require "tyche.host.actions.find_card"
local misuse = require "tyche.host.misuse"
local refusal = require "tyche.host.actions.refusal"
local view = require "tyche.host.secrets.view"
local zones = require "tyche.host.position.zones"

local scene_actions = {}

---@param run tyche.Run
---@param shown table
---@param command tyche.SceneCommand
---@param name tyche.CardName?
---@return integer? id
---@return string? reason
local function pick_target(run, shown, command, name)
  local legal, cards = {}, zones.cards(shown, command.from)
  for _, id in ipairs(command.targets) do legal[id] = true end
  if name ~= nil then return find_card(run, cards, name, "its zone", function(id) return legal[id] end) end
  if #command.targets == 1 then return command.targets[1] end
  return nil, command.reason or ("name its target, one of: " .. refusal.labels(cards, legal))
end

---@param run tyche.Run
---@param name string the command's id or name
---@param target tyche.CardName?
---@return tyche.Action? action
---@return string? reason
function scene_actions.command(run, name, target)
  local shown, listed = view.of(run), {}
  for index, command in ipairs(shown.commands) do
    listed[index] = { id = index, template = command.id, name = command.name }
  end
  local command = shown.commands[find_card(run, listed, misuse.typed("run:command", "the command", name, "string"), "")]
  -- Dispatching it gives the reason.
  if not command or shown.waiting or shown.status ~= "playing" then return { type = "command", command = name } end
  local id, reason
  if command.from then
    id, reason = pick_target(run, shown, command, target)
  elseif target ~= nil then
    reason = ("it has no use for %s; leave that out"):format(misuse.shown(target))
  end
  if reason then return nil, ("cannot use %s: %s"):format(command.name, reason) end
  return { type = "command", command = command.id, target = id }
end

---@param run tyche.Run
---@param way integer|string|nil a lane, or the id or name of the scene that it leads to
---@return tyche.Action? action
---@return string? reason
function scene_actions.travel(run, way)
  if way ~= nil and type(way) ~= "string" then
    return { type = "travel", lane = misuse.typed("run:travel", "the lane, unless it is a name,", way, "integer") }
  end
  local paths, listed = view.paths(run), {}
  -- Dispatching it gives the reason.
  if not paths[1] then return { type = "travel", lane = 1 } end
  for index, path in ipairs(paths) do listed[index] = { id = path.lane, template = path.scene, name = path.name } end
  if not way and paths[2] then return nil, "name a lane: " .. refusal.paths(paths) end
  local lane, reason = find_card(run, listed, way or paths[1].lane, "reach")
  if not lane then return nil, reason end
  return { type = "travel", lane = lane }
end

---@param run tyche.Run
---@param name tyche.CardName
---@param place integer
---@return tyche.Action? action
---@return string? reason
function scene_actions.reorder(run, name, place)
  place = misuse.typed("run:reorder", "the place", place, "integer")
  local id, reason = find_card(run, view.rows(run), name, "play", function(id)
    return run.handle:legal { type = "reorder", card = id, place = 1 }
  end)
  return id and { type = "reorder", card = id, place = place }, reason
end

return scene_actions
