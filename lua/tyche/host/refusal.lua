-- The core says why it refuses an action. This adds the names and numbers, and gives away nothing concealed.

local Sight = require "tyche.host.sight"
local rules = require "tyche.text.rules"
local state = require "tyche.host.state"

local refusal = {}

-- These refuse any card alike.
local WAITING = { run_over = true, boon_pending = true, question_pending = true }

---@param card table an entry of the masked hand
---@return string
function refusal.label(card)
  return ("%s (#%d)"):format(card.name or "a concealed hazard", card.id)
end

---@param run tyche.Run
---@param card table an entry of the masked hand
---@param reason string
---@param result string?
---@return string
function refusal.of_card(run, card, reason, result)
  if result == "no_energy" then
    return ("it costs %d energy, and you have %d; end the turn to gain more")
      :format(card.energy_cost, run.handle:position().resources.energy)
  elseif result == "unplayable" then
    local playable = run.game:definition("card", card.template).playable
    if playable == false then return "it can never be played" end
    -- Where its own condition holds, a card modifier has added another.
    if not playable or playable == true then return "a power forbids playing it now" end
    local own = "it can be played only if " .. rules.condition(run.game, playable)
    return run.handle:holds(playable) and own .. ", and no power forbids it" or own
  end
  return reason
end

---@param run tyche.Run
---@param step tyche.Step
---@param hand table<integer, table> by true id
---@return string?
local function target_advice(run, step, hand)
  if step.target and hand[step.target] and hand[step.target].concealed then
    return "a concealed hazard cannot be a target; gain light first"
  end
  local labels, seen = {}, {}
  for _, way in ipairs((run.handle:ways(step.card, 64))) do
    for _, id in ipairs(way.targets or {}) do
      labels[#labels + 1], seen[id] = not seen[id] and refusal.label(hand[id]) or nil, true
    end
  end
  return labels[1] and "it needs a legal target: " .. table.concat(labels, " or ")
end

---What a question takes.
---@param asked tyche.Question as the player sees it
---@return string
function refusal.of_answer(asked)
  local choices = {}
  for _, face in ipairs(asked.cards or {}) do choices[#choices + 1] = refusal.label(face) end
  for _, number in ipairs(asked.branches or {}) do
    choices[#choices + 1] = ("%d (%s)"):format(number, asked.labels[number] or "nothing")
  end
  if asked.kind == "choose" then return "answer with one number: " .. table.concat(choices, " or ") end
  local count = asked.min == asked.max and asked.min or ("%d to %d"):format(asked.min, asked.max)
  return ("answer with a list of %s of: %s"):format(count, table.concat(choices, ", "))
end

---@param run tyche.Run
---@param step tyche.Step
---@param reason string
---@param result string?
---@return string
function refusal.of_step(run, step, reason, result)
  if result == "not_offered" then
    local offered = table.concat(run.handle:position().boons[1].offered, ", ")
    return ('"%s" is not on offer; choose one of %s'):format(step.template, offered)
  end
  local asked = step.type == "answer" and state.view(run).question
  if asked then return refusal.of_answer(asked) end
  if not step.card or WAITING[result] then return reason end
  local hand, sight = {}, Sight.of(run)
  for _, card in ipairs(state.visible_hand(run)) do hand[sight:real(card.id)] = card end
  local card = hand[step.card]
  if not card then return ("card #%d is not in hand; name one that is"):format(step.card) end
  reason = result == "bad_target" and target_advice(run, step, hand) or refusal.of_card(run, card, reason, result)
  return ("cannot %s %s: %s"):format(step.type, refusal.label(card), reason)
end

return refusal
