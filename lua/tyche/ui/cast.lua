-- What to call the cards and powers in the events of one step.

local names = require "tyche.ui.names"

---@class tyche.Cast
---@field game tyche.Game
---@field before table<integer, table> the hand before the step, by id
---@field after table<integer, table>
---@field private played? integer the card whose play began the step
local Cast = {}
Cast.__index = Cast

---@param view table?
---@return table<integer, table>
local function hand_by_id(view)
  local hand = {}
  for _, card in ipairs(view and view.hand or {}) do hand[card.id] = card end
  return hand
end

---@param game tyche.Game
---@param events table[] as the player saw them
---@param before table? the view before the step; nil for the opening deal
---@param after table the view after it
---@return tyche.Cast
function Cast.new(game, events, before, after)
  return setmetatable({
    game = game, before = hand_by_id(before), after = hand_by_id(after),
    played = events[1] and events[1].type == "card_played" and events[1].card or nil,
  }, Cast)
end

---Whether a card or hazard caused an event, seen or not.
---@param event table
---@return boolean
function Cast.has_source(event)
  return event.source ~= nil or event.source_concealed == true
end

---A card in hand may go by another name than its template.
---@param id integer?
---@param template string?
---@return string?
function Cast:name(id, template)
  local held = self.after[id] or self.before[id]
  if held and not held.concealed then return names.in_hand(held) end
  return template and names.of(self.game, "template", template)
end

---The name of an event's card. A preview does not know every card.
---@param event table
---@return string
function Cast:subject(event)
  if event.concealed then return names.CONCEALED end
  return self:name(event.card, event.template) or event.type:find("^hazard") and "a hazard" or "a card"
end

---The hazard, other card, world, unlock or lasting power behind an event. The card just played goes without saying.
---@param event table
---@return string?
function Cast:cause(event)
  if event.source_concealed then return names.CONCEALED end
  if event.owner_id then return names.of(self.game, event.owner_kind, event.owner_id) end
  if not event.source or event.source == self.played then return nil end
  return self:name(event.source, event.source_template) or "a card"
end

return Cast
