-- A run in words, for the author who has to see why a test or a check failed.

local full_id = require "tyche.full_id"
local narration = require "tyche.ui.narration"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local run_log = {}

---@param card table
---@return string
local function card_in_words(card)
  local marks = {}
  for _, keyword in ipairs(sorted_keys(card.keywords or {})) do
    marks[#marks + 1] = ("%s %d"):format(full_id.bare(keyword), card.keywords[keyword])
  end
  if (card.progress or 0) > 0 then marks[#marks + 1] = ("progress %d"):format(card.progress) end
  if (card.frozen or 0) > 0 then marks[#marks + 1] = "frozen" end
  return text.line(card.name) .. (marks[1] and (" (%s)"):format(table.concat(marks, ", ")) or "")
end

---The turn, the resources and the hand, in two lines.
---@param state table
---@return string[]
function run_log.position(state)
  local resources, hand = {}, {}
  for _, id in ipairs(sorted_keys(state.resources)) do
    if state.resources[id] ~= 0 then resources[#resources + 1] = (", %s %d"):format(id, state.resources[id]) end
  end
  for index, card in ipairs(state.hand) do hand[index] = card_in_words(card) end
  return {
    ("Turn %d of act %d%s."):format(state.turn, state.act_index + 1, table.concat(resources)),
    ("Hand: %s."):format(hand[1] and table.concat(hand, ", ") or "empty"),
  }
end

---What the latest action did, as a paragraph.
---@param run tyche.Run
---@param before table the view before it
---@return string
function run_log.move(run, before)
  return table.concat(narration.lines(run.game, run:seen_events(), before, run:view()), " ")
end

---An action that is yet to be taken, such as "playing Bucket at Smoke".
---@param run tyche.Run
---@param action table
---@return string
function run_log.intent(run, action)
  local names = {}
  for _, card in ipairs(run:state().hand) do names[card.id] = text.line(card.name) end
  if action.type == "end_turn" then return "ending the turn" end
  if action.type == "skip_boon" then return "skipping the boon" end
  if action.type == "answer" then return "the answer" end
  if action.type == "choose_boon" then return "choosing the boon " .. action.template end
  local verb = action.type == "play" and "playing " or "discarding "
  return verb .. names[action.card] .. (action.target and " at " .. names[action.target] or "")
end

return run_log
