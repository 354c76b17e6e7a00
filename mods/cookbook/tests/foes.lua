-- A foe with rolled health
test("Each Ogre has its own health from 5 to 7, and keeps its wounds", function()
  local rolled, differ = {}, false
  for seed = 1, 20 do
    local foes = start { world = "ogre_hunt", seed = seed }:state().zones.foes
    rolled[foes[1].hp], differ = true, differ or foes[1].hp ~= foes[2].hp
    play("jab", foes[1].id)
    end_turn()
    expect { cards = { ogre = { { hp = foes[1].hp - 2 }, { hp = foes[2].hp } } }, resources = { hp = 8 } }
  end
  assert(differ and rolled[5] and rolled[6] and rolled[7] and not (rolled[4] or rolled[8]))
end)

-- A foe that cycles through moves
test("The Ram butts, backs up and charges, over and over", function()
  given { scene = "scrap", foes = { "ram" } }
  for _, turn in ipairs { { "butt", 9 }, { "back_up", 9 }, { "charge", 4 }, { "butt", 3 } } do
    expect { cards = { ram = { move = turn[1] } } }
    end_turn()
    expect { resources = { hp = turn[2] } }
  end
end)

-- A foe that rolls its moves
local function moves_of_a_stoat(progress, turns)
  local run = given {
    scene = "scrap", foes = { { template = "stoat", progress = progress } }, resources = { hp = 999 },
  }
  local moves = {}
  for turn = 1, turns do
    end_turn()
    moves[turn] = run:state().zones.foes[1].move
  end
  return table.concat(moves, " ")
end

test("The Stoat mixes its moves, within their limits", function()
  local moves = moves_of_a_stoat(0, 60)
  assert(moves:find("pounce nip pounce") and moves:find("pounce nip nip pounce"), moves)
  assert(not (moves:find("nip nip nip") or moves:find("pounce pounce") or moves:find("lick_wounds")), moves)
end)

test("The Stoat licks its wounds only while they are deep", function()
  local _, licks = moves_of_a_stoat(9, 60):gsub("lick_wounds", "")
  assert(licks == 2, licks)
  expect { cards = { stoat = { hp = 7 } } }
end)

-- A foe with armour
test("The Woodlouse's Plates take hits for one turn, and what is left is gone when it acts", function()
  given { scene = "scrap", draw = { "jab", "jab", "jab" }, foes = { "woodlouse" } }
  end_turn()
  play("jab")
  expect { cards = { woodlouse = { hp = 9, keywords = { plates = 3 } } } }
  end_turn()
  expect { cards = { woodlouse = { keywords = { plates = 0 } } } }
  end_turn()
  for _, hp in ipairs { 9, 9, 8 } do
    play("jab")
    expect { cards = { woodlouse = { hp = hp } } }
  end
end)

-- A foe that splits
test("At half health Quicksilver splits in place of its move, into two with the health that it has left", function()
  given { scene = "scrap", hand = { "jab", "jab", "jab" }, foes = { { template = "quicksilver", progress = 3 } } }
  play("jab")
  expect { cards = { quicksilver = { hp = 7, move = "splash" } } }
  play("jab")
  expect { cards = { quicksilver = { move = "split" } } }
  play("jab")
  end_turn()
  expect { foes = { "droplet", "droplet" }, cards = { droplet = { { hp = 3 }, { hp = 3 } } }, resources = { hp = 10 } }
  end_turn()
  expect { resources = { hp = 8 } }
end)

-- A foe that grows stronger
test("The Badger grows with each turn and each attack", function()
  given { scene = "scrap", hand = { "jab", "duck" }, foes = { "badger" } }
  end_turn()
  expect { resources = { hp = 9 } }
  play("jab")
  play("duck")
  expect { cards = { badger = { hits = { 3 } } } }
  end_turn()
  expect { resources = { hp = 9, guard = 0 }, cards = { badger = { hits = { 4 } } } }
end)

-- A leader whose followers flee
test("The Drake brings two Ducklings, and the fight ends when it falls", function()
  start { world = "millpond" }
  expect { foes = { "drake", "duckling", "duckling" } }
  play("jab", "drake")
  play("jab", "drake")
  expect { status = "won" }
end)
