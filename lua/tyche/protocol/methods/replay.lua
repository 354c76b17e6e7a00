-- The methods of a replay: a saved run that is stepped through.

local Replay = require "tyche.protocol.replay"
local faults = require "tyche.protocol.faults"
local pile = require "tyche.protocol.pile"
local start = require "tyche.protocol.start"

local REPLAY = "replay string a replay's handle"

---@type tyche.Method[]
return {
  {
    name = "replay.open", summary = "Open a saved run, to step through it.", opens = true, result = "Recording",
    params = { "game string a game's handle", "save string as run.save gives it" },
    call = function(params, holdings)
      return Replay.open(holdings, params.game, start.restore(params))
    end,
  },
  {
    name = "replay.seek", summary = "Show the table after so many steps.", params = { REPLAY, "step integer from 0" },
    result = "Frame with beats only after one step forward",
    call = function(params)
      if params.step >= 0 and params.step <= params.replay.steps then return params.replay:seek(params.step) end
      faults.raise("params", ("step must be from 0 to %d"):format(params.replay.steps))
    end,
  },
  pile "replay",
  {
    name = "replay.close", summary = "Close a replay.", params = { REPLAY }, result = "true",
    call = function(params, holdings) return holdings:close(params.replay) or true end,
  },
}
