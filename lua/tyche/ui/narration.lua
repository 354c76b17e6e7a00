-- Tells the events of a step in sentences.

local Cast = require "tyche.ui.cast"
local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local text = require "tyche.ui.text"

local narration = {}

local ZONES = {
  hand = "your hand",
  discard = "your discard pile",
  draw_top = "the top of your draw pile",
  world = "the world deck",
  world_top = "the top of the world deck",
}

-- Neighbouring events of these types share a sentence: its form for one card, and for several.
local GROUPED = {
  card_drawn = { "you draw %s" },
  card_discarded = { "you discard %s" },
  card_added = { "%s is added to %s", "%s are added to %s" },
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

---@param a table
---@param b table?
---@return boolean
local function is_alike(a, b)
  return b ~= nil and a.type == b.type and a.to == b.to and a.keyword == b.keyword
end

---@param cast tyche.Cast
---@param events table[]
---@param first integer
---@return string clause
---@return integer last the last event told
local function tell_group(cast, events, first)
  local model, cards, seen, last = events[first], {}, {}, first - 1
  while is_alike(model, events[last + 1]) do
    last = last + 1
    local id = events[last].card or -last
    if not seen[id] then cards[#cards + 1], seen[id] = cast:subject(events[last]), true end
  end
  local forms = model.keyword == "concealed" and DARKNESS[model.type] or GROUPED[model.type]
  local detail = model.keyword and names.of(cast.game, "keyword", model.keyword) or ZONES[model.to]
  -- Hazards come in swarms, but a card such as Long Odds is one card.
  local plural = #cards > 1 or english.is_plural(cards[1]) and cast.game:find("hazard", model.template or "")
  return (plural and forms[2] or forms[1]):format(names.list(cards), detail), last
end

---Each is given the event that follows too, and returns true after its clause if that is told as well.
---@type table<string, fun(cast: tyche.Cast, event: table, following: table): string?, boolean?>
local CLAUSES = {
  turn_started = function(_, event) return ("turn %d begins"):format(event.turn) end,
  turn_ended = function() return "you end the turn" end,
  act_advanced = function(_, event) return ("act %d begins"):format(event.act_index + 1) end,
  hazard_revealed = function(cast, event) return "the light reveals " .. cast:subject(event) end,
  deck_shuffled = function() return "you reshuffle" end,
  run_won = function() return "you win the run!" end,
  run_lost = function(_, event) return "the run is lost: " .. names.loss(event.cause) end,
}

function CLAUSES.card_played(cast, event, following)
  local paid = following.resource == "energy" and following.delta < 0 and not following.owner_id
  return "you play " .. cast:subject(event) .. (paid and (" for %d Energy"):format(-following.delta) or ""), paid
end

function CLAUSES.progress_dealt(cast, event, following)
  local name, cleared = cast:subject(event), following.type == "hazard_cleared"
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

function CLAUSES.resource_changed(cast, event)
  local name, amount = names.of(cast.game, "counter", event.resource), math.abs(event.delta)
  if event.delta > 0 then
    return ("you %s %d %s%s"):format(event.resource == "hp" and "heal" or "gain", amount, name, from(cast, event))
  end
  local cause = cast:cause(event)
  return ("you lose %d %s%s"):format(amount, name, cause and " to " .. cause or "")
end

function CLAUSES.boon_offered(cast, event)
  if not (event.offered and event.offered[1]) then return "a boon is offered" end
  return "a boon is offered: " .. names.list(names.all(cast.game, "template", event.offered), "or")
end

function CLAUSES.boon_chosen(cast, event)
  return ("you take %s into %s"):format(cast:subject(event), ZONES[event.to])
end

function CLAUSES.limit_reached(_, event)
  return ("a limit is reached (%s), so something is not added"):format(text.line(event.limit):gsub("_", " "))
end

---Without what happens between every two turns: the hand is discarded, energy rises, light fades, counters reset.
---@param events table[]
---@return table[]
local function without_routine(events)
  local kept, between_turns = {}, false
  for _, event in ipairs(events) do
    between_turns = between_turns or event.type == "turn_ended" or event.type == "turn_started"
    local routine = event.type == "card_discarded" or event.type == "resource_changed" and event.resource ~= "brace"
    if not (between_turns and routine) or Cast.has_source(event) or event.owner_id then kept[#kept + 1] = event end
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
    elseif CLAUSES[event.type] then
      clause, both = CLAUSES[event.type](cast, event, told[index + 1] or {})
    end
    if clause then lines[#lines + 1], subjects[#lines + 1] = english.sentence(clause), event end
    index = index + (both and 2 or 1)
  end
  return lines, subjects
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
  if events.uncertain then lines[#lines + 1] = "What you cannot see may change this." end
  return lines
end

return narration
