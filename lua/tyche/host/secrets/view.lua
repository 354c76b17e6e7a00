-- The part of a run's state that the player may know.

local Sight = require "tyche.host.secrets.sight"
local question = require "tyche.host.actions.question"
local state = require "tyche.host.position.state"
local zones = require "tyche.host.position.zones"

local view = {}

---@param run tyche.Run
---@param row table[] changed in place
---@return table[] row
local function mask(run, row)
  local sight = Sight.of(run)
  for index, card in ipairs(row) do
    if card.concealed then
      row[index] = { id = sight:shown(card.id), kind = card.kind, concealed = true, depth = card.keywords.concealed }
    end
  end
  return row
end

---The hand and then the other rows but the hero's, as the player sees them, without texts. Outside the hand, a card has
---its `zone` and its `place` there.
---@param run tyche.Run
---@return table[]
function view.rows(run)
  local cards, rows = mask(run, (run.handle:hand())), run.handle:rows()
  for _, zone in ipairs(zones.of(run.game)) do
    for place, card in ipairs(zone.id ~= "hero" and mask(run, rows[zone.id] or {}) or {}) do
      cards[#cards + 1], card.zone, card.place = card, zone.id, place
    end
  end
  return cards
end

---The nodes of the map that the player can travel to now.
---@param run tyche.Run
---@return { lane: integer, scene: string, name: string }[]
function view.paths(run)
  local maps, paths = run.handle:position().maps or {}, {}
  local map = maps[#maps]
  for _, node in ipairs(map and map.floors[map.floor + 1] or {}) do
    if run.handle:legal { type = "travel", lane = node.lane } then
      local name = run.game:definition("scene", node.scene).name
      table.insert(paths, { lane = node.lane, scene = node.scene, name = name })
    end
  end
  return paths
end

---Concealed cards, which have no id, come last and the least deep first.
---@param a table
---@param b table
---@return boolean
local function by_id(a, b)
  if a.id and b.id then return a.id < b.id end
  return (a.depth or 0) < (b.depth or 0)
end

---A look at a secret pile does not show a hazard that the light does not reach.
---@param game tyche.Game
---@param cards table[] changed in place
---@param light integer
---@param in_order boolean whether the player knows their order
---@return table[] cards
local function mask_pile(game, cards, light, in_order)
  for index, card in ipairs(cards) do
    local depth = state.template(game, card.template).keywords.concealed or 0
    if depth > light and Sight.is_too_deep(game, card.template, light) then
      cards[index] = { concealed = true, depth = depth }
    end
  end
  if not in_order then table.sort(cards, by_id) end
  return cards
end

---@param run tyche.Run
---@param position tyche.Position
---@param shown table
local function hide_cards(run, position, shown)
  local game, light, tops = run.game, shown.resources.light, {}
  for _, zone in ipairs(zones.of(game)) do
    local cards = zones.cards(shown, zone.id)
    if zone.secret then
      tops[zone.id] = mask_pile(game, table.move(cards, 1, zones.seen(position, zone.id), 1, {}), light, true)
      if cards ~= shown.world then mask_pile(game, cards, light, false) end
    elseif zone.row and zone.id ~= "items" then
      mask(run, cards)
    end
  end
  shown.tops, shown.draw_top, shown.world_top = tops, tops.draw, tops.world
  shown.world_count, shown.world, shown.next_id = #shown.world, nil, nil
  table.sort(shown.discard, by_id)
end

---@param run tyche.Run
---@return table
function view.of(run)
  local shown, position = state.whole(run)
  hide_cards(run, position, shown)
  for id in pairs(shown.resources) do
    if state.is_hidden(run.game, id) then shown.resources[id] = nil end
  end
  local asked = shown.question
  if asked then question.mask(run, asked) end
  if asked and asked.owner_kind == "counter" and state.is_hidden(run.game, asked.owner_id) then
    asked.owner_kind, asked.owner_id = nil, nil
  end
  return shown
end

return view
