-- Changes whose true effect on the best win rate is known, for calibration.lua. Those of a siege are worked out
-- exactly. Those of the burrow, which has a real deck, change nothing that a run's end depends on.

-- A siege: one play a turn from a hand that holds every card, and 1 damage a turn. A card is a list of equally likely
-- outcomes: progress, or if negative, damage to the player.
local CARDS = {
  ram = { 4 }, sling = { 9, 2, 0 }, ladder = { 5 }, pebble = { 1 }, mine = { 12, -2 }, volley = { 7, 3 },
  gamble = { 20, -99, -99 }, tunnel = { 14, 0, 0 }, feint = { 3, 2 }, torch = { 8, 8, -1 }, ram_too = { 4 },
}
local SIEGES = {
  { name = "keep", wall = 23, hp = 5, deck = { "ram", "sling" } },
  { name = "citadel", wall = 36, hp = 8, deck = { "ram", "tunnel" } },
}

local function best_rate(siege, cards)
  local known = {}
  local function value(hp, left)
    if left <= 0 or hp <= 0 then return left <= 0 and 1 or 0 end
    local key = hp * 1000 + left
    if known[key] then return known[key] end
    local best = 0
    for _, outcomes in pairs(cards) do
      local sum = 0
      for _, amount in ipairs(outcomes) do
        sum = sum + value(hp - 1 + math.min(amount, 0), left - math.max(amount, 0))
      end
      best = math.max(best, sum / #outcomes)
    end
    known[key] = best
    return best
  end
  return value(siege.hp, siege.wall)
end

local function with(record, edits)
  local copy = {}
  for _, source in ipairs { record, edits } do
    for key, value in pairs(source) do copy[key] = value end
  end
  return copy
end

local function rate_of(siege, added)
  local cards = { added = CARDS[added] }
  for _, id in ipairs(siege.deck) do cards[id] = (siege.cards or CARDS)[id] end
  return best_rate(siege, cards)
end

local function siege_source(siege)
  local lines = { "local fx = tyche.fx" }
  for id, outcomes in pairs(siege.cards or CARDS) do
    local effects = {}
    for index, amount in ipairs(outcomes) do
      effects[index] = (amount < 0 and "fx.damage(%d)" or "fx.deal_progress(%d)"):format(math.abs(amount))
    end
    lines[#lines + 1] = ('tyche.card { id = %q, playable = { "plays", "==", 0 }, effect = %s }')
      :format(id, effects[2] and ("fx.random { %s }"):format(table.concat(effects, ", ")) or effects[1])
  end
  table.sort(lines)
  return table.concat(lines, "\n") .. ([[

    tyche.hazard { id = "wall", cost = %d, keeps_progress = true, discardable = false,
      on_end_of_turn = fx.damage(1), on_cleared = fx.survive() }
    tyche.deck { id = "train", cards = { %s = 1, %s = 1 } }
    tyche.world { id = "siege", deck = "train", hand_size = 8, start = { hp = %d }, acts = { { wall = 1 } } }
    tyche.unlock { id = "rations", effect = { kind = "starting_stat", stat = "hp", amount = 1 } }
  ]]):format(siege.wall, siege.deck[1], siege.deck[2], siege.hp)
end

local cases = {}

for _, siege in ipairs(SIEGES) do
  local without = rate_of(siege)
  local function truth(rate)
    return { without = without, change = math.abs(rate - without) > 1e-9 and rate - without or 0 }
  end
  local truths = { rations = truth(rate_of(with(siege, { hp = siege.hp + 1 }))) }
  for id in pairs(CARDS) do truths[id] = truth(rate_of(siege, id)) end
  table.insert(cases, { name = siege.name, source = siege_source(siege), truths = truths })
  for _, edit in ipairs {
    { "a thicker wall", { wall = siege.wall + 3 } }, { "a thinner wall", { wall = siege.wall - 2 } },
    { "less HP", { hp = siege.hp - 1 } }, { "a weaker ram", { cards = with(CARDS, { ram = { 3 } }) } },
    { "a wilder ram", { cards = with(CARDS, { ram = { 7, 1 } }) } },
  } do
    local edited = with(siege, edit[2])
    table.insert(cases, {
      name = siege.name .. ", " .. edit[1], source = siege_source(edited), old = siege_source(siege),
      truths = { m = truth(rate_of(edited)) },
    })
  end
end

local BURROW = [[
  local fx = tyche.fx
  tyche.counter { id = "fame" }
  tyche.counter { id = "grit" }
  tyche.card { id = "scratch", effect = fx.deal_progress(1) }
  tyche.card {
    id = "dig", energy_cost = 1, effect = fx.deal_progress { amount = { base = 3, per = "grit", each = 1 } },
  }
  tyche.card { id = "steel", energy_cost = 1, effect = { fx.damage(1), fx.gain("grit", 1) } }
  tyche.card { id = "sniff", effect = fx.draw(1) }
  tyche.hazard { id = "root", cost = 3, on_end_of_turn = fx.damage(1), on_discarded = fx.damage(2) }
  tyche.hazard { id = "stone", cost = 5, on_end_of_turn = fx.damage(2), on_discarded = fx.damage(3) }
  tyche.hazard {
    id = "badger", cost = 10, discardable = false, on_end_of_turn = fx.damage(3), on_cleared = fx.survive(),
  }
  tyche.deck { id = "paws", cards = { scratch = 6, dig = 3, steel = 1, sniff = 1 } }
  tyche.world {
    id = "burrow", deck = "paws", start = { hp = 11 },
    acts = { { root = 4, stone = 1 }, { root = 2, stone = 2, badger = 1 } },
  }
]]
local NOTHING = { change = 0 }

local inert, truths = { BURROW }, {}
for _, event in ipairs { "card_played", "card_drawn", "turn_ended", "hazard_cleared" } do
  truths["praise_" .. event], truths["medal_" .. event] = NOTHING, NOTHING
  table.insert(inert, (([[
    tyche.unlock { id = "praise_ON", effect = { kind = "trigger", on = "ON", effect = fx.gain("fame", 1) } }
    tyche.card {
      id = "medal_ON", item = true, playable = false, triggers = { { on = "ON", effect = fx.gain("fame", 2) } },
    }
  ]]):gsub("ON", event)))
end
table.insert(cases, { name = "burrow", source = table.concat(inert), truths = truths })

-- A script hides from the comparison that a version only renames, so both are learnt and played.
local SCRIPTED = BURROW:gsub("fx.draw%(1%)", "function(ctx) ctx:apply(fx.draw(1)) end")
for _, edit in ipairs {
  { "a card renamed", BURROW, "scratch", "zap" }, { "a hazard renamed", BURROW, "stone", "boulder" },
  { "a counter renamed", BURROW, "grit", "anger" },
  { "scripted, a card renamed", SCRIPTED, "scratch", "zap" }, { "scripted, another", SCRIPTED, "dig", "unearth" },
  { "scripted, a hazard", SCRIPTED, "root", "weed" },
  { "an idle gain", BURROW, "fx.deal_progress%(1%)", '{ %0, fx.gain("fame", 1) }' },
  { "an idle loss", BURROW, "fx.draw%(1%)", '{ %0, fx.lose("fame", 1) }' },
  { "a script for a card", BURROW, "fx.draw%(1%)", "function(ctx) ctx:apply(%0) end" },
} do
  local name, old = edit[1], edit[2]
  table.insert(cases, {
    name = "burrow, " .. name, source = (old:gsub(edit[3], edit[4])), old = old, truths = { m = NOTHING },
  })
end

return cases
