-- What the player is asked next. A card's decisions, a question and a boon all take one form, which the page answers
-- with a list of the values that were chosen.

local cards = require "tyche.web.cards"
local english = require "tyche.text.english"
local looks = require "tyche.web.looks"
local names = require "tyche.ui.names"
local outcome_of = require "tyche.web.outcome"
local pending_of = require "tyche.ui.pending"
local text = require "tyche.ui.text"

local prompts = {}

-- Each preview plays the action out, so a long list of choices goes without.
local MOST_PREVIEWS = 24

---@class tyche.Choice
---@field value integer|string
---@field label? string of a branch
---@field aims? boolean whether that branch goes on to a target
---@field face? tyche.CardFace unless it is a branch, or is chosen where it lies in the hand
---@field zone? string
---@field price? integer
---@field refused? string why it cannot be chosen
---@field outcome? tyche.Foresight if choosing it alone completes the action

---@class tyche.Prompt
---@field form "hand"|"branches"|"faces" where the choices are shown
---@field text string
---@field choices tyche.Choice[]
---@field min integer
---@field max integer
---@field aims? boolean whether the choices are targets
---@field title? string
---@field look? tyche.Look of whoever asks
---@field story? string
---@field upgrades? boolean whether the chosen are upgraded
---@field currency? string a resource's id
---@field decline? string what to call choosing nothing, if that is allowed

---@alias tyche.Answers (integer|string)[][]

---@param decision tyche.Decision
---@return tyche.Prompt
local function of_branches(decision)
  local choices = {}
  for number, branch in ipairs(decision.branches) do
    choices[number] = {
      value = number, label = english.sentence(text.line(branch.text)), aims = branch.targets ~= nil,
      refused = not branch.legal and "Not possible now." or nil,
    }
  end
  return { form = "branches", text = "Choose one.", choices = choices, min = 1, max = 1 }
end

---@param run tyche.Run
---@param decision tyche.Decision
---@param taken table<integer, boolean> the cards that earlier answers hold
---@return tyche.Prompt
local function of_selection(run, decision, taken)
  local discarded, choices = {}, {}
  for _, card in ipairs(run:view().discard) do discarded[card.id] = card end
  for _, id in ipairs(decision.candidates) do
    local face = discarded[id] and cards.elsewhere(run.game, discarded[id])
    if not taken[id] then choices[#choices + 1] = { value = id, face = face, zone = face and "Discard pile" } end
  end
  local max = math.min(decision.max, #choices)
  return {
    form = choices[1] and choices[1].face and "faces" or "hand", text = english.sentence(text.line(decision.text)),
    choices = choices, min = math.min(decision.min, max), max = max, decline = decision.min == 0 and "None" or nil,
  }
end

---Walks a card's decisions as far as the answers go. One with no candidate needs no answer.
---@param run tyche.Run
---@param entry tyche.Available
---@param answers tyche.Answers
---@return tyche.Action? action
---@return tyche.Prompt? prompt
local function walk_card(run, entry, answers)
  if entry.action == "discard" then return { type = "discard", card = entry.id } end
  local action, index, used, taken = { type = "play", card = entry.id, picks = {} }, 1, 0, {}
  local node = entry ---@type tyche.Available|tyche.Option
  while node.decisions[index] do
    local decision = node.decisions[index]
    local prompt = decision.branches and of_branches(decision) or of_selection(run, decision, taken)
    local answer = prompt.max == 0 and {} or answers[used + 1]
    if not answer then return nil, prompt end
    used = used + (prompt.max == 0 and 0 or 1)
    table.insert(action.picks, decision.branches and answer[1] or answer)
    if decision.branches then
      node, index = decision.branches[answer[1]], 1
    else
      index = index + 1
      for _, id in ipairs(answer) do taken[id] = true end
    end
  end
  action.target = node.targets and (answers[used + 1] or {})[1]
  if action.target or not node.targets then return action end
  local choices = {}
  for number, id in ipairs(node.targets) do choices[number] = { value = id } end
  return nil, { form = "hand", text = "Choose a hazard.", choices = choices, min = 1, max = 1, aims = true }
end

---@param game tyche.Game
---@param view table
---@param pending tyche.Pending
---@return tyche.Choice[]
local function pending_choices(game, view, pending)
  local asked, choices = view.question or view.boons[1], {}
  for number, template in ipairs(asked.offered or {}) do
    choices[number] = {
      value = view.question and number or template, face = cards.printed(game, template),
      price = asked.prices and asked.prices[number],
      refused = pending.refused[number] and english.sentence(pending.refused[number]),
    }
  end
  for _, row in ipairs(asked.kind == "choose" and not asked.offered and pending.rows or {}) do
    choices[#choices + 1] = { value = row.label, label = row.text }
  end
  local faces = {}
  for _, face in ipairs(asked.cards or {}) do faces[face.id] = face end
  for number, id in ipairs(asked.cards and pending.choices or {}) do
    local row = pending.rows[number]
    choices[number] = { value = id, face = row and cards.elsewhere(game, faces[id]), zone = row and row.section }
  end
  return choices
end

---@param game tyche.Game
---@param asked tyche.Question
---@param prompt tyche.Prompt
local function add_asker(game, asked, prompt)
  local kind, id = asked.owner_kind or "template", asked.owner_id or asked.source_template
  if not id then return end
  id, kind = game:resolve(kind, id)
  local story = game:definition(kind, id).description
  prompt.title, prompt.look = names.of(game, kind, id), looks.of(game, kind, id)
  prompt.story = kind ~= "world" and story and text.sanitise(story) or nil
end

---@param run tyche.Run
---@param answer? (integer|string)[]
---@return tyche.Action? action
---@return tyche.Prompt? prompt
local function walk_pending(run, answer)
  local view, numbers = run:view(), {}
  for number, face in ipairs(view.question and view.question.cards or {}) do numbers[face.id] = number end
  local pending = pending_of(run.game, view, numbers)
  if not pending then return nil end
  if answer then return not answer[1] and pending.decline or pending.action(answer) end
  local asked, choices = view.question, pending_choices(run.game, view, pending)
  local first = choices[1] or {}
  local prompt = {
    form = first.face and "faces" or first.label and "branches" or "hand", choices = choices,
    title = pending.title, text = pending.prompt, min = pending.min, max = pending.max,
    upgrades = asked and asked.effect == "upgrade",
    currency = asked and asked.currency, aims = asked and asked.target_for ~= nil,
    decline = pending.decline and (asked and asked.currency and "Leave" or asked and asked.cards and "None" or "Skip"),
  }
  if asked then
    add_asker(run.game, asked, prompt)
  else
    prompt.title, prompt.text = "A boon", english.sentence((pending.title:gsub("^.-: ", "")))
  end
  return nil, prompt
end

---@class tyche.Stage
---@field prompt? tyche.Prompt
---@field action? tyche.Action once nothing is left to ask
---@field outcome? tyche.Foresight of that action
---@field refusal? string

---Where some answers lead: those to a card's decisions or, without a card, that to what the run waits for.
---@param run tyche.Run
---@param card integer?
---@param answers tyche.Answers
---@return tyche.Stage
function prompts.after(run, card, answers)
  local entry ---@type tyche.Available?
  for _, available in ipairs(card and run:available() or {}) do entry = available.id == card and available or entry end
  if card and not (entry and entry.legal) then
    return { refusal = names.message(entry and entry.reason or "that card has left your hand") }
  end
  local function walk(given)
    if entry then return walk_card(run, entry, given) end
    return walk_pending(run, given[1])
  end
  local action, prompt = walk(answers)
  if not prompt then return { action = action, outcome = action and outcome_of(run, action) } end
  for _, choice in ipairs(prompt.max == 1 and #prompt.choices <= MOST_PREVIEWS and prompt.choices or {}) do
    local further = table.move(answers, 1, #answers, 1, {})
    further[#further + 1] = { choice.value }
    local whole = not choice.refused and walk(further)
    choice.outcome = whole and outcome_of(run, whole) or nil
  end
  return { prompt = prompt }
end

return prompts
