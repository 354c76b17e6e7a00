-- The methods of a run.

local Seat = require "tyche.protocol.seat"
local ending_of = require "tyche.protocol.ending"
local faults = require "tyche.protocol.faults"
local names = require "tyche.view.names"
local pile = require "tyche.protocol.pile"
local refusals = require "tyche.view.refusals"
local start = require "tyche.protocol.start"
local view = require "tyche.view"

local accept = faults.accept

local GAME, RUN = "game string a game's handle", "run string a run's handle"
local HASH = "hash? string that of the table on the screen; the request is refused if the run has moved on"

---@param seat tyche.Seat
---@return tyche.rpc.LogPart[]
local function log_of(seat)
  local parts, last = {}, {}
  for _, moment in ipairs(seat.moments) do
    if moment.turn ~= last.turn or moment.scene ~= last.scene then
      table.insert(parts, { title = names.moment(seat.game, moment.scene, moment.turn), steps = {} })
    end
    if moment.lines[1] then table.insert(parts[#parts].steps, moment.lines) end
    last = moment
  end
  return parts
end

---@type tyche.Method[]
return {
  {
    name = "run.start", summary = "Begin a run that belongs to no profile.", opens = true, result = "Update",
    params = {
      GAME, "world? string by default the first", "seed? integer|string a number or any words; by default random",
      "hero? string", "rung? integer", "unlocks? string[]",
    },
    call = function(params, holdings)
      local game = params.game.game
      local run, reason, _, failure = game:try_new_run(start.options(game, params))
      return Seat.open(holdings, params.game, run or accept(nil, refusals.of_failure(reason, failure))):update()
    end,
  },
  {
    name = "run.restore", summary = "Go on with a saved run.", opens = true,
    params = { GAME, "save string as run.save gives it" },
    result = "Update whose notice says what has changed in the mods",
    call = function(params, holdings)
      local run, warnings = start.restore(params)
      return Seat.open(holdings, params.game, run):update(warnings)
    end,
  },
  {
    name = "run.view", summary = "Show the table.", params = { RUN }, result = "Update",
    call = function(params) return params.run:update() end,
  },
  {
    name = "run.actions", summary = "List every distinct legal action, but for reordering.", params = { RUN },
    result = "Action[]",
    call = function(params) return params.run.run:actions() end,
  },
  {
    name = "run.stage", summary = "Build an action, one prompt at a time.", params = { RUN, "draft Draft", HASH },
    result = "Stage",
    call = function(params) return view.stage(params.run:at(params.hash).run, params.draft) end,
  },
  {
    name = "run.preview", summary = "Say what an action would do.", params = { RUN, "action Action", HASH },
    result = "Foresight",
    call = function(params)
      local preview = view.preview(params.run:at(params.hash).run, params.action) --[[@as tyche.rpc.Foresight]]
      preview.warning = view.warning(params.run.run, params.action) --[[@as table?]]
      return preview
    end,
  },
  {
    name = "run.act", summary = "Take an action, or concede.", params = { RUN, "action Step", HASH },
    result = "Update with the beats of what happened",
    call = function(params) return accept(params.run:at(params.hash):step(params.action)) end,
  },
  {
    name = "run.undo", summary = "Take the last step back, unless it revealed a secret.", result = "Update",
    params = { RUN, "force? boolean true takes any step back, and marks the run as assisted", HASH },
    call = function(params) return accept(params.run:at(params.hash):undo(params.force)) end,
  },
  {
    name = "run.events", summary = "List the rules' events of the latest step, as the player saw them.",
    params = { RUN }, result = "table<string, any>[]",
    call = function(params) return params.run.run:seen_events() end,
  },
  pile "run",
  {
    name = "run.log", summary = "Tell the run so far, by scene and turn.", params = { RUN }, result = "LogPart[]",
    call = function(params) return log_of(params.run) end,
  },
  {
    name = "run.ending", summary = "Say what decided a finished run, and what it earned.", params = { RUN },
    result = "Ending",
    call = function(params)
      accept(params.run.run:view().status ~= "playing", "the run is not over; play on, or concede")
      return ending_of(params.run.run)
    end,
  },
  {
    name = "run.save", summary = "Write a run as text. That holds its secrets, so store it and do not show it.",
    params = { RUN }, result = "string",
    call = function(params) return params.run.run:save() end,
  },
  {
    name = "run.close", summary = "Close a run. One of a profile can be resumed later.", params = { RUN },
    result = "true",
    call = function(params, holdings) return holdings:close(params.run) or true end,
  },
}
