test("the Tide rises each turn", function()
  given { setting = "causeway", hand = { "trudge", "tide_pool" }, resources = { tide = 2, hp = 10 } }
  end_turn()
  expect { resources = { tide = 3, hp = 10 } }
end)

test("at 3 the Tide breaks over each Tidal hazard, and ebbs", function()
  given { setting = "causeway", hand = { "trudge", "tide_pool", "deep_gully" }, resources = { tide = 3, hp = 10 } }
  end_turn()
  expect { resources = { tide = 0, hp = 6 } }
end)

test("Wade wants low water, and Coracle high", function()
  given { hand = { "wade", "coracle", "abbey_steps" }, resources = { tide = 3, energy = 1 } }
  play("wade")
  expect { cards = { abbey_steps = { progress = 0 } } }
  play("coracle")
  expect { cards = { abbey_steps = { progress = 5 } } }
end)

test("Slack Water sends back only what is Tidal", function()
  given { hand = { "slack_water", "tide_pool", "soft_sand" } }
  play("slack_water")
  expect { hand = { "soft_sand" }, world = { "tide_pool" } }
end)

test("a Refuge Box holds flotsam", function()
  given { hand = { "wade", "refuge_box" } }
  play("wade")
  expect { offered = 3, events = { "hazard_cleared", "boon_offered" } }
end)

test("the Abbey Steps cannot be left behind, and end the crossing", function()
  given { hand = { "coracle", "coracle", "trudge", "abbey_steps" }, resources = { tide = 3, energy = 2 } }
  cannot_discard("abbey_steps")
  play("coracle")
  play("coracle")
  play("trudge")
  expect { status = "won" }
end)
