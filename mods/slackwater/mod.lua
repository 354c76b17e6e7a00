---@type tyche.mod.Manifest
return {
  id = "slackwater",
  name = "Slackwater",
  version = "1.0.0",
  description = "A market game: hire a crew, ship orders, and outdo a rival in twelve days.",
  uid = "71b2c2cb8962fccb",
}
