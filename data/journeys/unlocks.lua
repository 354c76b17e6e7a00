-- What the journeys' feats open and pay for. Those that give Silver or items wait for a journey's omen, and so do
-- nothing in other worlds.

local fx = tyche.fx

for _, road in ipairs {
  {
    world = "sands", name = "Tide Table", icon = "big-wave", after = "drove", description = "The market lies on a bay.",
  },
  {
    world = "palace", name = "Rusted Key", icon = "key", after = "sands", description = "The abbot had it on his belt.",
  },
  {
    world = "city", name = "Unpaid Bill", icon = "scroll-unfurled", after = "palace",
    description = "A century of interest.",
  },
} do
  tyche.unlock {
    id = road.world .. "_road", name = road.name, icon = road.icon, description = road.description,
    requires = road.after .. "_won", effect = { kind = "world_unlock", world = road.world },
  }
end

---@param effect table
---@return table trigger
local function on_setting_out(effect)
  return {
    kind = "trigger", on = "turn_started", effect = effect,
    condition = { all = { { "turn", "==", 1 }, { { count = "items", with = "omen" }, ">", 0 } } },
  }
end

tyche.unlock {
  id = "herb_lore", icon = "herbs-bundle", price = 15, slots = 1,
  description = "Half of every hedge is medicine.",
  effect = { kind = "intercept", on = "heal", add = 1 },
}
tyche.unlock {
  id = "small_legacy", icon = "coins", price = 15, slots = 1,
  description = "For the journeys. An aunt remembered you.",
  effect = on_setting_out(fx.gain("silver", 10)),
}
tyche.unlock {
  id = "packed_lunch", icon = "basket", price = 15, slots = 1, requires = "first_gate",
  description = "For the journeys. You never know what she has put in.",
  effect = on_setting_out(fx.add_card { pool = "supplies", to = "hand" }),
}
tyche.unlock {
  id = "apprenticeship", icon = "anvil-impact", price = 25, slots = 2, requires = "drove_won",
  description = "For the journeys. Seven years, and one thing learnt well.",
  effect = on_setting_out(fx.upgrade { from = "deck", pick = "random" }),
}
tyche.unlock {
  id = "family_curse", icon = "family-tree", price = 30, slots = 3, requires = "relic_hunter",
  description = "For the journeys. It comes with the heirloom.",
  effect = on_setting_out { fx.add_card { pool = "relics", to = "hand" }, fx.add_card { template = "misgiving" } },
}
