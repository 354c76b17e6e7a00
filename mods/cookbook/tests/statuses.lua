-- A stat that adds to every attack
test("Brawn adds to each of its holder's attacks, and to nobody else's", function()
  given {
    scene = "scrap", hand = { "porridge", "jab" },
    foes = { "wolf", { template = "wolf", applied = { brawn = 1 } } },
  }
  play("porridge")
  play("jab", "wolf")
  expect { cards = { wolf = { { hp = 8, hits = { 4 } }, { hp = 12, hits = { 5 } } } } }
  end_turn()
  expect { resources = { hp = 1 }, hero_keywords = { brawn = 2 } }
end)

test("Brawn does not add to a power's hit", function()
  given { hand = { "duck", "wall" }, hero_keywords = { brawn = 2 }, resources = { spiked_rim = 1 } }
  play("duck")
  expect { cards = { wall = { progress = 2 } } }
end)

-- A stat that can go below zero
test("Nerve below zero weakens attacks, down to nothing", function()
  given { scene = "scrap", hand = { "war_cry" }, foes = { "wolf" } }
  play("war_cry")
  end_turn()
  expect { resources = { hp = 9 } }
  play("war_cry")
  end_turn()
  expect { resources = { hp = 9 }, cards = { wolf = { applied = { nerve = -6 } } } }
end)

-- Hit an enemy and mark it
test("Chisel marks the hazard that it hits, and no other if that is cleared", function()
  given { hand = { "chisel", "chisel", "boar", "wall", { template = "gnat", progress = 1 } } }
  play("chisel", "wall")
  play("chisel", "gnat")
  expect { hand = { "boar", "wall" }, cards = { wall = { progress = 1, cost = 28 }, boar = { cost = 12 } } }
end)

-- A status that makes attacks count for more
test("Brittle adds half to hits on its holder, for two turns", function()
  given { hand = { "frost_nip", "jab", "jab", "wall", "gate" } }
  play("frost_nip", "wall")
  play("jab", "wall")
  play("jab", "gate")
  expect { cards = { wall = { progress = 3 }, gate = { progress = 2 } } }
  end_turn()
  end_turn()
  play("jab", "wall")
  expect { cards = { wall = { progress = 2 } } }
end)

test("Brittle works on the hero too", function()
  given { scene = "scrap", hero_keywords = { brittle = 1 }, foes = { "wolf" } }
  end_turn()
  expect { resources = { hp = 4 }, cards = { wolf = { hits = { 4 } } } }
end)

-- A status that makes its holder deal less
test("Winded takes a quarter off its holder's attacks, for one turn", function()
  given { scene = "scrap", hand = { "low_blow" }, foes = { "wolf", "wolf" }, resources = { hp = 20 } }
  play("low_blow", "wolf")
  expect { cards = { wolf = { { hits = { 3 } }, { hits = { 4 } } } } }
  end_turn()
  expect { resources = { hp = 13 } }
  end_turn()
  expect { resources = { hp = 5 } }
end)

-- A status that eats away at its holder
test("Mould deals 3, then 2, then 1, to its holder alone", function()
  given { scene = "scrap", hand = { "spores" }, foes = { "scarecrow", "scarecrow" }, hero_keywords = { mould = 1 } }
  play("spores", "scarecrow")
  for _, hp in ipairs { 27, 25, 24, 24 } do
    end_turn()
    expect { cards = { scarecrow = { { hp = hp }, { hp = 30 } } }, resources = { hp = 9 } }
  end
end)

-- Double a status
test("Brine doubles Rust, and gives none to a hazard without", function()
  given { hand = { "brine", "brine", { template = "wall", applied = { rust = 3 } }, "boar" } }
  play("brine", "wall")
  play("brine", "boar")
  expect { cards = { wall = { keywords = { rust = 6 } }, boar = { keywords = { rust = 0 } } } }
end)

-- More if the target has a status
test("Live Wire draws only for a Soaked target, even one that it clears", function()
  given {
    hand = { "live_wire", "live_wire", "wall", { template = "gnat", applied = { soaked = 1 } } }, draw = { "nap" },
  }
  play("live_wire", "wall")
  expect { draw = { "nap" } }
  play("live_wire", "gnat")
  expect { hand = { "wall", "nap" } }
end)

-- A status that stops the next ailment
test("Each point of Warded stops one hex", function()
  given { hand = { "evil_eye", "evil_eye", { template = "wall", applied = { warded = 1 } } } }
  play("evil_eye")
  expect { cards = { wall = { keywords = { hexed = 0, warded = 0 } } } }
  play("evil_eye")
  expect { cards = { wall = { keywords = { hexed = 2 } } } }
end)
