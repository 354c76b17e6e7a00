---@type tyche.mod.Manifest
return {
  id = "touchpaper",
  name = "Touchpaper",
  version = "1.0.0",
  description = "A scoring game: fire rockets through a string of charms, for ever larger crowds.",
  uid = "33fe13ae007308a0",
}
