-- Measures how the expert plays the journeys: its wins, turns, picks, archetypes and roads.
-- usage: tyche run journeys.lua RUNS WORLD...

local bots = require "tyche.native.bots"
local expert = require "tyche.expert"
local view = require "tyche.view"
local sorted_keys = require "tyche.sorted_keys"
local tyche = require "tyche"

local FIRST_SEED, RUNS = 1000001, math.tointeger(arg[1])
local game = tyche.load { installed = false }

local function count(tally, key, amount)
  tally[key] = (tally[key] or 0) + (amount or 1)
end

local function archetypes_of(template)
  return (game:definition("template", template).meta or {}).archetypes or {}
end

-- A deck is of the archetype that most of its cards and items belong to. A tie is shared.
local function classify(run, decks)
  local cards, most, leaders = {}, 0, {}
  for _, group in ipairs(view.pile(run, "deck")) do
    for _, face in ipairs(group.cards) do
      for _, archetype in ipairs(archetypes_of(face.template)) do count(cards, archetype, face.copies) end
    end
  end
  for archetype, copies in pairs(cards) do
    if copies > most then most, leaders = copies, {} end
    leaders[#leaders + 1] = copies == most and archetype or nil
  end
  for _, archetype in ipairs(leaders) do count(decks, archetype, 1 / #leaders) end
end

local function note_feats(run, feats)
  for _, id in ipairs(game:ids("feat")) do
    local feat = game:definition("feat", id)
    local applies = feat.world == run.options.world and feat.condition
    if applies then count(feats, id, run:check(feat.condition) and 1 or 0) end
  end
end

-- Notes an offer when it opens, and whatever the action takes from it.
local function note_choice(position, action, tally)
  local boon, question = (position.boons or {})[1], position.question
  local offered = question and question.offered or not question and boon and boon.offered
  if question and not offered and question.branches and #question.branches == 4 then count(tally.roads, action.pick) end
  for _, id in ipairs(offered and not tally.browsing and offered or {}) do count(tally.offered, id) end
  local taken = offered and (action.template or offered[action.pick])
  if taken then count(tally.taken, taken) end
  tally.browsing = question and taken
  tally.run_picks = tally.run_picks + (offered and not question and 1 or 0)
end

local function play(world, brain, seed, tally)
  local run = game:new_run { world = world, seed = seed }
  local bot <close> = expert.bot(run.setup, brain)
  bot:seed(seed)
  tally.run_picks = 0
  for _ = 1, bots.STALL_ACTIONS do
    local action = bot:action(run.handle)
    if not action then break end
    if action.type ~= "play" and action.type ~= "end_turn" then note_choice(run:view(), action, tally) end
    assert(run:dispatch(action))
  end
  local state = run:state()
  count(tally.endings, state.status)
  if state.status == "won" then
    tally.turns, tally.picks = tally.turns + state.turn, tally.picks + tally.run_picks
    classify(run, tally.decks)
    note_feats(run, tally.feats)
  end
  if state.status == "lost" then count(tally.losses, state.act_index + 1) end
  if state.status == "playing" then print("stalled", world, seed) end
end

local function shares(tally, total)
  local parts = {}
  for index, key in ipairs(sorted_keys(tally)) do parts[index] = ("%s %.0f"):format(key, 100 * tally[key] / total) end
  return table.concat(parts, ", ")
end

local function extremes(tally)
  local ids, parts = sorted_keys(tally.offered), {}
  local function rate(id) return 100 * (tally.taken[id] or 0) / tally.offered[id] end
  table.sort(ids, function(a, b) return rate(a) < rate(b) or rate(a) == rate(b) and a < b end)
  for place, id in ipairs(ids) do
    if place == 1 or place == #ids or rate(id) < 5 or rate(id) > 80 then
      parts[#parts + 1] = ("%s %.1f"):format(id:gsub("^base:", ""), rate(id))
    end
  end
  return ("%d rewards: %s"):format(#ids, table.concat(parts, ", "))
end

for index = 2, #arg do
  local world = arg[index]
  local brain = expert.brain(game, { world = world })
  local tally = { turns = 0, picks = 0 }
  for _, name in ipairs { "endings", "losses", "decks", "feats", "roads", "offered", "taken" } do tally[name] = {} end
  for seed = FIRST_SEED, FIRST_SEED + RUNS - 1 do play(world, brain, seed, tally) end
  local wins = tally.endings.won or 0
  print(("%s: %.1f%% won, %d stalled; %.1f turns and %.1f picks in a win")
    :format(world, 100 * wins / RUNS, tally.endings.playing or 0, tally.turns / wins, tally.picks / wins))
  print("  % of losses, by act: " .. shares(tally.losses, tally.endings.lost))
  print("  % of winning decks: " .. shares(tally.decks, wins))
  print("  % of wins that earn " .. shares(tally.feats, wins))
  print("  roads in 100 runs: " .. shares(tally.roads, RUNS))
  print("  % of offers taken, of " .. extremes(tally))
end
