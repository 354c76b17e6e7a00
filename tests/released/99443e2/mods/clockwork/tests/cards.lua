test("Ratchet winds the spring, up to its limit", function()
  given { hand = { "ratchet", "ratchet", "rat_king" }, resources = { tension = 5 } }
  play("ratchet")
  play("ratchet")
  expect { resources = { tension = 6 }, cards = { rat_king = { progress = 2 } } }
end)

test("Strike the Hour spends all Tension", function()
  given { hand = { "strike_the_hour", "rat_king" }, resources = { tension = 3, energy = 1 } }
  play("strike_the_hour")
  expect { resources = { tension = 0 }, cards = { rat_king = { progress = 5 } } }
end)

test("Cuckoo needs 2 Tension", function()
  given { hand = { "cuckoo", "pawl", "rat_king" }, resources = { tension = 1 } }
  cannot_play("cuckoo")
  play("pawl", 2)
  play("cuckoo")
  expect { resources = { tension = 1 }, cards = { rat_king = { progress = 3 } } }
end)

test("Flywheel winds the spring with each hazard cleared", function()
  given { hand = { "flywheel", "cuckoo", "weevils", "weevils" }, resources = { energy = 1, tension = 2 } }
  play("flywheel")
  play("cuckoo")
  expect { hand = {}, resources = { tension = 2 } }
end)

test("Escapement makes cards cheaper only at 4 Tension", function()
  given { hand = { "escapement", "ratchet", "chain_drive", "rat_king" }, resources = { tension = 3 } }
  play("escapement")
  expect { cards = { chain_drive = { energy_cost = 1 } } }
  play("ratchet")
  expect { cards = { chain_drive = { energy_cost = 0 } } }
end)

test("Chain Drive passes on what its target does not need", function()
  given { hand = { "chain_drive", "rat_king", "weevils" }, resources = { energy = 1 } }
  play("chain_drive", "weevils")
  expect {
    hand = { "rat_king" },
    cards = { rat_king = { progress = 5 - game:get("hazard", "base:weevils").cost } },
  }
end)

test("Tinker offers three spare parts", function()
  given { hand = { "tinker" } }
  play("tinker")
  expect { offered = 3 }
end)

test("The Clockmaker replaces the starter deck", function()
  local state = start { world = "mill", unlocks = { "clockmaker" } }:state()
  assert(state.draw[1].template:find("^clockwork:"), "the draw pile holds another deck")
end)
