test("a Pry Bar opens the Old Hatch", function()
  given { hand = { "pry_bar", "old_hatch" }, resources = { energy = 1 } }
  play("pry_bar", "old_hatch")
  expect { status = "won", resources = { energy = 0 } }
end)

test("a Loose Step hurts at the end of the turn", function()
  given { hand = { "elbow_grease", "loose_step" }, resources = { hp = 10 } }
  end_turn()
  expect { resources = { hp = 9 } }
end)
