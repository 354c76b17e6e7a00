local fx = tyche.fx

-- The first shows are spared, since there are few charms yet. A Goal is set a night ahead, and acts count from 0.
local function jaded(name, night)
  return {
    name = name, text = ("From night %d, every Goal is doubled."):format(night),
    effect = {
      kind = "intercept", on = "gain", resource = "goal", percent = 200, condition = { "act_index", ">=", night - 2 },
    },
  }
end

tyche.ladder {
  id = "touchpaper",
  rungs = {
    jaded("Seen It Before", 4),
    {
      name = "Short Supplies", text = "Each show has one swap fewer.",
      effect = { kind = "trigger", on = "scene_started", keyword = "show", effect = fx.lose("swaps", 1) },
    },
    jaded("Critics", 6),
    {
      name = "Sharp Dealers", text = "Charms cost 1 more.",
      effect = { kind = "intercept", on = "price", command = "buy", add = 1 },
    },
    jaded("A Rival Troupe", 8),
    {
      name = "Gate Money", text = "The fair takes 3 Shillings at the gate.",
      effect = { kind = "trigger", on = "scene_started", keyword = "fair", effect = fx.lose("shillings", 3) },
    },
  },
}
