-- What the player can see of the rows at one moment. Ids follow the order of templates, so a concealed hazard's would
-- name it. The player gets a stand-in: the next number in line, kept for as long as it stays concealed in the hand.

local native = require "tyche.native"
local zones = require "tyche.host.position.zones"

---@class tyche.Sight it never changes once it is made
---@field held table<integer, true> the true ids in the rows
---@field stand_ins table<integer, integer> by true id
---@field departed table<integer, boolean> at a question: whether each card that has left the hand was concealed
---@field last integer the latest stand-in given out in this run, or 0
---@field package real_ids table<integer, integer> by stand-in
local Sight = {}
Sight.__index = Sight

---@class tyche.LatestStep
---@field events tyche.Event[]
---@field before? tyche.Sight
---@field after? tyche.Sight worked out when it is first asked for

-- Stand-ins begin above this, or above ten or a hundred times as much in a run whose true ids come that far.
local FLOOR = 9000

local ENTERING = { hazard_drawn = true, card_added = true, card_moved = true, card_transformed = true }

---Where each card last came into a zone, as the index of that event.
---@param events tyche.Event[]
---@return table<integer, integer> by id
function Sight.entries(events)
  local entries = {}
  for index, event in ipairs(events) do
    if ENTERING[event.type] and event.card then entries[event.card] = index end
  end
  return entries
end

---Whether a template is that of a hazard whose printed depth is more than that light.
---@param game tyche.Game
---@param template string?
---@param light integer
---@return boolean
function Sight.is_too_deep(game, template, light)
  if not template or not game:find("hazard", template) then return false end
  return (game:definition("hazard", template).keywords.concealed or 0) > light
end

---Adds the hazards of the secret piles that a question shows, and that the light does not reach.
---@param run tyche.Run
---@param candidates integer[]
---@param concealed integer[]
local function add_dark_candidates(run, candidates, concealed)
  local position, shown = run.handle:position(), {}
  for _, id in ipairs(candidates) do shown[id] = true end
  for _, zone in ipairs(zones.of(run.game)) do
    for _, card in ipairs(zone.secret and zone.holds_hazards and zones.cards(position, zone.id) or {}) do
      local dark = shown[card.id] and Sight.is_too_deep(run.game, card.template, position.resources.light)
      concealed[#concealed + 1] = dark and card.id or nil
    end
  end
end

---An action that goes on after a question may yet speak of the cards that were in hand before it.
---@param latest tyche.LatestStep
---@param before tyche.Sight
---@return table<integer, boolean>
local function departures(latest, before)
  local departed = {}
  for _, event in ipairs(latest.events) do
    if event.type == "keyword_applied" and event.keyword == "concealed" then departed[event.card] = true end
  end
  for id, concealed in pairs(before.departed) do departed[id] = concealed end
  for id in pairs(before.held) do departed[id] = before.stand_ins[id] ~= nil end
  return departed
end

local NOTHING = { held = {}, stand_ins = {}, departed = {}, last = 0 }

---@param run tyche.Run
---@return tyche.Sight
local function look(run)
  local latest, asked = run.latest, run.handle:question()
  local concealed, held, next_id = run.handle:concealed()
  local before = latest.before or NOTHING
  local sight = setmetatable({ held = {}, stand_ins = {}, real_ids = {}, last = before.last }, Sight)
  sight.departed = asked and departures(latest, before) or NOTHING.departed
  for _, id in ipairs(held) do sight.held[id] = true end
  sight.held[native.hero_id] = true
  if asked and asked.candidates then add_dark_candidates(run, asked.candidates, concealed) end
  if not concealed[1] then return sight end
  -- One that has left and come back must not be known again by its number.
  local entries, floor = Sight.entries(latest.events), FLOOR
  while floor < next_id do floor = floor * 10 end
  for _, id in ipairs(concealed) do
    local stand_in = not entries[id] and before.held[id] and before.stand_ins[id] or nil
    if not stand_in or stand_in < next_id then
      stand_in = math.max(sight.last, floor) + 1
      sight.last = stand_in
    end
    sight.stand_ins[id], sight.real_ids[stand_in] = stand_in, id
  end
  return sight
end

---@param run tyche.Run
---@return tyche.Sight
function Sight.of(run)
  local latest = run.latest
  latest.after = latest.after or look(run)
  return latest.after
end

---The id that the player knows a card by.
---@param id integer
---@return integer
function Sight:shown(id)
  return self.stand_ins[id] or id
end

---Whether a card is concealed. One that the player has not had in hand is judged by its printed depth, against the
---light that there is or is about to be.
---@param run tyche.Run
---@param id integer?
---@param template string?
---@return boolean
function Sight:hides(run, id, template)
  if self.held[id] then return self.stand_ins[id] ~= nil end
  if self.departed[id] ~= nil then return self.departed[id] end
  return Sight.is_too_deep(run.game, template, math.max(0, run.handle:position().resources.light - 1))
end

---@param ids integer[]
---@return integer[] ids changed in place
function Sight:all_shown(ids)
  for index, id in ipairs(ids) do ids[index] = self:shown(id) end
  return ids
end

---@param id integer a stand-in, or a true id
---@return integer
function Sight:real(id)
  return self.real_ids[id] or id
end

---A pick that is not a list is the number of a branch.
---@param pick any
---@param ids table<integer, integer>
local function translate_pick(pick, ids)
  for index, id in ipairs(type(pick) == "table" and pick or {}) do pick[index] = ids[id] or id end
end

---@param action table an action or a step
---@param ids table<integer, integer>
---@return table action
local function translate(action, ids)
  action.card, action.target = ids[action.card] or action.card, ids[action.target] or action.target
  for _, pick in ipairs(action.picks or {}) do translate_pick(pick, ids) end
  translate_pick(action.pick, ids)
  return action
end

---Puts stand-ins in an action, in place.
---@param action tyche.Action
---@return tyche.Action action
function Sight:disguise(action)
  return translate(action, self.stand_ins)
end

---Puts true ids in a step, in place.
---@param step tyche.Step
function Sight:make_real(step)
  if next(self.real_ids) then translate(step, self.real_ids) end
end

return Sight
