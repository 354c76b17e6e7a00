test("Forecast offers four kinds of weather with each new act", function()
  local run = start { world = "mill", unlocks = { "forecast" } }
  run:set("hp", 999)
  while run:state().act_index == 0 do
    for _, card in ipairs(run:state().hand) do
      if card.kind == "hazard" then run:discard(card.id) end
    end
    run:give("halcyon_days")
    play("halcyon_days")
    end_turn()
  end
  expect { offered = 4 }
  assert(run:state().boons[1].pool == "almanac:weather")
end)

test("Drizzle softens every hazard, and dries by 1 a turn", function()
  given { hand = { "drizzle", "rat_king" } }
  play("drizzle")
  expect { cards = { rat_king = { cost = game:get("hazard", "base:rat_king").cost - 2 } } }
  end_turn()
  expect { cards = { rat_king = { keywords = { sodden = 1 } } } }
end)

test("Spring Rain falls on the costliest hazard when another is cleared", function()
  given { hand = { "forked_lightning", "weevils", "rat_king" }, unlocks = { "spring_rain" } }
  play("forked_lightning", "weevils")
  expect { cards = { rat_king = { keywords = { sodden = 1 } } } }
end)

test("Midsummer is never dark", function()
  given { hand = { "drizzle", "rat_king" }, unlocks = { "midsummer" }, resources = { light = 0 } }
  end_turn()
  expect { resources = { light = 1 } }
end)

test("Harvest Home heals only the hungry", function()
  for before, after in pairs { [5] = 6, [6] = 6 } do
    given {
      hand = { "following_breeze" }, discard = { "gale" }, unlocks = { "harvest_home" }, resources = { hp = before },
    }
    play("following_breeze")
    expect { hand = { "gale" }, resources = { hp = after } }
  end
end)

test("Winter Stores make cards cheaper at 3 HP", function()
  given { hand = { "heave" }, unlocks = { "winter_stores" }, resources = { hp = 3 } }
  expect { cards = { heave = { energy_cost = game:get("card", "base:heave").energy_cost - 1 } } }
end)
