-- Uses a run as a front end would, for a few actions. Anything that raises is a fault.

return function(run, actions)
  for seed = 1, actions do
    for _, card in ipairs(run:view().hand) do run:outlook(card.id) end
    run:available()
    local action, before = run:random_action(seed), run:hash()
    if not action then return end
    run:preview(action)
    local events, reason, outcome = run:dispatch(action)
    if not events then
      assert(outcome == "failed", reason)
      return assert(run:hash() == before, "a failure changed the run")
    end
  end
end
