local PLAIN = { "red_comet", "red_willow", "gold_willow", "blue_peony" } -- 17 Sparks, and no figure

---Fires the rockets, with a Green one held back.
local function fire(rockets, charms, resources)
  resources = resources or {}
  resources.goal = resources.goal or (1 << 50)
  local hand = { "green_comet", table.unpack(rockets) }
  given { scene = "back_garden", hand = hand, zones = { charms = charms }, resources = resources }
  command("fire")
  answer(table.unpack(rockets))
end

test("figures multiply the Sparks, and two can be made at once", function()
  for applause, rockets in pairs {
    [17] = PLAIN,
    [16 * 2] = { "red_comet", "gold_comet", "green_willow", "blue_peony" },
    [16 * 3] = { "red_willow", "red_willow", "gold_willow", "blue_willow" },
    [19 * 4] = { "red_comet", "red_willow", "red_peony", "red_peony" },
    [24 * 2 * 3] = { "red_peony", "gold_peony", "green_peony", "blue_peony" },
  } do
    fire(rockets)
    expect { resources = { applause = applause, volleys = 2 } }
  end
end)

test("the order of charms matters", function()
  fire(PLAIN, { "tinderbox", "nosegay" })
  expect { resources = { applause = (17 + 60) * 7 } }
  fire(PLAIN, { "nosegay", "tinderbox" })
  expect { resources = { applause = 17 * 7 + 60 } }
  fire(PLAIN, { "slow_match", "wishbone", "odd_sock" })
  expect { resources = { applause = (200 * 5 + 1) * 9 } }
  fire(PLAIN, { "slow_match", "odd_sock", "wishbone" })
  expect { resources = { applause = 200 * 5 + 1 } }
end)

test("the Bellwether counts the charms to its right, and the Kite Tail its place", function()
  fire(PLAIN, { "bellwether", "tall_hat", "kite_tail" })
  expect { resources = { applause = 17 * 5 * 3 } }
  fire(PLAIN, { "kite_tail", "tall_hat", "bellwether" })
  expect { resources = { applause = 17 * 1 * 3 } }
end)

test("a score passes 2^31, exactly", function()
  fire(PLAIN, { "tinderbox", "odd_sock", "shamrock", "set_square", "tall_hat", "toll_ring", "candle_end", "kite_tail" })
  expect { resources = { applause = 77 * 9 * 8 * 16 * 9 * 20 * 9 * 8 } }
  fire({ "red_peony", "gold_peony", "green_peony", "blue_peony" },
    { "tinderbox", "acorn_cup", "shamrock", "set_square", "tall_hat", "toll_ring", "candle_end", "kite_tail" })
  expect { resources = { applause = 6688604160 } }
end)

-- What each charm alone makes of the plain volley.
for charm, dazzle in pairs {
  tinderbox = 77, moth = 171, ash_jar = 42, encore_bell = 17, slow_match = 200, acorn_cup = 136, tall_hat = 17,
  odd_sock = 153, wishbone = 17, shamrock = 17, set_square = 272, knotted_cord = 34, ninepin = 194, kite_tail = 17,
  bellwether = 51, garnet = 68, jade = 102, lapis = 102, amber = 68, catkin = 102, thistle = 17, hermit_shell = 17,
  nosegay = 119, prism = 85, tuning_fork = 17, hot_coal = 68, programme = 85, candle_end = 153, worry_beads = 17,
  toll_ring = 340, tree_ring = 85,
} do
  test(charm .. " does what it says", function()
    fire(PLAIN, { charm })
    expect { resources = { dazzle = dazzle } }
  end)
end

test("charms that wait for a figure, or a lone rocket, act on it", function()
  fire({ "red_comet", "red_comet", "red_comet", "red_comet" }, { "thistle", "tuning_fork", "hot_coal" })
  expect { resources = { dazzle = 12 * 9 * 10 * 4 * 3 * 7, blaze = 7, shillings = 5 } }
  fire({ "red_peony" }, { "encore_bell", "hermit_shell", "worry_beads" }, { applause = 4, swaps = 0 })
  expect { resources = { dazzle = 10 * 30 * 8 } }
end)

test("a show that reaches its Goal pays, and one out of volleys is lost", function()
  fire(PLAIN, {}, { goal = 17, shillings = 0 })
  expect { scene = "fair", zones = { stall = 5 }, resources = { shillings = 6 + 2, goal = 400 } }
  fire(PLAIN, {}, { goal = 18, volleys = 1 })
  expect { status = "lost" }
end)
