-- Uses a run as a front end would, for a few actions. Anything that raises is a fault.

local zones = require "tyche.host.position.zones"

local function play(run, actions)
  for seed = 1, actions do
    run:view()
    for _, card in ipairs(zones.in_rows(run.handle)) do run:outlook(card.id) end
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

return function(run, actions)
  play(run, actions)
  local copy, warnings = run.game:restore(run:save())
  assert(copy and not warnings[1], copy and warnings[1] or warnings)
  assert(copy:hash() == run:hash(), "a run does not round-trip")
end
