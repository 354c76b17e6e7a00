-- Score a set of cards together
local function lay(...)
  command("lay")
  answer(...)
end

test("Three Whelks score their bonus, which wins the Shell Game", function()
  start { world = "seaside" }
  cannot_play("cockle")
  lay("dog_whelk", "dog_whelk", "dog_whelk")
  expect { resources = { points = 16 }, discard = 3, zones = { laid = {} } }
  lay("cockle", "cockle", "cockle")
  expect { status = "won" }
end)

test("Mixed shells score only their Spots, which loses it", function()
  start { world = "seaside" }
  lay("dog_whelk", "dog_whelk", "cockle")
  expect { resources = { points = 8 } }
  lay("dog_whelk", "cockle", "cockle")
  expect { status = "lost", loss_text = "You needed 25 Points." }
end)

-- A row of charms that score from left to right
test("Charms score from left to right, in the order that the player gives them", function()
  start { world = "charmed_life" }
  play("tally")
  expect { resources = { score = 7 }, cards = { wolf = { hp = 5 } } }
  start { world = "charmed_life" }
  reorder("acorn", 1)
  play("tally")
  expect { resources = { score = 10 }, cards = { wolf = { hp = 2 } } }
end)

-- A rule that takes a script
test("Lay Down scores up to five tiles as a set, and needs one", function()
  given { hand = { "lay_down", "tile_1", "tile_1", "tile_2", "tile_2", "tile_3", "tile_3", "jab", "wall" } }
  play("lay_down")
  expect { question = { min = 1, max = 5, candidates = 6 } }
  answer("tile_3", "tile_3", "tile_1")
  expect { discard = { "tile_3", "tile_3", "tile_1", "lay_down" }, cards = { wall = { progress = 14 } } }
  given { hand = { "lay_down", "jab", "wall" } }
  cannot_play("lay_down")
end)
