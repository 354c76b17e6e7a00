test("a seeded flight with HP to spare passes through all three acts to a win", function()
  local opening = start { world = "sky", hero = "fowler", seed = 1 }
  local position = opening:position()
  position.resources.hp, position.resources.hp_max = 100000, 100000
  local run = game:run_at(opening.options, position)
  for _ = 1, 5000 do
    local action = run:actions()[1]
    if not action then break end
    assert(run:dispatch(action))
  end
  assert(run:state().status == "won" and run:state().act_index == 2)
end)
