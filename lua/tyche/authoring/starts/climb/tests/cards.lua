-- A test sets up a position, makes moves, and says what should then be true.

test("a Dizzy foe takes 2 more from each hit", function()
  given {
    scene = "scuffle", hand = { "drum" }, resources = { energy = 2 },
    foes = { { template = "rat", hp = 30, applied = { dizzy = 1 } } },
  }
  play("drum")
  expect { cards = { rat = { hp = 10 } } }
end)

test("Cover stops a foe's hit", function()
  given {
    scene = "scuffle", hand = { "crouch" }, resources = { energy = 1, hp = 20 },
    foes = { { template = "rat", move = "nip" } },
  }
  play("crouch")
  end_turn()
  expect { resources = { hp = 18 } }
end)

test("a relic from the stall is held at once", function()
  given { scene = "stall", zones = { wares = { "tin_hat" } }, resources = { pennies = 30 } }
  command("buy", "tin_hat")
  expect { items = { "tin_hat" }, resources = { pennies = 5 } }
end)
