-- The expert's advice at the table, as what to type.

local english = require "tyche.text.english"
local narration = require "tyche.ui.narration"
local progress_bar = require "tyche.simulator.progress"

local WARNING = "Ask the expert?\n\nA run that has had a hint still enters your history, but it earns no feats "
  .. "and no Fragments. The first hint in a world takes a while, as the expert learns it. Ctrl-C stops that."

---@param pending tyche.Pending
---@param action tyche.Action
---@return string
local function answer_keys(pending, action)
  local chosen, numbers = {}, {}
  local pick = action.pick or action.template
  for _, value in ipairs(type(pick) == "table" and pick or { pick }) do chosen[value] = true end
  for number, value in pairs(pending.choices) do numbers[#numbers + 1] = chosen[value] and number or nil end
  table.sort(numbers)
  return numbers[1] and table.concat(numbers, " ") or "0"
end

---A play's picks come before its target, so a card that has any is only named. The preview tells the rest.
---@param self tyche.RunScreen
---@param action tyche.Action
---@return string
local function keys_for(self, action)
  if self.pending then return answer_keys(self.pending, action) end
  if action.type == "end_turn" then return "e" end
  local numbers = self.hand.of
  if action.type == "discard" then return "d " .. numbers[action.card] end
  return table.concat({ numbers[action.card], not action.picks and numbers[action.target] or nil }, " ")
end

---@param run tyche.Run
---@return tyche.Hint?
---@return string? reason
local function ask(run)
  local bar <close> = progress_bar(1)
  return run:hint { on_progress = function(share) bar.learning("the expert is learning", share) end }
end

---@param self tyche.RunScreen
return function(self)
  local run = self.run
  if not run.assisted and not self:confirm(WARNING) then return end
  local hint, reason = ask(run)
  if not hint then return self:excuse(reason --[[@as string]], "failed") end
  local sentences, branches = narration.preview(run, hint.action), {}
  for _, pick in ipairs(hint.action.picks or {}) do
    branches[#branches + 1] = type(pick) == "number" and "choice " .. pick or nil
  end
  table.insert(sentences, 1, ("The expert would type %s%s."):format(
    keys_for(self, hint.action), branches[1] and ", and take " .. english.list(branches) or ""))
  table.insert(sentences, ("It wins about %.0f%% of runs from here."):format(100 * hint.chance))
  self:remark("Hint", sentences)
end
