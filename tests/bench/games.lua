-- Measures the games for docs/games.md: the expert's wins on some rungs, and with one archetype alone.
-- Each argument narrows it to the lines whose label has those words, as in `tyche run tests/bench/games.lua fowler`.

local expert = require "tyche.expert"
local files = require "tyche.files"
local tyche = require "tyche"

-- The games are tuned on the first seeds, so these are others.
local FIRST_SEED, RUNS = 1000001, 100

-- Two lessons on one game can end tens of wins apart.
local LESSONS = 3

---A patch that leaves a pool some of its cards, by their places. A pool lists one archetype after another.
local function slice(pool, first, last)
  return ('tyche.patch("pool", "%s", function(pool) pool.cards = table.move(pool.cards, %d, %d, 1, {}) end)')
    :format(pool, first, last)
end

---A patch that leaves Slackwater's market only the cards with a keyword.
local function guild(keyword)
  return ([[for _, price in ipairs { "cheap", "middling", "dear" } do
    tyche.patch("pool", "slackwater:" .. price, function(pool)
      local kept = {}
      for _, id in ipairs(pool.cards) do
        tyche.patch("card", id, function(card) kept[#kept + 1] = card.keywords["slackwater:%s"] and id or nil end)
      end
      pool.cards = kept
    end)
  end]]):format(keyword)
end

---A patch under which Touchpaper's other figures multiply by 1.
local function figure(kept)
  return ([[for _, id in ipairs { "rainbow", "chorus", "blaze" } do
    if id ~= "%s" then
      tyche.patch("counter", "touchpaper:" .. id, function(counter) counter.start, counter.max = 1, 1 end)
    end
  end]]):format(kept)
end

local PLAYERS = {
  {
    game = "overcloud", world = "sky", hero = "stoker", budget = 50, rungs = { 5, 10 },
    { "dives", slice("overcloud:cards", 1, 14) }, { "powder", slice("overcloud:cards", 15, 27) },
    { "sandbags", slice("overcloud:cards", 28, 40) },
  },
  {
    game = "overcloud", world = "sky", hero = "fowler", budget = 50, rungs = { 5, 10 },
    { "birds", slice("overcloud:fowler_cards", 1, 14) }, { "snares", slice("overcloud:fowler_cards", 15, 27) },
    { "gliding", slice("overcloud:fowler_cards", 28, 40) },
  },
  {
    game = "slackwater", world = "slackwater", rungs = { 3, 6 },
    { "traders", guild "trader" }, { "dockers", guild "docker" }, { "sailors", guild "sailor" },
    { "buildings", guild "building" },
  },
  {
    game = "slackwater", name = "slackwater for renown", world = "slackwater", counter = "slackwater:renown",
    rungs = { 3, 6 },
  },
  {
    game = "touchpaper", world = "touchpaper", rungs = { 3, 6 },
    { "rainbow", figure "rainbow" }, { "chorus", figure "chorus" }, { "blaze", figure "blaze" },
    { "arithmetic", slice("touchpaper:charms", 1, 15) }, { "the other charms", slice("touchpaper:charms", 16, 32) },
  },
}

---@param learnt? integer the rung whose brain plays, if it is not that of `rung`
local function measure(player, name, mods, rung, learnt)
  local label = ("%s, %s"):format(player.name or player.hero or player.game, name)
  local is_wanted = not arg[1]
  for _, words in ipairs(arg) do is_wanted = is_wanted or label:find(words, 1, true) end
  if not is_wanted then return end
  local world, hero = player.game .. ":" .. player.world, player.hero and player.game .. ":" .. player.hero
  local game = tyche.load(mods)
  local wins = {}
  for lesson = 1, LESSONS do
    -- An archetype has whole lessons, as in `tyche sim`, and not a brain adapted from the whole pool.
    local brain = expert.brain(game, {
      world = world, hero = hero, rung = learnt or rung, budget = player.budget, lesson = lesson,
      aim = player.counter and "high", counter = player.counter,
    })
    local bot <close> = expert.bot(game:setup { world = world, hero = hero, rung = rung }, brain, player.budget)
    wins[lesson] = select(2, bot:play(FIRST_SEED, RUNS).endings:gsub("w", ""))
  end
  print(("%s: %s wins of %d"):format(label, table.concat(wins, ", "), RUNS))
  io.stdout:flush()
end

local narrowing = assert(io.popen("mktemp -d")):read("l")
for _, player in ipairs(PLAYERS) do
  local folder = "mods/" .. player.game
  measure(player, "rung 0", { folder })
  for _, rung in ipairs(player.rungs) do measure(player, "rung " .. rung, { folder }, rung) end
  -- A rung that is seldom won can teach the expert so little that it looks harder than it is.
  local middle, top = table.unpack(player.rungs)
  measure(player, ("rung %d as learnt on %d"):format(top, middle), { folder }, top, middle)
  for _, archetype in ipairs(player) do
    files.write_all(narrowing, {
      ["mod.lua"] = ('return { id = "narrowing", depends = { "%s" } }'):format(player.game),
      ["init.lua"] = archetype[2],
    })
    measure(player, archetype[1], { folder, narrowing })
  end
end
os.execute(require "tyche.shell_line" { "rm", "-r", narrowing })
