-- A run in words, for the author who has to see why a test or a check failed.

local full_id = require "tyche.full_id"
local message = require "tyche.message"
local narration = require "tyche.view.narration"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"
local zones = require "tyche.host.position.zones"

local run_log = {}

---@param card table
---@return string
local function card_in_words(card)
  local marks = {}
  for _, keyword in ipairs(sorted_keys(card.keywords or {})) do
    marks[#marks + 1] = ("%s %d"):format(full_id.bare(keyword), card.keywords[keyword])
  end
  if card.foe then
    marks[#marks + 1] = ("hp %d, next %s"):format(card.hp, card.move or "nothing")
  elseif (card.progress or 0) > 0 then
    marks[#marks + 1] = ("progress %d"):format(card.progress)
  end
  if (card.frozen or 0) > 0 then marks[#marks + 1] = "frozen" end
  return text.line(card.name) .. (marks[1] and (" (%s)"):format(table.concat(marks, ", ")) or "")
end

---@param title string
---@param cards table[]
---@return string
local function zone_in_words(title, cards)
  local words = {}
  for index, card in ipairs(cards) do words[index] = card_in_words(card) end
  return ("%s: %s."):format(title, words[1] and table.concat(words, ", ") or "empty")
end

---The turn and the resources, the hand, and what the other rows and the spread piles hold, in a line each.
---@param run tyche.Run
---@return string[]
function run_log.position(run)
  local state, resources = run:state(), {}
  for _, id in ipairs(sorted_keys(state.resources)) do
    if state.resources[id] ~= 0 then resources[#resources + 1] = (", %s %d"):format(id, state.resources[id]) end
  end
  local scene = state.scene and ", in " .. state.scene or ""
  local lines = {
    ("Turn %d of act %d%s%s."):format(state.turn, state.act_index + 1, scene, table.concat(resources)),
    zone_in_words("Hand", state.hand),
  }
  for _, zone in ipairs(zones.of(run.game)) do
    local cards = (zone.row or zone.spread) and state.zones[zone.id] or {}
    local is_news = cards[1] and (zone.id ~= "hero" or state.hero_id or next(cards[1].keywords))
    local title = text.line(zone.name or zone.id:gsub("^%l", string.upper))
    lines[#lines + 1] = is_news and zone_in_words(title, cards) or nil
  end
  return lines
end

---What the latest action did, as a paragraph.
---@param run tyche.Run
---@param before table the view before it
---@return string
function run_log.move(run, before)
  return text.sanitise(message.sentences((narration.lines(run.game, run:seen_events(), before, run:view()))))
end

---An action that is yet to be taken, such as "playing Bucket at Smoke".
---@param run tyche.Run
---@param action table
---@return string
function run_log.intent(run, action)
  local names = {}
  for _, cards in zones.each(run:state()) do
    for _, card in ipairs(cards) do names[card.id] = text.line(card.name) end
  end
  if action.type == "travel" then return "travelling by lane " .. action.lane end
  if action.type == "command" then
    return "the command " .. action.command .. (action.target and " on " .. names[action.target] or "")
  end
  if action.type == "end_turn" then return "ending the turn" end
  if action.type == "skip_boon" then return "skipping the boon" end
  if action.type == "answer" then return "the answer" end
  if action.type == "choose_boon" then return "choosing the boon " .. action.template end
  local verb = action.type == "play" and "playing " or "discarding "
  return verb .. names[action.card] .. (action.target and " at " .. names[action.target] or "")
end

return run_log
