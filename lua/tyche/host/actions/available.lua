-- What the player can do: with each card, as a tree of decisions for an interface to walk; and in the scene.

local Sight = require "tyche.host.secrets.sight"
local refusal = require "tyche.host.actions.refusal"
local rules = require "tyche.text.rules"
local trees = require "tyche.text.trees"
local state = require "tyche.host.position.state"
local view = require "tyche.host.secrets.view"
local zones = require "tyche.host.position.zones"

local available = {}

-- Each `choose` multiplies the ways to play a card.
local MOST_WAYS = 4096

---@class tyche.Decision
---@field kind string "choose", or the kind of selection
---@field branches? tyche.Option[] of a "choose", which ends its list: what follows it is within its branches
---@field text? string
---@field min? integer
---@field max? integer
---@field candidates? integer[]

---@class tyche.Option
---@field legal boolean
---@field decisions tyche.Decision[]
---@field targets? integer[] if it needs a target
---@field text? string

---@class tyche.Available : tyche.Option
---@field id? integer of the card to play or discard
---@field kind? "card"|"hazard"
---@field zone? string its row, unless that is the hand
---@field name? string unless it is concealed
---@field template? string
---@field item? true
---@field action "play"|"discard"|"command"|"travel"|"reorder"
---@field command? string its id; the entry has the other fields of a tyche.SceneCommand too
---@field lane? integer these two are those of "travel"
---@field scene? string
---@field card? integer these three are those of "reorder"
---@field place? integer
---@field places? integer
---@field reason? string why it is not legal
---@field incomplete? true it has too many ways for the tree to hold them all

---@param run tyche.Run
---@param given table a decision of a way
---@param source string? the card's template
---@return tyche.Decision
local function new_decision(run, given, source)
  local game, effect = run.game, given.effect
  if not given.branch then
    local decision = {
      kind = effect.kind, min = given.min, max = given.max, candidates = Sight.of(run):all_shown(given.candidates),
    }
    local text = rules.effects(game, { effect }, source)
    return trees.put(game, decision, "text", (effect.prompt or text == "") and rules.prompt(game, effect, given)
      or text)
  end
  local branches = {}
  for number, label in ipairs(rules.branches(game, effect, source)) do
    branches[number] = trees.put(game, { legal = false, decisions = {} }, "text", label)
  end
  local prompt = effect.prompt and rules.prompt(game, effect, {})
  return trees.put(game, { kind = "choose", branches = branches }, "text", prompt)
end

---Ways that take the same branches have the same decisions up to there, so they share that part of the tree.
---@param run tyche.Run
---@param option tyche.Available|tyche.Option
---@param way table
local function add_way(run, option, way)
  local index, source = 1, option.template
  for _, given in ipairs(way) do
    local decision = option.decisions[index] or new_decision(run, given, source)
    option.decisions[index], index = decision, index + 1
    if given.branch then
      option, index = decision.branches[given.branch], 1
      option.legal = true
    end
  end
  option.targets = way.targets
end

---@param run tyche.Run
---@param card table an entry of the masked rows
---@return tyche.Available
function available.card(run, card)
  local action = card.kind == "card" and "play" or "discard"
  local sight = Sight.of(run)
  local legal, reason, result = run.handle:usable(sight:real(card.id))
  local entry = {
    id = card.id, kind = card.kind, name = card.name, template = card.template, item = card.item or nil,
    zone = card.zone, action = action, legal = legal == true, decisions = {},
    reason = reason and refusal.of_card(run, card, reason, result),
  }
  local ways, complete = run.handle:ways(sight:real(card.id), MOST_WAYS)
  for _, way in ipairs(ways) do add_way(run, entry, way) end
  entry.incomplete = not complete or nil
  return entry
end

---@param run tyche.Run
---@param cards table[] the masked rows
---@param entries tyche.Available[]
local function add_reorders(run, cards, entries)
  local all, sizes, sight = zones.of(run.game), {}, Sight.of(run)
  for _, card in ipairs(cards) do sizes[card.zone or "hand"] = card.place end
  for _, card in ipairs(cards) do
    if card.zone and all[card.zone].reorder then
      local legal, reason = run.handle:legal { type = "reorder", card = sight:real(card.id), place = card.place }
      table.insert(entries, {
        action = "reorder", card = card.id, name = card.name, zone = card.zone, place = card.place,
        places = sizes[card.zone], legal = legal == true, reason = reason, decisions = {},
      })
    end
  end
end

---@param run tyche.Run
---@return tyche.Available[]
function available.all(run)
  local entries, cards = {}, view.rows(run)
  for _, card in ipairs(cards) do
    local is_usable = not card.zone or card.item or run.handle:usable(Sight.of(run):real(card.id))
    entries[#entries + 1] = is_usable and available.card(run, card) or nil
  end
  for _, entry in ipairs(run.handle:scene() and state.whole(run).commands or {}) do
    entry.action, entry.command, entry.id, entry.decisions = "command", entry.id, nil, {}
    table.insert(entries, entry)
  end
  for _, entry in ipairs(run.handle:scene() and view.paths(run) or {}) do
    table.insert(entries, {
      action = "travel", lane = entry.lane, scene = entry.scene, name = entry.name, legal = true, decisions = {},
    })
  end
  add_reorders(run, cards, entries)
  return entries
end

return available
