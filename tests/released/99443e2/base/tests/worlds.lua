test("a Barn Rat that is left alone bites and breeds", function()
  given { hand = { "barn_rat" }, draw = { "toil" }, resources = { hp = 10 } }
  end_turn()
  expect { resources = { hp = 9 }, hand = { "barn_rat", "barn_rat", "toil" } }
end)

test("clearing Vermin thins the Rat King", function()
  given { setting = "mill", hand = { "rat_king", "barn_rat", "toil" } }
  play("toil", "barn_rat")
  expect { cards = { rat_king = { keywords = { thinned = 1 } } } }
end)

test("a Rushlight shows what lies in the fen", function()
  given { setting = "fen", hand = { "black_water", "rushlight", "toil" }, resources = { light = 1 } }
  cannot_play("toil", "black_water")
  play("rushlight", 1)
  play("toil", "black_water")
  expect { cards = { black_water = { progress = 2 } } }
end)

test("a Punt Pole finds what the light does not", function()
  given { setting = "fen", hand = { "sunken_shrine", "punt_pole" }, resources = { light = 0, energy = 1 } }
  play("punt_pole")
  expect { offered = 3 }
end)

test("a cold boiler freezes a card", function()
  given { setting = "express", hand = { "snowdrift" }, draw = { "stoke", "stoke" }, resources = { heat = 0 } }
  end_turn()
  expect { events = { "card_frozen" } }
end)

test("Brace saves a card from a Breaker", function()
  given { hand = { "breaker" }, draw = { "toil", "toil" }, resources = { brace = 1 } }
  end_turn()
  expect { resources = { brace = 0 }, hand = { "breaker", "toil", "toil" } }
end)

test("the Ninth Wave ebbs, and cannot hurt a ship that is braced", function()
  given { setting = "cape", hand = { "ninth_wave" }, draw = { "toil" }, resources = { hp = 1, brace = 5 } }
  end_turn()
  expect { status = "playing", cards = { ninth_wave = { keywords = { ebbing = 1 } } } }
end)

test("Haggle counts the Junk in hand", function()
  given { setting = "market", hand = { "magpie_queen", "haggle", "odd_boot", "bent_spoon" } }
  play("haggle")
  expect { cards = { magpie_queen = { progress = 7 } } }
end)

test("a recall frays the Cutter, so that Snip bites", function()
  given { setting = "loom", hand = { "cutter", "loose_end", "rewind", "snip" }, discard = { "toil", "heave" } }
  play("rewind", { "toil", "heave" })
  play("snip", "cutter")
  expect { cards = { cutter = { progress = 5, keywords = { frayed = 2 } } } }
end)

test("a finale hurts more with each turn", function()
  given { hand = { "buried_pass" }, draw = { "toil" }, resources = { hp = 10 } }
  end_turn()
  end_turn()
  expect { resources = { hp = 7, dread = 2 } }
end)
