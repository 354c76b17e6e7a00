-- What to call the cards and powers in the events of one step.

local names = require "tyche.ui.names"

---@class tyche.Cast
---@field game tyche.Game
---@field before table<integer, table> the hand before the step, by id
---@field after table<integer, table>
---@field private templates table<integer, string> by id, of the cards that were known to be elsewhere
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
  local templates, first = {}, events[1] or {}
  for _, zone in ipairs { "draw", "discard", "exhausted", "resolving", "world_top" } do
    for _, card in ipairs(before and before[zone] or {}) do
      if card.id then templates[card.id] = card.template end
    end
  end
  for _, face in ipairs(before and before.question and before.question.cards or {}) do
    templates[face.id] = face.template
  end
  for _, event in ipairs(events) do
    if event.card then templates[event.card] = event.template end
  end
  local resolving = before and before.resolving[1]
  local begun = (first.type == "card_played" or first.type == "item_used") and first.card or nil
  return setmetatable({
    game = game, before = hand_by_id(before), after = hand_by_id(after), templates = templates,
    played = resolving and resolving.id or begun,
  }, Cast)
end

---A card in hand may go by another name than its template.
---@param id integer?
---@param template string?
---@return string?
function Cast:name(id, template)
  local held = self.after[id] or self.before[id]
  if held and not held.concealed then return names.in_hand(held) end
  if held then return names.CONCEALED end
  template = template or self.templates[id]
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
