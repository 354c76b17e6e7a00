-- The effects of unlocks in words.

local additions = require "tyche.text.additions"
local message = require "tyche.message"
local names = require "tyche.text.names"

local say = message.say

---@type table<string, fun(game: tyche.Game, effect: table, holder: nil, foes: boolean?): tyche.Text?>
local WORDINGS = {
  card_modifier = require "tyche.text.modifiers",
  intercept = require "tyche.text.intercepts",
  trigger = (require "tyche.text.triggers"),
}

for kind, patterns in pairs {
  starting_stat = {
    say "start each [run] with {amount} more {name}", say "start each [run] with {amount} less {name}",
  },
  hand_size_bonus = {
    say "your [hand] size grows by {amount} with each new [act]",
    say "your [hand] size shrinks by {amount} with each new [act]",
  },
  resource_floor = { say "start each [turn] with at least {amount} {name}" },
  keyword_damage_bonus = {
    say "bonuses against a keyword deal {amount} more [progress]",
    say "bonuses against a keyword deal {amount} less [progress]",
  },
  rarity_bonus = {
    say "rarer [cards] turn up more often (rarity bonus +{amount})",
    say "rarer [cards] turn up less often (rarity bonus -{amount})",
  },
} do
  WORDINGS[kind] = function(game, effect)
    local resource = effect.stat or effect.resource
    return (effect.amount < 0 and patterns[2] or patterns[1]) {
      amount = math.abs(effect.amount), name = resource and names.counted(game, resource, math.abs(effect.amount)),
    }
  end
end

function WORDINGS.act_reward(game, effect)
  local offer = additions.offer({ game = game }, effect, effect.choose_count, "hand")
  return say("with each new [act], {effect}", { effect = offer })
end

function WORDINGS.starter_deck(game, effect)
  local name = names.definition(game, "deck", effect.deck).name
  local is_whole = name:find("^[Tt]he ") or name:find(" [Dd]eck$")
  return (is_whole and say "start each [run] with {name}" or say "start each [run] with the {name} [deck]") {
    name = names.of(game, "deck", effect.deck),
  }
end

function WORDINGS.world_unlock(game, effect)
  return say("opens the way to {name}", { name = names.of(game, "world", effect.world) })
end

function WORDINGS.hero_unlock(game, effect)
  return say("lets you play as {name}", { name = names.of(game, "hero", effect.hero) })
end

---@param game tyche.Game
---@param effect table
---@param foes? boolean
---@return tyche.Text? sentence nil if it does nothing
return function(game, effect, foes)
  local clause = WORDINGS[effect.kind](game, effect, nil, foes)
  return clause and message.sentence(clause)
end
