local original = require("tyche").load {}

test("the mill is entered with 2 more HP", function()
  start { world = "mill" }
  expect { resources = { hp = original:get("world", "mill").start.hp + 2 } }
end)

test("Fortune is half price", function()
  assert(game:get("unlock", "act-reward").price == original:get("unlock", "act-reward").price // 2)
end)

test("the first deck has Second Thoughts", function()
  assert(game:get("deck", "wayfarer").cards["errata:second_thoughts"] == 1)
end)

test("with Clockwork, Overwind takes Tension past its old limit", function()
  also_load("../clockwork")
  given { hand = { "overwind" }, resources = { tension = 4, hp = 10 } }
  play("overwind")
  expect { resources = { tension = 8, hp = 9 } }
end)
