---@type tyche.mod.Manifest
return {
  id = "clockwork",
  name = "Clockwork",
  version = "1.0.0",
  description = "A card pack: wind up Tension over quiet turns, and let it go all at once.",
}
