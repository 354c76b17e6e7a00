-- Feats in words.

local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local message = require "tyche.message"
local names = require "tyche.text.names"
local occasions = require "tyche.text.occasions"
local quantities = require "tyche.text.quantities"

local say, say_in = message.say, message.say_in

local ANY, SEVERAL, REPEATED = say "a {noun}", say "{count} {noun}", say "{clause} {times}"

-- Events whose cards are counted. `cards` is "a card", "3 Icy cards" or a name.
local OF_CARDS = {
  card_drawn = say "draw {cards}", hazard_drawn = say "draw {cards}",
  card_played = say "play {cards}",
  card_discarded = say "discard {cards}", hazard_discarded = say "discard {cards}",
  card_exhausted = say "[exhaust|exhaust] {cards}",
  card_destroyed = say "destroy {cards}",
  card_recalled = say "recall {cards}",
  card_frozen = say "have {cards} [frozen|frozen]",
  card_thawed = say "thaw {cards}",
  card_added = say "gain {cards}",
  card_moved = say "move {cards}",
  card_transformed = say "upgrade or transform {cards}",
  item_used = say "use {cards}",
  hazard_cleared = say "clear {cards}",
  hazard_repelled = say "repel {cards}",
  hazard_exiled = say "exile {cards}",
  boon_chosen = say "choose {cards} as a [boon]",
  keyword_applied = say "give a keyword to {cards}",
  keyword_removed = say "take a keyword from {cards}",
}

-- Events that are done so many times. With `sum`, the second counts their amounts.
local DEEDS = {
  boon_offered = { say "be offered a [boon]" },
  boon_skipped = { say "skip a [boon]" },
  turn_started = { say "begin a [turn]" },
  turn_ended = { say "end a [turn]" },
  act_advanced = { say "get through an [act]" },
  deck_shuffled = { say "reshuffle" },
  run_won = { say "win" },
  run_lost = { say "lose" },
  limit_reached = { say "reach a limit" },
  scene_started = { say "enter {scene}" },
  scene_ended = { say "get through {scene}" },
  command_used = { say "use {command}" },
  foe_acted = { say "let a [foe] act" },
  progress_dealt = { say "deal [progress]", say "deal {amount} [progress]" },
  damage_dealt = { say "take [damage]", say "take {amount} [damage]" },
  resource_changed = { say "gain {name}", say "gain {amount} {name}" },
  hazard_healed = { say "see a [hazard] healed", say "see [hazards] healed by {amount}" },
  hit_absorbed = { say "see a hit absorbed", say "see {amount} [damage] absorbed" },
  own_event = { say "trigger {name}", say "trigger {name} for {amount}" },
}

---@param game tyche.Game
---@param feat table
---@param count tyche.Text
---@return tyche.Text
local function noun_of(game, feat, count)
  local sort = contexts.subject(feat, "trigger") or {}
  return occasions.filtered(game, feat, contexts.sort(sort.kind and sort or { kind = "card" }, count))
end

---@param game tyche.Game
---@param feat table one that counts events
---@param foes boolean?
---@return tyche.Text
local function deed_of(game, feat, foes)
  local on, times = feat.on, feat.times
  local of_cards = on == "hazard_cleared" and foes and say "kill {cards}" or OF_CARDS[on]
  local deed
  if of_cards then
    local noun = noun_of(game, feat, times)
    if not feat.template then
      return of_cards { cards = (times == 1 and ANY or SEVERAL) { count = times, noun = noun } }
    end
    deed = of_cards { cards = noun }
  else
    local parts = occasions.parts(game, feat)
    parts.name, parts.amount = parts.event or parts.resource, names.amount(game, feat.resource, times)
    parts.scene = feat.scene and names.of(game, "scene", feat.scene)
      or ANY { noun = quantities.qualified(game, feat.keyword, message.term "scene") }
    deed = DEEDS[parts.event and "own_event" or on][feat.sum and 2 or 1](parts)
    if (feat.template or feat.keyword) and contexts.subject(feat, "trigger") then
      local pattern = on == "progress_dealt" and say "{deed} to {cards}" or say "{deed} (counting only {cards})"
      deed = pattern { deed = deed, cards = noun_of(game, feat, "many") }
    end
  end
  return (feat.sum or times == 1) and deed or REPEATED { clause = deed, times = amounts.times(times) }
end

---What a run must be like, apart from its outcome.
---@param game tyche.Game
---@param feat table
---@return tyche.Text[]
local function provisos_of(game, feat)
  local words, condition = {}, conditions.clause({ game = game, final = true }, feat.condition)
  words[#words + 1] = feat.hero and say("as {hero}", { hero = names.of(game, "hero", feat.hero) })
  words[#words + 1] = feat.world and say("in {world}", { world = names.of(game, "world", feat.world) })
  words[#words + 1] = feat.rung and say("on [rung] {number} or higher", { number = feat.rung })
  words[#words + 1] = feat.score == 1 and say "with a score above 0"
    or feat.score and say("with a score of at least {number}", { number = feat.score })
  words[#words + 1] = condition ~= true and (condition or say "under a condition that never holds") or nil
  return words
end

local OUTCOMES = {
  won = { say "win {runs}", say "{run} that you win" }, lost = { say "lose {runs}", say "{run} that you lose" },
  any = { say "finish {runs}", say "{run} that you finish" },
}

---@param game tyche.Game
---@param feat table
---@param foes? boolean
---@return tyche.Text
return function(game, feat, foes)
  local term, outcome = feat.daily and "daily_run" or "run", OUTCOMES[feat.outcome or "any"]
  local goal
  if feat.on then
    local is_spread = not feat.within and feat.times > 1
    local must_end = feat.outcome or feat.condition ~= nil or feat.score
    local run, says_more = message.term(term, is_spread), must_end or feat.daily
    local span = feat.within == "turn" and (says_more and say "{deed} in one [turn] of a {run}"
      or say "{deed} in one [turn]")
      or feat.within == "run" and say "{deed} in one {run}" or is_spread and say "{deed}, over any number of {run}"
      or says_more and say "{deed} in a {run}"
    goal = deed_of(game, feat, foes)
    if span then goal = span { deed = goal, run = must_end and outcome[2] { run = run } or run } end
  else
    local runs = (feat.times == 1 and ANY or SEVERAL) { count = feat.times, noun = message.term(term, feat.times) }
    goal = outcome[1] { runs = runs }
  end
  local provisos = provisos_of(game, feat)
  return message.sentence(provisos[1] and say("{goal} {provisos}", {
    goal = goal, provisos = message.list(provisos, say_in("provisos", "{first} {second}")),
  }) or goal)
end
