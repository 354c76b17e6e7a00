-- Tells the events of a step in sentences.

local Witness = require "tyche.ui.witness"
local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local text = require "tyche.ui.text"

local narration = {}

local PLACES = {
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
  card_destroyed = { "%s is destroyed", "%s are destroyed" },
  card_recalled = { "%s returns to your draw pile", "%s return to your draw pile" },
  card_frozen = { "%s freezes", "%s freeze" },
  card_thawed = { "%s thaws", "%s thaw" },
  hazard_drawn = { "%s appears", "%s appear" },
  hazard_repelled = { "%s is pushed back into the world deck", "%s are pushed back into the world deck" },
  hazard_exiled = { "%s is exiled from the world deck", "%s are exiled from the world deck" },
}

---@param witness tyche.Witness
---@param event table
---@return string
local function subject(witness, event)
  return witness:name(event.card, event.template, event.type:find("^hazard") and "a hazard" or nil)
end

---The hazard, other card or lasting power behind an event. The card just played goes without saying.
---@param witness tyche.Witness
---@param event table
---@param played integer?
---@return string
local function cause(witness, event, played)
  local counter = event.trigger and event.trigger:match('^counter "(.*)"$')
  if counter then return " from " .. names.of(witness.game, "counter", counter) end
  if event.trigger or not event.source or event.source == played then return "" end
  return " from " .. witness:name(event.source, event.source_template)
end

---@type table<string, fun(witness: tyche.Witness, event: table, from: string): string?>
local CLAUSES = {
  card_played = function(witness, event) return "you play " .. subject(witness, event) end,
  card_exhausted = function(witness, event) return subject(witness, event) .. " is exhausted" end,
  hazard_cleared = function(witness, event) return subject(witness, event) .. " is cleared!" end,
  hazard_discarded = function(witness, event) return "you discard " .. subject(witness, event) end,
  damage_dealt = function(_, event, from) return ("you take %d damage%s"):format(event.amount, from) end,
  turn_started = function(_, event) return ("turn %d begins"):format(event.turn) end,
  turn_ended = function() return "you end the turn" end,
  act_advanced = function(_, event) return ("act %d begins"):format(event.act_index + 1) end,
  deck_shuffled = function() return "your discard pile is shuffled into a new draw pile" end,
  run_won = function() return "you win the run!" end,
  run_lost = function(_, event) return "the run is lost: " .. names.loss(event.cause) end,
}

function CLAUSES.progress_dealt(witness, event, from)
  local name = subject(witness, event)
  if name == names.CONCEALED or not event.amount then return ("%s takes progress%s"):format(name, from) end
  local held = witness.after[event.card]
  local standing = held and held.cost and event.total and (" (%d of %d)"):format(event.total, held.cost) or ""
  return ("%s takes %d progress%s%s"):format(name, event.amount, from, standing)
end

function CLAUSES.resource_changed(witness, event, from)
  local verb = event.delta > 0 and (event.resource == "hp" and "heal" or "gain") or "lose"
  local name = names.of(witness.game, "counter", event.resource)
  return ("you %s %d %s%s"):format(verb, math.abs(event.delta), name, from)
end

function CLAUSES.card_added(witness, event)
  return ("%s is added to %s"):format(subject(witness, event), PLACES[event.to] or "your cards")
end

function CLAUSES.boon_offered(witness, event)
  if not event.offered then return "a boon is offered" end
  return "a boon is offered: " .. names.list(names.all(witness.game, "template", event.offered), "or")
end

function CLAUSES.boon_chosen(witness, event)
  return ("you take %s, which goes to %s"):format(subject(witness, event), PLACES[event.to])
end

function CLAUSES.keyword_applied(witness, event)
  if event.keyword == "concealed" then return "the dark gathers around " .. subject(witness, event) end
  return ("%s gains %s"):format(subject(witness, event), names.of(witness.game, "keyword", event.keyword))
end

function CLAUSES.keyword_removed(witness, event)
  if event.keyword == "concealed" then return "the dark thins around " .. subject(witness, event) end
  return ("%s loses %s"):format(subject(witness, event), names.of(witness.game, "keyword", event.keyword))
end

function CLAUSES.limit_reached(_, event)
  return ("a limit is reached (%s), so something is not added"):format(text.line(event.limit):gsub("_", " "))
end

---Whether an event goes without saying after the one before it.
---@param event table
---@param previous table?
---@return boolean
local function is_implied(event, previous)
  return previous ~= nil and previous.type == "damage_dealt" and event.resource == "hp"
end

---Joins a card's price to its play.
---@param events table[]
---@param index integer
---@return string? price
local function price_after(events, index)
  local payment = events[index + 1]
  if events[index].type ~= "card_played" or not payment or payment.resource ~= "energy" then return nil end
  return payment.delta < 0 and not payment.source and (" for %d Energy"):format(-payment.delta) or nil
end

---@param witness tyche.Witness
---@param events table[]
---@param first integer
---@return string clause
---@return integer last the last event told
local function tell_group(witness, events, first)
  local forms, cards, last = GROUPED[events[first].type], {}, first - 1
  while events[last + 1] and events[last + 1].type == events[first].type do
    last = last + 1
    cards[#cards + 1] = subject(witness, events[last])
  end
  return (#cards > 1 and forms[2] or forms[1]):format(names.list(cards)), last
end

---What happened, as sanitised sentences that name no concealed hazard.
---@param game tyche.Game
---@param events table[]
---@param before table? `run:view()` before the step; nil for the opening deal
---@param after table `run:view()` after it; for a preview, the same as `before`
---@return string[]
function narration.lines(game, events, before, after)
  local witness, lines = Witness.new(game, events, before, after), {}
  local played, index = events[1] and events[1].type == "card_played" and events[1].card or nil, 1
  while events[index] do
    local event, clause = events[index], nil
    if GROUPED[event.type] then
      clause, index = tell_group(witness, events, index)
    elseif CLAUSES[event.type] and not is_implied(event, events[index - 1]) then
      clause = CLAUSES[event.type](witness, event, cause(witness, event, played))
      local price = price_after(events, index)
      if price then clause, index = clause .. price, index + 1 end
    end
    lines[#lines + 1] = clause and english.sentence(clause)
    index = index + 1
  end
  for _, card in ipairs(after.hand) do
    local was = witness.before[card.id]
    if was and was.concealed and not card.concealed then
      lines[#lines + 1] = ("The light reveals %s."):format(names.in_hand(card))
    end
  end
  return lines
end

---What an action would do, or why it is refused.
---@param run tyche.Run
---@param action table
---@return string[]
function narration.preview(run, action)
  local events, reason = run:preview(action)
  if not events then return { english.sentence(text.line(reason)) } end
  local view = run:view()
  local lines = narration.lines(run.game, events, view, view)
  if events.uncertain then lines[#lines + 1] = "What you cannot see may change this." end
  return lines
end

return narration
