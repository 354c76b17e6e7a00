local function count(events, type)
  local found = 0
  for _, event in ipairs(events) do found = found + (event.type == type and 1 or 0) end
  return found
end

-- Hit one enemy
test("Hatchet hits only its target, and needs one", function()
  given { hand = { "hatchet", "wall", "boar" } }
  play("hatchet", "boar")
  expect { cards = { boar = { progress = 4 }, wall = { progress = 0 } } }
  given { hand = { "hatchet" } }
  cannot_play("hatchet")
end)

-- Hit several times
test("Drumroll hits four times, or until the hazard is cleared", function()
  given { hand = { "drumroll", "drumroll", "wall", "gnat" } }
  assert(count(play("drumroll", "wall"), "progress_dealt") == 4)
  assert(count(play("drumroll", "gnat"), "progress_dealt") == 2)
  expect { hand = { "wall" }, cards = { wall = { progress = 4 } } }
end)

-- Hit every enemy
test("Scree hits every hazard, even a concealed one", function()
  given { hand = { "scree", "gnat", "boar", { template = "wall", applied = { concealed = 3 } } } }
  play("scree")
  expect { hand = { "boar", "wall" }, cards = { boar = { progress = 2 }, wall = { progress = 2, concealed = true } } }
end)

-- Hit a random enemy, several times
test("Buckshot rolls for each hit, and wastes none on a cleared hazard", function()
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

-- Hit for a random amount
test("Wild Swing deals each amount from 2 to 5, and no other", function()
  local dealt = {}
  for seed = 1, 40 do
    local run = given { hand = { "wild_swing", "wall" }, seed = seed }
    play("wild_swing")
    dealt[run:state().hand[1].progress] = true
  end
  for amount = 0, 6 do assert((dealt[amount] or false) == (amount >= 2 and amount <= 5), amount) end
end)

-- Spend all energy, and repeat for each point
test("Windmill repeats for each Energy, and does nothing without any", function()
  given { hand = { "windmill", "windmill", "wall" }, resources = { energy = 3 } }
  assert(count(play("windmill"), "progress_dealt") == 3)
  assert(count(play("windmill"), "progress_dealt") == 0)
  expect { resources = { energy = 0 }, cards = { wall = { progress = 9 } } }
end)

-- Hit as hard as your armour, or double it
test("Barge deals your Guard without spending it, and Dig Deep doubles it", function()
  given { hand = { "dig_deep", "duck", "dig_deep", "barge", "wall" } }
  play("dig_deep")
  expect { resources = { guard = 0 } }
  play("duck")
  play("dig_deep")
  play("barge")
  expect { resources = { guard = 6 }, cards = { wall = { progress = 6 } } }
end)

-- A reward if the hit clears
test("Trophy Shot pays only for its own clear", function()
  given { hand = { "jab", "trophy_shot", "trophy_shot", "gnat", "gnat", "wall" }, resources = { energy = 0 } }
  play("jab", "gnat")
  play("trophy_shot", "wall")
  expect { resources = { energy = 0 } }
  play("trophy_shot", "gnat")
  expect { resources = { energy = 2 } }
end)

-- Heal by what a hit deals
test("The Leech heals only what gets through armour", function()
  given { scene = "scrap", hand = { "leech", "leech" }, foes = { { template = "wolf", applied = { plates = 2 } } } }
  play("leech")
  expect { resources = { hp = 11 } }
  play("leech")
  expect { resources = { hp = 14 } }
end)
