-- Where an action in the making leads: to the next thing to ask, to the action itself, or to a refusal.

local message = require "tyche.message"
local names = require "tyche.view.names"
local preview_of = require "tyche.view.preview"
local prompts = require "tyche.view.prompts"
local refusals = require "tyche.view.refusals"
local walk_decisions = require "tyche.host.actions.decisions"

local say = message.say

-- Each preview plays the action out, so a long list of choices goes without.
local MOST_PREVIEWS = 24

---Takes the answers so far, and gives the action; or else nil and a function that makes the next prompt.
---@alias tyche.view.Walk fun(answers: (integer|string)[][]): tyche.Action?, (fun(): tyche.view.Prompt)?

---A selection with no candidate needs no answer.
---@param run tyche.Run
---@param seen table
---@param entry tyche.Available
---@return tyche.view.Walk
local function walk_card(run, seen, entry)
  return function(answers)
    if entry.action == "discard" then return { type = "discard", card = entry.id } end
    local used = 0
    ---@return any[]?
    local function next_answer()
      used = used + 1
      return answers[used]
    end
    return walk_decisions(entry, {
      branch = function(decision)
        local number = (next_answer() or {})[1]
        return decision.branches[number] and number, function() return prompts.of_branches(decision) end
      end,
      cards = function(decision, free)
        if not free[1] or decision.max == 0 then return {} end
        return next_answer(), function() return prompts.of_selection(run, seen, decision, free) end
      end,
      target = function(targets)
        return (next_answer() or {})[1], function() return prompts.of_targets(run, seen, targets) end
      end,
    })
  end
end

---@param run tyche.Run
---@param seen table
---@param command table
---@return tyche.view.Walk
local function walk_command(run, seen, command)
  return function(answers)
    local target = command.from and (answers[1] or {})[1]
    if target or not command.from then return { type = "command", command = command.id, target = target } end
    return nil, function() return prompts.of_command(run, seen, command) end
  end
end

---@param run tyche.Run
---@param seen table
---@return tyche.view.Walk
local function walk_waiting(run, seen)
  return function(answers)
    local answer = answers[1]
    if not answer then return nil, function() return prompts.waiting(run, seen) end end
    local asked = seen.question
    if asked then return { type = "answer", pick = asked.kind == "cards" and answer or answer[1] or 0 } end
    return answer[1] and { type = "choose_boon", template = answer[1] } or { type = "skip_boon" }
  end
end

---@param run tyche.Run
---@param seen table
---@param id integer
---@return tyche.view.Walk? walk
---@return tyche.Text? refusal
local function begin_card(run, seen, id)
  for _, entry in ipairs(run:available()) do
    if entry.id == id and entry.legal then return walk_card(run, seen, entry) end
  end
  local card = refusals.card_in_row(run, seen, id)
  return nil, card and refusals.of_card(run, seen, card)
end

---@param run tyche.Run
---@param seen table
---@param draft tyche.view.Draft
---@return tyche.view.Walk? walk
---@return tyche.Text? refusal
local function begin(run, seen, draft)
  if draft.card then return begin_card(run, seen, draft.card) end
  if not draft.command then return seen.waiting and walk_waiting(run, seen), say "There is nothing to choose." end
  local command = names.entry(seen.commands, draft.command)
  local has_target = command and command.from and (draft.answers or {})[1]
  if command and (command.legal or has_target) then return walk_command(run, seen, command) end
  return nil, command and refusals.of_every_use(run, seen, command)
end

---@param run tyche.Run
---@param draft tyche.view.Draft
---@param seen? table the run's view, if that is at hand
---@return tyche.view.Stage
return function(run, draft, seen)
  seen = seen or run:view()
  local answers, walk, refusal = draft.answers or {}, begin(run, seen, draft)
  if not walk then return { refusal = refusal or refusals.NOT_NOW } end
  local action, make_prompt = walk(answers)
  if action then
    local command = names.entry(seen.commands, action.command)
    refusal = command and refusals.of_command(run, seen, command, action.target)
    return refusal and { refusal = refusal } or { action = action, preview = preview_of(run, action, seen) }
  end
  local prompt = assert(make_prompt)()
  for _, choice in ipairs(prompt.max == 1 and #prompt.choices <= MOST_PREVIEWS and prompt.choices or {}) do
    local further = table.move(answers, 1, #answers, 1, {})
    further[#further + 1] = { choice.value }
    local whole = not choice.refusal and walk(further)
    choice.preview = whole and preview_of(run, whole, seen) or nil
  end
  return { prompt = prompt }
end
