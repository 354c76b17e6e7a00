-- What a new run is to be: its world, its hero, its rung and its seed.

local Screen = require "tyche.play.screen"
local message = require "tyche.message"
local names = require "tyche.view.names"
local rows_of = require "tyche.ui.rows"
local seeds = require "tyche.host.position.seeds"
local standings = require "tyche.view.standings"
local unlocks = require "tyche.view.unlocks"

local say = message.say

local SEEDS = say "A whole number from 0 to 4294967295, or any words. The same seed gives the same [run]."

---@param screen tyche.Screen
---@param typed string what came after the word "seed"
---@return integer? seed nil for any
local function ask_seed(screen, typed)
  if not typed:find("%S") then
    local body = Screen.body(Screen.paragraphs(say "Type a seed", SEEDS), {})
    typed = select(2, screen:ask(body, say "Enter leaves it to chance.", true))
  end
  if not typed:find("%S") then return nil end
  local seed = seeds.typed(typed)
  if not seed then screen:tell(SEEDS) end
  return seed
end

---@param screen tyche.Screen
---@param profile tyche.Profile
---@param world tyche.WorldEntry
---@param typed string? a rung that came with the world's number
---@return integer? rung nil when the player goes back
local function ask_rung(screen, profile, world, typed)
  if world.rung == 0 and not typed then return 0 end
  local rows = standings.ladder(profile, world.id) --[=[@as tyche.Row[]]=]
  local introduction = say("Choose a [rung] of {world}", { world = names.of(profile.game, "world", world.id) })
  for _, row in ipairs(rows) do row.label = row.id end
  while true do
    local rung = tonumber(typed and typed:match("^%d+$") or "")
    if rung and rung <= world.rung then return rung --[[@as integer]] end
    if typed then screen:tell(message.sentences { Screen.range(0, world.rung), say "A win on one opens the next." }) end
    local words = screen:ask(Screen.body(introduction, rows), Screen.CHOOSING)
    if Screen.is_back(words) then return nil end
    typed = words[1]
  end
end

---@param screen tyche.Screen
---@param profile tyche.Profile
---@param world string
---@return boolean chosen false when the player goes back
---@return string? hero
local function ask_hero(screen, profile, world)
  local heroes = unlocks.heroes(profile.game, world, profile)
  if not heroes[2] then return true end
  while true do
    local hero = heroes[screen:choose(say "Choose a [hero]", rows_of.of_heroes(profile.game, heroes))]
    if not (hero and hero.note) then return hero ~= nil, hero and hero.face.template end
    screen:tell(names.labelled(hero.face.name, hero.note))
  end
end

---@param screen tyche.Screen
---@param profile tyche.Profile
---@return { world: string, hero: string?, rung: integer, seed: integer? }? options nil when the player goes back
return function(screen, profile)
  local rows, seed, active = unlocks.worlds(profile) --[=[@as table[]]=], nil, profile:active()
  local destiny = active[1]
    and say("Your [Destiny]: {unlocks}.", { unlocks = names.list(names.all(profile.game, "unlock", active)) })
  for index, row in ipairs(rows) do row.label, row.style = index, "cyan" end
  while true do
    local title = seed and say("Choose a [world], for seed {seed}", { seed = tostring(seed) }) or say "Choose a [world]"
    local words, line = screen:ask(Screen.body(message.lines { title, destiny }, rows, true),
      say "Type a number. s sets a seed, Enter goes back, q quits.")
    if Screen.is_back(words) then return nil end
    local row = Screen.numbered(rows, words[1])
    if words[1] == "s" or words[1] == "seed" then
      seed = ask_seed(screen, (line:gsub("^%s*%a+", "")))
    elseif not row or row.note then
      screen:tell(row and names.labelled(row.name, row.note) or Screen.range(1, #rows))
    else
      local rung, chosen, hero = ask_rung(screen, profile, row.world, words[2]), false, nil
      if rung then chosen, hero = ask_hero(screen, profile, row.id) end
      if chosen then return { world = row.id, hero = hero, rung = rung, seed = seed } end
    end
  end
end
