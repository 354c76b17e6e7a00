-- Hits and healing, in words.

local amounts = require "tyche.text.amounts"
local contexts = require "tyche.text.contexts"
local message = require "tyche.message"
local names = require "tyche.text.names"
local quantities = require "tyche.text.quantities"
local selections = require "tyche.text.selections"

local say = message.say

---@type table<string, tyche.Wording>
local WORDINGS = {}

-- Each is without and with `pierce`. Among foes, [progress] reads as damage.
local TAKE = { say "take {amount} [damage]", say "take {amount} unblockable [damage]" }
local DEAL = { say "deal {amount} [progress]", say "deal {amount} unblockable [progress]" }
local DEAL_TO = { say "deal {amount} [progress] to {cards}", say "deal {amount} unblockable [progress] to {cards}" }

---@param context tyche.TextContext
---@param effect table
---@param cards? tyche.Text in place of those that it selects
---@return tyche.Text
local function hit(context, effect, cards)
  local card = not cards and selections.is_unfiltered(effect) and contexts.named(context, effect)
  local is_on_hero = card and card.kind == "hero"
  -- A foe's own text is addressed to it, and a played card's target goes without saying.
  local is_understood = is_on_hero and context.foes and context.hook and context.self and context.self.kind == "hazard"
    or card and card == context.target and not context.aimed
  local patterns = is_understood and DEAL or is_on_hero and TAKE or DEAL_TO
  cards = cards or selections.phrase(context, effect)
  local function write(amount) return patterns[effect.pierce and 2 or 1] { amount = amount, cards = cards } end
  local bonus = not is_on_hero and effect.bonus
  if not bonus then return amounts.of(context, effect, "amount", write) end
  local name = names.of(context.game, "keyword", bonus.keyword)
  if effect.amount == 0 then
    local noun = quantities.qualified(context.game, bonus.keyword, message.term "hazard")
    local is_plain_all = effect.pick == "all" and selections.is_unfiltered(effect) and not effect.from
    local only = is_understood and say "a {noun}" or is_plain_all and say "every {noun}"
      or say "{cards} if it has {name}"
    patterns, cards = DEAL_TO, only { noun = noun, cards = cards, name = name }
    return amounts.scaled(context, bonus.amount, write)
  end
  local extra = amounts.scaled(context, bonus.amount, function(number) return message.join { "+", number } end)
  return say("{clause} ({extra} against {name})", {
    clause = amounts.of(context, effect, "amount", write), extra = extra, name = name,
  })
end

WORDINGS.hit, WORDINGS.damage, WORDINGS.deal_progress = hit, hit, hit

function WORDINGS.deal_progress_all(context, effect)
  return hit(context, setmetatable({ kind = "hit", pick = "all" }, { __index = effect }))
end

function WORDINGS.heal(context, effect)
  local card = contexts.named(context, effect)
  local is_foes_own = context.foes and context.hook and context.self and context.self.kind == "hazard"
  local is_understood = card and selections.is_unfiltered(effect)
    and (is_foes_own and card == context.self or not is_foes_own and card.kind == "hero")
  local pattern = is_understood and say "heal {amount} [HP]"
    or (context.foes or card and card.kind == "hero") and say "heal {cards} by {amount} [HP]"
    or say "remove {amount} [progress] from {cards}"
  local cards = selections.phrase(context, effect)
  return amounts.of(context, effect, "amount", function(amount) return pattern { amount = amount, cards = cards } end)
end

return WORDINGS
