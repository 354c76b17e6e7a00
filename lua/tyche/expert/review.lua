-- The expert's review of a run that has been played: the chance of winning along it, and what each move cost.
-- It judges by what the player could know, so bad luck is no mistake.

local calibration = require "tyche.expert.calibration"
local expert = require "tyche.expert"
local positions = require "tyche.host.position.positions"
local run_options = require "tyche.host.position.run_options"
local steps = require "tyche.host.actions.steps"
local watch = require "tyche.expert.watch"

local review = {}

-- Guesses at the secrets for each value. A move that looks costly is judged again, on many new ones.
local GUESSES, MORE_GUESSES = 8, 96
-- A move is marked if it costs this much, and every lesson finds at least half of that.
local MARKED = 0.02

---@class tyche.ReviewOptions
---@field budget? integer
---@field lessons? integer whose judgments are averaged: 1 by default
---@field threads? integer that learn
---@field on_progress? fun(share: number): boolean? true gives up
---@field on_step? fun(share: number) called after the learning, with the share of the steps that are judged

---@class tyche.BetterMove
---@field better tyche.Action
---@field chance number of winning after the better move
---@field cost number how much less the move left

---@class tyche.Mistake: tyche.BetterMove
---@field step integer which of the run's, from 1
---@field turn integer
---@field scene? string
---@field move tyche.Step
---@field move_text? string for whoever describes it to fill in, like the next
---@field better_text? string

---@class tyche.RunReview
---@field chances number[] of winning, at the start and after each step
---@field mistakes tyche.Mistake[] the costliest first

---@param run tyche.Run
---@param options tyche.ReviewOptions
---@return tyche.Brain[]? brains
---@return string? reason
local function learn(run, options)
  if not run.options.world then return nil, "the expert learns worlds, and this scenario has none; give it one" end
  local brains, count = {}, options.lessons or 1
  for lesson = 1, count do
    local subject = run_options(run.options) --[[@as tyche.Topic]]
    subject.budget, subject.lesson = options.budget, lesson
    local function on_progress(share)
      return options.on_progress and options.on_progress((lesson - 1 + share) / count)
    end
    brains[lesson] = expert.brain(run.game, subject, { threads = options.threads, on_progress = on_progress })
    if not brains[lesson] then
      return nil, watch.kept_state(run.game) or "the expert was stopped before it had learnt this world; ask again"
    end
  end
  return brains
end

---One expert for each lesson, with the function that turns their values into chances.
---@alias (private) tyche.Panel { [integer]: tyche.Bot, chance_of: fun(value: number): number }

---@param experts tyche.Panel
---@param run tyche.native.Run
---@param seed integer of the guesses
---@param guesses integer
---@param action? table
---@return number? mean nil if the action cannot be judged
---@return number[] values by lesson
local function value(experts, run, seed, guesses, action)
  local sum, values = 0, {}
  for lesson, bot in ipairs(experts) do
    bot:seed(seed)
    local learnt = bot:value(run, guesses, action)
    if not learnt then return nil, values end
    values[lesson] = experts.chance_of(learnt)
    sum = sum + values[lesson]
  end
  return math.max(0, math.min(sum / #experts, 1)), values
end

---@param setup tyche.native.Setup
---@param brains tyche.Brain[]
---@param budget? integer
---@return tyche.Panel
local function convene(setup, brains, budget)
  local experts = { chance_of = function(learnt) return learnt end }
  for lesson, brain in ipairs(brains) do experts[lesson] = expert.bot(setup, brain, budget) end
  experts.chance_of = calibration(setup, experts, function(run) return (value(experts, run, 1, 1)) end)
  return experts
end

---@param experts tyche.Panel
---@param run tyche.Run before the step
---@param step tyche.Step
---@return number? chance with the best move
---@return tyche.BetterMove? mistake
local function judge(experts, run, step)
  local is_move = not (steps.is_assistance(step) or step.type == "concede" or step.type == "deal")
  local taken = is_move and value(experts, run.handle, 1, GUESSES, step) or nil
  local best, better = taken, nil
  for _, bot in ipairs(experts) do
    bot:seed(0)
    local action = bot:action(run.handle)
    local chance = action and value(experts, run.handle, 1, GUESSES, action)
    if chance and chance > (best or -1) then best, better = chance, action end
  end
  if not (taken and better) or best - taken < MARKED / 2 then return best end
  local ours, our_values = value(experts, run.handle, 2, MORE_GUESSES, better)
  local theirs, their_values = value(experts, run.handle, 2, MORE_GUESSES, step)
  if not (ours and theirs) then return best end
  local is_marked = ours - theirs >= MARKED
  for lesson in ipairs(experts) do is_marked = is_marked and our_values[lesson] - their_values[lesson] >= MARKED / 2 end
  return math.max(ours, theirs), is_marked and { better = better, chance = ours, cost = ours - theirs } or nil
end

---@param run tyche.Run
---@param options? tyche.ReviewOptions
---@param note? fun(mistake: tyche.Mistake, before: tyche.Run) meets each mistake, in the position where it was made
---@return tyche.RunReview? review
---@return string? reason
function review.of(run, options, note)
  local brains, reason = learn(run, options or {})
  if not brains then return nil, reason end
  watch.begin(run.game)
  local all, result, experts = run:steps(), { chances = {}, mistakes = {} }, nil
  local number = positions.steps_before(run.origin)
  for copy in run:replay() do
    number = number + 1
    experts = experts or convene(copy.setup, brains, (options or {}).budget)
    local position, chance, mistake = copy:position(), nil, nil
    if all[number] then chance, mistake = judge(experts, copy, all[number]) end
    chance = chance or value(experts, copy.handle, 1, GUESSES) or experts.chance_of(experts[1]:estimate(copy.handle))
    table.insert(result.chances, chance)
    if options and options.on_step then options.on_step(number / (#all + 1)) end
    if mistake then
      ---@cast mistake tyche.Mistake
      mistake.step, mistake.turn, mistake.scene, mistake.move = number, position.turn, position.scene, all[number]
      table.insert(result.mistakes, mistake)
      if note then note(mistake, copy) end
    end
  end
  table.sort(result.mistakes, function(a, b) return a.cost > b.cost or a.cost == b.cost and a.step < b.step end)
  local fault = watch.kept_state(run.game)
  if fault then return nil, fault end
  return result
end

return review
