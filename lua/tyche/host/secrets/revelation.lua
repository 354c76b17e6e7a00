-- Whether an action told the player something that they could not have known, so that taking it back would be cheating.

local Sight = require "tyche.host.secrets.sight"
local deep_equal = require "tyche.deep_equal"
local disguises_of = require "tyche.host.secrets.disguises"
local zones = require "tyche.host.position.zones"

local FIELDS = { "type", "card", "template", "source", "resource", "keyword", "amount", "total", "value", "to" }

---@param foreseen tyche.Preview
---@param seen tyche.Event[]
---@return boolean
local function came_true(foreseen, seen)
  if #foreseen ~= #seen then return false end
  for index, event in ipairs(seen) do
    if event.type == "boon_offered" or event.type == "card_drawn" and not foreseen[index].template then return false end
    for _, field in ipairs(FIELDS) do
      if event[field] ~= foreseen[index][field] then return false end
    end
  end
  return true
end

---The hazards that a view names in the rows, or of the world pile, by id.
---@param view table
---@return table<integer, true>
local function hazards_in(view)
  local named, lists = {}, { view.world_top, view.question and view.question.cards }
  for _, cards in zones.each(view) do table.insert(lists, cards) end
  for _, list in pairs(lists) do
    for _, card in ipairs(list) do
      local is_hazard = list == view.world_top or card.kind == "hazard" or card.zone == "world"
      if is_hazard and card.template then named[card.id] = true end
    end
  end
  return named
end

---A preview stops at a secret pile, but the player knows what is in it, if not in what order.
---@param game tyche.Game
---@param asked tyche.Question?
---@return boolean
local function is_search(game, asked)
  for _, face in ipairs(asked and not asked.ordered and asked.cards or {}) do
    if face.zone ~= "world" and zones.of(game)[face.zone].secret then return true end
  end
  return false
end

---Whether the player knows more of the top of a secret pile than before. The world's is judged by its hazards.
---@param game tyche.Game
---@param was tyche.Position
---@param is tyche.Position
---@return boolean
local function has_looked(game, was, is)
  for _, zone in ipairs(zones.of(game)) do
    if zone.id ~= "world" and zones.seen(is, zone.id) > zones.seen(was, zone.id) then return true end
  end
  return false
end

---A foe's rolled HP is a secret too while it is concealed, and any hit tells something of that.
---@param before tyche.Run
---@param after tyche.Run
---@return boolean
local function hit_a_concealed_foe(before, after)
  local stand_ins = Sight.of(before).stand_ins
  for _, event in ipairs(next(stand_ins) and after.latest.events or {}) do
    local is_hit = event.type == "progress_dealt" and stand_ins[event.card]
    if is_hit and before.game:find("foe", event.template) then return true end
  end
  return false
end

---Whether the action would have looked otherwise with other concealed hazards. If so, it has ruled those out.
---@param before tyche.Run
---@param after tyche.Run
---@param action tyche.Action
---@return boolean
local function tells_of_concealed(before, after, action)
  local was, events, is = before:view(), after:seen_events(), after:view()
  for _, other in ipairs(disguises_of(before)) do
    if deep_equal(other:view(), was) then
      local taken, _, outcome = other:dispatch(action)
      if outcome == "failed" then return true end
      if taken and not (deep_equal(other:seen_events(), events) and deep_equal(other:view(), is)) then return true end
    end
  end
  return false
end

---@param before tyche.Run
---@param after tyche.Run a clone of it that has taken the action
---@param action tyche.Action
---@return boolean
return function(before, after, action)
  local _, pried = before.handle:preview(action)
  if pried then return true end
  local foreseen, was, is = before:preview(action), before.handle:position(), after.handle:position()
  if not foreseen or not came_true(foreseen, after:seen_events()) then return true end
  local view = after:view()
  local asked = view.question
  if (foreseen.asks or false) ~= (asked ~= nil) and not is_search(before.game, asked) then return true end
  -- A concealed hazard puts every preview in doubt, so doubt alone is no secret. With a shuffle or a look, it is.
  local rolled = table.concat(was.rng, " ") ~= table.concat(is.rng, " ")
  if foreseen.uncertain and (rolled or has_looked(before.game, was, is)) then return true end
  if asked and asked.offered and rolled then return true end
  local known = hazards_in(before:view())
  for id in pairs(hazards_in(view)) do
    if not known[id] and id < was.next_id then return true end
  end
  return hit_a_concealed_foe(before, after) or tells_of_concealed(before, after, action)
end
