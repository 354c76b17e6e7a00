-- Add a copy of this card, or tokens
test("Bindweed copies itself, and the Box gives three tokens that do not stay", function()
  given { hand = { "bindweed", "box_of_tacks", "wall" } }
  play("bindweed")
  play("box_of_tacks")
  play("tack")
  expect { hand = { "wall", "tack", "tack" }, discard = { "bindweed", "bindweed", "box_of_tacks" } }
end)

-- A card that grows for one fight
test("A Millstone grows with each play, and starts over in the next fight", function()
  given { scene = "scrap", line = { "scrap" }, hand = { "millstone" }, deck = { "millstone" }, foes = { "wolf" } }
  for _, hp in ipairs { 10, 6 } do
    play("millstone")
    expect { cards = { wolf = { hp = hp } } }
    end_turn()
  end
  play("millstone")
  expect { events = { "hazard_cleared", "scene_ended", "scene_started" } }
  play("millstone")
  expect { cards = { wolf = { hp = 10 } } }
end)

-- A card that grows for the whole run
test("An Heirloom Knife grows for good, and another copy does not", function()
  given { hand = { "heirloom_knife", "wall" } }
  for _, progress in ipairs { 1, 3, 5 } do
    play("heirloom_knife")
    expect { cards = { wall = { progress = progress } } }
    end_turn()
  end
  given { hand = { "heirloom_knife", "heirloom_knife", "wall" } }
  play("heirloom_knife")
  play("heirloom_knife")
  expect { cards = { wall = { progress = 2 } } }
end)

test("An Heirloom Knife is still Honed in the next fight", function()
  given {
    scene = "scrap", line = { "scrap", "scrap" }, hand = { "jab" }, deck = { "heirloom_knife" },
    foes = { { template = "wolf", progress = 10 } }, resources = { hp = 20 },
  }
  play("jab")
  for _ = 1, 3 do
    play("heirloom_knife")
    end_turn()
  end
  play("heirloom_knife")
  expect { events = { "scene_ended", "scene_started" } }
  play("heirloom_knife")
  expect { cards = { wolf = { hp = 3 } } }
end)

-- A copy that grows while it is held
test("The Longbow grows while it is held, and starts over once it is played", function()
  given { hand = { "longbow", "wall" } }
  end_turn()
  end_turn()
  play("longbow")
  expect { cards = { wall = { progress = 8 } } }
  end_turn()
  play("longbow")
  expect { cards = { wall = { progress = 2 } } }
end)

-- A copy that gets cheaper while it is held
test("Slow Stew gets cheaper each turn, down to nothing", function()
  given { hand = { "slow_stew", "wall" } }
  for _, cost in ipairs { 1, 0, 0 } do
    end_turn()
    expect { cards = { slow_stew = { energy_cost = cost } } }
  end
end)

-- Upgrade a card in hand
test("Whittle upgrades in place, and nothing counts as removed", function()
  local run = given { hand = { "stick", "whittle", "nap" }, resources = { scrap_heap = 1 } }
  play("whittle")
  expect { hand = { "spear", "nap" }, resources = { guard = 0 }, discard = { "whittle" } }
  assert(run:state().hand[1].name == "Spear")
end)

-- Choose one of three cards, free this turn
test("The borrowed card is free this turn only, and its twin is not", function()
  local run = given { hand = { "borrow", "nap", "wall" }, resources = { patience = 1 } }
  play("borrow")
  expect { offered = 3 }
  answer("nap")
  local hand = run:state().hand
  assert(hand[1].energy_cost == 2 and hand[3].energy_cost == 0)
  end_turn()
  assert(run:state().hand[3].energy_cost == 2)
end)

-- Copy a card in hand
test("Tracing Paper copies a card with only its lasting keywords", function()
  given { hand = { "tracing_paper", { template = "jab", applied = { honed = 2, soaked = 1 } }, "nap" } }
  play("tracing_paper")
  answer("jab")
  expect { hand = { "jab", "jab", "nap" } }
  expect { applied = { jab = { { honed = 2, soaked = 1 }, { honed = 2, soaked = 0 } } } }
end)

-- Give each drawn card a random cost
test("Crooked Scales give a drawn card any cost from 0 to 3", function()
  local costs = {}
  for seed = 1, 30 do
    local run = given { hand = { "crooked_scales", "rummage" }, draw = { "nap" }, seed = seed }
    play("rummage")
    costs[run:state().hand[2].energy_cost] = true
  end
  assert(costs[0] and costs[1] and costs[2] and costs[3] and not costs[4])
end)
