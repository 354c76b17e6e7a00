-- The studio's runs. They belong to no profile, so any card can be put in hand and the rules can change under them.

local full_id = require "tyche.full_id"
local names = require "tyche.view.names"
local play_again = require "tyche.ui.play_again"
local start = require "tyche.protocol.start"

local practice = {}

-- A mod without a world of its own has so many of its templates put in hand, and some more cards on the draw pile.
local IN_HAND, MOST_CARDS = { card = 3, hazard = 2 }, 15

---@param game tyche.Game
---@param kind string
---@return string[] ids those that are not the base game's
local function own(game, kind)
  local ids = {}
  for _, id in ipairs(game:ids(kind)) do ids[#ids + 1] = full_id.mod(id) ~= "base" and id or nil end
  return ids
end

---@param game tyche.Game
---@param params table as a client gave them
---@return tyche.Run? run
---@return any reason
function practice.begin(game, params)
  params.world = params.world or own(game, "world")[1]
  local options = start.options(game, params)
  local run, reason = game:try_new_run(options)
  if not run or full_id.mod(options.world) ~= "base" then return run, reason end
  for _, kind in ipairs { "hazard", "card" } do
    for index, id in ipairs(own(game, kind)) do
      local zone = index <= IN_HAND[kind] and "hand" or kind == "card" and index <= MOST_CARDS and "draw"
      if zone then run:give(id, zone) end
    end
  end
  return run
end

---Plays a run again under the rules of another game.
---@param game tyche.Game
---@param old tyche.Run?
---@return tyche.Run? run
---@return string? remark
function practice.carry_on(game, old)
  if not old then return nil end
  local carried, run, remarks = pcall(play_again, game, old)
  if carried then return run, "reloaded: " .. remarks[1] end
  return nil, "the run could not go on, so this is a new one"
end

---What can be put in hand: the mod's own templates first.
---@param game tyche.Game
---@return { id: string, name: tyche.Text }[]
function practice.templates(game)
  local ids, templates = own(game, "template"), {}
  for _, id in ipairs(game:ids("template")) do ids[#ids + 1] = full_id.mod(id) == "base" and id or nil end
  for index, id in ipairs(ids) do templates[index] = { id = id, name = names.of(game, "template", id) } end
  return templates
end

return practice
