-- Measures the top rung of each world's ladder, with no unlocks and with the best Destiny that it can find.
-- usage: tyche run destiny.lua RUNS WORLD...
--
-- It tries each unlock alone, and then the Destinies whose parts add up to most. The best of those is measured again
-- on other seeds.

local expert = require "tyche.expert"
local tyche = require "tyche"

local RUNS, TOP, SLOTS, FINALISTS = math.tointeger(arg[1]), 10, 5, 6
local TRIAL_SEED, FINAL_SEED = 2000001, 1000001
local game = tyche.load { installed = false }

local function win_rate(subject, brain, seed, runs)
  local bot <close> = expert.bot(game:setup(subject), brain or expert.brain(game, subject))
  return select(2, bot:play(seed, runs).endings:gsub("w", "")) / runs
end

local function odds(rate)
  return math.log((rate + 0.01) / (1.01 - rate))
end

-- Only an unlock that brings new cards needs a brain of its own to be judged roughly.
local function gains_in(world)
  local plain = { world = world, rung = TOP }
  local brain, gains = expert.brain(game, plain), {}
  local baseline = odds(win_rate(plain, brain, TRIAL_SEED, RUNS // 4))
  for _, id in ipairs(game:ids("unlock")) do
    local unlock = game:get("unlock", id)
    local kind = unlock.effect[1].kind
    if unlock.slots > 0 and not (unlock.meta or {}).burden then
      local known = kind ~= "starter_deck" and kind ~= "act_reward" and brain or nil
      local rate = win_rate({ world = world, rung = TOP, unlocks = { id } }, known, TRIAL_SEED, RUNS // 4)
      gains[#gains + 1] = { id = id, slots = unlock.slots, gain = odds(rate) - baseline, deck = kind == "starter_deck" }
    end
  end
  return gains
end

local function list_destinies(gains, from, destiny, all)
  if destiny.slots > 0 then all[#all + 1] = destiny end
  for index = from, #gains do
    local unlock = gains[index]
    if destiny.slots + unlock.slots <= SLOTS and not (unlock.deck and destiny.deck) then
      list_destinies(gains, index + 1, {
        slots = destiny.slots + unlock.slots, gain = destiny.gain + unlock.gain, deck = destiny.deck or unlock.deck,
        unlock.id, table.unpack(destiny),
      }, all)
    end
  end
  return all
end

local function best_destiny(world)
  local all, best, most = list_destinies(gains_in(world), 1, { slots = 0, gain = 0 }, {}), nil, -1
  table.sort(all, function(a, b) return a.gain > b.gain or a.gain == b.gain and table.concat(a) < table.concat(b) end)
  for index = 1, FINALISTS do
    local subject = { world = world, rung = TOP, unlocks = { table.unpack(all[index]) } }
    local rate = win_rate(subject, nil, TRIAL_SEED, RUNS // 4)
    if rate > most then best, most = subject, rate end
  end
  return best
end

for index = 2, #arg do
  local world = arg[index]
  local best = best_destiny(world)
  print(("%-8s %4.1f%% with no unlocks; %4.1f%% with %s"):format(world,
    100 * win_rate({ world = world, rung = TOP }, nil, FINAL_SEED, RUNS), 100 * win_rate(best, nil, FINAL_SEED, RUNS),
    (table.concat(best.unlocks, ", "):gsub("base:", ""))))
end
