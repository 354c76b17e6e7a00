test("72. The Tonic waits beside a full hand, and using it is no play", function()
  given { hand = { "tonic", "quicksand" }, draw = { "duck", "duck", "duck", "duck", "duck", "duck" } }
  end_turn()
  expect { hand = 7, items = { "tonic" } }
  play("duck")
  play("duck")
  play("tonic")
  expect { items = {}, resources = { hp = 14 }, events = { "item_used" } }
end)

test("56. A fourth rocket fires the oldest", function()
  given { hand = { "load_red_rocket", "load_blue_rocket", "load_blue_rocket", "load_blue_rocket", "wall" } }
  play("load_red_rocket")
  play("load_blue_rocket")
  play("load_blue_rocket")
  cannot_play("red_rocket")
  expect { items = 3, cards = { wall = { progress = 0 } } }
  play("load_blue_rocket")
  expect { items = { "blue_rocket", "blue_rocket", "blue_rocket" }, cards = { wall = { progress = 3 } } }
end)

test("79. An ally fights its own lane until it falls", function()
  given { hand = { "gander", "sheepdog", "fox", "jab" } }
  end_turn()
  expect { resources = { hp = 10 }, cards = { fox = { progress = 2 }, sheepdog = { keywords = { wounds = 3 } } } }
  end_turn()
  expect { resources = { hp = 10 }, items = { "gander" }, cards = { fox = { progress = 2 } } }
  end_turn()
  expect { resources = { hp = 7 } }
end)

test("80. Charms score from left to right, in the order that the player gives them", function()
  given { hand = { "mirror", "acorn", "bracelet", "tally", "tally", "wall" } }
  play("tally")
  expect { cards = { wall = { progress = 7 } } }
  play("bracelet")
  answer("mirror")
  play("tally")
  expect { cards = { wall = { progress = 17 } }, resources = { score = 0 } }
end)
