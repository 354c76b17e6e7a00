-- What a new run is to be: its world, its rung and its seed.

local Screen = require "tyche.play.screen"
local names = require "tyche.ui.names"
local progress = require "tyche.ui.progress"
local seeds = require "tyche.host.seeds"
local standings = require "tyche.ui.standings"
local text = require "tyche.ui.text"

local SEEDS = "Type a seed\n\nA number, or any words. The same seed gives the same run to anyone with the same Destiny."

---@param screen tyche.Screen
---@param typed string what came after the word "seed"
---@return integer? seed nil for any
local function ask_seed(screen, typed)
  if not typed:find("%S") then
    typed = select(2, screen:ask(Screen.body(SEEDS, {}), "Enter leaves it to chance.", true))
  end
  if not typed:find("%S") then return nil end
  local seed, reason = seeds.typed(typed)
  if not seed then screen:tell(reason --[[@as string]]) end
  return seed
end

---@param screen tyche.Screen
---@param profile tyche.Profile
---@param world tyche.WorldEntry
---@param typed string? a rung that came with the world's number
---@return integer? rung nil when the player goes back
local function ask_rung(screen, profile, world, typed)
  if world.rung == 0 and not typed then return 0 end
  local rows, introduction = standings.ladder(profile, world.id), "Choose a rung of " .. text.line(world.name)
  table.insert(rows, 1, {
    section = rows[1] and rows[1].section, label = 0, name = "", detail = world.rung > 0 and "won" or "open",
    text = "The plain world.",
  })
  while true do
    local rung = tonumber(typed and typed:match("^%d+$") or "")
    if rung and rung <= world.rung then return rung --[[@as integer]] end
    if typed then screen:tell(("Type a rung from 0 to %d. A win on one opens the next"):format(world.rung)) end
    local words = screen:ask(Screen.body(introduction, rows), "Type a number. Enter goes back, q quits.")
    if Screen.is_back(words) then return nil end
    typed = words[1]
  end
end

---@param screen tyche.Screen
---@param profile tyche.Profile
---@return { world: string, rung: integer, seed: integer? }? options nil when the player goes back
return function(screen, profile)
  local worlds, rows, seed = profile:worlds(), progress.worlds(profile), nil
  local active = names.list(names.all(profile.game, "unlock", profile:active()))
  for index, row in ipairs(rows) do row.label = index end
  while true do
    local introduction = "Choose a world" .. (seed and (", for seed %d"):format(seed) or "")
      .. (active ~= "" and ("\nYour Destiny: %s."):format(active) or "")
    local words, line = screen:ask(Screen.body(introduction, rows, true),
      "Type a number. s sets a seed, Enter goes back, q quits.")
    if Screen.is_back(words) then return nil end
    local world = Screen.numbered(worlds, words[1])
    if words[1] == "s" or words[1] == "seed" then
      seed = ask_seed(screen, (line:gsub("^%s*%a+", "")))
    elseif not (world and world.open) then
      screen:tell(world and world.reason or ("Type a number from 1 to %d"):format(#worlds))
    else
      local rung = ask_rung(screen, profile, world, words[2])
      if rung then return { world = world.id, rung = rung, seed = seed } end
    end
  end
end
