-- Plays foundry through the public C functions, and prints the number of actions.
-- usage: tyche run dispatch.lua RUNS

local probe = require "probe"
local tyche = require "tyche"

local game = tyche.load { (arg[0]:gsub("[^/]*$", "foundry.lua")), base = false }
print(probe.dispatch(game:setup { world = "foundry" }, math.tointeger(arg[1])))
