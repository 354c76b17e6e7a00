---@type tyche.mod.Manifest
return {
  id = "almanac",
  name = "The Almanac",
  version = "1.0.0",
  description = "An unlock catalog: a Fortune that follows the weather, the four seasons, and feats that pay for them.",
}
