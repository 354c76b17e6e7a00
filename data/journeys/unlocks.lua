-- What Fragments buy for the journeys. Those that need Silver or roads do nothing in the short worlds.

tyche.unlock {
  id = "herb_lore", icon = "herbs-bundle", price = 15, slots = 1,
  description = "Half of every hedge is medicine.",
  effect = { kind = "intercept", on = "heal", add = 1 },
}
