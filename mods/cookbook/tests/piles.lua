-- Shuffle a card into the draw pile
test("A Blister lands anywhere in the draw pile, whose order stays", function()
  local orders = {}
  for seed = 1, 20 do
    local run = given { hand = { "forced_march", "wall" }, draw = { "jab", "nap" }, seed = seed }
    play("forced_march")
    local names = {}
    for index, card in ipairs(run:state().draw) do names[index] = card.name end
    orders[table.concat(names, " ")] = true
    assert(table.concat(names, " "):find("Jab.*Nap"))
  end
  assert(orders["Blister Jab Nap"] and orders["Jab Blister Nap"] and orders["Jab Nap Blister"])
end)

-- Take back a discarded card
test("The Boathook takes the chosen card without drawing it", function()
  given { hand = { "boathook" }, discard = { "jab", "nap" } }
  play("boathook")
  for _, event in ipairs(answer("nap")) do assert(event.type ~= "card_drawn") end
  expect { hand = { "nap" }, discard = { "jab", "boathook" } }
end)

-- Put a discarded card on top of the draw pile
test("The Bookmark puts the chosen card on top, and needs one", function()
  given { hand = { "bookmark" }, draw = { "duck" }, discard = { "jab", "nap" } }
  play("bookmark", { "nap" })
  expect { draw = { "nap", "duck" } }
  given { hand = { "bookmark" } }
  cannot_play("bookmark")
end)

-- Search the draw pile
test("The Armoury Key finds only attacks, and may find none", function()
  given { hand = { "armoury_key" }, draw = { "nap", "jab", "duck", "maul" } }
  play("armoury_key")
  expect { question = { candidates = { "jab", "maul" } } }
  answer("maul")
  expect { hand = { "maul" }, draw = { "nap", "jab", "duck" } }
  given { hand = { "armoury_key" }, draw = { "nap" } }
  play("armoury_key")
  expect { question = false, hand = {} }
end)

-- Look at the top cards and discard any
test("The Spyglass shows three cards in order, and leaves the rest in it", function()
  local run = given { hand = { "spyglass" }, draw = { "nap", "jab", "duck", "maul" } }
  play("spyglass")
  expect { question = { min = 0, max = 3, candidates = { "nap", "jab", "duck" } } }
  answer("jab")
  expect { draw = { "nap", "duck", "maul" }, discard = { "jab", "spyglass" } }
  assert(#run:view().draw_top == 2)
end)

-- Take back an exhausted card
test("Salvage takes an exhausted card, but never itself", function()
  given { hand = { "salvage" }, exhausted = { "jab", "nap" } }
  play("salvage")
  expect { question = { candidates = { "jab", "nap" } } }
  answer("nap")
  expect { hand = { "nap" }, exhausted = { "jab", "salvage" } }
end)

-- Put a card from the hand on the draw pile
test("Stow puts a card on top without discarding it", function()
  given { hand = { "stow", "loose_change", "nap" }, draw = { "jab" } }
  play("stow")
  answer("loose_change")
  expect { draw = { "loose_change", "jab" }, resources = { energy = 1 } }
end)

-- Play the top card for free
test("Blind Leap plays the top card for free, after a reshuffle if need be", function()
  given { hand = { "blind_leap", "blind_leap", "wall", "boar" }, draw = { "maul" }, resources = { energy = 0 } }
  play("blind_leap")
  answer("boar")
  expect { discard = { "maul" }, cards = { boar = { progress = 7 } } }
  play("blind_leap")
  answer("wall")
  expect { cards = { wall = { progress = 7 } }, resources = { energy = 0 } }
end)

-- Count the piles
test("Landslip counts the discard pile, and Last Arrow waits for the attacks to run out", function()
  given { hand = { "landslip", "last_arrow", "rummage", "wall" }, draw = { "jab", "nap", "nap" }, discard = { "duck" } }
  cannot_play("last_arrow")
  play("rummage")
  play("landslip")
  expect { cards = { wall = { progress = 2 } } }
  play("last_arrow")
  expect { cards = { wall = { progress = 11 } } }
end)
