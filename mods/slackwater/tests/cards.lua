-- What each card gains when it is played at low and at high tide, with 3 Coin, 6 Cargo, a Trader and a Docker on the
-- quay, and 4 cards at sea.
local GAINS = {
  hawker = { { coin = 2 }, { coin = 1 } },
  porter = { { cargo = 1 }, { cargo = 2 } },
  mudlark = { { coin = 4 }, { coin = 2 } },
  gossip = { { coin = 2 }, { coin = 2, rival = -2 } },
  auctioneer = { { coin = 4 } },
  chandler = { { coin = 1, cargo = 4 } },
  alderman = { { coin = 3, renown = 3 } },
  lighterman = { { cargo = 1 }, { cargo = 3 } },
  tally_clerk = { { coin = 1, cargo = 1 } },
  cooper = { { cargo = 6 } },
  smuggler = { { cargo = 4, rival = 2 } },
  forewoman = { { cargo = 3 } },
  salvager = { { cargo = 7 }, { cargo = 4 } },
  deckhand = { { cargo = 1 } },
  stowaway = { { coin = 2 } },
  pilot = { { cargo = 1 } },
  letter_carrier = { { coin = 4, cargo = 2 } },
  shanty_singer = { { renown = 2 } },
  old_captain = { { cargo = 3 } },
}

for card, gains in pairs(GAINS) do
  test(card .. " gains what it says", function()
    for index, tide in ipairs { 1, 3 } do
      local resources = { tide = tide, coin = 3, cargo = 6, renown = 0, rival = 9 }
      given {
        scene = "harbour", hand = { card }, resources = resources,
        zones = { quay = { "mudlark", "cooper" }, sea = { "hawker", "hawker", "hawker", "hawker" } },
      }
      play(card)
      for counter, gain in pairs(gains[index] or gains[1]) do resources[counter] = resources[counter] + gain end
      expect { resources = resources }
    end
  end)
end

test("a Lock Keeper chooses the tide", function()
  given { scene = "harbour", hand = { "lock_keeper" }, draw = { "porter" }, resources = { tide = 1 } }
  play("lock_keeper")
  answer(2)
  expect { resources = { tide = 3, coin = 1 }, hand = { "porter" } }
end)

test("an Old Captain counts herself at sea, and the buildings see her off", function()
  given {
    scene = "harbour", hand = { "old_captain", "crane", "lighthouse", "tavern" }, draw = { "hawker", "porter" },
    zones = { orders = { "eels" }, sea = { "hawker" } }, resources = { cargo = 2, tide = 3 },
  }
  command("ship", "eels")
  expect { resources = { cargo = 0, renown = 2 + 3 + 2 + 3 }, draw = 1 }
end)

test("a Fish Weir and a Tide Mill pay as the day begins", function()
  given { scene = "harbour", hand = { "fish_weir", "tide_mill" }, resources = { tide = 3 } }
  end_turn()
  expect { resources = { cargo = 2, coin = 1 } }
  end_turn()
  expect { resources = { cargo = 2, coin = 2 } }
end)
