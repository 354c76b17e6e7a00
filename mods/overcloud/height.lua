-- Height, the game's own mechanic, and the fight that it is flown in.

local s = require "shorthand"

local fx = tyche.fx

tyche.counter {
  id = "height", icon = "air-balloon", sound = "sounds/wind.wav", start = 2, max = 5, reset = "scene",
  text = "From 0 to 5. At 3 or more you are high, and your attacks deal 2 more; below that you are low. "
    .. "You sink by 1 after the foes move.",
}
tyche.counter {
  id = "crowns", singular = "Crown", icon = "two-coins", start = 40, text = "What the sky's traders take.",
}
tyche.keyword { id = "fight", text = "A scene with foes." }
tyche.keyword { id = "elite", text = "A hard fight that pays a relic." }
tyche.keyword { id = "boss", text = "The last fight of an act." }

local height = {}

---Defines a fight.
---@param scene table its id, looks, keywords and `on_leave`
---@param foes string[] from the left, which is the order that they move in
function height.fight(scene, foes)
  scene.on_enter = {}
  for index, foe in ipairs(foes) do scene.on_enter[index] = fx.add_card { template = foe } end
  scene.turn_start = { fx.set("energy", 3), fx.draw(5) }
  -- The hand does not act, so a bird works only from the perch.
  scene.turn_end = { fx.act { from = "perch" }, fx.discard_hand() }
  scene.foe_turn = {
    fx.act { from = "foes" }, s.sink(1),
    fx.when { condition = { "turn", ">=", 7 }, effect = s.give_all("vigour", 1) },
  }
  scene.intercepts = { { on = "attack", about = "hazard", condition = s.HIGH, add = 2 } }
  scene.ends_when = { { count = "foes" }, "==", 0 }
  scene.commands = {
    { id = "burner", currency = "energy", price = 1, effect = s.rise(2) },
    { id = "valve", currency = "energy", price = 1, condition = { "height", ">", 0 }, effect = s.sink(2) },
  }
  tyche.scene(scene)
end

return height
