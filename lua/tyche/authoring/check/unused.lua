-- Finds the scenes, heroes, zones and events that no run can ever have a use for.

local KINDS = require "tyche.host.content.kinds"
local full_id = require "tyche.full_id"
local graph = require "tyche.host.content.graph"
local reach = require "tyche.authoring.check.reach"

local unused = {}

local FILLS = { add_card = true, copy = true, move = true, offer = true, offer_boon = true }

local NO_CARD = "nothing puts a card in it; name it as the `to` of an effect such as add_card or move"
local MESSAGES = {
  scene = "no world leads to it; name it in a world's acts, a map's floors or an fx.enter",
  hero = "no world has it; list it in a world's heroes",
  event = "nothing emits it, so no power or feat that waits for it can run; give some effect an fx.emit of it",
  row = NO_CARD, pile = NO_CARD,
}

---@class tyche.Uses
---@field used table<string, true> by key, the events that an effect emits, the zones that one fills, the listed heroes
---@field scripted boolean whether some script may do more

---@type table<tyche.Game, tyche.Uses>
local known = setmetatable({}, { __mode = "k" })

---@param kind string
---@param id string
---@return string
local function key_of(kind, id)
  return kind == "event" and id or (kind == "row" or kind == "pile") and "zone " .. id or kind .. " " .. id
end

---@param game tyche.Game
---@return tyche.Uses
local function uses_in(game)
  if known[game] then return known[game] end
  local uses = { used = {}, scripted = false }
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      for _, edge in ipairs(graph.edges(game, kind, id)) do
        uses.scripted = uses.scripted or edge.effect == "script"
        local is_use = edge.kind == "event" and edge.effect == "emit" or edge.field == "heroes"
          or (edge.kind == "row" or edge.kind == "pile") and (FILLS[edge.effect] or edge.field == "played_to")
        if is_use and edge.id then uses.used[key_of(edge.kind, edge.id)] = true end
      end
    end
  end
  known[game] = uses
  return uses
end

---What a game must show for a subject to count as used.
---@param subject tyche.Subject
---@return string
function unused.sign(subject)
  return key_of(subject.kind, subject.id)
end

---A mod of scenes or heroes with no world in sight is a library for other mods' worlds.
---@param game tyche.Game
---@param subject tyche.Subject
---@return boolean
local function awaits_a_world(game, subject)
  for _, world in ipairs(game:ids("world")) do
    if full_id.mod(world) == full_id.mod(subject.id) then return false end
  end
  return not reach.worlds(game, true)[1]
end

---@param game tyche.Game
---@param subject tyche.Subject
---@param is_missed boolean whether every game was played, and none showed a script making use of it
---@return string? message
function unused.why(game, subject, is_missed)
  local kind = subject.kind
  if not MESSAGES[kind] then return nil end
  local uses = uses_in(game)
  if (kind == "scene" or kind == "hero") and awaits_a_world(game, subject) then return nil end
  if uses.used[key_of(kind, subject.id)] then return nil end
  if kind == "scene" and reach.holding(game, true, subject)[1] then return nil end
  local by_script = kind ~= "hero" and uses.scripted and not is_missed
  return not by_script and MESSAGES[kind] or nil
end

return unused
