local fx = tyche.fx

local function old_money(name, renown)
  return {
    name = name, text = ("The rival begins with %d more Renown."):format(renown),
    effect = { kind = "trigger", on = "scene_started", effect = fx.gain("rival", renown) },
  }
end

tyche.ladder {
  id = "slackwater",
  rungs = {
    old_money("Old Money", 10),
    {
      name = "Idle Nephews", text = "Your deck begins with 2 more Hawkers.",
      effect = {
        kind = "trigger", on = "scene_started", effect = fx.add_card { template = "hawker", count = 2, to = "draw" },
      },
    },
    old_money("A Seat on the Council", 30),
    {
      name = "Ground Rent", text = "Buildings cost 1 more.",
      effect = { kind = "intercept", on = "price", keyword = "building", add = 1 },
    },
    {
      name = "Harbour Dues", text = "Orders take 1 more Cargo.",
      effect = { kind = "intercept", on = "price", command = "ship", add = 1 },
    },
    {
      name = "A Royal Warrant", text = "The rival gains 5 Renown each morning.",
      effect = { kind = "trigger", on = "turn_started", effect = fx.gain("rival", 5) },
    },
  },
}
