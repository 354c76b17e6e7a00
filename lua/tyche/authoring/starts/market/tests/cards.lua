-- A test sets up a position, makes moves, and says what should then be true.

test("the supply has four copies of four kinds", function()
  start { world = "hive" }
  expect { zones = { supply = 16 }, hand = 5 }
end)

test("Clover counts the Bees that are out, and pays for a card", function()
  given { scene = "summer", hand = { "forager", "drone", "clover" }, zones = { supply = { "waxwright" } } }
  play("forager")
  play("drone")
  cannot_command("buy", "waxwright")
  play("clover")
  command("buy", "waxwright")
  expect { discard = { "waxwright" }, resources = { nectar = 0 } }
end)

test("winter comes after ten weeks", function()
  start { world = "hive" }
  for _ = 1, 10 do end_turn() end
  expect { status = "lost", turn = 10 }
end)
