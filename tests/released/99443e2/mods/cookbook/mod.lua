---@type tyche.mod.Manifest
return {
  id = "cookbook",
  name = "Cookbook",
  version = "1.0.0",
  description = "Eighty things that deckbuilders do, each as a recipe to copy.",
}
