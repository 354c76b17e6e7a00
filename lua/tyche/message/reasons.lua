-- The Lua API returns and raises its reasons as English strings. This remembers the messages behind the latest of
-- them, so that a front end can show one in the player's language.

local message = require "tyche.message"

local reasons = {}

-- A front end asks for a reason's text as soon as it gets it, so the older half of these can be forgotten.
local MOST = 1000

local newer, older, count = {}, {}, 0

---@param text tyche.Text
---@return string reason in English, with the engine's own terms
function reasons.of(text)
  if count == MOST then newer, older, count = {}, newer, 0 end
  local reason = message.text(text)
  newer[reason], count = text, count + 1
  return reason
end

---A reason whose advice is of use only where there are files and flags.
---@param cause tyche.Text
---@param advice tyche.Text
---@return string reason
function reasons.advised(cause, advice)
  return reasons.of(message.technical(message.say("{cause}; {advice}", { cause = cause, advice = advice }), cause))
end

---Why a file cannot be parsed.
---@param fault string the parser's
---@return tyche.Text
function reasons.garbled(fault)
  return message.diagnosis(fault, message.say "it is cut short or garbled")
end

---Why what a file holds makes no sense.
---@param fault string such as "seed is missing"
---@return tyche.Text
function reasons.misshapen(fault)
  return message.diagnosis(fault, message.say "a part of it is missing or wrong")
end

---What a reason was made of. Any other, such as a script's fault, stays as it is.
---@param reason any
---@return tyche.Text
function reasons.text(reason)
  return message.is(reason) and reason or newer[reason] or older[reason] or tostring(reason)
end

return reasons
