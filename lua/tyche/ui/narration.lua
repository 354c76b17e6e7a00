-- Tells the events of a step in sentences.

local DESTINATIONS = require("tyche.text.additions").DESTINATIONS
local Cast = require "tyche.ui.cast"
local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local text = require "tyche.ui.text"

local narration = {}

-- Neighbouring events of these types share a sentence: its form for one card, and for several.
local GROUPED = {
  card_drawn = { "you draw %s" },
  card_discarded = { "you discard %s" },
  card_added = { "%s is added to %s", "%s are added to %s" },
  card_moved = { "%s goes to %s", "%s go to %s" },
  card_exhausted = { "%s is exhausted", "%s are exhausted" },
  card_destroyed = { "%s is destroyed", "%s are destroyed" },
  card_recalled = { "%s returns to your draw pile", "%s return to your draw pile" },
  card_frozen = { "%s freezes", "%s freeze" },
  card_thawed = { "%s thaws", "%s thaw" },
  hazard_drawn = { "%s appears", "%s appear" },
  hazard_discarded = { "you discard %s" },
  hazard_repelled = { "%s is pushed back into the world deck", "%s are pushed back into the world deck" },
  hazard_exiled = { "%s is exiled from the world deck", "%s are exiled from the world deck" },
  keyword_applied = { "%s gains %s", "%s gain %s" },
  keyword_removed = { "%s loses %s", "%s lose %s" },
}

local DARKNESS = {
  keyword_applied = { "the dark gathers around %s" },
  keyword_removed = { "the dark thins around %s" },
}

---@param cast tyche.Cast
---@param event table
---@return string?
local function destination(cast, event)
  local is_item = event.to == "hand" and event.template and cast.game:definition("template", event.template).item
  return is_item and "your items" or DESTINATIONS[event.to]
end

---@param cast tyche.Cast
---@param a table
---@param b table?
---@return boolean
local function is_alike(cast, a, b)
  return b ~= nil and a.type == b.type and a.keyword == b.keyword and destination(cast, a) == destination(cast, b)
end

---@param cast tyche.Cast
---@param events table[]
---@param first integer
---@return string clause
---@return integer last the last event told
local function tell_group(cast, events, first)
  local model, cards, seen, last = events[first], {}, {}, first - 1
  while is_alike(cast, model, events[last + 1]) do
    last = last + 1
    local id = events[last].card or -last
    if not seen[id] then cards[#cards + 1], seen[id] = cast:subject(events[last]), true end
  end
  local forms = model.keyword == "concealed" and DARKNESS[model.type] or GROUPED[model.type]
  local detail = model.keyword and names.of(cast.game, "keyword", model.keyword) or destination(cast, model)
  -- Hazards come in swarms, but a card such as Long Odds is one card.
  local plural = #cards > 1 or english.is_plural(cards[1]) and cast.game:find("hazard", model.template or "")
  return (plural and forms[2] or forms[1]):format(names.list(cards), detail), last
end

---Each is given the event that follows too, and returns true after its clause if that is told as well.
---@type table<string, fun(cast: tyche.Cast, event: table, following: table): string?, boolean?>
local CLAUSES = {
  turn_started = function(_, event) return ("turn %d begins"):format(event.turn) end,
  turn_ended = function() return "you end the turn" end,
  boon_skipped = function() return "you skip the boon" end,
  act_advanced = function(_, event) return ("act %d begins"):format(event.act_index + 1) end,
  hazard_revealed = function(cast, event) return "the light reveals " .. cast:subject(event) end,
  deck_shuffled = function() return "you reshuffle" end,
  run_won = function() return "you win the run!" end,
  run_lost = function(_, event) return "the run is lost: " .. names.loss(event.cause) end,
}

---@param verb string
---@return fun(cast: tyche.Cast, event: table, following: table): string, boolean?
local function use(verb)
  return function(cast, event, following)
    local clause = ("you %s %s"):format(verb, cast:subject(event))
    if event.by_effect then
      local cause = cast:cause(event)
      return clause .. " for free" .. (cause and ", through " .. cause or "")
    end
    local paid = following.resource == "energy" and following.delta < 0 and not following.by_effect
    return clause .. (paid and (" for %d Energy"):format(-following.delta) or ""), paid
  end
end

CLAUSES.card_played, CLAUSES.item_used = use "play", use "use"

function CLAUSES.card_transformed(cast, event)
  local new = cast:subject(event)
  local old = cast:name(event.from) or cast.game:find("card", event.template or "") and "a card" or "a hazard"
  return old == new and old .. " is transformed" or ("%s becomes %s"):format(old, new)
end

---Progress that is already there clears a hazard whose cost falls to it.
function CLAUSES.hazard_cleared(cast, event)
  return cast:subject(event) .. " is cleared"
end

function CLAUSES.progress_dealt(cast, event, following)
  local name, cleared = cast:subject(event), following.type == "hazard_cleared" and following.card == event.card
  local cause, held = cast:cause(event), cast.after[event.card]
  local dealer = cause and ("%s %s"):format(cause, english.is_plural(cause) and "deal" or "deals") or "you deal"
  local standing = held and held.cost and (" (%d/%d)"):format(event.total, held.cost) or ""
  return ("%s %d progress to %s%s"):format(dealer, event.amount, name, cleared and ": cleared!" or standing), cleared
end

---@param cast tyche.Cast
---@param event table
---@return string
local function from(cast, event)
  local cause = cast:cause(event)
  return cause and " from " .. cause or ""
end

function CLAUSES.damage_dealt(cast, event, following)
  return ("you take %d damage%s"):format(event.amount, from(cast, event)), following.resource == "hp"
end

---@param cast tyche.Cast
---@param event table
---@return string? form that of its clause, with a gap for the amounts; changes of one form share a sentence
local function change_of(cast, event)
  if event.type ~= "resource_changed" then return nil end
  local verb = event.delta < 0 and "lose" or event.resource == "hp" and "heal" or "gain"
  local cause = event.owner_id ~= event.resource and cast:cause(event)
  local why = cause and (verb == "lose" and " to " or " from ") .. cause:gsub("%%", "%%%%") or ""
  return ("you %s %%s%s"):format(verb, why)
end

---@param cast tyche.Cast
---@param events table[]
---@param first integer
---@return string clause
---@return integer last the last event told
local function tell_changes(cast, events, first)
  local form, order, sums, last = assert(change_of(cast, events[first])), {}, {}, first - 1
  while change_of(cast, events[last + 1] or {}) == form do
    last = last + 1
    local resource = events[last].resource
    order[#order + 1] = not sums[resource] and resource or nil
    sums[resource] = (sums[resource] or 0) + math.abs(events[last].delta)
  end
  for index, id in ipairs(order) do order[index] = ("%d %s"):format(sums[id], names.of(cast.game, "counter", id)) end
  return form:format(english.list(order)), last
end

function CLAUSES.boon_offered(cast, event)
  if not (event.offered and event.offered[1]) then return "a boon is offered" end
  return "a boon is offered: " .. names.list(names.all(cast.game, "template", event.offered), "or")
end

function CLAUSES.boon_chosen(cast, event)
  return ("you take %s into %s"):format(cast:subject(event), destination(cast, event))
end

function CLAUSES.limit_reached(_, event)
  return ("a limit is reached (%s), so something is not added"):format(text.line(event.limit):gsub("_", " "))
end

---Without what happens between every two turns: the hand is discarded, energy rises, light fades, counters reset.
---@param events table[]
---@return table[]
local function without_routine(events)
  local kept = {}
  for index, event in ipairs(events) do
    local previous = events[index - 1] or {}
    local payment = previous.type == "card_played" or previous.type == "item_used"
    local routine = event.type == "card_discarded" or event.type == "resource_changed" and event.resource ~= "brace"
    if event.by_effect or payment or not routine then kept[#kept + 1] = event end
  end
  return kept
end

---What happened, as sanitised sentences, each with the first event that it tells.
---@param game tyche.Game
---@param events table[] from `run:seen_events()` or `run:preview()`
---@param before table? `run:view()` before the step; nil for the opening deal
---@param after table `run:view()` after it; for a preview, the same as `before`
---@return string[] sentences
---@return table[] events
function narration.lines(game, events, before, after)
  local cast, told, lines, subjects, index = Cast.new(game, events, before, after), without_routine(events), {}, {}, 1
  while told[index] do
    local event, clause, both = told[index], nil, nil
    if GROUPED[event.type] then
      clause, index = tell_group(cast, told, index)
    elseif event.type == "resource_changed" then
      clause, index = tell_changes(cast, told, index)
    elseif CLAUSES[event.type] then
      clause, both = CLAUSES[event.type](cast, event, told[index + 1] or {})
    end
    if clause then lines[#lines + 1], subjects[#lines + 1] = english.sentence(clause), event end
    index = index + (both and 2 or 1)
  end
  return lines, subjects
end

---An answer that no event would tell of: a branch, or taking nothing.
---@param asked tyche.Question? that of the view before the step
---@param step tyche.Action?
---@return string? sentence
function narration.choice(asked, step)
  local pick = asked and step and step.pick
  if not (asked and pick) then return nil end
  if pick == 0 or type(pick) == "table" and not pick[1] then return "You choose nothing." end
  if asked.kind == "cards" or asked.offered then return nil end
  return english.sentence("you choose: " .. text.line(asked.labels[pick]))
end

---Why a step was refused or failed. A fault in a concealed hazard is told without its details, which would name it.
---@param reason string
---@param failure? tyche.Failure
---@return string
function narration.refusal(reason, failure)
  if failure and failure.concealed then
    return "The move fails in a concealed hazard, and nothing has changed. Run tyche check on its mod."
  end
  return names.message(reason)
end

---What an action would do, or why it is refused.
---@param run tyche.Run
---@param action table
---@return string[]
function narration.preview(run, action)
  local events, reason, _, failure = run:preview(action)
  if not events then return { narration.refusal(reason --[[@as string]], failure) } end
  local view = run:view()
  local lines = narration.lines(run.game, events, view, view)
  if events.asks then lines[#lines + 1] = "Then you are asked a question." end
  if events.uncertain then lines[#lines + 1] = "What you cannot see may change this." end
  return lines
end

return narration
