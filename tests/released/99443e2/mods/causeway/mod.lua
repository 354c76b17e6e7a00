---@type tyche.mod.Manifest
return {
  id = "causeway",
  name = "The Pilgrims' Causeway",
  version = "1.0.0",
  description = "A new world, with its own deck: cross the sands to the island between one tide and the next.",
}
