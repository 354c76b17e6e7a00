-- The core says why it refuses an action. This adds the names and numbers, and gives away nothing concealed.

local Sight = require "tyche.host.sight"
local rules = require "tyche.text.rules"
local state = require "tyche.host.state"

local refusal = {}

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
    return playable and "it can be played only if " .. rules.condition(run.game, playable) or "it can never be played"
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
  if not step.card or result == "run_over" or result == "boon_pending" then return reason end
  local hand, sight = {}, Sight.of(run)
  for _, card in ipairs(state.visible_hand(run)) do hand[sight:real(card.id)] = card end
  local card = hand[step.card]
  if not card then return ("card #%d is not in hand; name one that is"):format(step.card) end
  reason = result == "bad_target" and target_advice(run, step, hand) or refusal.of_card(run, card, reason, result)
  return ("cannot %s %s: %s"):format(step.type, refusal.label(card), reason)
end

return refusal
