-- Reads the numbers that answer a decision, a question or a boon.

local Screen = require "tyche.play.screen"
local message = require "tyche.message"
local names = require "tyche.view.names"

local say = message.say

local answers = {}

local DECLINING = { ["0"] = true, s = true, skip = true }

---@param prompt tyche.view.Prompt
---@return tyche.Text
function answers.invitation(prompt)
  local parts = { min = math.max(1, prompt.min), max = prompt.max }
  local wanted = prompt.max == 1 and say "Type a number."
    or prompt.min == prompt.max and say("Type {max} numbers.", parts)
    or say("Type {min} to {max} numbers.", parts)
  return message.join({ wanted, Screen.keys { { "0", prompt.decline } } }, "  ")
end

---@param choices tyche.Choices
---@param words string[]
---@return (integer|string)[]? answer
---@return tyche.Text? reason
function answers.read(choices, words)
  local prompt, chosen, seen = choices.prompt, {}, {}
  if DECLINING[words[1]] and #words == 1 then return prompt.decline and {}, say "This cannot be skipped." end
  for index, word in ipairs(words) do
    local choice, parts = Screen.numbered(choices.by_number, word), { word = Screen.quote(word) }
    if not choice then return nil, say("{word} is not one of the choices.", parts) end
    if seen[choice] then return nil, say("{word} is there twice.", parts) end
    if choice.refusal then
      return nil, choice.face and names.labelled(choice.face.name, choice.refusal) or choice.refusal
    end
    chosen[index], seen[choice] = choice.value, true
  end
  if #chosen >= math.max(1, prompt.min) and #chosen <= prompt.max then return chosen end
  return nil, answers.invitation(prompt)
end

return answers
