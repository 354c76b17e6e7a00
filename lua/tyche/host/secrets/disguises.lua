-- The runs that a player cannot tell from the real one, because only their concealed hazards differ.

local Sight = require "tyche.host.secrets.sight"
local positions = require "tyche.host.position.positions"
local zones = require "tyche.host.position.zones"

---The printed depth of each hazard that the run could hold.
---@param run tyche.Run
---@param position tyche.Position
---@return table<string, integer> by id
local function depths_of(run, position)
  local reachable, depths = run.options.world and not run.setup:is_scripted() and run.setup:reachable(), {}
  for _, cards in zones.each(reachable and position or {}) do
    for _, card in ipairs(cards) do reachable[card.template] = true end
  end
  for _, kind in ipairs { "hazard", "foe" } do
    for _, id in ipairs(run.game:ids(kind)) do
      if not reachable or reachable[id] then depths[id] = run.game:definition(kind, id).keywords.concealed or 0 end
    end
  end
  return depths
end

---Makes a card another hazard that is concealed as deeply, if there can be such a one.
---@param card table of a position
---@param template string
---@param depths table<string, integer>
---@return boolean changed
local function disguise(card, template, depths)
  local applied = card.applied and card.applied.concealed
  local lacking = depths[card.template] + (applied or 0) - depths[template]
  if template == card.template or lacking < 0 or lacking > 0 and not applied then return false end
  card.template, card.intent, card.hp, card.move, card.idle, card.last_move = template, nil, nil, nil, nil, nil
  if applied then card.applied.concealed = lacking > 0 and lacking or nil end
  return true
end

---@param run tyche.Run
---@param ids table<integer, any> of the cards to change
---@param template string
---@param depths table<string, integer>
---@return tyche.Run?
local function variant(run, ids, template, depths)
  local position, changed = positions.of(run.handle), false
  for _, cards in zones.each(position) do
    for _, card in ipairs(cards) do changed = ids[card.id] and disguise(card, template, depths) or changed end
  end
  local other = changed and run:clone()
  return other and positions.place(other.handle, position) and other or nil
end

---Each has one concealed hazard changed for another, or all of them for the same one.
---@param run tyche.Run
---@return tyche.Run[]
return function(run)
  local concealed, sets, runs = Sight.of(run).stand_ins, {}, {}
  for id in pairs(concealed) do table.insert(sets, { [id] = true }) end
  if not sets[1] then return runs end
  if sets[2] then table.insert(sets, concealed) end
  local depths = depths_of(run, run.handle:position())
  for template in pairs(depths) do
    for _, ids in ipairs(sets) do runs[#runs + 1] = variant(run, ids, template, depths) end
  end
  return runs
end
