local FIGHT = "vs_urchin"

test("a move that is aimed low misses after the Burner, and the balloon then cools", function()
  given { scene = FIGHT, foes = { { template = "urchin", move = "pot_shot" } }, resources = { energy = 1, hp = 30 } }
  command("burner")
  expect { resources = { height = 4, energy = 0 } }
  end_turn()
  expect { resources = { hp = 30, height = 3 } }
end)

test("the same move hits a balloon that stays low", function()
  given { scene = FIGHT, foes = { { template = "urchin", move = "pot_shot" } }, resources = { hp = 30 } }
  end_turn()
  expect { resources = { hp = 19, height = 1 } }
end)

test("attacks deal 2 more from Height 3, and Swoop trades Height for damage", function()
  given {
    scene = FIGHT, hand = { "swoop", "shovel" }, foes = { { template = "urchin", hp = 25 } },
    resources = { energy = 2, height = 3 },
  }
  play("swoop")
  expect { cards = { urchin = { hp = 14 } }, resources = { height = 1 } }
  play("shovel")
  expect { cards = { urchin = { hp = 9 } } }
end)

test("a Crosswind turns the balloon into the aim of the foe that moves after it", function()
  given {
    scene = FIGHT, resources = { hp = 30, height = 0 },
    foes = { { template = "crosswind", move = "overturn" }, { template = "top_gunner" } },
  }
  end_turn()
  expect { resources = { hp = 19, height = 4 } }
end)

test("the Pole Star hits least at Height 3", function()
  for height, damage in pairs { [0] = 32, 26, 20, 14, 22, 30 } do
    given {
      scene = FIGHT, foes = { { template = "pole_star", move = "true_north" } },
      resources = { hp = 40, height = height },
    }
    end_turn()
    expect { resources = { hp = 40 - damage } }
  end
end)
