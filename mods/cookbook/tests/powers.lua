-- Armour whenever a card leaves play
test("The Scrap Heap pays for each card that is exhausted or destroyed, but not discarded", function()
  given { hand = { "waste_not", "tack", "kindling", "nap", "jab", "wall" } }
  play("waste_not")
  expect { resources = { guard = 2 } }
  play("jab")
  play("tack")
  expect { resources = { guard = 4 } }
  play("kindling")
  expect { resources = { guard = 6 } }
end)

test("The Scrap Heap ends with the fight", function()
  given {
    scene = "scrap", line = { "scrap" }, hand = { "waste_not", "jab" }, foes = { { template = "wolf", progress = 10 } },
  }
  play("waste_not")
  expect { resources = { scrap_heap = 2 } }
  play("jab")
  expect { resources = { scrap_heap = 0 } }
end)

-- A stat that grows each turn
test("Early Riser gives Fitness each later turn, and stacks", function()
  given { hand = { "early_riser", "early_riser", "jab", "wall" } }
  play("early_riser")
  play("early_riser")
  expect { hero_keywords = { fitness = 0, regimen = 2 } }
  end_turn()
  end_turn()
  play("jab")
  expect { cards = { wall = { progress = 6 } } }
end)

-- The next attack resolves twice
test("Encore waits for an attack, and doubles only that one", function()
  given { hand = { "curtain_call", "duck", "maul", "jab", "wall" }, resources = { energy = 3 } }
  play("curtain_call")
  play("duck")
  play("maul")
  play("jab")
  expect { resources = { guard = 3, energy = 0 }, cards = { wall = { progress = 16 } } }
end)

-- Every third card played
test("The Pedometer pays for every third card, across turns", function()
  given { hand = { "pedometer", "duck", "duck", "wall" }, resources = { energy = 0 } }
  play("duck")
  play("duck")
  end_turn()
  expect { resources = { energy = 1 } }
  play("duck")
  expect { resources = { energy = 2 } }
  play("duck")
  expect { resources = { energy = 2 } }
end)

-- A bonus after a card with a tag
test("Riposte has its bonus only straight after a Feint", function()
  given { hand = { "false_step", "false_step", "false_step", "riposte", "riposte", "duck", "wall" } }
  play("false_step")
  play("duck")
  play("riposte")
  expect { cards = { wall = { progress = 2 } } }
  play("false_step")
  play("false_step")
  play("riposte")
  expect { cards = { wall = { progress = 8 } } }
end)

-- Armour for each later card
test("Footwork pays for later cards, and not for itself", function()
  given { hand = { "footwork", "jab", "wall" } }
  play("footwork")
  expect { resources = { guard = 0 } }
  play("jab")
  expect { resources = { guard = 1 } }
end)

-- Hit whenever you gain armour
test("The Spiked Rim hits when Guard rises, and not when it falls", function()
  given { scene = "scrap", hand = { "spiked_rim", "duck" }, foes = { "wolf" } }
  play("spiked_rim")
  play("duck")
  expect { cards = { wolf = { hp = 10 } } }
  end_turn()
  expect { cards = { wolf = { hp = 10 } } }
end)

-- Stances
test("Reckless doubles both ways, once, until the other stance is taken", function()
  given {
    scene = "scrap", hand = { "see_red", "see_red", "count_to_ten", "jab" }, foes = { "wolf" },
    resources = { hp = 20 },
  }
  play("see_red")
  play("see_red")
  play("jab")
  expect { cards = { wolf = { progress = 4 } } }
  end_turn()
  expect { resources = { hp = 12 } }
  play("count_to_ten")
  end_turn()
  expect { resources = { hp = 9, reckless = 0 } }
end)

-- Cards with a tag are free, and exhaust
test("In a Fire Sale, attacks are free and exhaust, and other cards are as they were", function()
  given { hand = { "fire_sale", "maul", "nap", "wall" } }
  play("fire_sale")
  play("maul")
  expect { exhausted = { "fire_sale", "maul" }, cards = { nap = { energy_cost = 2, exhaust = false } } }
end)
