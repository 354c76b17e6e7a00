-- usage: tyche run tests/soak/soak.lua RUNS MOD...
-- Random runs over every world, with random heroes and mixes of the shipped and the given mods, of the unlocks
-- and of extra cards.

local play = require "checked_play"
local shipped = require "tyche.loader.shipped"
local tyche = require "tyche"

local RUNS_PER_MIX, MIXES_PER_GAME = 1000, 20

local total = math.tointeger(arg[1])
local mods, games = shipped.additions(), shipped.games()
table.move(arg, 2, #arg, #mods + 1, mods)

local function some_of(list, share)
  local chosen = {}
  for _, item in ipairs(list) do
    if math.random() < share then chosen[#chosen + 1] = item end
  end
  return chosen
end

-- Two act rewards, or two starter decks, cannot be active together.
local function mix_of_unlocks(game)
  local chosen = {}
  for _, id in ipairs(some_of(game:ids "unlock", math.random() ^ 2)) do
    table.insert(chosen, math.random(#chosen + 1), id)
  end
  local mix, taken = {}, {}
  for _, id in ipairs(chosen) do
    local clashes = false
    for _, effect in ipairs(game:definition("unlock", id).effect) do
      if effect.kind == "act_reward" or effect.kind == "starter_deck" then
        clashes, taken[effect.kind] = clashes or taken[effect.kind], true
      end
    end
    if not clashes then mix[#mix + 1] = id end
  end
  return mix
end

math.randomseed(1)
local game, loaded
local mixes, actions = 0, 0
for first_seed = 0, total - 1, RUNS_PER_MIX do
  if mixes % MIXES_PER_GAME == 0 then
    -- A game of its own loads alone, so every fourth load is one of those.
    local loads = mixes // MIXES_PER_GAME
    loaded = loads % 4 == 3 and { games[loads // 4 % #games + 1].path } or some_of(mods, mixes == 0 and 1 or 0.6)
    game = tyche.load(loaded)
  end
  mixes = mixes + 1
  local worlds, cards = game:ids "world", game:ids "card"
  local options = {
    world = worlds[mixes % #worlds + 1],
    unlocks = mix_of_unlocks(game),
    extra_cards = some_of(cards, math.random(0, 4) / #cards),
  }
  local heroes = game:definition("world", options.world).heroes
  options.hero = heroes and heroes[math.random(#heroes)]
  local setup, reducer = game:pointers(options)
  local count, fault, seed = play(setup, reducer, first_seed, math.min(RUNS_PER_MIX, total - first_seed))
  if not count then
    error(("%s\nseed %d, world %s, hero %s\nmods: %s\nunlocks: %s\nextra cards: %s"):format(
      fault, seed, options.world, options.hero or "plain", table.concat(loaded, " "),
      table.concat(options.unlocks, " "), table.concat(options.extra_cards, " ")), 0)
  end
  actions = actions + count
end
print(("%d random runs in %d mixes, %d actions: no fault"):format(total, mixes, actions))
