---@type tyche.mod.Manifest
return {
  id = "errata",
  name = "Errata",
  version = "1.0.0",
  description = "A rebalance patch: a gentler first world, and second thoughts on Clockwork if it is loaded.",
  depends = { base = "*" },
  optional = { clockwork = ">= 1.0, < 2" },
}
