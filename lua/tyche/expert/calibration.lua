-- From the expert's values to its chances of winning. It learns them in hasty practice, which wins less often than its
-- real play, so it plays some runs to see how the two are related: a straight line in the log-odds (Platt scaling).

local bots = require "tyche.native.bots"

-- It plays until it has had so many runs or actions, and looks at the value before one action in so many.
local MOST_RUNS, MOST_ACTIONS, STRIDE = 1000, 20000, 7
local BLUNDER_STRIDE, CARELESS_STEPS = 3, 7
-- Before any run, the values are taken to be right, give or take this much in the line's offset and in its slope.
local OFFSET_DOUBT, SLOPE_DOUBT = 2, 0.3
local STEPS, LONGEST_STEP, SUREST = 50, 0.5, 1e-4

---@class (private) tyche.Forecast
---@field log_odds number
---@field won? integer 1 or 0

---@param chance number
---@return number
local function log_odds_of(chance)
  chance = math.max(SUREST, math.min(chance, 1 - SUREST))
  return math.log(chance / (1 - chance))
end

---@param log_odds number
---@return number
local function chance_of(log_odds)
  return 1 / (1 + math.exp(-log_odds))
end

---Logistic regression, by Newton's method.
---@param forecasts tyche.Forecast[]
---@param weight number of each, since those of one run have but one outcome between them
---@return number offset
---@return number slope
local function fit(forecasts, weight)
  local offset, slope = 0, 1
  for _ = 1, STEPS do
    local aa, ab, bb = OFFSET_DOUBT ^ -2, 0, SLOPE_DOUBT ^ -2
    local a, b = -offset * aa, (1 - slope) * bb
    for _, forecast in ipairs(forecasts) do
      local x = forecast.log_odds
      local chance = chance_of(offset + slope * x)
      local miss, spread = weight * (forecast.won - chance), weight * chance * (1 - chance)
      a, b, aa, ab, bb = a + miss, b + miss * x, aa + spread, ab + spread * x, bb + spread * x * x
    end
    local offset_step, slope_step = (bb * a - ab * b) / (aa * bb - ab * ab), (aa * b - ab * a) / (aa * bb - ab * ab)
    local part = math.min(1, LONGEST_STEP / math.max(math.abs(offset_step), math.abs(slope_step)))
    offset, slope = offset + part * offset_step, slope + part * slope_step
  end
  return offset, math.max(slope, SLOPE_DOUBT)
end

---Plays a run out, and adds what the experts foresaw along it.
---@param forecasts tyche.Forecast[]
---@param run tyche.native.Run at its start
---@param bot tyche.Bot
---@param value_of fun(run: tyche.native.Run): number?
---@param seed integer
---@param careless integer for so many actions, one in a few is made at random, and nothing is foreseen
---@return integer actions
local function play(forecasts, run, bot, value_of, seed, careless)
  local first, actions = #forecasts + 1, 0
  repeat
    local value = actions >= careless and (actions - careless) % STRIDE == 0 and value_of(run)
    forecasts[#forecasts + 1] = value and { log_odds = log_odds_of(value) } or nil
    local blunders = actions < careless and (actions + seed) % BLUNDER_STRIDE == 0
    local action = blunders and run:random_action(seed + actions) or bot:action(run)
    actions = actions + 1
  until not (action and actions <= bots.STALL_ACTIONS and run:dispatch(action))
  local won = run:position().status == "won" and 1 or 0
  for index = first, #forecasts do forecasts[index].won = won end
  return actions
end

---@param setup tyche.native.Setup
---@param experts tyche.Bot[] of that setup, which take the runs in turn
---@param value_of fun(run: tyche.native.Run): number?
---@return fun(value: number): number
return function(setup, experts, value_of)
  local forecasts, seed, actions, handle = {}, 0, 0, setup:new_run()
  while seed < MOST_RUNS and actions < MOST_ACTIONS do
    seed = seed + 1
    -- Its own runs may never be in the trouble that a player's are, so most begin carelessly, for up to a mean run.
    local careless = actions // seed * (seed % CARELESS_STEPS) // CARELESS_STEPS
    if handle:start(seed) then
      actions = actions + play(forecasts, handle, experts[seed % #experts + 1], value_of, seed, careless)
    end
  end
  local offset, slope = fit(forecasts, seed / math.max(seed, #forecasts))
  return function(value)
    if value <= 0 or value >= 1 then return math.max(0, math.min(value, 1)) end
    return chance_of(offset + slope * log_odds_of(value))
  end
end
