test("8. Chisel marks the hazard that it hits, and no other if that is cleared", function()
  given { hand = { "chisel", "chisel", "boar", "wall", { template = "gnat", progress = 1 } } }
  play("chisel", "wall")
  play("chisel", "gnat")
  expect { hand = { "boar", "wall" }, cards = { wall = { progress = 1, cost = 28 }, boar = { cost = 12 } } }
end)

test("9. Brittle adds half to hits on its holder, for two turns", function()
  given { hand = { "frost_nip", "jab", "jab", "wall", "gate" } }
  play("frost_nip", "wall")
  play("jab", "wall")
  play("jab", "gate")
  expect { cards = { wall = { progress = 3 }, gate = { progress = 2 } } }
  end_turn()
  end_turn()
  play("jab", "wall")
  expect { cards = { wall = { progress = 2 } } }
end)

test("10. Winded takes a quarter off its holder's damage, for one turn", function()
  given { hand = { "low_blow", "boar", "boar" }, resources = { hp = 20 } }
  play("low_blow", "boar")
  end_turn()
  expect { resources = { hp = 13 } }
  end_turn()
  expect { resources = { hp = 5 } }
end)

test("11. Mould deals 3, then 2, then 1, to its holder alone", function()
  given { hand = { "spores", "old_oak", "wall" } }
  play("spores", "old_oak")
  end_turn()
  end_turn()
  expect { cards = { old_oak = { progress = 5, keywords = { mould = 1 } } } }
  end_turn()
  expect { hand = { "wall", "spores" } }
end)

test("12. Brine doubles Rust, and gives none to a hazard without", function()
  given { hand = { "brine", "brine", { template = "wall", applied = { rust = 3 } }, "boar" } }
  play("brine", "wall")
  play("brine", "boar")
  expect { cards = { wall = { keywords = { rust = 6 } }, boar = { keywords = { rust = 0 } } } }
end)

test("71. Live Wire draws only for a Soaked target, even one that it clears", function()
  given {
    hand = { "live_wire", "live_wire", "wall", { template = "gnat", applied = { soaked = 1 } } }, draw = { "nap" },
  }
  play("live_wire", "wall")
  expect { draw = { "nap" } }
  play("live_wire", "gnat")
  expect { hand = { "wall", "nap" } }
end)
