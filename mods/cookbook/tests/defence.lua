-- Armour that expires
test("Sandbags absorb damage, and what is left is gone next turn", function()
  given { hand = { "shore_up", "boar" } }
  play("shore_up")
  end_turn()
  expect { resources = { hp = 10, sandbags = 0 } }
  end_turn()
  expect { resources = { hp = 6 } }
end)

-- Armour that stops expiring
test("Bricks expire until the Trowel is played", function()
  given { hand = { "stack_up", "trowel", "wall" } }
  play("stack_up")
  end_turn()
  expect { resources = { bricks = 0 } }
  play("stack_up")
  play("trowel")
  end_turn()
  expect { resources = { bricks = 4 } }
end)

-- A maximum HP that can be raised
test("Healing stops at the maximum, which a Hill Walk raises", function()
  given {
    setting = "fells", scene = "scrap", hand = { "nap", "hill_walk" }, foes = { "wolf" },
    resources = { energy = 2 },
  }
  play("nap")
  expect { resources = { hp = 10, hp_max = 10 } }
  play("hill_walk")
  expect { resources = { hp = 12, hp_max = 12 } }
end)

-- Lose HP past armour
test("Overreach passes armour and the Mist", function()
  given { hand = { "overreach" }, resources = { guard = 5, mist = 1 } }
  play("overreach")
  expect { resources = { hp = 8, guard = 5 } }
end)

-- Hit back at an attacker
test("Nettles hit an attacker once, however much is blocked", function()
  for _, guard in ipairs { 0, 2, 9 } do
    given { scene = "scrap", hand = { "nettle_coat" }, foes = { "scarecrow", "wolf" }, resources = { guard = guard } }
    play("nettle_coat")
    end_turn()
    expect { cards = { wolf = { hp = 9 }, scarecrow = { hp = 30 } } }
  end
end)

test("A foe's Nettles hit the hero, whose own do not answer", function()
  given {
    scene = "scrap", hand = { "jab" }, hero_keywords = { nettles = 3 },
    foes = { { template = "wolf", applied = { nettles = 1 } } },
  }
  play("jab")
  expect { resources = { hp = 9 }, cards = { wolf = { hp = 10 } } }
end)

-- Reduce all damage to 1 for a turn
test("The Mist makes each damage 1, even a lethal one, for a turn", function()
  given { hand = { "into_the_mist", "jab", "boar", "boar" }, resources = { hp = 3 } }
  play("into_the_mist")
  end_turn()
  expect { status = "playing", resources = { hp = 1, mist = 0 } }
end)

-- Cheat death once
test("The Lucky Penny saves you once", function()
  given { hand = { "lucky_penny", "jab", "boar" }, resources = { hp = 1 } }
  end_turn()
  expect { status = "playing", resources = { hp = 4 }, items = {} }
  end_turn()
  expect { status = "lost", loss_cause = "hp" }
end)

-- Answer an attack from the hand
test("Sidestep cancels one attack, if the player wishes", function()
  given { hand = { "sidestep", "boar", "boar", "boar" } }
  end_turn()
  answer(2)
  expect { resources = { hp = 6 }, question = true }
  answer(1)
  expect { resources = { hp = 2 }, question = false, turn = 2 }
end)
