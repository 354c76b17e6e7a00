-- The events of a step as the small changes that the page shows one after another, on its way to the new table.

local cards = require "tyche.web.cards"
local names = require "tyche.ui.names"

-- A longer step is not worth watching, and the page goes straight to its end.
local MOST_EVENTS = 200

---@class tyche.Beat
---@field kind "enter"|"leave"|"use"|"swap"|"progress"|"resource"|"mark"|"turn"|"banner"
---@field id? integer of a card
---@field source? integer the card that caused it
---@field pile? string where the card comes from, or goes
---@field face? tyche.CardFace
---@field text? string
---@field resource? string
---@field value? integer
---@field delta? integer

-- Where each sends a card that was in the hand. "gone" is no pile.
local LEAVING = {
  card_played = "played", card_discarded = "discard", card_exhausted = "exhausted", card_destroyed = "gone",
  hazard_cleared = "cleared", hazard_discarded = "gone", hazard_repelled = "world",
}
local ENTERING = { card_drawn = "draw", hazard_drawn = "world" }
local MARKS = { card_frozen = "Frozen", card_thawed = "Thawed" }

---@param game tyche.Game
---@param event tyche.Event
---@param final table<integer, tyche.CardFace> the hand after the step, by id
---@return tyche.CardFace
local function face_of(game, event, final)
  if not final[event.card] then
    return cards.elsewhere(game, { id = event.card, template = event.template, concealed = event.concealed })
  end
  return final[event.card]
end

---@param game tyche.Game
---@param event table
---@param final table<integer, tyche.CardFace>
---@return tyche.Beat?
local function of_card(game, event, final)
  local type, id = event.type, event.card
  if ENTERING[type] or event.to == "hand" then
    return { kind = "enter", id = id, pile = ENTERING[type], face = face_of(game, event, final) }
  elseif LEAVING[type] or type == "card_moved" then
    return { kind = "leave", id = id, pile = LEAVING[type] or event.to:match("^%l+") }
  elseif type == "card_transformed" or type == "hazard_revealed" then
    return { kind = "swap", id = event.from or event.was, face = face_of(game, event, final) }
  elseif type == "progress_dealt" then
    return { kind = "progress", id = id, value = event.total, delta = event.amount }
  elseif type == "item_used" then
    return { kind = "use", id = id }
  elseif event.keyword then
    local sign = type == "keyword_applied" and "+" or "\u{2212}"
    return { kind = "mark", id = id, text = sign .. names.of(game, "keyword", event.keyword) }
  end
  return MARKS[type] and { kind = "mark", id = id, text = MARKS[type] }
end

---@param event table
---@return tyche.Beat?
local function of_run(event)
  if event.type == "resource_changed" then
    return { kind = "resource", resource = event.resource, value = event.value, delta = event.delta }
  elseif event.type == "turn_started" then
    return { kind = "turn", value = event.turn }
  elseif event.type == "act_advanced" then
    return { kind = "banner", text = ("Act %d"):format(event.act_index + 1) }
  end
end

---@param run tyche.Run
---@param hand tyche.CardFace[] as the latest step left it
---@return tyche.Beat[]
return function(run, hand)
  local events, final, beats = run:seen_events(), {}, {}
  for _, face in ipairs(hand) do final[face.id] = face end
  for _, event in ipairs(#events <= MOST_EVENTS and events or {}) do
    local beat = event.card and of_card(run.game, event, final) or of_run(event)
    if beat then beats[#beats + 1], beat.source = beat, event.source end
  end
  return beats
end
