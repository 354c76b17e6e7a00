-- Events as the player saw them. The core's name every card; these name no concealed hazard or hidden counter.

local Sight = require "tyche.host.secrets.sight"
local state = require "tyche.host.position.state"
local zones = require "tyche.host.position.zones"

local redact = {}

---@alias tyche.Preview tyche.Event[]|{ uncertain: boolean, asks: true? }

---Says whether the event at that index hides a card, and gives its stand-in if the player has one for it.
---@alias tyche.Veil fun(id: integer, template: string?, index: integer): boolean, integer?

---@param event tyche.Event
local function disown(event)
  event.trigger, event.intercept, event.owner_kind, event.owner_id = nil, nil, nil, nil
end

---@param game tyche.Game
---@param events tyche.Event[]
---@param veil tyche.Veil
---@return tyche.Event[]
local function veiled(game, events, veil)
  local seen, templates = {}, {}
  for index, original in ipairs(events) do
    local event = {}
    for key, value in pairs(original) do event[key] = value end
    if event.card then
      templates[event.card] = event.template
      local hidden, stand_in = veil(event.card, event.template, index)
      if hidden then event.card, event.template, event.move, event.concealed = stand_in, nil, nil, true end
    end
    if event.source then
      local hidden, stand_in = veil(event.source, event.source_template, index)
      if hidden then
        event.source, event.source_template, event.source_move, event.source_concealed = stand_in, nil, nil, true
        disown(event)
      end
    end
    if event.owner_kind == "counter" and state.is_hidden(game, event.owner_id) then disown(event) end
    if event.from then
      local hidden, stand_in = veil(event.from, templates[event.from], index)
      if hidden then event.from = stand_in end
    end
    -- That a concealed hazard has made a move would tell that it is a foe.
    local is_secret = state.is_hidden(game, event.resource) or event.concealed and event.type == "foe_acted"
    seen[#seen + 1] = not is_secret and event or nil
  end
  return seen
end

---For a hazard that the player had no moment to look at: whether it may have been concealed at any point of the step.
---@param run tyche.Run
---@param events tyche.Event[]
---@return fun(id: integer, template: string?): boolean
local function passing_in_the_dark(run, events)
  local light, darkened = run.handle:position().resources.light, {}
  local stand_ins = run.latest.before and run.latest.before.stand_ins or {}
  for _, event in ipairs(events) do
    if event.resource == "light" then light = math.min(light, event.value - event.delta, event.value) end
    if event.type == "keyword_applied" and event.keyword == "concealed" then darkened[event.card or 0] = true end
    -- A new card takes the old one's applied keywords.
    if event.from then darkened[event.card or 0] = darkened[event.from] or stand_ins[event.from] ~= nil end
  end
  return function(id, template)
    return template ~= nil and Sight.is_too_deep(run.game, template, darkened[id] and -1 or light)
  end
end

---@param run tyche.Run
---@return tyche.Event[]
function redact.latest(run)
  local events, before, after = run.latest.events, run.latest.before, Sight.of(run)
  local entries, in_the_dark, returned = Sight.entries(events), passing_in_the_dark(run, events), {}
  local seen = veiled(run.game, events, function(id, template, index)
    -- Each stay in the hand is judged apart, or a hazard that was seen leaving would be known when it came back.
    returned[id] = returned[id] or events[index].type == "hazard_drawn" and events[index].card == id
    local sight = index >= (entries[id] or 0) and after.held[id] and after
      or before and before.held[id] and not returned[id] and before
    if sight then return sight.stand_ins[id] ~= nil, sight.stand_ins[id] end
    if before and before.departed[id] ~= nil and not returned[id] then return before.departed[id] end
    return in_the_dark(id, template)
  end)
  local last = events[#events] or {}
  if not before or last.type == "run_won" or last.type == "run_lost" then return seen end
  for _, cards in zones.each(next(before.stand_ins) and run.handle:position() or {}) do
    for _, card in ipairs(cards) do
      local is_revealed = after.held[card.id] and not entries[card.id] and not after.stand_ins[card.id]
      local was = is_revealed and before.stand_ins[card.id]
      seen[#seen + 1] = was and { type = "hazard_revealed", card = card.id, template = card.template, was = was } or nil
    end
  end
  return seen
end

---The core has played it with the secrets erased. Left to hide are the ids, and the dark cards on top of the world.
---@param run tyche.Run
---@param events tyche.Preview
---@return tyche.Preview
function redact.preview(run, events)
  local sight, in_the_dark, minted = Sight.of(run), passing_in_the_dark(run, events), run.handle:position().next_id
  ---@type table
  local seen = veiled(run.game, events, function(id, template)
    if sight.held[id] or sight.stand_ins[id] then return sight.stand_ins[id] ~= nil, sight.stand_ins[id] end
    if sight.departed[id] ~= nil then return sight.departed[id] end
    return id < minted and in_the_dark(id, template)
  end)
  seen.uncertain, seen.asks = events.uncertain, events.asks or nil
  return seen
end

return redact
