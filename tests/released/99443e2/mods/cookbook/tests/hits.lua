local function count(events, type)
  local found = 0
  for _, event in ipairs(events) do found = found + (event.type == type and 1 or 0) end
  return found
end

test("1. Hatchet hits only its target, and needs one", function()
  given { hand = { "hatchet", "wall", "boar" } }
  play("hatchet", "boar")
  expect { cards = { boar = { progress = 4 }, wall = { progress = 0 } } }
  given { hand = { "hatchet" } }
  cannot_play("hatchet")
end)

test("2. Drumroll hits four times, or until the hazard is cleared", function()
  given { hand = { "drumroll", "drumroll", "wall", "gnat" } }
  assert(count(play("drumroll", "wall"), "progress_dealt") == 4)
  assert(count(play("drumroll", "gnat"), "progress_dealt") == 2)
  expect { hand = { "wall" }, cards = { wall = { progress = 4 } } }
end)

test("3. Scree hits every hazard, even a concealed one", function()
  given { hand = { "scree", "gnat", "boar", { template = "wall", applied = { concealed = 3 } } } }
  play("scree")
  expect { hand = { "boar", "wall" }, cards = { boar = { progress = 2 }, wall = { progress = 2, concealed = true } } }
end)

test("4. Buckshot rolls for each hit, and wastes none on a cleared hazard", function()
  local splits = {}
  for seed = 1, 40 do
    local run = given { hand = { "buckshot", "wall", "boar" }, seed = seed }
    play("buckshot")
    local hand = run:state().hand
    assert(hand[1].progress + hand[2].progress == 6)
    splits[hand[1].progress] = true
    given { hand = { "buckshot", "gnat", "gnat", "gnat" }, seed = seed }
    play("buckshot")
    expect { hand = {} }
  end
  assert(splits[0] and splits[2] and splits[4] and splits[6])
end)

test("7. Brawn adds to each hit of any card, but not to a power's", function()
  given { hand = { "porridge", "drumroll", "wall" } }
  play("porridge")
  play("drumroll")
  expect { cards = { wall = { progress = 12 } } }
  given { hand = { "duck", "wall" }, resources = { brawn = 2, spiked_rim = 1 } }
  play("duck")
  expect { cards = { wall = { progress = 2 } } }
end)

test("65. Nerve below zero weakens hits, down to nothing", function()
  given { hand = { "jab", "howl" } }
  end_turn()
  play("jab")
  expect { resources = { nerve = -1 }, cards = { howl = { progress = 1 } } }
  given { hand = { "jab", "howl" }, resources = { nerve = -9 } }
  end_turn()
  play("jab")
  expect { resources = { nerve = -9 }, cards = { howl = { progress = 0 } } }
end)

test("16. Windmill repeats for each Energy, and does nothing without any", function()
  given { hand = { "windmill", "windmill", "wall" }, resources = { energy = 3 } }
  assert(count(play("windmill"), "progress_dealt") == 3)
  assert(count(play("windmill"), "progress_dealt") == 0)
  expect { resources = { energy = 0 }, cards = { wall = { progress = 9 } } }
end)

test("38. Barge deals your Guard without spending it, and Dig Deep doubles it", function()
  given { hand = { "dig_deep", "duck", "dig_deep", "barge", "wall" } }
  play("dig_deep")
  expect { resources = { guard = 0 } }
  play("duck")
  play("dig_deep")
  play("barge")
  expect { resources = { guard = 6 }, cards = { wall = { progress = 6 } } }
end)

test("43. Trophy Shot pays only for its own clear", function()
  given { hand = { "jab", "trophy_shot", "trophy_shot", "gnat", "gnat", "wall" }, resources = { energy = 0 } }
  play("jab", "gnat")
  play("trophy_shot", "wall")
  expect { resources = { energy = 0 } }
  play("trophy_shot", "gnat")
  expect { resources = { energy = 2 } }
end)

test("77. Lay Down scores up to five tiles as a set, and needs one", function()
  given { hand = { "lay_down", "tile_1", "tile_1", "tile_2", "tile_2", "tile_3", "tile_3", "jab", "wall" } }
  play("lay_down")
  expect { question = { min = 1, max = 5, candidates = 6 } }
  answer("tile_3", "tile_3", "tile_1")
  expect { discard = { "tile_3", "tile_3", "tile_1", "lay_down" }, cards = { wall = { progress = 14 } } }
  given { hand = { "lay_down", "jab", "wall" } }
  cannot_play("lay_down")
end)
