-- What a run says about itself to a newcomer: each tip once, when the table first calls for it.

local example = require "tyche.view.example"
local message = require "tyche.message"
local names = require "tyche.view.names"
local room = require "tyche.view.room"
local zones = require "tyche.host.position.zones"

local say = message.say

local tips = {}

---@class tyche.view.Tip
---@field id string by which a front end can add how it is done there
---@field text tyche.Text
---@field card? integer what it points at
---@field target? integer

---@class tyche.TipScene
---@field run tyche.Run
---@field seen table its view
---@field legal table<integer|string, true> the cards that can be played, and the kinds of action that can be taken

---`when` gives the card that it points at and any target, or true, or nothing while it does not apply.
---@class tyche.TipRule
---@field id string
---@field text tyche.Message
---@field in_each_world? boolean whether only some worlds call for it, so that the first run of each may give it
---@field when fun(scene: tyche.TipScene): any, integer?

---@param matches fun(card: table, scene: tyche.TipScene): any
---@return fun(scene: tyche.TipScene): integer?
local function in_hand(matches)
  return function(scene)
    for _, card in ipairs(scene.seen.hand) do
      if matches(card, scene) then return card.id end
    end
  end
end

---@param at_foe boolean
---@return fun(scene: tyche.TipScene): integer?, integer?
local function play_at(at_foe)
  return function(scene)
    local has_foes = false
    for _, cards in zones.each(scene.seen) do
      for _, card in ipairs(cards) do has_foes = has_foes or card.foe == true end
    end
    if has_foes == at_foe then return example(scene.run) end
  end
end

---@type tyche.TipRule[]
local RULES = {
  { id = "target", text = say "[Hazards] stay until you clear them with [progress].", when = play_at(false) },
  { id = "target", text = say "Bring a [foe]'s [HP] to 0 to defeat it.", when = play_at(true) },
  {
    id = "end_turn", text = say "No [card] can be played now, so end the [turn].",
    when = function(scene) return scene.seen.can_end_turn and not (scene.legal.play or scene.legal.command) end,
  },
  {
    id = "progress", text = say "[Progress] on {card} lasts only until the [turn] ends, so finish it now if you can.",
    when = in_hand(function(card, scene)
      return (card.progress or 0) > 0 and not card.foe
        and not names.definition(scene.run.game, "hazard", card.template).keeps_progress
    end),
  },
  {
    id = "discard", text = say "You can also discard {card} without clearing it, at any price written on it.",
    when = in_hand(function(card) return card.discardable end),
  },
  {
    id = "concealed", text = say "A [concealed|concealed] [hazard] still acts, but you need more [Light] to target it.",
    when = in_hand(function(card) return card.concealed end),
  },
  {
    id = "frozen", text = say "{card} is [frozen|frozen]. It takes up room in your [hand] until it thaws.",
    when = in_hand(function(card) return (card.frozen or 0) > 0 end),
  },
  {
    id = "item", text = say "{card} is an [item]. It stays beside your [hand], and you use it as you play a [card].",
    in_each_world = true, when = in_hand(function(card, scene) return card.item and scene.legal[card.id] end),
  },
  {
    id = "intent", text = say "{card} shows what it does next, when you end the [turn].", in_each_world = true,
    when = function(scene)
      return (scene.seen.zones.foes[1] or {}).id or in_hand(function(card) return card.intent end)(scene)
    end,
  },
  {
    id = "reorder", text = say "What lies in a row acts from the first to the last, and you can change its order.",
    in_each_world = true,
    when = function(scene)
      for _, zone in ipairs(zones.of(scene.run.game)) do
        if zone.reorder and scene.seen.zones[zone.id][2] then return scene.seen.zones[zone.id][2].id end
      end
    end,
  },
  {
    id = "undo", text = say "You can take a move back for free, until one shows you something new.",
    when = function(scene) return (scene.run:can_take_back()) end,
  },
  {
    id = "crowding",
    text = say "Each [hazard] that you leave is a [card] fewer next [turn], and a [hand] with none loses.",
    when = function(scene) return not scene.seen.scene and 2 * room.of(scene.seen).hazards >= scene.seen.hand_size end,
  },
  {
    id = "preview", text = say "You can see what {card} would do before you play it.",
    when = in_hand(function(card, scene) return scene.legal[card.id] end),
  },
}

---@alias tyche.Tips tyche.TipRule[] those still to give

---The tips for a run: all of them until a run is finished.
---@param run tyche.ProfileRun
---@return tyche.Tips
function tips.of(run)
  local history, due, known = run.profile:history(), {}, false
  for _, entry in ipairs(history) do known = known or entry.world == run.options.world end
  for _, tip in ipairs(RULES) do due[#due + 1] = (not history[1] or tip.in_each_world and not known) and tip or nil end
  return due
end

---Takes the first tip that applies out of those that are due.
---@param due tyche.Tips
---@param run tyche.Run
---@param moment tyche.Moment the one that it is at
---@return tyche.view.Tip?
function tips.next(due, run, moment)
  if not due[1] or moment.view.waiting or moment.view.status ~= "playing" then return nil end
  local scene, numbers = { run = run, seen = moment.view, legal = {} }, moment.numbers
  for _, entry in ipairs(run:available()) do
    if entry.legal then scene.legal[entry.action] = true end
    if entry.legal and entry.action == "play" then scene.legal[entry.id] = true end
  end
  for index, rule in ipairs(due) do
    local found, target = rule.when(scene)
    if found then
      local card = numbers.cards[numbers.of[found]]
      table.remove(due, index)
      local text = rule.text { card = card and names.card(run.game, card) }
      return { id = rule.id, text = text, card = card and card.id, target = target }
    end
  end
end

return tips
