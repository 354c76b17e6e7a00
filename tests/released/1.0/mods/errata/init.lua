-- Each patch changes a value by some amount rather than setting it, so that it keeps its sense when the original does.

local fx = tyche.fx

tyche.patch("world", "base:mill", function(world) world.start.hp = world.start.hp + 2 end)
tyche.patch("unlock", "base:act-reward", function(unlock) unlock.price = unlock.price // 2 end)

tyche.card { id = "second_thoughts", exhaust = true, effect = { fx.repel { min = 0 }, fx.draw { player = 1 } } }
tyche.patch("deck", "base:wayfarer", function(deck) deck.cards["errata:second_thoughts"] = 1 end)

-- Patching a mod that is absent does nothing.
tyche.patch("counter", "clockwork:tension", function(tension) tension.max = tension.max + 2 end)

-- Anything more has to ask whether it is there.
if tyche.mods.clockwork then
  local spring = require "clockwork:spring"
  tyche.card { id = "overwind", rarity = "uncommon", effect = { fx.damage(1), spring.wind(5) } }
  tyche.patch("pool", "clockwork:spare_parts", function(pool) table.insert(pool.cards, "errata:overwind") end)
end
