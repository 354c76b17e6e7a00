-- What the player saw of one step. The engine's events name every card; a witness names only those in sight.

local names = require "tyche.ui.names"

---@class tyche.Witness
---@field game tyche.Game
---@field before table<integer, table> the hand before the step, by id
---@field after table<integer, table>
---@field private played? integer the card whose play began the step
---@field private light integer the least there was during the step
---@field private veiled table<integer, boolean> the cards that the step concealed
local Witness = {}
Witness.__index = Witness

---@param view table?
---@return table<integer, table>
local function hand_by_id(view)
  local hand = {}
  for _, card in ipairs(view and view.hand or {}) do hand[card.id] = card end
  return hand
end

---@param game tyche.Game
---@param events table[]
---@param before table? the view before the step; nil for the opening deal
---@param after table the view after it
---@return tyche.Witness
function Witness.new(game, events, before, after)
  local light, veiled = (before or after).resources.light, {}
  for _, event in ipairs(events) do
    if event.type == "resource_changed" and event.resource == "light" then light = math.min(light, event.value) end
    if event.type == "keyword_applied" and event.keyword == "concealed" and event.card then
      veiled[event.card] = true
    end
  end
  return setmetatable({
    game = game, before = hand_by_id(before), after = hand_by_id(after), light = light, veiled = veiled,
    played = events[1] and events[1].type == "card_played" and events[1].card or nil,
  }, Witness)
end

---@param id integer?
---@param template string?
---@return boolean
function Witness:is_concealed(id, template)
  local held = self.after[id] or self.before[id]
  if held then return held.concealed or false end
  if not template or not self.game:find("hazard", template) then return false end
  -- It was in neither hand, so it counts as concealed if it may have been at any moment.
  return self.veiled[id] or (self.game:definition("hazard", template).keywords.concealed or 0) > self.light
end

---The name of a card, or what stands for it when the player may not know.
---@param id integer?
---@param template string?
---@param unknown? string what to call a card that a preview does not identify
---@return string
function Witness:name(id, template, unknown)
  if self:is_concealed(id, template) then return names.CONCEALED end
  local held = self.after[id] or self.before[id]
  if held then return names.in_hand(held) end
  return template and names.of(self.game, "template", template) or unknown or "a card"
end

---The name of an event's card.
---@param event table
---@return string
function Witness:subject(event)
  return self:name(event.card, event.template, event.type:find("^hazard") and "a hazard" or nil)
end

---The hazard, other card, world, unlock or lasting power behind an event. The card just played goes without saying.
---@param event table
---@return string?
function Witness:cause(event)
  local kind, owner = (event.trigger or ""):match('^(%l+) "(.*)"$')
  if owner then return names.of(self.game, kind, owner) end
  if event.trigger or not event.source or event.source == self.played then return nil end
  return self:name(event.source, event.source_template)
end

---Whether a hazard that is known only by its template could be one that the player cannot see.
---@param template string
---@return boolean
function Witness:may_be_concealed(template)
  local any_concealed = false
  for _, card in pairs(self.after) do
    if card.template == template then return false end
    any_concealed = any_concealed or card.concealed
  end
  return any_concealed or self:is_concealed(nil, template)
end

return Witness
