-- A choice of heroes
test("The Drover is the default, and has Guard each turn", function()
  start { world = "county" }
  expect { hero = "drover", deck = 12, resources = { hp = 20, hp_max = 20 } }
  play("jab")
  end_turn()
  expect { resources = { hp = 17, guard = 1 }, cards = { wolf = { hp = 10 } } }
end)

test("The Brawler has a deck of his own, and hits harder", function()
  start { world = "county", hero = "brawler" }
  expect { deck = 10, resources = { hp = 14, guard = 0 } }
  play("jab")
  expect { cards = { wolf = { hp = 9 } } }
end)

-- Rewards for each hero
test("The same scene offers each hero its own cards", function()
  start { world = "academy" }
  expect { offered = { "jab" } }
  start { world = "academy", hero = "dreamer" }
  expect { offered = { "duck", "nap" } }
end)
