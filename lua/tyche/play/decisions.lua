-- Asks for what playing a card needs: its picks, its branches and its target.

local Screen = require "tyche.play.screen"
local answers = require "tyche.play.answers"
local board = require "tyche.ui.board"
local english = require "tyche.text.english"
local reference = require "tyche.ui.reference"
local text = require "tyche.ui.text"

---@class tyche.Play
---@field screen tyche.Screen
---@field run tyche.Run
---@field numbers table<integer, integer> those on the table, by id
---@field title string the card and its text
---@field typed string[] answers that came with the card's number
---@field taken table<integer, boolean> the cards already picked

---Rows for some cards, by the numbers that choose them. A card in hand keeps the number it has on the table.
---@param play tyche.Play
---@param ids integer[]
---@return tyche.Row[] rows
---@return table<integer, integer> ids by number
local function candidate_rows(play, ids)
  local run, wanted, rows, numbered = play.run, {}, {}, {}
  for _, id in ipairs(ids) do wanted[id] = true end
  local view = run:view()
  local hand = board.hand_rows(run, view, play.numbers)
  for index, card in ipairs(board.order(view)) do
    hand[index].note = nil
    if wanted[card.id] then rows[#rows + 1], numbered[play.numbers[card.id]] = hand[index], card.id end
  end
  for _, card in ipairs(view.discard) do
    if wanted[card.id] then
      local row = reference.face_row(run.game, card)
      row.section, row.label = "Discard pile", #rows + 1
      rows[#rows + 1], numbered[#rows + 1] = row, card.id
    end
  end
  return rows, numbered
end

---Asks for `min` to `max` of the rows, unless the answer was typed ahead or there is only one.
---@param play tyche.Play
---@param question string
---@param rows tyche.Row[]
---@param numbered table<integer, any>
---@param min integer
---@param max integer
---@return any[]? chosen nil when the player backs out
local function ask(play, question, rows, numbered, min, max)
  local words, every = {}, {}
  while #words < max and play.typed[1] do words[#words + 1] = table.remove(play.typed, 1) end
  for _, value in pairs(numbered) do every[#every + 1] = value end
  if max == 0 then return {} end
  if #words == 0 and #every == min then return every end
  local keys = answers.invitation(min, max, min == 0) .. " Enter takes the card back."
  while true do
    if #words > 0 then
      local chosen, reason = answers.read(words, numbered, min, max)
      if chosen then return chosen end
      play.screen:tell(reason --[[@as string]])
      play.typed = {}
    end
    words = play.screen:ask(Screen.body(("%s\n%s"):format(question, play.title), rows), keys)
    if Screen.is_back(words) then return nil end
  end
end

---@param play tyche.Play
---@param decision table
---@return integer[]? ids
local function ask_set(play, decision)
  local free = {}
  for _, id in ipairs(decision.candidates) do free[#free + 1] = not play.taken[id] and id or nil end
  local rows, numbered = candidate_rows(play, free)
  local max = math.min(decision.max, #free)
  local min = math.min(decision.min, max)
  local ids = ask(play, english.sentence(text.line(decision.text)) .. " Which?", rows, numbered, min, max)
  for _, id in ipairs(ids or {}) do play.taken[id] = true end
  return ids
end

---A number that was typed ahead always means a card or hazard, so it chooses the one branch that has a use for it.
---@param play tyche.Play
---@param branches tyche.Option[]
---@return integer? number
local function ask_branch(play, branches)
  local rows, legal, wanting = {}, {}, {}
  for number, branch in ipairs(branches) do
    local note = not branch.legal and "not possible now" or nil
    rows[number] = { label = number, name = "", text = english.sentence(text.line(branch.text)), note = note }
    legal[number] = branch.legal and number or nil
    if branch.targets or branch.decisions[1] then wanting[#wanting + 1] = number end
  end
  if play.typed[1] and #wanting == 1 then return wanting[1] end
  local typed = play.typed
  play.typed = {}
  local chosen = ask(play, "Which one?", rows, legal, 1, 1)
  play.typed = typed
  return chosen and chosen[1]
end

---Asks for the target, and says beside each what the play would do to it.
---@param play tyche.Play
---@param action table
---@param targets integer[]
---@return integer? id
local function ask_target(play, action, targets)
  local rows, numbered = candidate_rows(play, targets)
  for _, row in ipairs(rows) do
    local target, outcome = numbered[row.label], ""
    local events = play.run:preview { type = "play", card = action.card, picks = action.picks, target = target }
    for _, event in ipairs(events or {}) do
      if event.card == target and event.type == "progress_dealt" then outcome = (" > %d"):format(event.total) end
      if event.card == target and event.type == "hazard_cleared" then outcome = " > cleared" end
    end
    row.detail = row.detail .. outcome
  end
  return (ask(play, "Which hazard?", rows, numbered, 1, 1) or {})[1]
end

---Asks for every decision of a card in hand.
---@param play tyche.Play
---@param entry table the card's entry in `run:available()`
---@return table? action nil when the player backs out
return function(play, entry)
  local action, node, index = { type = "play", card = entry.id, picks = {} }, entry, 1
  while node.decisions[index] do
    local decision = node.decisions[index]
    local pick
    if decision.kind == "choose" then
      pick = ask_branch(play, decision.branches)
      node, index = decision.branches[pick], 1
    else
      pick, index = ask_set(play, decision), index + 1
    end
    if not pick then return nil end
    table.insert(action.picks, pick)
  end
  if node.targets then
    action.target = ask_target(play, action, node.targets)
    if not action.target then return nil end
  end
  if play.typed[1] then
    play.screen:tell(("%s needs no more than that: type one move at a time"):format(text.line(entry.name)))
    return nil
  end
  return action
end
