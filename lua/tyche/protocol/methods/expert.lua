-- The methods that ask the expert, which can take minutes. Those of a game need only a save, so a front end can give
-- them to a second server, and stop that to cancel one.

local Sight = require "tyche.host.secrets.sight"
local faults = require "tyche.protocol.faults"
local message = require "tyche.message"
local names = require "tyche.view.names"
local narration = require "tyche.view.narration"
local order_of = require "tyche.view.order"
local positions = require "tyche.host.position.positions"
local refusals = require "tyche.view.refusals"
local review = require "tyche.expert.review"
local start = require "tyche.protocol.start"
local system = require "tyche.native.system"
local view = require "tyche.view"

local accept, say = faults.accept, message.say

local GAME, SAVE = "game string a game's handle", "save string as run.save gives it"
local BUDGET = "budget? integer a percentage of its usual effort"
local TRIES = "tries? integer how often it plays the run out"
local THREADS = "threads? integer that learn; by default one for each core"

---@param run tyche.Run
---@param params table
---@param on_progress? fun(share: number)
---@return tyche.Hint
local function ask(run, params, on_progress)
  accept(run:view().status == "playing", refusals.of "run_over")
  local hint, reason, is_fault = run:hint {
    budget = params.budget, tries = params.tries, threads = params.threads, on_progress = on_progress,
  }
  if not is_fault then return (accept(hint, reason)) end
  -- Whoever has the save has its secrets.
  return faults.raise("refused", refusals.NO_HINT, params.save and { reason = reason })
end

---@param mistake tyche.Mistake
---@param before tyche.Run
local function describe(mistake, before)
  ---@cast mistake table
  mistake.step = mistake.step - positions.steps_before(before.origin)
  mistake.title = names.moment(before.game, mistake.scene, mistake.turn)
  for _, field in ipairs { "move", "better" } do
    local action = Sight.of(before):disguise(mistake[field])
    mistake[field] = { action = action, text = order_of(before, action) }
  end
end

---@type tyche.Method[]
return {
  {
    name = "run.hint", summary = "Ask the expert, which marks the run as assisted. The first in a world is slow.",
    params = {
      "run string a run's handle", BUDGET, TRIES, THREADS, "advice? Advice from game.advise, to show without a search",
    },
    result = "Hint",
    call = function(params, _, on_progress)
      local seat = params.run
      local hint = params.advice and seat:heed(params.advice) or ask(seat.run, params, on_progress)
      local preview = view.preview(seat.run, hint.action)
      local words = { narration.choice(seat.run:view().question, hint.action) }
      table.move(preview.lines, 1, #preview.lines, #words + 1, words)
      local percent = math.floor(100 * hint.chance + 0.5)
      words[#words + 1] = say("It wins about {percent}% of [runs] from here.", { percent = percent })
      return { action = hint.action, chance = hint.chance, preview = preview, text = words }
    end,
  },
  {
    name = "game.advise", summary = "Find the expert's move in a saved run, for run.hint to show.", result = "Advice",
    params = { GAME, SAVE, BUDGET, TRIES, THREADS },
    call = function(params, _, on_progress)
      local run = start.restore(params)
      local hint = ask(run, params, on_progress)
      -- A restored run may give concealed hazards other stand-ins.
      Sight.of(run):make_real(hint.action --[[@as tyche.Step]])
      return { action = hint.action, chance = hint.chance, hash = run:hash() }
    end,
  },
  {
    name = "game.review", summary = "Give the chance of winning along a saved run, and the moves that cost some.",
    params = { GAME, SAVE, BUDGET }, result = "Review",
    call = function(params, _, on_progress)
      local run = start.restore(params)
      local options = { budget = start.budget(params), threads = system.cpu_count() }
      if on_progress then
        function options.on_progress(share) on_progress(share / 2) end
        function options.on_step(share) on_progress((1 + share) / 2) end
      end
      return accept(review.of(run, options, describe))
    end,
  },
  {
    name = "game.daily", summary = "Find the seed of a daily run, for profile.daily.", result = "Daily",
    params = { GAME, "date? string as 2027-01-31; by default today's in UTC" },
    call = function(params, _, on_progress)
      return accept(params.game.game:daily { date = params.date, on_progress = on_progress })
    end,
  },
}
