-- The events of a step as small changes, to be shown one after another on the way to the new table.

local Cast = require "tyche.view.cast"
local faces = require "tyche.view.faces"
local looks = require "tyche.view.looks"
local message = require "tyche.message"
local names = require "tyche.view.names"
local narration = require "tyche.view.narration"
local native = require "tyche.native"
local zones = require "tyche.host.position.zones"

local say, say_in = message.say, message.say_in

-- Where each sends its card, unless the event says.
local DESTINATIONS = {
  card_played = "played", card_discarded = "discard", card_exhausted = "exhausted", card_destroyed = "gone",
  card_recalled = "draw", hazard_cleared = "cleared", hazard_discarded = "gone", hazard_repelled = "world",
  hazard_exiled = "gone", card_drawn = "hand", hazard_drawn = "hand",
}
local SOURCES = { card_drawn = "draw", hazard_drawn = "world" }
local MARKS = { card_frozen = message.term "frozen", card_thawed = say_in("fate", "Thawed") }

---@class tyche.view.Step
---@field run tyche.Run
---@field cast tyche.Cast

---@param step tyche.view.Step
---@param event table
---@return tyche.view.Face
local function face_of(step, event)
  local held = step.cast.after[event.card]
  if held then return faces.in_row(step.run, held) end
  return faces.in_pile(step.run.game, { id = event.card, template = event.template, concealed = event.concealed })
end

---@param step tyche.view.Step
---@param event table
---@return table beat
local function of_journey(step, event)
  local game, places = step.run.game, step.cast.zones
  local to = names.zone_at(game, event.to or DESTINATIONS[event.type], event.template)
  local beat = { from = SOURCES[event.type] or places[event.card], to = to }
  local zone, left = zones.of(game)[to] or {}, zones.of(game)[beat.from] or {}
  if event.card then places[event.card] = to end
  beat.kind = (zone.row or zone.spread) and "enter" or (left.row or left.spread) and "leave" or "note"
  beat.face = beat.kind == "enter" and face_of(step, event) or nil
  return beat
end

---@type table<string, fun(step: tyche.view.Step, event: table): table>
local BEATS = {}

function BEATS.card_transformed(step, event)
  return { kind = "swap", id = event.from or event.was, face = face_of(step, event) }
end

function BEATS.progress_dealt(step, event)
  local hp, is_hit = step.cast:hp(event), event.type == "progress_dealt"
  return { kind = is_hit and "hit" or "heal", delta = event.amount, value = hp or event.total }
end

BEATS.hazard_revealed, BEATS.hazard_healed = BEATS.card_transformed, BEATS.progress_dealt

function BEATS.damage_dealt(_, event)
  return { kind = "hit", id = native.hero_id, delta = event.amount }
end

function BEATS.hit_absorbed(step, event)
  local look = looks.of(step.run.game, "keyword", event.keyword)
  return { kind = "absorb", keyword = event.keyword, delta = event.amount, look = look }
end

function BEATS.keyword_applied(step, event)
  local game, amount = step.run.game, event.points
  local name, is_loss = names.of(game, "keyword", event.keyword), event.type == "keyword_removed"
  local label = amount and names.some(message.number(amount, { signed = true }), name)
    or message.join { is_loss and "\u{2212}" or "+", name }
  return {
    kind = "status", keyword = event.keyword, delta = amount, label = label,
    look = looks.of(game, "keyword", event.keyword),
  }
end

function BEATS.card_frozen(_, event)
  return { kind = "status", label = MARKS[event.type] }
end

BEATS.keyword_removed, BEATS.card_thawed = BEATS.keyword_applied, BEATS.card_frozen

function BEATS.resource_changed(step, event)
  local game, id = step.run.game, event.resource
  return {
    kind = "resource", resource = id, value = event.value, delta = event.delta, look = looks.of(game, "counter", id),
    label = names.quantity(game, id, event.delta, true),
  }
end

function BEATS.item_used()
  return { kind = "use" }
end

function BEATS.command_used(step, event)
  local command = names.entry(names.definition(step.run.game, "scene", event.scene).commands, event.command)
  return { kind = "use", label = message.authored(assert(command).name) }
end

function BEATS.foe_acted(step, event)
  local moves = event.template and names.definition(step.run.game, "template", event.template).moves
  return { kind = "act", label = names.authored((names.entry(moves, event.move) or {}).name) }
end

function BEATS.turn_started(_, event)
  return { kind = "turn", value = event.turn, label = say("[Turn] {turn}", { turn = event.turn }) }
end

function BEATS.act_advanced(_, event)
  return { kind = "scene", label = say("[Act] {act}", { act = event.act_index + 1 }) }
end

function BEATS.scene_started(step, event)
  local game = step.run.game
  return { kind = "scene", label = names.of(game, "scene", event.scene), look = looks.of(game, "scene", event.scene) }
end

function BEATS.run_won()
  return { kind = "end" }
end

BEATS.run_lost = BEATS.run_won

---@param step tyche.view.Step
---@param event table
---@return table beat
local function beat_of(step, event)
  local game = step.run.game
  if BEATS[event.type] then return BEATS[event.type](step, event) end
  if DESTINATIONS[event.type] or event.to and event.type ~= "boon_offered" then return of_journey(step, event) end
  if not event.type:find(":", 1, true) then return { kind = "note" } end
  local name, look = names.of(game, "event", event.type), looks.of(game, "event", event.type)
  return { kind = "signal", label = name, look = look, delta = event.amount }
end

---@param run tyche.Run
---@param before table? its view ahead of its latest step; nil for the opening deal
---@return tyche.view.Beat[]
return function(run, before)
  local game, events, after, said, beats = run.game, run:seen_events(), run:view(), {}, {}
  local step, lines, subjects = { run = run, cast = Cast.new(game, events, before, after) },
    narration.lines(game, events, before, after)
  for index, event in ipairs(subjects) do said[event] = lines[index] end
  for _, event in ipairs(narration.in_order(events)) do
    local beat = beat_of(step, event)
    beat.event, beat.text, beat.id, beat.source = event.type, said[event], beat.id or event.card, event.source
    beat.look = beat.look or event.template and game:find("template", event.template)
      and looks.of(game, step.cast:kind(event), event.template) or nil
    -- A scene that only leads to others has no moment of its own.
    local is_empty = not beat.text and (beat.kind == "note" or event.type == "scene_started")
    beats[#beats + 1] = not is_empty and beat or nil
    beats[#beats + 1] = event.type == "foe_acted" and step.cast:has_missed(event)
      and { kind = "status", event = event.type, id = native.hero_id, label = say_in("fate", "Miss") } or nil
  end
  return beats
end
