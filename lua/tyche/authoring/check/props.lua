-- Where the practice mod is, and the ids that a staged game takes from it.

return {
  path = assert(package.searchpath("tyche.authoring.check.tyche-props", package.path)),
  card = "tyche-props:strike",
  hazard = "tyche-props:target",
  item = "tyche-props:charm",
  player = "tyche-props:echo",
  sources = { "tyche-props:charm", "tyche-props:flurry", "tyche-props:brute" },
  pool = "tyche-props:cards",
  world = "tyche-props:world",
  foe = "tyche-props:rival",
  scene = "tyche-props:bout",
  tour = "tyche-props:tour",
}
