---@type tyche.mod.Manifest
return {
  id = "overcloud",
  name = "Overcloud",
  version = "1.0.0",
  description = "A game of its own: fight your way up the sky in a balloon, from the chimneys to the stars.",
}
