-- Reads the numbers that answer a decision, a question or a boon.

local Screen = require "tyche.play.screen"

local answers = {}

local DECLINING = { ["0"] = true, s = true, skip = true }

---@param min integer
---@param max integer
---@param declinable any
---@return string
function answers.invitation(min, max, declinable)
  local range = min == max and "" or min == 0 and "up to " or min .. " to "
  local amount = max == 1 and "a number" or ("%s%d numbers"):format(range, max)
  return ("Type %s%s."):format(amount, declinable and ", or 0 for none" or "")
end

---@param words string[]
---@param numbered table<integer, any>
---@param min integer
---@param max integer
---@return any[]? chosen
---@return string? reason
function answers.read(words, numbered, min, max)
  local chosen, seen = {}, {}
  for index, word in ipairs(DECLINING[words[1]] and #words == 1 and {} or words) do
    chosen[index] = Screen.numbered(numbered, word)
    if not chosen[index] then return nil, Screen.quote(word) .. " is not one of the choices" end
    if seen[chosen[index]] then return nil, ("%s is there twice"):format(word) end
    seen[chosen[index]] = true
  end
  if #chosen >= min and #chosen <= max then return chosen end
  return nil, min == max and ("Choose exactly %d"):format(min) or ("Choose from %d to %d"):format(min, max)
end

---What may be typed while a run waits.
---@param pending tyche.Pending
---@return string
function answers.keys(pending)
  return answers.invitation(pending.min, pending.max, pending.decline) .. "  i in full  u undo  p preview  ? more"
end

---@param pending tyche.Pending
---@param words string[]
---@return tyche.Action? action
---@return string? reason
function answers.action(pending, words)
  if DECLINING[words[1]] and #words == 1 then return pending.decline, "This cannot be skipped" end
  if not (words[1] or ""):find("^%d+$") then return nil, pending.reminder end
  local unpaid = #words == 1 and Screen.numbered(pending.refused, words[1])
  if unpaid then return nil, unpaid end
  local chosen, reason = answers.read(words, pending.choices, pending.min, pending.max)
  return chosen and pending.action(chosen), reason
end

return answers
