-- The effects of unlocks in words.

local additions = require "tyche.text.additions"
local english = require "tyche.text.english"

---"2 more", "1 less".
---@param amount integer
---@param less? string
---@return string
local function difference(amount, less)
  return ("%d %s"):format(math.abs(amount), amount < 0 and (less or "less") or "more")
end

---@type table<string, fun(game: tyche.Game, effect: table): string?>
local WORDINGS = {
  card_modifier = require "tyche.text.modifiers",
  intercept = require "tyche.text.intercepts",
  trigger = (require "tyche.text.triggers"),
}

function WORDINGS.starting_stat(_, effect)
  return ("Start each run with %s %s."):format(difference(effect.amount), english.BUILT_IN[effect.stat])
end

function WORDINGS.hand_size_bonus(_, effect)
  local change = effect.amount < 0 and "shrinks" or "grows"
  return ("Your hand size %s by %d with each new act."):format(change, math.abs(effect.amount))
end

function WORDINGS.resource_floor(_, effect)
  return ("Start each turn with at least %d %s."):format(effect.amount, english.BUILT_IN[effect.resource])
end

function WORDINGS.keyword_damage_bonus(_, effect)
  return ("Bonuses against a keyword deal %s progress."):format(difference(effect.amount))
end

function WORDINGS.rarity_bonus(_, effect)
  local direction = effect.amount < 0 and "less" or "more"
  return ("Rarer cards turn up %s often (rarity bonus %+d)."):format(direction, effect.amount)
end

function WORDINGS.act_reward(game, effect)
  return ("With each new act, %s."):format(additions.offer(game, effect, effect.choose_count, "hand"))
end

function WORDINGS.starter_deck(game, effect)
  local name = english.name(game, "deck", effect.deck):gsub("^[Tt]he ", ""):gsub(" [Dd]eck$", "")
  return ("Start each run with the %s deck."):format(name)
end

function WORDINGS.world_unlock(game, effect)
  return english.sentence("opens the way to " .. english.name(game, "world", effect.world))
end

---@param game tyche.Game
---@param effect table
---@return string? sentence nil if it does nothing
return function(game, effect)
  return WORDINGS[effect.kind](game, effect)
end
