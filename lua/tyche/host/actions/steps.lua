-- Steps: everything that changes a run. They are its actions, conceding, and the two debug helpers.

local misuse = require "tyche.host.misuse"
local zones = require "tyche.host.position.zones"

local steps = {}

---@class tyche.Action
---@field type "play"|"discard"|"choose_boon"|"skip_boon"|"answer"|"end_turn"|"command"|"travel"|"reorder"|string
---@field card? integer
---@field target? integer
---@field picks? (integer|integer[])[]
---@field pick? integer|integer[] of "answer"; without it, that declines or picks no card
---@field template? string
---@field command? string
---@field lane? integer
---@field place? integer

---@class tyche.Step : tyche.Action
---@field zone? string of "give"
---@field resource? string of "set"
---@field value? integer

---@alias tyche.Event table<string, any>

local FIELD_TYPES = {
  type = "string", card = "integer", target = "integer", picks = "table", pick = "any", template = "string",
  zone = "string", resource = "string", value = "integer", command = "string", lane = "integer", place = "integer",
}

-- The fields of each type of step, and whether they are required.
local SHAPES = {
  play = { card = true, target = false, picks = false },
  discard = { card = true },
  choose_boon = { template = true },
  skip_boon = {},
  answer = { pick = false },
  end_turn = {},
  command = { command = true, target = false },
  travel = { lane = true },
  reorder = { card = true, place = true },
  concede = {},
  give = { template = true, zone = false },
  set = { resource = true, value = true },
}

local ACTION_TYPES = {
  "play", "discard", "choose_boon", "skip_boon", "answer", "end_turn", "command", "travel", "reorder",
}
local IS_ACTION = {}
for _, name in ipairs(ACTION_TYPES) do IS_ACTION[name] = true end
local MOST = (1 << 53) - 1

---@param call string
---@param name string
---@param pick any
---@return integer|integer[]
local function copied_pick(call, name, pick)
  return type(pick) == "table" and misuse.list(call, name, pick, "integer") or misuse.typed(call, name, pick, "integer")
end

---@param call string
---@param picks table?
---@return (integer|integer[])[]?
local function copied_picks(call, picks)
  local copy = misuse.list(call, "picks", picks or {}, "any")
  for index, pick in ipairs(copy) do copy[index] = copied_pick(call, ("picks[%d]"):format(index), pick) end
  return copy[1] and copy
end

---Copies a step, and raises if it is malformed.
---@param call string
---@param given any
---@param only_actions? boolean
---@return tyche.Step
function steps.copy(call, given, only_actions)
  local step = misuse.fields(call, given, FIELD_TYPES)
  if not (only_actions and IS_ACTION or SHAPES)[step.type] then
    local advice = misuse.advice(step.type, ACTION_TYPES)
    misuse.raise(call, "%s is not a type of action; %s", misuse.shown(step.type), advice)
  end
  for field, required in pairs(SHAPES[step.type]) do
    if required and not step[field] then misuse.raise(call, "%s needs the field %s", step.type, field) end
  end
  step.picks = copied_picks(call, step.picks)
  if step.pick == nil then return step end
  if step.type ~= "answer" then misuse.raise(call, 'only an answer has a "pick"; did you mean "picks"?') end
  step.pick = copied_pick(call, "pick", step.pick)
  return step
end

---Gives a well-formed step its full ids. Returns why it must be refused, if that is plain without the rules.
---@param game tyche.Game
---@param step tyche.Step
---@return string? reason
function steps.complete(game, step)
  for field in pairs(step) do
    if field ~= "type" and SHAPES[step.type][field] == nil then
      return ("%s takes no %s; leave it out"):format(step.type, field)
    end
  end
  for field, kind in pairs { template = "template", resource = "counter" } do
    if step[field] then
      local id, reason = game:find(kind, step[field])
      if not id then return reason end
      step[field] = id
    end
  end
  if step.type ~= "give" then return nil end
  if step.zone then
    local zone, reason = zones.open(game, step.zone)
    step.zone = (zone or misuse.raise("run:give", "%s", reason)).id
  elseif game:find("foe", step.template) then
    step.zone = "foes"
  end
end

---@param handle tyche.native.Run
---@param position tyche.Position
---@param step tyche.Step
local function give(handle, position, step)
  local zone = step.zone or "hand"
  if zone == "deck" and not position.scene then zone = "discard" end
  local in_row = zone == "hand" or zone == "items" or handle:rows()[zone]
  zones.add(position, zone, { template = step.template }, not in_row and 1 or nil)
  if zones.seen(position, zone) == 0 then return end
  local counts, key = position, zone .. "_seen"
  if not counts[key] then counts, key = position.seen, zone end
  counts[key] = counts[key] + 1
end

---A debug helper edits the position, so it emits no event and sets nothing off.
---@param handle tyche.native.Run
---@param step tyche.Step
---@return tyche.Event[]? events
---@return string? reason
---@return string? result
local function assist(handle, step)
  local position = handle:position()
  if position.status ~= "playing" then return nil, "the run is over; start another", "run_over" end
  if handle:question() then return nil, "a question is waiting; answer it first", "question_pending" end
  if step.type == "give" then
    give(handle, position, step)
  elseif step.value > MOST or step.value < -MOST then
    return nil, "a resource must be from 0, or its min, to 2^53 - 1", "impossible"
  else
    local resources = position.resources
    resources[step.resource] = step.value
    -- More HP than the cap allows raises the cap.
    local cap = resources[":hp_max"] and ":hp_max" or "hp_max"
    local is_capped = step.resource == "hp" and (resources[cap] or 0) > 0
    if is_capped then resources[cap] = math.max(resources[cap], step.value) end
  end
  local placed, reason = handle:set_position(position)
  if placed then return {} end
  return nil, "that would break a rule: " .. reason, "impossible"
end

---@param step tyche.Step
---@return boolean
function steps.is_assistance(step)
  return step.type == "give" or step.type == "set"
end

---To the core, no cards and the number 0 are one pick. This writes it as the question would have it.
---@param handle tyche.native.Run
---@param step table an action or a step, changed in place
---@return table step
function steps.with_pick(handle, step)
  local asked = step.type == "answer" and not step.pick and handle:question()
  if asked then step.pick = asked.kind == "cards" and {} or 0 end
  return step
end

---@param handle tyche.native.Run
---@param step tyche.Step
---@return boolean
function steps.is_wrong_kind_of_answer(handle, step)
  local asked = step.type == "answer" and handle:question()
  return asked and (asked.kind == "cards") ~= (type(step.pick) == "table") or false
end

---@param handle tyche.native.Run
---@param step tyche.Step
---@param quietly? boolean whether true will do in place of the events
---@return any events
---@return string? reason
---@return string? result the name of the core's result
---@return tyche.native.Failure? failure
function steps.apply(handle, step, quietly)
  if IS_ACTION[step.type] then return handle:dispatch(step, quietly) end
  if step.type == "concede" then return handle:concede() end
  return assist(handle, step)
end

return steps
