-- What to call the cards and powers in the events of one step, and where those cards were.

local english = require "tyche.text.english"
local message = require "tyche.message"
local names = require "tyche.view.names"
local native = require "tyche.native"
local walk = require "tyche.host.content.walk"
local zones = require "tyche.host.position.zones"

local say = message.say

---@class tyche.Cast
---@field game tyche.Game
---@field before table<integer, table> the cards in the rows before the step, by id
---@field after table<integer, table>
---@field zones table<integer, string> where each card that the player knew of was before the step
---@field asker? integer the card whose question the step answers
---@field private events table[]
---@field private templates table<integer, string> by id
---@field private played? integer the card whose play began the step
local Cast = {}
Cast.__index = Cast

---@param game tyche.Game
---@param seen table?
---@return table<integer, table>
local function rows_by_id(game, seen)
  local held = {}
  for zone, cards in zones.each(seen or {}) do
    for _, card in ipairs((zones.of(game)[zone] or {}).row and cards or {}) do held[card.id] = card end
  end
  return held
end

---@param game tyche.Game
---@param events table[] as the player saw them
---@param before table? the view before the step; nil for the opening deal
---@param after table the view after it
---@return tyche.Cast
function Cast.new(game, events, before, after)
  local templates, places, first = {}, {}, events[1] or {}
  local function meet(card, zone)
    if not card.id then return end
    templates[card.id], places[card.id] = card.template, card.item and zone == "hand" and "items" or zone
  end
  for zone, cards in zones.each(before or {}) do
    for _, card in ipairs(cards) do meet(card, zone) end
  end
  for _, card in ipairs(before and before.world_top or {}) do meet(card, "world") end
  for _, face in ipairs(before and before.question and before.question.cards or {}) do
    if not places[face.id] then meet(face, face.zone) end
  end
  for _, event in ipairs(events) do
    if event.card then templates[event.card] = event.template end
  end
  local resolving = before and before.resolving[1]
  local begun = (first.type == "card_played" or first.type == "item_used") and first.card or nil
  return setmetatable({
    game = game, before = rows_by_id(game, before), after = rows_by_id(game, after), templates = templates,
    events = events, zones = places, asker = before and (before.question or {}).source,
    played = resolving and resolving.id or begun,
  }, Cast)
end

---@param id integer?
---@param template string?
---@return tyche.Text?
function Cast:name(id, template)
  local held = self.after[id] or self.before[id]
  if held then return held.concealed and names.CONCEALED or names.card(self.game, held) end
  template = template or self.templates[id]
  return template and names.of(self.game, "template", template)
end

---@param event table
---@return "card"|"hazard"|"foe"|"hero" kind that of its card
function Cast:kind(event)
  if event.card == native.hero_id then return "hero" end
  if event.template then return select(2, names.definition(self.game, "template", event.template)) end
  return (event.concealed or event.type:find("^hazard")) and "hazard" or "card"
end

---The name of an event's card. A preview does not know every card.
---@param event table
---@return tyche.Text
function Cast:subject(event)
  if event.concealed then return names.CONCEALED end
  local noun = message.term(self:kind(event) == "hazard" and "hazard" or "card")
  return self:name(event.card, event.template) or say("a {noun}", { noun = noun })
end

---The count that a verb agrees with. Hazards come in swarms, but a card such as Long Odds is one card.
---@param template string?
---@return integer
function Cast:number(template)
  local is_hazard = template and self.game:find("hazard", template)
  return is_hazard and english.is_plural(names.definition(self.game, "hazard", is_hazard).name) and 2 or 1
end

---The hazard, other card, unlock or lasting power behind an event. The card just played goes without saying, and so do
---the world and the scene, whose rules are those of the game.
---@param event table
---@return tyche.Text?
function Cast:cause(event)
  if event.source_concealed then return names.CONCEALED end
  if event.owner_kind == "world" or event.owner_kind == "scene" then return nil end
  if event.owner_id then return names.of(self.game, event.owner_kind, event.owner_id) end
  if not event.source or event.source == self.played then return nil end
  return self:name(event.source, event.source_template) or say("a {noun}", { noun = message.term "card" })
end

---The HP that an event leaves a foe with.
---@param event table
---@return integer?
function Cast:hp(event)
  local foe = self.before[event.card] or self.after[event.card]
  return foe and foe.foe and math.max(0, foe.cost - event.total) or nil
end

---@param game tyche.Game
---@param event table
---@return boolean
local function is_blow(game, event)
  if event.resource and not names.built_in(event.resource) then
    return event.delta < 0 and names.definition(game, "counter", event.resource).absorbs_damage or false
  end
  return event.type == "damage_dealt" or event.type == "hit_absorbed" or event.type == "progress_dealt"
end

---Whether a foe's move could have hit, and did not so much as dent any armour.
---@param acted table a `foe_acted`
---@return boolean
function Cast:has_missed(acted)
  local foe, can_hit = acted.template and names.definition(self.game, "template", acted.template) or {}, false
  walk.effects((names.entry(foe.moves, acted.move) or {}).effect, function(effect)
    can_hit = can_hit or effect.kind == "hit" or effect.kind == "damage"
  end)
  for _, event in ipairs(can_hit and self.events or {}) do
    if event.source == acted.card and is_blow(self.game, event) then return false end
  end
  return can_hit
end

return Cast
