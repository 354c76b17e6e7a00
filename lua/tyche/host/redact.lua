-- Events as the player saw them. The core's name every card; these name no concealed hazard.

local Sight = require "tyche.host.sight"

local redact = {}

---Says whether the event at that index hides a card, and gives its stand-in if the player has one for it.
---@alias tyche.Veil fun(id: integer, template: string?, index: integer): boolean, integer?

---@param events tyche.Event[]
---@param veil tyche.Veil
---@return tyche.Event[]
local function veiled(events, veil)
  local seen = {}
  for index, original in ipairs(events) do
    local event = {}
    for key, value in pairs(original) do event[key] = value end
    if event.card then
      local hidden, stand_in = veil(event.card, event.template, index)
      if hidden then event.card, event.template, event.concealed = stand_in, nil, true end
    end
    if event.source then
      local hidden, stand_in = veil(event.source, event.source_template, index)
      if hidden then
        event.source, event.source_template, event.source_concealed = stand_in, nil, true
        event.trigger, event.owner_kind, event.owner_id = nil, nil, nil
      end
    end
    seen[index] = event
  end
  return seen
end

---For a hazard that the player had no moment to look at: whether it may have been concealed at any point of the step.
---@param run tyche.Run
---@return fun(id: integer, template: string?): boolean
local function passing_in_the_dark(run)
  local light, darkened = run.handle:position().resources.light, {}
  for _, event in ipairs(run.latest.events) do
    if event.resource == "light" then light = math.min(light, event.value - event.delta, event.value) end
    if event.type == "keyword_applied" and event.keyword == "concealed" then darkened[event.card] = true end
  end
  return function(id, template)
    if not template or not run.game:find("hazard", template) then return false end
    return darkened[id] or (run.game:definition("hazard", template).keywords.concealed or 0) > light
  end
end

---@param run tyche.Run
---@return tyche.Event[]
function redact.latest(run)
  local events, before, after = run.latest.events, run.latest.before, Sight.of(run)
  local entries, in_the_dark, returned = Sight.entries(events), passing_in_the_dark(run), {}
  local seen = veiled(events, function(id, template, index)
    -- Each stay in the hand is judged apart, or a hazard that was seen leaving would be known when it came back.
    returned[id] = returned[id] or events[index].type == "hazard_drawn" and events[index].card == id
    local sight = index >= (entries[id] or 0) and after.held[id] and after
      or before and before.held[id] and not returned[id] and before
    if sight then return sight.stand_ins[id] ~= nil, sight.stand_ins[id] end
    return in_the_dark(id, template)
  end)
  local last = events[#events] or {}
  if not before or last.type == "run_won" or last.type == "run_lost" then return seen end
  for _, card in ipairs(next(before.stand_ins) and run.handle:position().hand or {}) do
    local was = not entries[card.id] and not after.stand_ins[card.id] and before.stand_ins[card.id]
    seen[#seen + 1] = was and { type = "hazard_revealed", card = card.id, template = card.template, was = was } or nil
  end
  return seen
end

---The core has played it with the secrets erased, so only the ids are left to hide.
---@param run tyche.Run
---@param events tyche.Event[]|{ uncertain: boolean }
---@return tyche.Event[]|{ uncertain: boolean }
function redact.preview(run, events)
  local stand_ins = Sight.of(run).stand_ins
  if not next(stand_ins) then return events end
  local seen = veiled(events, function(id) return stand_ins[id] ~= nil, stand_ins[id] end) --[[@as table]]
  seen.uncertain = events.uncertain
  return seen
end

return redact
