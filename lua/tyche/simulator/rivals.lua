-- How the other bots do at a subject. Their distance from the expert shows how much skill matters there.

local bots = require "tyche.native.bots"
local cache = require "tyche.expert.cache"
local digest = require "tyche.save.digest"
local json = require "tyche.json"
local key_of = require "tyche.expert.key"
local lesson = require "tyche.expert.lesson"
local sample = require "tyche.simulator.sample"
local watch = require "tyche.expert.watch"

-- They always play from seed 1, so that the answer can be cached, and stop at so many runs or actions.
local RIVALS = {
  random = { runs = 1000, actions = 200000 },
  greedy = { runs = 1000, actions = 100000 },
  search = { runs = 50, actions = 7500 },
}

---@alias tyche.Rivals table<"random"|"greedy"|"search", { runs: integer, wins: integer, sample: tyche.Sample? }>

---@param game tyche.Game
---@param subject tyche.Topic|tyche.Trial
---@param measure? string
---@param gives_up fun(): boolean
---@return tyche.Rivals? rivals nil if it gave up
return function(game, subject, measure, gives_up)
  local setup, options = lesson.setup(game, subject)
  local key = digest.data { key_of(game, { options = options, budget = 0 }), RIVALS, measure }
  local kept = cache.read(key)
  if kept then return (json.decode(kept)) end
  local rivals = {}
  watch.begin(game)
  for kind, most in pairs(RIVALS) do
    local bot <close> = bots.new(setup, kind)
    local runs, wins, actions, scores = 0, 0, 0, measure and sample.new()
    while runs < most.runs and actions < most.actions do
      if gives_up() then return nil end
      local played = bot:play(runs + 1, 1, nil, measure)
      if scores then sample.add(scores, runs + 1, played.scores[1]) end
      runs, wins, actions = runs + 1, wins + (played.endings == "w" and 1 or 0), actions + played.actions + 1
    end
    rivals[kind] = { runs = runs, wins = wins, sample = scores }
  end
  watch.refuse_state(game)
  cache.write(key, json.encode(rivals))
  return rivals
end
