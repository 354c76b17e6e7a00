-- The expert's advice at the table, as what to type.

local Screen = require "tyche.play.screen"
local message = require "tyche.message"
local progress_bar = require "tyche.simulator.progress"
local refusals = require "tyche.view.refusals"
local view = require "tyche.view"
local wording = require "tyche.ui.wording"

local say = message.say

local WARNING = Screen.paragraphs(say "Ask the expert?", message.sentences {
  say "A [run] that has had a hint still enters your history, but it earns nothing.",
  say "The first hint in a [world] takes a while, as the expert learns it. Ctrl-C stops that.",
})

---@param choices tyche.Choices
---@param action tyche.Action
---@return string
local function answer_keys(choices, action)
  local chosen, numbers = {}, {}
  local pick = action.pick or action.template
  for _, value in ipairs(type(pick) == "table" and pick or { pick }) do chosen[value] = true end
  for number, choice in pairs(choices.by_number) do numbers[#numbers + 1] = chosen[choice.value] and number or nil end
  table.sort(numbers)
  return numbers[1] and table.concat(numbers, " ") or "0"
end

---A play's picks come before its target, so a card that has any is only named. The preview tells the rest.
---@param self tyche.RunScreen
---@param action tyche.Action
---@return string
local function keys_for(self, action)
  if self.choices then return answer_keys(self.choices, action) end
  if action.type == "end_turn" or action.lane then return tostring(action.lane or "e") end
  local numbers = self.numbers.of
  for index, command in ipairs(self.table.commands) do
    if command.id == action.command then return table.concat({ self.verbs[index], numbers[action.target] }, " ") end
  end
  if action.type == "discard" then return "d " .. numbers[action.card] end
  return table.concat({ numbers[action.card], not action.picks and numbers[action.target] or nil }, " ")
end

---@param run tyche.Run
---@return tyche.Hint?
---@return string? reason
---@return true? is_fault
local function ask(run)
  local bar <close> = progress_bar(1)
  return run:hint { on_progress = function(share) bar.learning(wording.line(say "the expert is learning"), share) end }
end

---@param self tyche.RunScreen
return function(self)
  local run = self.run
  if not run.assisted and not self:confirm(WARNING) then return end
  local hint, reason, is_fault = ask(run)
  if not hint then return self:excuse(is_fault and refusals.NO_HINT or reason --[[@as string]], "failed") end
  local sentences, branches = view.preview(run, hint.action).lines, {}
  for _, pick in ipairs(hint.action.picks or {}) do branches[#branches + 1] = type(pick) == "number" and pick or nil end
  local parts = { keys = keys_for(self, hint.action), choices = message.list(branches) }
  table.insert(sentences, 1, branches[1] and say("The expert would type {keys}, and choose {choices}.", parts)
    or say("The expert would type {keys}.", parts))
  local percent = math.floor(100 * hint.chance + 0.5)
  table.insert(sentences, say("It wins about {percent}% of [runs] from here.", { percent = percent }))
  self:remark(say "Hint", sentences)
end
