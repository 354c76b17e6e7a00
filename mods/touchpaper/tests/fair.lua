test("charms are bought, reordered, and sold for half", function()
  given { scene = "fair", charms = { "garnet" }, stall = { "tinderbox", "amber" }, resources = { shillings = 5 } }
  cannot_command("buy", "amber")
  command("buy", "tinderbox")
  reorder("tinderbox", 1)
  expect { charms = { "tinderbox", "garnet" } }
  command("sell", "garnet")
  expect { zones = { charms = { "tinderbox" } }, resources = { shillings = 5 } }
end)

test("a figure is rehearsed, and a rocket ordered twice over", function()
  given { scene = "fair", deck = { "red_peony", "blue_comet" }, resources = { shillings = 6 } }
  command("rehearse_blaze")
  command("order")
  answer("red_peony")
  expect { resources = { blaze = 10, shillings = 1 }, deck = { "red_peony", "red_peony", "red_peony", "blue_comet" } }
end)

test("the ladder takes a swap, and raises no Goal before the fourth night", function()
  local run = start { world = "touchpaper", rung = 6, seed = 1 }
  expect { resources = { goal = 50, swaps = 1 } }
  for _, goal in ipairs { 400, 3000, 2 * 20000 } do
    run:set("touchpaper:applause", 3000)
    command("fire")
    answer(run:state().hand[1].id)
    expect { scene = "fair", resources = { goal = goal } }
    command("leave")
  end
end)
