-- The table of a run. It comes of the run's view, so it holds nothing that is secret.

local faces = require "tyche.view.faces"
local forecast = require "tyche.view.forecast"
local losses = require "tyche.view.losses"
local message = require "tyche.message"
local names = require "tyche.view.names"
local places = require "tyche.view.places"
local prices = require "tyche.view.prices"
local refusals = require "tyche.view.refusals"
local resources_of = require "tyche.view.resources"
local room = require "tyche.view.room"
local stage_of = require "tyche.view.stage"
local trees = require "tyche.text.trees"
local zones = require "tyche.host.position.zones"

local say = message.say

-- A card's own text says this, or it is so of the whole scene.
local UNSAID = { no_plays = true, not_discardable = true }

---@class tyche.view.Drawing
---@field run tyche.Run
---@field seen table its view
---@field is_free boolean whether it waits for a move, and not for an answer
---@field entries table<integer, tyche.Available> by card

---@param drawing tyche.view.Drawing
---@param face tyche.view.Face
---@param zone string
local function add_uses(drawing, face, zone)
  for _, command in ipairs(drawing.seen.commands) do
    local refusal, result
    if command.from == zone then refusal, result = refusals.of_command(drawing.run, drawing.seen, command, face.id) end
    if command.from == zone and result ~= "bad_target" and not face.concealed then
      local price = prices(drawing.run.game, command.currency, (command.prices or {})[face.id])
      face.uses, face.price = face.uses or {}, face.price or price
      table.insert(face.uses, {
        command = command.id, name = message.authored(command.name), price = price,
        refusal = drawing.is_free and refusal or nil,
      })
    end
  end
end

---@param drawing tyche.view.Drawing
---@param card table
---@param zone string
---@return tyche.view.Face
local function held_face(drawing, card, zone)
  local entry = drawing.entries[card.id]
  local targets = entry and entry.targets or {}
  local face = faces.in_row(drawing.run, card, not targets[2] and targets[1] or nil)
  if entry and (face.cost or face.kind == "hazard") then
    local refusal, result = refusals.of_card(drawing.run, drawing.seen, card)
    if not UNSAID[result] then face.action, face.refusal = entry.action --[[@as any]], refusal end
  end
  add_uses(drawing, face, zone)
  return face
end

---@param drawing tyche.view.Drawing
---@param zone tyche.Zone
---@return tyche.view.Zone
local function zone_of(drawing, zone)
  local game, seen, id = drawing.run.game, drawing.seen, zone.id
  local cards = zones.cards(seen, id)
  local shown = {
    id = id, name = names.zone(game, id), count = id == "world" and seen.world_count or #cards, size = zone.size,
    reorder = zone.reorder or nil, cards = (zone.row or zone.spread) and {} or nil,
  }
  for _, card in ipairs(zone.row and cards or {}) do
    local belongs = id ~= "hand" and id ~= "items" or (card.item or false) == (id == "items")
    if belongs then table.insert(shown.cards, held_face(drawing, card, id)) end
  end
  for index, stack in ipairs(zone.spread and faces.stacks(cards) or {}) do
    shown.cards[index] = faces.in_pile(game, stack[1])
    shown.cards[index].copies = #stack
    add_uses(drawing, shown.cards[index], id)
  end
  if zone.row then shown.count = #shown.cards end
  if id == "hand" and not seen.scene then shown.size, shown.text = seen.hand_size, room.capacity(seen) end
  if id == "world" and not seen.scene then shown.text = room.world_deck(seen) end
  return shown
end

---A zone is on the table while it has cards, and the hand and its piles while there are turns.
---@param drawing tyche.view.Drawing
---@param tabletop tyche.view.Table
local function add_zones(drawing, tabletop)
  local all, seen = zones.of(drawing.run.game), drawing.seen
  local has_turns = not seen.scene or seen.turn > 0
  local always = { hand = has_turns, draw = has_turns, discard = has_turns, world = not seen.scene }
  local order = { all.foes, all.hand, all.items, all.draw, all.discard, all.exhausted, all.world }
  order[#order + 1] = seen.scene and all.deck
  for _, zone in ipairs(all) do order[#order + 1] = not zone.built_in and zone or nil end
  for _, zone in ipairs(order) do
    local shown = zone_of(drawing, zone)
    local has_slots = not zone.built_in and zone.size and zone.lasting
    if shown.count > 0 or always[zone.id] or has_slots then
      table.insert(zone.row and tabletop.rows or tabletop.piles, shown)
    end
  end
end

---@param drawing tyche.view.Drawing
---@return tyche.view.Command[]
local function commands_of(drawing)
  local commands = {}
  for index, command in ipairs(drawing.seen.status == "playing" and drawing.seen.commands or {}) do
    commands[index] = {
      id = command.id, name = message.authored(command.name), text = trees.of(command, "text"), from = command.from,
      price = prices(drawing.run.game, command.currency, command.price),
      refusal = drawing.is_free and refusals.of_every_use(drawing.run, drawing.seen, command) or nil,
    }
  end
  return commands
end

---@param seen table
---@return tyche.Text?
local function ending_of(seen)
  if seen.status == "won" then return say "The [run] is won." end
  return seen.loss_cause and say("The [run] is lost. {cause}", { cause = losses.told(seen.loss_cause, seen.loss_text) })
end

---@param run tyche.Run
---@param seen? table its view, if that is at hand
---@return tyche.view.Table
return function(run, seen)
  seen = seen or run:view()
  local game, options = run.game, run.options
  local drawing = { run = run, seen = seen, is_free = seen.status == "playing" and not seen.waiting, entries = {} }
  for _, entry in ipairs(drawing.is_free and run:available() or {}) do
    if entry.id then drawing.entries[entry.id] = entry end
  end
  local tabletop = {
    status = seen.status, ending = ending_of(seen), seed = options.seed, rung = options.rung or 0, turn = seen.turn,
    act = seen.act_index + 1, acts = seen.acts, assisted = run.assisted, hero = faces.hero(run, seen),
    world = seen.world_id and places.of(game, "world", seen.world_id), line = places.line(game, seen),
    scene = seen.scene and places.of(game, "scene", seen.scene), map = places.map(game, seen),
    resources = resources_of(run, seen), rows = {}, piles = {}, commands = commands_of(drawing),
    prompt = seen.waiting and stage_of(run, {}, seen).prompt,
    end_turn = seen.can_end_turn and forecast.of(run, seen) or nil,
  }
  add_zones(drawing, tabletop)
  return tabletop
end
