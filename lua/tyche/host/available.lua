-- What can be done with each card in hand, as a tree of decisions for an interface to walk.

local Sight = require "tyche.host.sight"
local refusal = require "tyche.host.refusal"
local rules = require "tyche.text.rules"
local state = require "tyche.host.state"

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
---@field id integer
---@field kind "card"|"hazard"
---@field name? string unless it is concealed
---@field template? string
---@field item? true
---@field action "play"|"discard"
---@field reason? string why it is not legal
---@field incomplete? true it has too many ways for the tree to hold them all

---@param run tyche.Run
---@param given table a decision of a way
---@return tyche.Decision
local function new_decision(run, given)
  local game, effect = run.game, given.effect
  if not given.branch then
    return {
      kind = effect.kind, text = rules.effects(game, { effect }),
      min = given.min, max = given.max, candidates = Sight.of(run):all_shown(given.candidates),
    }
  end
  local branches = {}
  for number, branch in ipairs(effect) do
    branch.text = branch.text or rules.effects(game, branch)
    branches[number] = { text = branch.text, legal = false, decisions = {} }
  end
  return { kind = "choose", branches = branches }
end

---Ways that take the same branches have the same decisions up to there, so they share that part of the tree.
---@param run tyche.Run
---@param option tyche.Option
---@param way table
local function add_way(run, option, way)
  local index = 1
  for _, given in ipairs(way) do
    local decision = option.decisions[index] or new_decision(run, given)
    option.decisions[index], index = decision, index + 1
    if given.branch then
      option, index = decision.branches[given.branch], 1
      option.legal = true
    end
  end
  option.targets = way.targets
end

---@param run tyche.Run
---@param card table an entry of the masked hand
---@return tyche.Available
local function describe(run, card)
  local action = card.kind == "card" and "play" or "discard"
  local sight = Sight.of(run)
  local legal, reason, result = run.handle:usable(sight:real(card.id))
  local entry = {
    id = card.id, kind = card.kind, name = card.name, template = card.template, item = card.item or nil,
    action = action, legal = legal == true, decisions = {},
    reason = reason and refusal.of_card(run, card, reason, result),
  }
  local ways, complete = run.handle:ways(sight:real(card.id), MOST_WAYS)
  for _, way in ipairs(ways) do add_way(run, entry, way) end
  entry.incomplete = not complete or nil
  return entry
end

---@param run tyche.Run
---@param only? integer the one card to describe
---@return tyche.Available[]
return function(run, only)
  local entries = {}
  for _, card in ipairs(state.visible_hand(run)) do
    entries[#entries + 1] = (not only or card.id == only) and describe(run, card) or nil
  end
  return entries
end
