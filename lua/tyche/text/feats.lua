-- Feats in words.

local conditions = require "tyche.text.conditions"
local english = require "tyche.text.english"
local occasions = require "tyche.text.occasions"

-- The gap is what is counted. Where it names cards, a filter may narrow it.
local DEEDS = {
  card_drawn = "Draw {card}",
  card_played = "Play {card}",
  card_discarded = "Discard {card}",
  card_exhausted = "Exhaust {card}",
  card_destroyed = "Destroy {card}",
  card_recalled = "Recall {card}",
  card_frozen = "Have {card} frozen",
  card_thawed = "Thaw {card}",
  card_added = "Add {card}",
  card_moved = "Move {card}",
  card_transformed = "Upgrade or transform {card}",
  item_used = "Use {item}",
  hazard_drawn = "Draw {hazard}",
  hazard_cleared = "Clear {hazard}",
  hazard_discarded = "Discard {hazard}",
  hazard_repelled = "Repel {hazard}",
  hazard_exiled = "Exile {hazard}",
  boon_chosen = "Choose {boon}",
  boon_offered = "Be offered {boon}",
  boon_skipped = "Skip {boon}",
  keyword_applied = "Give a keyword to {card}",
  keyword_removed = "Take a keyword from {card}",
  turn_started = "Begin {turn}",
  turn_ended = "End {turn}",
  act_advanced = "Get through {act}",
  deck_shuffled = "Make {reshuffle}",
  run_won = "Win {run}",
  run_lost = "Lose {run}",
  limit_reached = "Reach {limit}",
}

---@param game tyche.Game
---@param feat table
---@return string
local function amounts(game, feat)
  local resource = feat.resource and english.name(game, "counter", feat.resource) or "of any resource"
  local verb, noun = table.unpack(({
    progress_dealt = { "Deal", "progress" }, damage_dealt = { "Take", "damage" },
    resource_changed = { "Gain", resource },
  })[feat.on])
  local hazards = occasions.filtered(game, feat, "hazards")
  local target = hazards ~= "hazards" and " to " .. hazards or ""
  if feat.sum then return ("%s %d %s%s"):format(verb, feat.times, noun, target) end
  return ("%s %s%s %s"):format(verb, noun:gsub("^of ", ""), target, english.times(feat.times))
end

---@param game tyche.Game
---@param feat table one that counts events
---@return string
local function deed(game, feat)
  if not DEEDS[feat.on] then return amounts(game, feat) end
  return (DEEDS[feat.on]:gsub("{(.-)}", function(noun)
    local counted = occasions.filtered(game, feat, noun)
    if feat.template then return feat.times == 1 and counted or ("%s %s"):format(counted, english.times(feat.times)) end
    return feat.times == 1 and english.indefinite(counted) or english.count(feat.times, counted)
  end))
end

---What a run must be like, apart from its outcome.
---@param game tyche.Game
---@param feat table
---@return string words each after a space
local function provisos(game, feat)
  local words, condition = { "" }, conditions.clause({ game = game, final = true }, feat.condition)
  words[#words + 1] = feat.world and "in " .. english.name(game, "world", feat.world)
  words[#words + 1] = feat.rung and ("on rung %d or higher"):format(feat.rung)
  words[#words + 1] = feat.score
    and (feat.score == 1 and "with a score above 0" or ("with a score of at least %d"):format(feat.score))
  words[#words + 1] = condition ~= true and (condition or "under a condition that never holds") or nil
  return table.concat(words, " ")
end

---@param game tyche.Game
---@param feat table
---@return string
return function(game, feat)
  local run, verb = feat.daily and "daily run" or "run", ({ won = "Win", lost = "Lose" })[feat.outcome] or "Finish"
  if not feat.on then
    local runs = feat.times == 1 and "a " .. run or english.count(feat.times, run)
    return ("%s %s%s."):format(verb, runs, provisos(game, feat))
  end
  local ending = (feat.outcome or feat.condition ~= nil or feat.score) and " that you " .. verb:lower() or ""
  local says_more = feat.daily or ending ~= ""
  local span = feat.within == "turn" and " in one turn" .. (says_more and " of a " .. run or "")
    or feat.within == "run" and " in one " .. run
    or feat.times == 1 and (says_more and " in a " .. run or "")
    or (", over any number of %ss"):format(run)
  return deed(game, feat) .. span .. ending .. provisos(game, feat) .. "."
end
