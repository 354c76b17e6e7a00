-- From names and loose arguments to the answer of a question, or the choice of a boon.

local find_card = require "tyche.host.actions.find_card"
local misuse = require "tyche.host.misuse"
local refusal = require "tyche.host.actions.refusal"

local answer = {}

---@param run tyche.Run
---@param asked tyche.Question
---@param names any[]
---@return integer[]? ids
---@return string? reason
local function pick_cards(run, asked, names)
  local ids, taken = {}, {}
  for index, name in ipairs(names) do
    local id, reason = find_card(run, asked.cards, name, "the question", function(id) return not taken[id] end)
    if not id then return nil, reason end
    ids[index], taken[id] = id, true
  end
  return ids
end

---@param run tyche.Run
---@param asked tyche.Question
---@param choices any[]
---@return integer? number
---@return string? reason
local function pick_branch(run, asked, choices)
  if #choices ~= 1 then return nil, refusal.of_answer(asked) end
  local faces = {}
  for _, number in ipairs(asked.branches) do
    local label = asked.labels[number]
    faces[#faces + 1] = label and { id = number, name = label, template = (asked.offered or {})[number] }
  end
  return find_card(run, faces, choices[1], "the question")
end

---@param run tyche.Run
---@param ... any cards, or one list of them; or the number or name of a choice
---@return tyche.Action? action
---@return string? reason
function answer.question(run, ...)
  local asked = run:view().question
  -- Dispatching it gives the reason.
  if not asked then return { type = "answer", pick = {} } end
  local given = { ... }
  if type(given[1]) == "table" and given[1].id == nil then given = misuse.list("run:answer", "the list", ..., "any") end
  local pick, reason = (asked.kind == "cards" and pick_cards or pick_branch)(run, asked, given)
  return pick and { type = "answer", pick = pick }, reason
end

---@param run tyche.Run
---@param choice integer|string its number in the offer, its name or its id
---@return tyche.Action? action
---@return string? reason
function answer.boon(run, choice)
  local boon, cards = run.handle:position().boons[1], {}
  if not boon then return nil, "no boon is on offer; play a card or end the turn" end
  for number, id in ipairs(boon.offered) do
    cards[number] = { id = number, template = id, name = run.game:definition("card", id).name }
  end
  if type(choice) ~= "string" then misuse.typed("run:choose_boon", "the choice, unless a name,", choice, "integer") end
  local number, reason = find_card(run, cards, choice, "the offer")
  if boon.offered[number] then return { type = "choose_boon", template = boon.offered[number] } end
  return nil, reason or ("there is no boon %d; choose from 1 to %d"):format(number, #cards)
end

return answer
