-- Why the player cannot do something.

local message = require "tyche.message"
local names = require "tyche.view.names"
local obstacle = require "tyche.host.actions.obstacle"
local reasons = require "tyche.message.reasons"
local rules = require "tyche.text.rules"
local steps = require "tyche.host.actions.steps"
local zones = require "tyche.host.position.zones"

local say = message.say

local refusals = {}

refusals.NOT_NOW = say "That cannot be done now."
-- The fault may be in anything that the expert tried, seen or not, so its details are left to the REPL's `hint`.
refusals.NO_HINT = say "The expert met a fault in a mod, so it has no hint."

-- By the core's result.
local REASONS = {
  run_over = say "The [run] is over.",
  boon_pending = say "Choose a [boon] first.",
  question_pending = say "Make your choice first.",
  not_discardable = say "It cannot be discarded.",
  frozen = say "It is [frozen|frozen].",
  no_target = say "There is nothing that it can target.",
  no_candidates = say "There are too few [cards] for it to pick.",
  no_plays = say "[Cards] cannot be played here.",
  no_end_turn = say "The [turn] cannot be ended here.",
  bad_target = say "There is nothing to use it on.",
  row_full = say "There is no room for it.",
}

---@param result string
---@return tyche.Text
function refusals.of(result)
  return REASONS[result] or refusals.NOT_NOW
end

---@param game tyche.Game
---@param price integer
---@param currency string
---@param purse integer?
---@return tyche.Text
function refusals.too_dear(game, price, currency, purse)
  local parts = { price = names.quantity(game, currency, price), purse = purse and names.amount(game, currency, purse) }
  return purse and say("It costs {price}, and you have {purse}.", parts) or say("It costs {price}.", parts)
end

---@param game tyche.Game
---@param condition table
---@return tyche.Text
local function only_if(game, condition)
  return say("Only if {condition}.", { condition = rules.condition(game, condition) })
end

---@param run tyche.Run
---@param seen table its view
---@param id integer?
---@return table? card
function refusals.card_in_row(run, seen, id)
  for zone, cards in zones.each(seen) do
    for _, card in ipairs(zone ~= "hero" and (zones.of(run.game)[zone] or {}).row and cards or {}) do
      if card.id == id then return card end
    end
  end
end

---@param run tyche.Run
---@param seen table its view
---@param card table of a row
---@return tyche.Text? why it cannot be played or discarded
---@return string? result
function refusals.of_card(run, seen, card)
  local result = obstacle.of_card(run, card.id)
  if result == "no_energy" then
    return refusals.too_dear(run.game, card.energy_cost, "energy", seen.resources.energy), result
  end
  if result ~= "unplayable" then return result and refusals.of(result), result end
  local playable = names.definition(run.game, "card", card.template).playable
  if playable == false then return say "It cannot be played.", result end
  -- Where its own condition holds, a card modifier has added another.
  if type(playable) ~= "table" or run:check(playable) then return say "A power forbids playing it now.", result end
  return only_if(run.game, playable), result
end

---@param run tyche.Run
---@param seen table its view
---@param command table an entry of its `commands`
---@param target integer?
---@return tyche.Text? why it cannot be used
---@return string? result
function refusals.of_command(run, seen, command, target)
  local game, result = run.game, obstacle.of_command(run, command.id, target)
  if result == "too_dear" then
    local price = command.price or command.prices[target]
    return refusals.too_dear(game, price, command.currency, seen.resources[command.currency]), result
  elseif result == "unavailable" then
    local defined = names.entry(names.definition(game, "scene", seen.scene).commands, command.id)
    return only_if(game, assert(defined).condition), result
  end
  return result and refusals.of(result), result
end

---Why a command cannot be used at all. For one that takes a card, that is what stands in the way with the cheapest.
---@param run tyche.Run
---@param seen table its view
---@param command table an entry of its `commands`
---@return tyche.Text?
function refusals.of_every_use(run, seen, command)
  if command.legal then return nil end
  local nearest, costs = nil, command.prices or {}
  for _, card in ipairs(command.from and zones.cards(seen, command.from) or {}) do
    local fits = card.id and not card.concealed and obstacle.of_command(run, command.id, card.id) ~= "bad_target"
    if fits and (not nearest or (costs[card.id] or 0) < (costs[nearest] or 0)) then nearest = card.id end
  end
  return (refusals.of_command(run, seen, command, nearest))
end

---Why a step failed. A fault in a concealed hazard is told without its details, which would name it. Those of any other
---are for its mod's author, and stay in English.
---@param reason string
---@param failure? tyche.Failure
---@return tyche.Text
function refusals.of_failure(reason, failure)
  if not (failure and failure.concealed) then return refusals.verbatim(reason) end
  return say "The move fails in a [concealed|concealed] [hazard], and nothing has changed. Its mod has a fault."
end

local ANSWERS = { answer = true, choose_boon = true, skip_boon = true }
local NO_CHOICE = say "That is not one of the choices."
local BY_TYPE = { end_turn = REASONS.no_end_turn, travel = say "No path leads there." }

---Why a step was refused or failed, from what `run:step` or `run:preview` gave after its nil.
---@param run tyche.Run
---@param step tyche.Action|tyche.Step
---@param reason string
---@param outcome tyche.Outcome?
---@param failure tyche.Failure?
---@return tyche.Text
function refusals.of_step(run, step, reason, outcome, failure)
  ---@cast step tyche.Step
  if outcome == "failed" or steps.is_assistance(step) then return refusals.of_failure(reason, failure) end
  local seen = run:view()
  if seen.status ~= "playing" then return REASONS.run_over end
  if ANSWERS[step.type] then return seen.waiting and NO_CHOICE or say "There is nothing to choose." end
  if seen.waiting then return seen.question and REASONS.question_pending or REASONS.boon_pending end
  local command = names.entry(seen.commands, step.command)
  local card = step.type ~= "reorder" and refusals.card_in_row(run, seen, step.card)
  local why = command and refusals.of_command(run, seen, command, step.target)
    or card and (refusals.of_card(run, seen, card) or (step.target or step.picks) and NO_CHOICE)
  return why or BY_TYPE[step.type] or refusals.NOT_NOW
end

---A reason that the library gave, as a sentence. One that begins with a file's name keeps it as it is.
---@param reason any
---@return tyche.Text
function refusals.verbatim(reason)
  if message.is(reason) then return reason end
  return tostring(reason):find("^[^\n:]*%.lua:") and tostring(reason) or message.sentence(reasons.text(reason))
end

---@param remarks? tyche.Text[]
---@return tyche.Text? lines each as a sentence; nil if there are none
function refusals.remarks(remarks)
  local lines = {}
  for index, remark in ipairs(remarks or {}) do lines[index] = refusals.verbatim(remark) end
  return lines[1] and message.lines(lines)
end

---Why `run:take_back` gave that reason and that outcome.
---@param run tyche.Run
---@param reason string
---@param outcome tyche.Outcome?
---@return tyche.Text
function refusals.of_undo(run, reason, outcome)
  if outcome == "failed" then return refusals.verbatim(reason) end
  if not run.history then return say "There is nothing to undo." end
  if run:view().status ~= "playing" then return REASONS.run_over end
  return say "The last move showed you something that was hidden, so it stands."
end

return refusals
