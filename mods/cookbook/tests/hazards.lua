-- A hazard that cycles through intents
test("The Rockfall keeps its progress, and comes down every other turn", function()
  given { hand = { "rockfall", "jab" } }
  play("jab")
  end_turn()
  expect { resources = { hp = 10 }, cards = { rockfall = { progress = 2, intent = 2 } } }
  end_turn()
  expect { resources = { hp = 5 }, intents = { rockfall = 1 }, hand = { "rockfall", "gnat", "jab" } }
end)

-- A hazard that acts after every third card
test("Each Alarm Clock rings after its own third card", function()
  local ahead = { template = "alarm_clock", applied = { ticks = 1 } }
  given { hand = { "alarm_clock", ahead, "bide", "bide", "bide", "bide" } }
  for _, hp in ipairs { 10, 8, 6, 6 } do
    play("bide")
    expect { resources = { hp = hp } }
  end
end)

-- A hazard with a reward that can be declined
test("The Locked Chest's reward may be taken or skipped", function()
  given { hand = { "jab", "jab", "locked_chest", "locked_chest" } }
  play("jab", "locked_chest")
  choose_boon("nap")
  play("jab")
  skip()
  expect { discard = { "jab", "jab", "nap" }, offered = 0, events = { "boon_skipped" } }
end)

-- A hazard that sells cards
test("The Pedlar sells what can be paid for, until the player leaves", function()
  given { hand = { "pedlar", "pedlar" }, resources = { coins = 8 } }
  discard("pedlar")
  answer("lamp")
  expect { offered = { "rope", "pickaxe" }, resources = { coins = 5 } }
  skip()
  discard("pedlar")
  answer("rope")
  answer("lamp")
  expect { question = false, discard = { "lamp", "rope", "lamp" }, resources = { coins = 0 } }
end)
