local function jabs(count)
  local cards = {}
  for index = 1, count do cards[index] = "jab" end
  return cards
end

test("49. Early Night pays at the start of the next turn, and only then", function()
  given { hand = { "early_night", "wall" }, draw = jabs(20), resources = { energy = 0 } }
  play("early_night")
  end_turn()
  expect { hand = 8, resources = { energy = 3 } }
  end_turn()
  expect { hand = 6, resources = { energy = 4 } }
end)

test("50. After a Flashbulb nothing is drawn until the next turn", function()
  given { hand = { "flashbulb", "rummage", "wall" }, draw = jabs(10) }
  play("flashbulb")
  play("rummage")
  expect { draw = 7 }
  end_turn()
  expect { hand = 6 }
end)

test("63. The Tourney gives 3 Energy and 5 cards, whatever is held", function()
  start { world = "tourney" }
  expect { hand = 7, draw = 7, resources = { energy = 3 } }
  given {
    setting = "tourney", hand = { "wall", "wall", "wall", "wall", "flashbulb" }, world = { "gnat" }, draw = jabs(10),
    resources = { energy = 7 },
  }
  end_turn()
  expect { draw = 5, resources = { energy = 3 } }
end)

test("64. Quicksand allows two plays a turn, and a Truce no attacks while it lasts", function()
  given { hand = { "duck", "duck", "duck", "quicksand" } }
  play("duck")
  play("duck")
  cannot_play("duck")
  end_turn()
  play("duck")
  given { hand = { "jab", "hatchet", "truce", "wall" } }
  cannot_play("jab")
  play("hatchet", "truce")
  play("jab")
  expect { cards = { wall = { progress = 2 } } }
end)

test("66. Turn In ends the turn, after its Guard is there", function()
  given { hand = { "turn_in", "boar" } }
  play("turn_in")
  expect { turn = 2, resources = { hp = 10 }, events = { "card_played", "turn_ended", "turn_started" } }
end)
