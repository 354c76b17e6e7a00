---@type tyche.mod.Manifest
return {
  id = "cookbook",
  name = "Cookbook",
  version = "2.0.0",
  description = "Things that deckbuilders do, each as a recipe to copy.",
}
