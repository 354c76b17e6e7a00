-- From a study's arguments to its options, with every id in full.

local options = require "tyche.options"
local settings = require "tyche.host.content.settings"
local sorted_keys = require "tyche.sorted_keys"

---What was asked. Reports repeat it.
---@class tyche.StudyOptions
---@field policy string
---@field budget? integer
---@field lessons? integer of the expert, which are independent
---@field measure? string "turns", or a resource's full id, in place of wins
---@field runs integer for each world, over all shards
---@field seed integer
---@field worlds string[]
---@field heroes? table<string, string[]> for each world that has any: those to play
---@field unlocks string[]
---@field cards string[]
---@field rung? integer
---@field copies? integer
---@field compare? string[]
---@field pairs? true
---@field against? { path: string, mod: string, digest: string }
---@field axes? tyche.SettingAxis[]
---@field target? number
---@field tolerance? number
---@field expect? number[]
---@field fail_on? string[]
---@field settings? table<string, tyche.SettingValue> those that are not at their defaults
---@field mods { id: string, version: string }[]
---@field arguments string[] those that load the mods

---@param game tyche.Game
---@param kind string
---@param ids string[]
---@return string[] full
local function resolved(game, kind, ids)
  local full = {}
  for index, id in ipairs(ids) do
    local found, reason = game:find(kind, id)
    full[index] = found or error(reason, 0)
  end
  return full
end

---The same ids in any order, or repeated, ask for the same thing.
---@param game tyche.Game
---@param kind string
---@param ids string[]
---@return string[]
local function in_definition_order(game, kind, ids)
  local wanted, ordered = {}, {}
  for _, id in ipairs(resolved(game, kind, ids)) do wanted[id] = true end
  for _, id in ipairs(game:ids(kind)) do ordered[#ordered + 1] = wanted[id] and id or nil end
  return ordered
end

---Without --world, --hero leaves only the worlds that have one of those heroes.
---@param game tyche.Game
---@param args table
---@param asked tyche.StudyOptions
---@param plays_all boolean whether a world is played with all its heroes, and not just with the first
local function choose_heroes(game, args, asked, plays_all)
  local named, met, worlds = in_definition_order(game, "hero", args.hero), {}, {}
  for _, id in ipairs(named) do met[id] = false end
  for _, world in ipairs(asked.worlds) do
    local listed, heroes = game:definition("world", world).heroes or {}, {}
    for _, id in ipairs(listed) do
      if (not named[1] or met[id] ~= nil) and (plays_all or not heroes[1]) then heroes[#heroes + 1] = id end
      if met[id] == false then met[id] = true end
    end
    if named[1] and not heroes[1] and args.world[1] then
      error(('"%s" is not a hero of "%s"; %s'):format(named[1], world,
        listed[1] and "use " .. table.concat(listed, " or ") or "it has none, so leave --hero out"), 0)
    end
    worlds[#worlds + 1] = (heroes[1] or not named[1]) and world or nil
    asked.heroes = asked.heroes or heroes[1] and {}
    if heroes[1] then asked.heroes[world] = heroes end
  end
  for _, id in ipairs(named) do
    if not met[id] then error(('"%s" is a hero of none of these worlds; leave it out of --hero'):format(id), 0) end
  end
  asked.worlds = worlds
end

---@param game tyche.Game
---@param word string
---@return string
local function measure_of(game, word)
  if word == "turns" or word == "hp" then return word end
  local id, reason = game:find("counter", word)
  return id or error("--measure takes turns, hp or the id of a counter: " .. reason, 0)
end

---@param game tyche.Game
---@param args table with the defaults of the bot filled in
---@param all_heroes boolean
---@return tyche.StudyOptions
return function(game, args, all_heroes)
  local asked = {
    policy = args.policy, runs = args.runs, seed = args.seed, mods = {},
    arguments = { args.no_base and "--no-base" or nil },
    budget = args.budget, lessons = args.lessons, measure = args.measure and measure_of(game, args.measure),
    worlds = in_definition_order(game, "world", #args.world > 0 and args.world or game:ids("world")),
    unlocks = in_definition_order(game, "unlock", args.unlock),
    cards = resolved(game, "card", args.card),
    rung = args.rung ~= 0 and args.rung or nil,
  }
  if #asked.worlds == 0 then error("no loaded mod defines a world, so there is nothing to play", 0) end
  choose_heroes(game, args, asked, all_heroes)
  for _, world in ipairs(asked.worlds) do options.check_rung(game, world, asked.rung) end
  table.sort(asked.cards)
  for index, mod in ipairs(game.mods) do asked.mods[index] = { id = mod.id, version = mod.version } end
  for _, path in ipairs(args.mod) do table.move({ "--mod", path }, 1, 2, #asked.arguments + 1, asked.arguments) end
  local values = settings.changed(game)
  asked.settings = next(values) and values
  for _, id in ipairs(sorted_keys(values)) do
    table.move({ "--set", ("%s=%s"):format(id, values[id]) }, 1, 2, #asked.arguments + 1, asked.arguments)
  end
  return asked
end
