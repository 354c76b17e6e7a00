-- Draw cards
test("Rummage draws two, reshuffling on the way", function()
  given { hand = { "rummage" }, draw = { "jab" }, discard = { "nap" } }
  play("rummage")
  expect { hand = { "jab", "nap" }, discard = { "rummage" }, events = { "card_drawn", "deck_shuffled", "card_drawn" } }
end)

-- Draw, then discard
test("Winnow can discard a card that it drew, and be the only card in hand", function()
  given { hand = { "winnow" }, draw = { "jab", "nap" } }
  play("winnow")
  expect { question = { candidates = { "jab", "nap" } } }
  answer("nap")
  expect { hand = { "jab" }, discard = { "nap", "winnow" } }
end)

-- Remove a card from play
test("Kindling destroys the chosen card, and needs one", function()
  given { hand = { "kindling", "kindling", "nap", "wall" } }
  play("kindling", { "nap" })
  expect { hand = { "kindling", "wall" }, discard = { "kindling" }, exhausted = {} }
  cannot_play("kindling")
end)

-- A card that leaves if it is not played
test("A Snowball that is held exhausts, and one that is played does not", function()
  given { hand = { "snowball", "snowball", "wall" } }
  play("snowball")
  end_turn()
  expect { hand = { "wall", "snowball" }, exhausted = { "snowball" } }
end)

-- A card that stays, or starts, in hand
test("The Keepsake stays in hand, and Head Start is always in the first", function()
  given { hand = { "keepsake", "nap", "wall" }, draw = { "jab", "jab", "jab", "jab" } }
  end_turn()
  expect { hand = { "keepsake", "wall", "jab", "jab", "jab", "jab" }, discard = { "nap" } }
  for seed = 1, 10 do
    start { world = "paddock", extra_cards = { "head_start" }, seed = seed }
    expect { cards = { head_start = { name = "Head Start" } } }
  end
end)

-- A curse
test("A Splinter cannot be played, and hurts only from the hand", function()
  given { hand = { "splinter", "wall" }, discard = { "splinter" } }
  cannot_play("splinter")
  end_turn()
  expect { resources = { hp = 9 } }
end)

-- A card that likes to be discarded
test("Loose Change pays when an effect discards it, but not the end of the turn", function()
  given { hand = { "winnow", "loose_change", "loose_change", "wall" }, resources = { energy = 0 } }
  play("winnow")
  answer("loose_change")
  expect { resources = { energy = 2 } }
  end_turn()
  expect { resources = { energy = 3 } }
end)

-- A card that acts when it is removed
test("The Seed Pod heals when it is itself removed", function()
  given { hand = { "kindling", "kindling", "seed_pod", "nap" } }
  play("kindling", { "nap" })
  expect { resources = { hp = 10 } }
  play("kindling", { "seed_pod" })
  expect { resources = { hp = 13 } }
end)

-- Swap the whole hand
test("Clean Slate draws as many as it discards, and leaves hazards", function()
  given { hand = { "clean_slate", "nap", "nap", "wall" }, draw = { "jab", "jab", "duck" } }
  play("clean_slate")
  expect { hand = { "wall", "jab", "jab" }, draw = { "duck" } }
end)

-- Swap any number of cards
test("Haggle swaps as many as the player picks, even none", function()
  given { hand = { "haggle", "haggle", "nap", "duck" }, draw = { "jab", "jab", "jab" } }
  play("haggle")
  expect { question = { min = 0, max = 3 } }
  skip()
  expect { draw = 3 }
  play("haggle")
  answer("nap", "duck")
  expect { hand = { "jab", "jab" } }
end)

-- Choose a card to keep each turn
test("Deep Pocket keeps the chosen card, for one turn", function()
  given { hand = { "deep_pocket", "nap", "duck", "wall" }, draw = { "jab", "jab", "jab", "jab" } }
  end_turn()
  expect { question = { text = "Choose a card to keep." } }
  answer("nap")
  expect { discard = { "duck" }, cards = { nap = { retain = false } } }
  end_turn()
  skip()
  expect { events = { "card_discarded", "card_discarded", "card_discarded", "card_discarded", "card_discarded" } }
end)

-- Keep the whole hand this turn
test("Bide keeps the hand once, and its cards can still be played", function()
  given { hand = { "bide", "duck", "nap", "wall" }, draw = { "jab", "jab", "jab", "jab" } }
  play("bide")
  play("duck")
  end_turn()
  expect { discard = { "bide", "duck" }, cards = { nap = { retain = false } } }
end)
