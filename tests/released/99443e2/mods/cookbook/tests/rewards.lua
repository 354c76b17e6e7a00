test("73. The Locked Chest's reward may be taken or skipped", function()
  given { hand = { "jab", "jab", "locked_chest", "locked_chest" } }
  play("jab", "locked_chest")
  choose_boon("nap")
  play("jab")
  skip()
  expect { discard = { "jab", "jab", "nap" }, offered = 0, events = { "boon_skipped" } }
end)

test("74. The Pedlar sells what can be paid for, until the player leaves", function()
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

test("75. The Wayside Inn heals, or removes or upgrades a card from any pile", function()
  local inn = "wayside_inn"
  given { hand = { inn, inn, inn, "jab" }, draw = { "nap", "sling" }, discard = { "duck" } }
  discard(inn)
  answer(1)
  discard(inn)
  answer(2)
  expect { question = { candidates = { "jab", "nap", "sling", "duck" } } }
  answer("duck")
  discard(inn)
  answer(3)
  expect { resources = { hp = 14 }, draw = { "nap", "crossbow" }, discard = {} }
end)

test("76. Clearing an encounter resets the fight, and the player chooses the next", function()
  given { setting = "overland", hand = { "war_song", "jab", "jab", "crossroads" } }
  play("war_song")
  play("jab")
  answer(2)
  expect { hand = { "jab", "ridge" }, exhausted = {}, discard = { "war_song", "jab" }, resources = { fervour = 0 } }
  play("jab")
  expect { cards = { ridge = { progress = 2 } } }
end)
