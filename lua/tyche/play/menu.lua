-- The main menu of `tyche play`, and the way from it into a run and back.

local Screen = require "tyche.play.screen"
local departure = require "tyche.play.departure"
local ending = require "tyche.play.ending"
local english = require "tyche.text.english"
local progress = require "tyche.ui.progress"
local progress_bar = require "tyche.simulator.progress"
local reference = require "tyche.ui.reference"
local shop = require "tyche.play.shop"
local run_screen = require "tyche.play.run_screen"
local standings = require "tyche.ui.standings"
local text = require "tyche.ui.text"

---@class tyche.Menu
---@field screen tyche.Screen
---@field profile tyche.Profile
---@field seed? integer
local Menu = {}
Menu.__index = Menu

-- A screen's first line is its title, which the banner leaves blank.
local BANNER = [[

 _____  __   __   ___   _  _   ___
|_   _| \ \ / /  / __| | || | | __|
  | |    \ V /  | (__  | __ | | _|
  |_|     |_|    \___| |_||_| |___|]]

local BETWEEN_RUNS = "Runs and their feats pay Fragments, and Fragments buy unlocks for your Destiny."
local DAILY = "It is the same for everyone, and it can be won. It uses no unlock, and you may try it again. "
  .. "The first in each world takes a while to find."

function Menu:explain()
  self.screen:show(("How to play\n\n%s\n\n%s"):format(reference.RULES, BETWEEN_RUNS))
end

---@param options { world: string, rung: integer?, seed: integer?, daily: string? }
---@return tyche.ProfileRun?
function Menu:begin(options)
  local run, reason
  if options.daily then
    local bar <close> = progress_bar(1)
    local function show(share) return bar.learning("finding a run that can be won", share) end
    run, reason = self.profile:new_daily { date = options.daily, on_progress = show }
  else
    run, reason = self.profile:new_run { world = options.world, rung = options.rung, seed = options.seed or self.seed }
  end
  if not run then self.screen:tell(reason --[[@as string]]) end
  return run
end

---Plays a run, and another like it for as long as the player asks for one.
---@param run tyche.ProfileRun?
function Menu:play(run)
  while run do
    local last_move = run_screen(self.screen, run)
    local wanted = last_move and ending(self.screen, run, last_move)
    if wanted == "shop" then self:shop() end
    if wanted == "world" then return self:new_run() end
    if wanted ~= "again" and wanted ~= "climb" then return end
    local last, climbs = assert(run:summary()), wanted == "climb"
    run = self:begin(climbs and { world = last.world, rung = last.rung + 1 }
      or { world = last.world, rung = last.rung, daily = last.daily })
  end
end

---Begins a run, after the rules if it is the player's first.
---@param options table
---@return tyche.ProfileRun?
function Menu:set_out(options)
  if #self.profile:history() + #self.profile:unfinished() == 0 then self:explain() end
  return self:begin(options)
end

function Menu:new_run()
  local options = departure(self.screen, self.profile)
  self:play(options and self:set_out(options))
end

function Menu:daily()
  local today, reason = self.profile:daily()
  if not today then return self.screen:tell(reason --[[@as string]]) end
  for _, entry in ipairs(self.profile:unfinished()) do
    if entry.daily == today.date then return self:take_up(entry) end
  end
  local introduction = ("The daily run of %s\n\n%s %s\n\nBegin it?"):format(today.date, standings.daily(today), DAILY)
  if self.screen:confirm(introduction) then self:play(self:set_out { daily = today.date }) end
end

---@param entry table an unfinished run
---@param reason string why it cannot be resumed
function Menu:offer_to_delete(entry, reason)
  local question = ("This run cannot go on\n\n%s\n\nIt is kept until it can. Delete it instead?")
  if not self.screen:confirm(question:format(english.sentence(text.line(reason)))) then return end
  local deleted, why_not = self.profile:abandon(entry.id)
  self.screen:tell(deleted and "The run is deleted" or why_not --[[@as string]])
end

function Menu:resume()
  local unfinished = self.profile:unfinished()
  if #unfinished == 0 then return self.screen:tell("No run is waiting. Type 1 to begin one") end
  local entry = unfinished[#unfinished == 1 and 1 or self.screen:choose("Resume which run?", progress.runs(unfinished))]
  if entry then self:take_up(entry) end
end

---@param entry tyche.RunEntry
function Menu:take_up(entry)
  local run, warnings = self.profile:resume(entry.id)
  if not run then return self:offer_to_delete(entry, warnings --[[@as string]]) end
  if #warnings > 0 then
    self.screen:show("The rules have changed\n\n" .. text.sanitise(table.concat(warnings --[[@as table]], "\n")))
  end
  self:play(run)
end

function Menu:shop()
  shop(self.screen, self.profile)
end

function Menu:feats()
  self.screen:show("Feats\nEach pays its Fragments once, when a run ends.", progress.feats(self.profile))
end

function Menu:history()
  local rows, newest_first = progress.runs(self.profile:history()), {}
  for index = #rows, 1, -1 do newest_first[#newest_first + 1] = rows[index] end
  local advice = #rows == 0 and "No run is finished yet." or "`tyche replay --run NUMBER` shows one turn by turn."
  self.screen:show("History\n" .. advice, newest_first)
end

function Menu:statistics()
  local rows = standings.statistics(self.profile)
  for _, row in ipairs(rows) do row.section = nil end
  self.screen:show("Statistics", rows)
end

function Menu:compendium()
  local all, words = standings.compendium(self.profile), nil
  repeat
    local sought, rows = table.concat(words or {}, " "), {}
    for _, row in ipairs(all) do
      local said = ("%s %s"):format(row.name, row.text or ""):lower():gsub(",", "")
      rows[#rows + 1] = said:find(sought, 1, true) and row or nil
    end
    if not rows[1] then self.screen:tell("You have met nothing that says " .. Screen.quote(sought)) end
    words = self.screen:show("Compendium\nWhat you have met, and how often you played or cleared it.",
      rows[1] and rows or all, "Type a word to look for it. Enter goes back, q quits.")
  until Screen.is_back(words)
end

---@param list table[]
---@param matches fun(entry: table): any
---@return integer
local function count(list, matches)
  local total = 0
  for _, entry in ipairs(list) do total = total + (matches(entry) and 1 or 0) end
  return total
end

---The menu's rows, each with the method that it opens.
---@return table[]
function Menu:rows()
  local profile = self.profile
  local latest, feats, history = progress.runs(profile:unfinished())[1], profile:feats(), profile:history()
  local affordable = count(profile:unlocks(), function(unlock) return unlock.action == "buy" and unlock.legal end)
  local earned = count(feats, function(feat) return feat.earned end)
  local won = count(history, function(entry) return entry.status == "won" end)
  local today, best, compendium = profile:daily(), profile:statistics().best_score, profile:compendium()
  local met = count(compendium, function(entry) return entry.met end)
  return {
    { open = Menu.new_run, name = "New run", text = #history == 0 and not latest and "Start here." or "" },
    { open = Menu.resume, name = "Resume", text = latest and ("%s. %s"):format(latest.name, latest.text) },
    {
      open = Menu.shop,
      name = "Destiny and shop",
      text = affordable > 0 and ("You can afford %s."):format(english.count(affordable, "unlock")) or "",
    },
    { open = Menu.feats, name = "Feats", text = ("%d of %d earned."):format(earned, #feats) },
    { open = Menu.history, name = "History", text = ("%s, %d won."):format(english.count(#history, "run"), won) },
    { open = Menu.explain, name = "How to play" },
    { open = Menu.daily, name = "Daily run", text = today and standings.daily(today) },
    { open = Menu.statistics, name = "Statistics", text = best and ("Your best score is %d."):format(best) },
    { open = Menu.compendium, name = "Compendium", text = ("%d of %d met."):format(met, #compendium) },
  }
end

function Menu:loop()
  while true do
    local rows = self:rows()
    local title = ("%s\n\nWelcome to Tyche. %s"):format(BANNER, progress.standing(self.profile))
    local row = rows[self.screen:choose(title, rows, "Type a number and press Enter. q quits.")]
    if row then row.open(self) end
  end
end

---Runs the game until the player quits or the input ends.
---@param profile tyche.Profile
---@param seed? integer for every new run
return function(profile, seed)
  local _, stop = pcall(Menu.loop, setmetatable({ screen = Screen.new(), profile = profile, seed = seed }, Menu))
  if stop ~= Screen.QUIT then error(stop, 0) end
  print(#profile:unfinished() > 0 and "Your run is saved. To go on: tyche play, then 2." or "Until next time.")
end
