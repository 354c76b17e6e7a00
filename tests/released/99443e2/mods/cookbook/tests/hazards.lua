test("6. The Ogre keeps its progress, and other hazards do not", function()
  given { hand = { "scree", "ogre", "wall" } }
  play("scree")
  end_turn()
  expect { cards = { ogre = { progress = 2 }, wall = { progress = 0 } } }
  play("scree")
  end_turn()
  play("scree")
  expect { hand = { "wall" } }
end)

test("67. The Ram cycles through its intents, and shows the next as it will land", function()
  local run = given { hand = { "ram", "low_blow" } }
  end_turn()
  end_turn()
  expect { resources = { hp = 9 }, intents = { ram = 3 } }
  play("low_blow")
  local ram = run:state().hand[1].id
  assert(run:outlook(ram).intent == "Take 3 damage. Add Gnat to your hand.")
  end_turn()
  expect { resources = { hp = 6 }, intents = { ram = 1 }, hand = { "ram", "gnat", "low_blow" } }
end)

test("68. Quicksilver splits at half, unless one hit clears it", function()
  given { hand = { "jab", "jab", "quicksilver" } }
  play("jab")
  expect { hand = { "jab", "quicksilver" } }
  play("jab")
  expect { hand = { "droplet", "droplet" } }
  given { hand = { "last_arrow", "quicksilver" } }
  play("last_arrow")
  expect { hand = {} }
end)

test("69. The Badger grows with each turn and each attack", function()
  given { hand = { "badger", "jab", "duck" } }
  end_turn()
  expect { resources = { hp = 9 } }
  play("jab")
  play("duck")
  expect { cards = { badger = { keywords = { hackles = 2 } } } }
  end_turn()
  expect { resources = { hp = 9, guard = 0 }, cards = { badger = { keywords = { hackles = 3 } } } }
end)

test("70. Each Alarm Clock rings after its own third card", function()
  local ahead = { template = "alarm_clock", applied = { ticks = 1 } }
  given { hand = { "alarm_clock", ahead, "bide", "bide", "bide", "bide" } }
  for _, hp in ipairs { 10, 8, 6, 6 } do
    play("bide")
    expect { resources = { hp = hp } }
  end
end)
