-- The Tide rises by 1 each turn and breaks at 3. Some cards want it low, and others high.

local fx = tyche.fx

local HIGH_WATER = 3

tyche.counter { id = "tide", max = HIGH_WATER, text = "It rises each turn. At 3 it breaks over the Tidal hazards." }
tyche.keyword { id = "tidal", text = "If it is in your hand when the Tide breaks, take 2 damage." }

require "cards"
require "hazards"

tyche.world {
  id = "causeway", name = "The Pilgrims' Causeway", deck = "pilgrim", threat = "tide_pool",
  description = "Three miles of sand, and the sea wants them back. Clear what is Tidal before the Tide breaks.",
  acts = {
    { tide_pool = 3, bladderwrack = 2, soft_sand = 1, refuge_box = 2 },
    { tide_pool = 2, soft_sand = 2, sea_fret = 2, deep_gully = 2, refuge_box = 2 },
    { bladderwrack = 2, sea_fret = 2, deep_gully = 3, refuge_box = 1, abbey_steps = 1 },
  },
  triggers = {
    {
      on = "turn_ended",
      effect = fx.when {
        condition = { "tide", "<", HIGH_WATER },
        effect = fx.gain { resource = "tide", amount = 1 },
        otherwise = {
          fx.damage { amount = { each = 2, per = { cards_with = "tidal" } } },
          fx.set("tide", 0),
        },
      },
    },
  },
}

tyche.feat { id = "dry_shod", name = "Dry-Shod", reward = 20, world = "causeway", outcome = "won" }
tyche.unlock {
  id = "tide_tables", price = 10,
  description = "They say when it is safe to cross.",
  effect = { kind = "world_unlock", world = "causeway" },
}
