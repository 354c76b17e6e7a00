-- Whether an action told the player something that they could not have known, so that taking it back would be cheating.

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

---The hazards that a view names, by id.
---@param view table
---@return table<integer, true>
local function hazards_in(view)
  local named = {}
  for _, list in ipairs { view.hand, view.world_top, view.question and view.question.cards or {} } do
    for _, card in ipairs(list) do
      local is_hazard = list == view.world_top or card.kind == "hazard" or card.zone == "world"
      if is_hazard and card.template then named[card.id] = true end
    end
  end
  return named
end

---A preview stops at the draw pile, but the player knows what is in it, if not in what order.
---@param asked tyche.Question?
---@return boolean
local function is_search(asked)
  for _, face in ipairs(asked and not asked.ordered and asked.cards or {}) do
    if face.zone == "draw" then return true end
  end
  return false
end

---@param before tyche.Run
---@param after tyche.Run a clone of it that has taken the action
---@param action tyche.Action
---@return boolean
return function(before, after, action)
  local foreseen, was, is = before:preview(action), before.handle:position(), after.handle:position()
  if not foreseen or not came_true(foreseen, after:seen_events()) then return true end
  local view = after:view()
  local asked = view.question
  if (foreseen.asks or false) ~= (asked ~= nil) and not is_search(asked) then return true end
  -- A concealed hazard puts every preview in doubt, so doubt alone is no secret. With a roll or a look, it is.
  local rolled = table.concat(was.rng, " ") ~= table.concat(is.rng, " ")
  if foreseen.uncertain and (rolled or is.draw_seen > was.draw_seen) then return true end
  if asked and asked.offered and rolled then return true end
  local known = hazards_in(before:view())
  for id in pairs(hazards_in(view)) do
    if not known[id] and id < was.next_id then return true end
  end
  return false
end
