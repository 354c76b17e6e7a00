local FIGHT = "vs_urchin"

test("the Stoker's Burner sets off Powder once, on every foe, even if the blast kills its holder", function()
  given {
    scene = FIGHT, hero = "stoker", resources = { energy = 1 },
    foes = { { template = "rook", hp = 5, applied = { powder = 7 } }, { template = "urchin", hp = 25 } },
  }
  command("burner")
  expect { foes = { "urchin" }, cards = { urchin = { hp = 18 } } }
end)

test("Powder goes off when a blow kills its holder", function()
  given {
    scene = FIGHT, hand = { "shovel" }, resources = { energy = 1 },
    foes = { { template = "rook", hp = 5, applied = { powder = 7 } }, { template = "urchin", hp = 25 } },
  }
  play("shovel", "rook")
  expect { cards = { urchin = { hp = 18 } } }
end)

test("the rail takes four Sandbags, which guard until they are dropped", function()
  given {
    scene = FIGHT, hand = { "load_up" }, zones = { rail = { "sandbag", "sandbag" } },
    resources = { energy = 1, hp = 30 },
    foes = { { template = "urchin", hp = 20, move = "lob" } },
  }
  play("load_up")
  expect { zones = { rail = 4 }, resources = { height = 1 } }
  play("sandbag")
  expect { zones = { rail = 3 }, resources = { height = 2 }, cards = { urchin = { hp = 16 } } }
  end_turn()
  expect { resources = { hp = 26 } }
end)

test("a Bird acts from the perch and for the Valve, but not from the hand", function()
  given {
    scene = FIGHT, hero = "fowler", hand = { "kestrel", "eagle" }, foes = { { template = "urchin", hp = 25 } },
    resources = { energy = 2 },
  }
  play("kestrel")
  command("valve")
  expect { zones = { perch = { "kestrel" } }, cards = { urchin = { hp = 19 } } }
  end_turn()
  expect { cards = { urchin = { hp = 16 } } }
end)

test("a Bird that finds the perch full is discarded", function()
  given {
    scene = FIGHT, hand = { "sparrow" }, draw = { "sling" }, zones = { perch = { "owl", "owl", "owl" } },
    foes = { "urchin" },
  }
  play("sparrow")
  expect { zones = { perch = 3 }, discard = { "sparrow" } }
end)

test("Snare blunts an attack, and is then halved", function()
  given {
    scene = FIGHT, foes = { { template = "urchin", move = "pot_shot", applied = { snare = 6 } } },
    resources = { hp = 30 },
  }
  end_turn()
  expect { resources = { hp = 25 }, cards = { urchin = { applied = { snare = 3 } } } }
end)
