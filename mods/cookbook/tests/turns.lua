local function jabs(count)
  local cards = {}
  for index = 1, count do cards[index] = "jab" end
  return cards
end

-- A turn of your own design
test("The Joust keeps energy and cards, draws one a turn, and is lost after five", function()
  start { world = "tourney" }
  for turn = 1, 5 do
    expect { status = "playing", hand = 3 + turn, resources = { energy = 2 * turn } }
    end_turn()
  end
  expect { status = "lost", loss_text = "The light has gone." }
end)

-- Energy and cards next turn
test("Early Night pays at the start of the next turn, and only then", function()
  given { hand = { "early_night", "wall" }, draw = jabs(20), resources = { energy = 0 } }
  play("early_night")
  end_turn()
  expect { hand = 8, resources = { energy = 3 } }
  end_turn()
  expect { hand = 6, resources = { energy = 4 } }
end)

-- No more draws this turn
test("After a Flashbulb nothing is drawn until the next turn", function()
  given { hand = { "flashbulb", "rummage", "wall" }, draw = jabs(10) }
  play("flashbulb")
  play("rummage")
  expect { draw = 7 }
  end_turn()
  expect { hand = 6 }
end)

-- Limit what can be played
test("Quicksand allows two plays a turn, and a Truce no attacks while it lasts", function()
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

-- A card that ends the turn
test("Turn In ends the turn, after its Guard is there", function()
  given { hand = { "turn_in", "boar" } }
  play("turn_in")
  expect { turn = 2, resources = { hp = 10 }, events = { "card_played", "turn_ended", "turn_started" } }
end)
