-- A potion
test("The Tonic waits beside a full hand, and using it is no play", function()
  given { hand = { "tonic", "quicksand" }, draw = { "duck", "duck", "duck", "duck", "duck", "duck" } }
  end_turn()
  expect { hand = 7, items = { "tonic" } }
  play("duck")
  play("duck")
  play("tonic")
  expect { items = {}, resources = { hp = 14 }, events = { "item_used" } }
end)

-- A relic that is found only once
test("Beachcombing finds each curio once, and then nothing", function()
  for seed = 1, 10 do
    given { hand = { "beachcomb", "beachcomb", "beachcomb", "wall" }, seed = seed }
    for _ = 1, 3 do play("beachcomb") end
    expect { items = { "horseshoe", "hip_flask" } }
  end
end)

test("The Horseshoe guards the first turn of the next fight", function()
  given {
    scene = "scrap", line = { "scrap" }, hand = { "horseshoe", "jab" },
    foes = { { template = "wolf", progress = 10 } },
  }
  play("jab")
  expect { items = { "horseshoe" }, resources = { guard = 4 } }
end)

-- A queue of charges
test("A fourth rocket fires the oldest", function()
  given { hand = { "load_red_rocket", "load_blue_rocket", "load_blue_rocket", "load_blue_rocket", "wall" } }
  play("load_red_rocket")
  play("load_blue_rocket")
  play("load_blue_rocket")
  cannot_play("red_rocket")
  expect { zones = { rack = 3 }, cards = { wall = { progress = 0 } } }
  play("load_blue_rocket")
  expect { zones = { rack = { "blue_rocket", "blue_rocket", "blue_rocket" } }, cards = { wall = { progress = 3 } } }
end)

-- Allies in lanes
test("An ally fights and holds its own lane alone, until it falls", function()
  start { world = "hill_farm" }
  command("send_uphill", "sheepdog")
  end_turn()
  expect { cards = { fox = { { hp = 4 }, { hp = 6 } } } }
  expect { resources = { hp = 7 }, zones = { uphill = { "fox", "sheepdog" } } }
  end_turn()
  expect { resources = { hp = 4 }, cards = { fox = { { hp = 2 }, { hp = 6 } } }, zones = { uphill = { "fox" } } }
end)
