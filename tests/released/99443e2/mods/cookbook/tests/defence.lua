test("5. Sandbags absorb damage, and what is left is gone next turn", function()
  given { hand = { "shore_up", "boar" } }
  play("shore_up")
  end_turn()
  expect { resources = { hp = 10, sandbags = 0 } }
  end_turn()
  expect { resources = { hp = 6 } }
end)

test("39. Bricks expire until the Trowel is played", function()
  given { hand = { "stack_up", "trowel", "wall" } }
  play("stack_up")
  end_turn()
  expect { resources = { bricks = 0 } }
  play("stack_up")
  play("trowel")
  end_turn()
  expect { resources = { bricks = 4 } }
end)

test("44. Healing stops at the maximum, which Stamina raises", function()
  given { hand = { "nap", "hill_walk" }, resources = { hp = 10, energy = 2 }, unlocks = { "mortal" } }
  play("nap")
  expect { resources = { hp = 10 } }
  play("hill_walk")
  expect { resources = { hp = 12 } }
  given { hand = { "hill_walk" }, resources = { hp = 3 }, unlocks = { "mortal" } }
  play("hill_walk")
  expect { resources = { hp = 8 } }
end)

test("45. Overreach passes armour and the Mist", function()
  given { hand = { "overreach" }, resources = { guard = 5, mist = 1 } }
  play("overreach")
  expect { resources = { hp = 8, guard = 5 } }
end)

test("46. Nettles hit an attacker once, however much is blocked", function()
  for _, guard in ipairs { 0, 2, 9 } do
    given { hand = { "nettle_coat", "jab", "boar", "wall" }, resources = { guard = guard } }
    play("nettle_coat")
    local hits = {}
    for _, event in ipairs(end_turn()) do
      if event.type == "progress_dealt" then hits[#hits + 1] = event.template .. " " .. event.amount end
    end
    assert(table.concat(hits, ", ") == "cookbook:boar 3")
  end
end)

test("47. The Mist makes each damage 1, even a lethal one, for a turn", function()
  given { hand = { "into_the_mist", "jab", "boar", "boar" }, resources = { hp = 3 } }
  play("into_the_mist")
  end_turn()
  expect { status = "playing", resources = { hp = 1, mist = 0 } }
end)

test("48. The Lucky Penny saves you once", function()
  given { hand = { "lucky_penny", "jab", "boar" }, resources = { hp = 1 } }
  end_turn()
  expect { status = "playing", resources = { hp = 4 }, items = {} }
  end_turn()
  expect { status = "lost", loss_cause = "hp" }
end)

test("78. Sidestep cancels one attack, if the player wishes", function()
  given { hand = { "sidestep", "boar", "boar", "boar" } }
  end_turn()
  answer(2)
  expect { resources = { hp = 6 }, question = true }
  answer(1)
  expect { resources = { hp = 2 }, question = false, turn = 2 }
end)
