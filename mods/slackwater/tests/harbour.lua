local function harbour(position)
  position.scene = "harbour"
  return given(position)
end

test("a market has 9 kinds of card, 3 of each, and differs from game to game", function()
  local markets, seen, kinds_seen = {}, {}, 0
  for seed = 1, 30 do
    local copies, kinds = {}, {}
    for _, card in ipairs(start({ world = "slackwater", seed = seed }):state().zones["slackwater:market"]) do
      copies[card.template] = (copies[card.template] or 0) + 1
    end
    for template, count in pairs(copies) do
      assert(count == 3)
      kinds[#kinds + 1] = template
      kinds_seen, seen[template] = kinds_seen + (seen[template] and 0 or 1), true
    end
    assert(#kinds == 9 and not markets[table.concat(kinds)])
    markets[table.concat(kinds)] = true
  end
  assert(kinds_seen == 24)
end)

test("crew are hired into the discard pile, and a building into play", function()
  harbour { zones = { market = { "pilot", "tavern", "crane" } }, resources = { coin = 10 } }
  command("hire", "pilot")
  command("hire", "tavern")
  cannot_command("hire", "crane")
  expect { discard = { "pilot" }, items = { "tavern" }, resources = { coin = 1 } }
end)

test("spare Coin buys Cargo", function()
  harbour { resources = { coin = 5 } }
  command("buy_cargo")
  cannot_command("buy_cargo")
  expect { resources = { coin = 2, cargo = 1 } }
end)

test("an order pays its Renown, half the price of who sails, and a bonus for the guild", function()
  harbour { hand = { "salvager", "hawker" }, zones = { orders = { "timber" } }, resources = { cargo = 7 } }
  command("ship", "timber")
  answer("salvager")
  expect { resources = { cargo = 1, renown = 6 + 2 + 2 }, zones = { sea = { "salvager" } } }
  expect { hand = { "hawker" }, zones = { orders = 0, quay = 0 } }
end)

test("nothing ships with no one to sail", function()
  harbour { hand = { "tavern" }, zones = { orders = { "eels" } }, resources = { cargo = 7 } }
  cannot_command("ship", "eels")
end)

test("overnight the tide turns, Coin goes, Cargo keeps, and the rival acts", function()
  harbour { zones = { plan = { "convoy" } }, resources = { tide = 3, coin = 4, cargo = 2, rival = 0 } }
  end_turn()
  expect { resources = { tide = 1, coin = 0, cargo = 2, rival = 6 }, zones = { plan = 1, orders = 3 } }
end)

test("the game ends after day 12, and is won by more Renown than the rival's", function()
  for renown, status in pairs { [0] = "lost", [500] = "won" } do
    harbour { resources = { renown = renown } }
    for _ = 1, 11 do end_turn() end
    expect { status = "playing" }
    end_turn()
    expect { status = status }
  end
end)

test("the top rung gives the rival its lead, and the player idle hands", function()
  local plain = start({ world = "slackwater" }):state()
  start { world = "slackwater", rung = 6 }
  expect { resources = { rival = plain.resources["slackwater:rival"] + 40 + 5 }, hand = 5, draw = 7 }
end)
