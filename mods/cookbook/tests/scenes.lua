-- A card after each fight
local function win_a_fight()
  given {
    setting = "campaign", scene = "scrap", hand = { "jab" }, deck = { "jab" },
    foes = { { template = "wolf", progress = 10 } },
  }
  play("jab")
  expect { offered = { "jab", "duck", "nap" } }
end

test("The card that is taken is dealt in the next fight, and none need be", function()
  win_a_fight()
  answer("nap")
  expect { act_index = 1, deck = { "jab", "nap" }, hand = { "jab", "nap" } }
  win_a_fight()
  skip()
  expect { act_index = 1, deck = { "jab" } }
end)

-- A shop with a discount
test("The Trade Token halves what the shop's cards cost, but not a removal", function()
  start { world = "high_street" }
  expect { prices = { buy = { cudgel = 8, greatcoat = 24 } } }
  cannot_command("buy", "greatcoat")
  command("buy", "trade_token")
  expect { prices = { buy = { cudgel = 4, greatcoat = 12 }, scrap = { jab = 2 } }, items = { "trade_token" } }
  command("buy", "greatcoat")
  expect { resources = { pennies = 2 }, deck = 13, zones = { shelf = { "cudgel" } } }
  command("scrap", "jab")
  expect { resources = { pennies = 0 }, deck = 12, commands = { "leave" } }
  command("leave")
  expect { scene = "scrap", zones = { shelf = {} } }
end)

-- A rest
test("A camp heals a third of the maximum or upgrades a card, but not both", function()
  start { world = "long_march" }
  command("sleep")
  expect { scene = "scrap", resources = { hp = 15 }, hand = { "sling", "jab", "jab" } }
  start { world = "long_march" }
  cannot_command("tinker", "jab")
  command("tinker", "sling")
  expect {
    scene = "scrap", resources = { hp = 9 }, deck = { "crossbow", "jab", "jab" },
    hand = { "crossbow", "jab", "jab" },
  }
end)

-- An event that may lead to a fight
test("Only climbing the tree wakes the Wolf", function()
  start { world = "scrumping" }
  answer(1)
  expect { scene = "scrap", foes = { "wolf" }, resources = { hp = 15 } }
  start { world = "scrumping" }
  answer(2)
  expect { status = "won", resources = { hp = 11 } }
end)

-- Random scenes that do not repeat
test("A Day Out passes each sight once, and may begin with any", function()
  local firsts = {}
  for seed = 1, 20 do
    local run, seen = start { world = "day_out", seed = seed }, {}
    firsts[run:state().scene] = true
    for _ = 1, 3 do
      assert(not seen[run:state().scene])
      seen[run:state().scene] = true
      command("walk_on")
    end
    expect { status = "won" }
  end
  assert(firsts["cookbook:waterfall"] and firsts["cookbook:cairn"] and firsts["cookbook:old_mine"])
end)

-- A branching map
test("The Moor offers a choice of paths, comes back after each scene, and is won on its last floor", function()
  local run = start { world = "overland" }
  assert(#run:actions() > 1)
  for floor = 1, 4 do
    expect { scene = "moor", floor = floor - 1, status = "playing" }
    travel(run:actions()[1].lane)
    if floor == 1 then expect { resources = { hp = 43 } } end
    if floor == 4 then expect { scene = "scrap" } end
    while run:state().status == "playing" and run:state().scene == "cookbook:scrap" do
      if not run:play("jab") then end_turn() end
    end
  end
  expect { status = "won" }
end)
