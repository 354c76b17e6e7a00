-- The rules text of scenes, their commands, and a mod's zones.

local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local message = require "tyche.message"
local names = require "tyche.text.names"
local paragraph = require "tyche.text.paragraph"
local placeholders = require "tyche.text.placeholders"
local places = require "tyche.text.places"
local powers = require "tyche.text.powers"
local selections = require "tyche.text.selections"

local say, plural = message.say, message.plural

local scenes = {}

local STEPS = {
  { "on_enter", say "On entering" },
  { "turn_start", say "Start of [turn]" },
  { "turn_end", say "End of [turn]" },
  { "foe_turn", say "After your [turn]" },
  { "on_leave", say "On leaving" },
}

---@param context tyche.TextContext
---@param command table
---@return tyche.Text? clause
local function payment(context, command)
  if not command.currency then return nil end
  local game, currency = context.game, command.currency
  if not command.price then return say("pay its price in {name}", { name = names.of(game, "counter", currency) }) end
  return amounts.scaled(context, command.price, function(amount)
    return say("pay {amount} {name}",
      { amount = names.amount(game, currency, amount), name = names.counted(game, currency, amount) })
  end, currency)
end

---@param writing tyche.Writing of the scene
---@param command table
---@return tyche.Text
function scenes.command(writing, command)
  local game, line = writing.game, paragraph()
  if command.text then return placeholders.fill(game, command.text, command, writing.now) end
  local context = contexts.command(game, writing.definition, command)
  context.now, context.foes = writing.now, writing.foes
  local condition, price = conditions.clause(context, command.condition), payment(context, command)
  line:add(type(condition) == "table" and say("Only if {condition}.", { condition = condition }))
  if command.from then
    local among = command.from:find("^[^:]+:") and "all" or command.from == "hand" and "hand" or nil
    local choice = {
      pick = "player", count = 1, from = command.from, among = among, with = command.with, where = command.where,
    }
    line:add(say("Choose {cards}.", { cards = selections.phrase(context, choice, "from") }))
  end
  line:add(price and message.sentence(price))
  line:add(effects.sentences(context, command.effect))
  return line:sentences()
end

---@param context tyche.TextContext
---@param scene table
---@return tyche.Text
local function limits_of(context, scene)
  local line = paragraph()
  local function add(condition, only_if, never)
    local clause = conditions.clause(context, condition)
    line:add(clause ~= true and (clause and only_if { condition = clause } or never))
  end
  add(scene.can_play, say "[Cards] can be played only if {condition}.", say "[Cards] cannot be played.")
  add(scene.can_end_turn, say "You can end the [turn] only if {condition}.", say "You cannot end the [turn].")
  line:add(scene.played_to and scene.played_to ~= "discard"
    and say("Played [cards] go to {place}.", { place = places.destination(context.game, scene.played_to) }))
  add(scene.ends_when, say "It ends when {condition}.")
  return line:sentences()
end

---@type tyche.Writer
function scenes.scene(writing, lines)
  local game, scene = writing.game, writing.definition
  local context = contexts.hook(game, "scene", scene, "steps")
  context.foes = writing.foes
  lines:add(scene.map and plural("A map of {count} [floor].", "A map of {count} [floors].", {
    count = #scene.map.floors,
  }))
  for _, step in ipairs(STEPS) do lines:add_labelled(step[2], effects.sentences(context, scene[step[1]])) end
  for _, command in ipairs(scene.commands or {}) do
    lines:add_labelled(names.part(game, "commands", command.id, scene), scenes.command(writing, command))
  end
  lines:add_all(powers.lines(game, "scene", scene, writing.foes))
  lines:add(limits_of(context, scene))
end

---@type tyche.Writer
function scenes.zone(writing, lines)
  local zone, line = writing.definition, paragraph()
  local is_limited = zone.size and zone.size < require("tyche.native").constants.max_hand
  line:add(is_limited and plural("It holds {count} [card].", "It holds up to {count} [cards].", { count = zone.size }))
  line:add(zone.reorder and say "You can change their order.")
  line:add(zone.secret and say "Its order is hidden.")
  line:add(zone.lasting and say "Its [cards] stay from [scene] to [scene].")
  lines:add(line:sentences())
end

return scenes
