-- Plays runs through the Lua API: for a policy that is a Lua file, and to save a bot's run.

local bots = require "tyche.native.bots"
local run_options = require "tyche.host.position.run_options"
local tally = require "tyche.simulator.tally"
local wrong_encoding = require "tyche.wrong_encoding"

local policy = {}

-- How many actions a policy is shown when there are too many to list.
local SAMPLED = 1000

local USES = {
  card_drawn = "drawn", hazard_drawn = "drawn", card_added = "added", boon_chosen = "picked",
  card_played = "played", item_used = "played", hazard_cleared = "cleared", hazard_discarded = "discarded",
}

---Gives a run's next action. It is made anew for each run.
---@alias tyche.Mover fun(run: tyche.Run): table

---@param path string
---@return string source
function policy.read(path)
  local file <close>, reason = io.open(path, "rb")
  local source
  if file then source, reason = file:read("a") end
  if not source then error(("cannot read the policy %s: %s"):format(path, tostring(reason):gsub("^.*: ", "")), 0) end
  local complaint = wrong_encoding(source)
  if complaint then error(("the policy %s %s"):format(path, complaint), 0) end
  return (source:gsub("^\u{FEFF}", ""))
end

---Standard output is for the report.
local function print_aside(...)
  local words = table.pack(...)
  for index = 1, words.n do words[index] = tostring(words[index]) end
  io.stderr:write(table.concat(words, "\t") .. "\n")
end

---@param run tyche.Run
---@return table[]
local function actions_of(run)
  local listed, actions = pcall(run.actions, run)
  if listed then return actions end
  actions = {}
  for index = 1, SAMPLED do actions[index] = run:random_action(index) end
  return actions
end

---Runs the file afresh, so that no run depends on those that its thread played before.
---@param path string
---@param source string
---@param seed integer
---@return tyche.Mover
function policy.file_mover(path, source, seed)
  local chunk, reason = load(source, "@" .. path, "t", setmetatable({ print = print_aside }, { __index = _G }))
  if not chunk then error(reason, 0) end
  math.randomseed(seed)
  local choose = chunk()
  if type(choose) ~= "function" then
    error(path .. ": a policy must end with: return function(view, actions) ... end", 0)
  end
  return function(run)
    local actions = actions_of(run)
    local finished, choice = pcall(choose, run:view(), actions)
    if not finished then error(("%s (in the run with seed %d)"):format(choice, seed), 0) end
    local action = math.type(choice) and actions[choice] or choice
    if type(action) == "table" then return action end
    error(("%s: the policy returned %s in the run with seed %d; return one of the actions, or its number")
      :format(path, tostring(choice), seed), 0)
  end
end

---Makes the moves that `bot:play` would.
---@param kind string|tyche.native.Brain
---@param budget integer?
---@param seed integer
---@return tyche.Mover
function policy.bot_mover(kind, budget, seed)
  local bot
  return function(run)
    if not bot then
      bot = bots.new(run.setup, kind, budget)
      bot:seed(seed)
    end
    return assert(bot:action(run.handle))
  end
end

---@class tyche.PlayedRun
---@field ending "w"|"l"|"s"|"f" as in a tally
---@field run? tyche.Run nil if the opening deal failed
---@field reason? string why it failed
---@field action? table the one that failed

---@param game tyche.Game
---@param options table for `game:new_run`
---@param move tyche.Mover
---@param observe? fun(events: table[], run: tyche.Run, action: table?)
---@return tyche.PlayedRun
function policy.play_run(game, options, move, observe)
  local dealt, run, events = pcall(game.new_run, game, options)
  if not dealt then return { ending = "f", reason = tostring(run) } end
  local action
  for taken = 0, bots.STALL_ACTIONS do
    if observe then observe(events, run, action) end
    local last = events[#events] or {}
    if last.type == "run_won" then return { ending = "w", run = run } end
    if last.type == "run_lost" then return { ending = "l", run = run } end
    if taken == bots.STALL_ACTIONS then break end
    action = move(run)
    local understood, result, reason, kind = pcall(run.dispatch, run, action)
    if kind == "failed" then return { ending = "f", run = run, reason = reason, action = action } end
    if not (understood and result) then
      local complaint = "the policy chose an illegal action in the run with seed %d: %s"
      error(complaint:format(options.seed, reason or result), 0)
    end
    events = result
  end
  return { ending = "s", run = run }
end

---@param counts table<any, table<string, integer>>
---@param key any
---@param name string
local function count(counts, key, name)
  counts[key] = counts[key] or {}
  counts[key][name] = (counts[key][name] or 0) + 1
end

---An `offer` has no event, so it is counted from its questions.
---@param played tyche.NativeTally
---@return fun(run: tyche.Run, action: table?)
local function offer_counter(played)
  local standing ---@type string[]?
  return function(run, action)
    local taken = standing and action and (action.pick or 0) > 0 and table.remove(standing, action.pick)
    if taken then count(played.uses, taken, "picked") end
    local offered = (run.handle:question() or {}).offered
    local goes_on = taken and offered and table.concat(offered, " ") == table.concat(standing or {}, " ")
    for _, template in ipairs(not goes_on and offered or {}) do count(played.uses, template, "offered") end
    standing = offered
  end
end

---Counts one run's events, as the core does for its own bots.
---@param played tyche.NativeTally
---@param review? tyche.native.Review
---@return fun(events: table[], run: tyche.Run, action: table?)
local function counter(played, review)
  local act, plays, count_offers = 1, 0, offer_counter(played)
  return function(events, run, action)
    played.actions = played.actions + (action and 1 or 0)
    count_offers(run, action)
    if review then review:note(run.handle, action and run.history.step) end
    for _, event in ipairs(events) do
      if USES[event.type] then count(played.uses, event.template, USES[event.type]) end
      for _, template in ipairs(event.offered or {}) do count(played.uses, template, "offered") end
      if event.type == "card_played" then
        plays = plays + 1
        played.longest_turn = math.max(played.longest_turn, plays)
      elseif event.type == "turn_started" then
        played.turns, plays = played.turns + 1, 0
      elseif event.type == "act_advanced" then
        act = event.act_index + 1
      elseif event.type == "run_lost" then
        count(played.losses, act, event.cause)
        if event.source_template and event.source_template ~= "hero" then
          count(played.uses, event.source_template, "fatal")
        end
      end
    end
  end
end

---Does for movers what `bot:play` does for a bot.
---@param game tyche.Game
---@param trial tyche.Trial
---@param mover_for fun(seed: integer): tyche.Mover
---@param first_seed integer
---@param runs integer
---@param review? tyche.native.Review
---@param measure? string
---@return tyche.NativeTally
function policy.play(game, trial, mover_for, first_seed, runs, review, measure)
  local played = { reasons = {}, actions = 0, turns = 0, longest_turn = 0, losses = {}, uses = {} }
  local endings = {}
  played.scores = measure and {}
  for index = 1, runs do
    local seed, turns = tally.seed(first_seed, index - 1), played.turns
    local outcome = policy.play_run(game, run_options(trial, seed), mover_for(seed), counter(played, review))
    endings[index], played.reasons[index] = outcome.ending, outcome.reason
    if measure and outcome.ending == "f" then
      played.scores[index] = 0
    elseif measure then
      played.scores[index] = bots.score(outcome.run.handle, measure, played.turns - turns)
    end
  end
  played.endings = table.concat(endings)
  return played
end

return policy
