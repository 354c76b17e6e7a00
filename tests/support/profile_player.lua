-- usage: profile_player.lua PROFILE STEPS [shared]
-- Plays on a profile, and prints "RUN STEPS" for each step that it acknowledges. It begins its own runs, or, with
-- `shared`, takes each step on the latest one. It stops at the first refusal that is not another player's doing.

local ford = require "tests.support.ford"

local function accept(result, reason)
  if result or reason:find "somewhere else" or reason:find "is over" or reason:find "no run is waiting" then
    return result
  end
  print("refused: " .. reason)
  os.exit(1)
end

io.stdout:setvbuf("line")
local profile, run = accept(ford.load():open_profile(arg[1])), nil
for step = 1, tonumber(arg[2]) do
  if arg[3] == "shared" then run = accept(profile:resume()) end
  if not run or run:state().status ~= "playing" then
    run = accept(profile:new_run { world = step % 3 == 0 and "river" or "bridge", seed = step })
    print(run.id .. " 0")
  end
  if accept(run:dispatch(run:random_action(step))) then print(run.id .. " " .. #run:steps()) end
end
