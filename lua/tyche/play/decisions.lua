-- Asks for what an action still needs: a card's picks, its branches and its target, or a command's target.

local Screen = require "tyche.play.screen"
local answers = require "tyche.play.answers"
local choices_of = require "tyche.ui.choices"
local message = require "tyche.message"
local names = require "tyche.view.names"
local text = require "tyche.ui.text"
local view = require "tyche.view"
local wording = require "tyche.ui.wording"

local say = message.say

-- The most of a card's text that stands above a question about it.
local LONGEST_TITLE = 150

---@class tyche.Play
---@field screen tyche.Screen
---@field run tyche.Run
---@field numbers table<integer, integer> those on the table, by id
---@field subject { name: tyche.Text, text: tyche.Text } the card or the command
---@field typed string[] answers that came with it; those that it has no use for are left

---The answer that needs no asking: all the cards, where there are no more than must be picked. A number that was typed
---ahead always means a card or hazard, so it chooses the one branch that has a use for it.
---@param prompt tyche.view.Prompt
---@param typed string[]
---@return (integer|string)[]?
local function plain_answer(prompt, typed)
  local possible, continuing = {}, {}
  for _, choice in ipairs(prompt.choices) do
    possible[#possible + 1] = not choice.refusal and choice.value or nil
    continuing[#continuing + 1] = choice.continues and choice.value or nil
  end
  if prompt.form == "branches" and typed[1] and #continuing == 1 then return continuing end
  return #possible == prompt.min and (prompt.form == "branches" or not typed[1]) and possible or nil
end

---@param play tyche.Play
---@param prompt tyche.view.Prompt
---@return (integer|string)[]? answer nil when the player backs out
local function ask(play, prompt)
  local choices, words = choices_of(play.run.game, prompt, play.numbers), {}
  while prompt.form ~= "branches" and #words < prompt.max and play.typed[1] do
    words[#words + 1] = table.remove(play.typed, 1)
  end
  local title = text.truncate(wording.line(names.labelled(play.subject.name, play.subject.text)), LONGEST_TITLE)
  local keys = message.join({ answers.invitation(prompt), say "Enter goes back." }, "  ")
  while true do
    if words[1] then
      local answer, reason = answers.read(choices, words)
      if answer then return answer end
      play.screen:tell(reason --[[@as tyche.Text]])
      play.typed = {}
    end
    words = play.screen:ask(Screen.body(message.lines { prompt.text, title }, choices.rows), keys)
    if Screen.is_back(words) then return nil end
  end
end

---@param play tyche.Play
---@param draft tyche.view.Draft
---@return tyche.Action? action nil when it is refused, or the player backs out
return function(play, draft)
  draft.answers = {}
  while true do
    local stage = view.stage(play.run, draft)
    if stage.refusal then play.screen:tell(names.labelled(play.subject.name, stage.refusal)) end
    if not stage.prompt then return stage.action end
    -- The cards of a closed pile have no numbers until they are listed.
    if draft.command and stage.prompt.form == "faces" then play.typed = {} end
    local answer = draft.card and plain_answer(stage.prompt, play.typed) or ask(play, stage.prompt)
    if not answer then return nil end
    table.insert(draft.answers, answer)
  end
end
