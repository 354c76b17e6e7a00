-- A test sets up a position, makes moves, and says what should then be true.

local function cook(cards, charms, resources)
  given { scene = "neighbour", hand = cards, zones = { charms = charms }, resources = resources or { goal = 1000 } }
  command("cook")
  answer(table.unpack(cards))
end

test("three of a kind triple their Flavour", function()
  cook { "turnip", "turnip", "carrot" }
  expect { resources = { score = (3 + 3 + 5) * 3, dishes = 2 } }
end)

test("charms act from left to right", function()
  cook({ "turnip", "plum" }, { "salt", "ladle" })
  expect { resources = { score = (8 + 25) * 2 } }
  cook({ "turnip", "plum" }, { "ladle", "salt" })
  expect { resources = { score = 8 * 2 + 25 } }
end)

test("a last dish that falls short loses the run", function()
  cook({ "turnip", "plum" }, {}, { goal = 9, dishes = 1 })
  expect { status = "lost" }
end)
