-- The main menu of `tyche play`, and the way from it into a run and back.

local Screen = require "tyche.play.screen"
local departure = require "tyche.play.departure"
local ending = require "tyche.play.ending"
local fold_case = require "tyche.fold_case"
local message = require "tyche.message"
local progress = require "tyche.view.progress"
local progress_bar = require "tyche.simulator.progress"
local reference = require "tyche.ui.reference"
local refusals = require "tyche.view.refusals"
local rows_of = require "tyche.ui.rows"
local run_screen = require "tyche.play.run_screen"
local shipped = require "tyche.loader.shipped"
local shop = require "tyche.play.shop"
local standings = require "tyche.view.standings"
local title_of = require "tyche.view.title"
local unlocks = require "tyche.view.unlocks"
local wording = require "tyche.ui.wording"

local say, say_in, plural = message.say, message.say_in, message.plural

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

local DAILY = message.sentences {
  say "It is the same for everyone, and it can be won. You may try it again.",
  say "The first in each [world] takes a while to find.",
}

function Menu:explain()
  self.screen:show(Screen.paragraphs(say "How to play", reference.rules(self.profile.game)))
end

---@param options { world: string, hero: string?, rung: integer?, seed: integer?, daily: string? }
---@return tyche.ProfileRun?
function Menu:begin(options)
  local run, reason
  if options.daily then
    local bar <close> = progress_bar(1)
    local function show(share) return bar.learning(wording.line(say "finding a [run] that can be won"), share) end
    run, reason = self.profile:new_daily { date = options.daily, on_progress = show }
  else
    run, reason = self.profile:new_run {
      world = options.world, hero = options.hero, rung = options.rung, seed = options.seed or self.seed,
    }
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
    run = self:begin {
      world = last.world, hero = run.options.hero, rung = last.rung + (climbs and 1 or 0),
      daily = not climbs and last.daily or nil,
    }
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
  local introduction = Screen.paragraphs(message.capital(say("the [daily run] of {date}", { date = today.date })),
    message.sentences { standings.daily(self.profile.game, today), DAILY }, say "Begin it?")
  if self.screen:confirm(introduction) then self:play(self:set_out { daily = today.date }) end
end

---@param entry table an unfinished run
---@param reason string why it cannot be resumed
function Menu:offer_to_delete(entry, reason)
  local question = Screen.paragraphs(say "This [run] cannot go on", refusals.verbatim(reason),
    say "It is kept until it can. Delete it instead?")
  if not self.screen:confirm(question) then return end
  local deleted, why_not = self.profile:abandon(entry.id)
  self.screen:tell(deleted and say "The [run] is deleted." or why_not --[[@as string]])
end

function Menu:resume()
  local unfinished = self.profile:unfinished()
  if #unfinished == 0 then return self.screen:tell(say "No [run] is waiting. Type 1 to begin one.") end
  local rows = progress.runs(self.profile.game, unfinished)
  local entry = unfinished[#unfinished == 1 and 1 or self.screen:choose(say "Resume which [run]?", rows)]
  if entry then self:take_up(entry) end
end

---@param entry tyche.RunEntry
function Menu:take_up(entry)
  local run, warnings = self.profile:resume(entry.id)
  if not run then return self:offer_to_delete(entry, warnings --[[@as string]]) end
  if #warnings > 0 then
    self.screen:show(Screen.paragraphs(say "The rules have changed", refusals.remarks(warnings --[[@as table]])))
  end
  self:play(run)
end

function Menu:shop()
  shop(self.screen, self.profile)
end

function Menu:feats()
  local rows = progress.feats(self.profile) --[=[@as tyche.Row[]]=]
  local pay = title_of(self.profile.game).unlocks and say "Each pays its [Fragments] once, when a [run] ends." or nil
  for _, row in ipairs(rows) do row.style = "green" end
  self.screen:show(message.lines { say "[Feats]", pay }, rows)
end

function Menu:history()
  local rows, newest_first = progress.runs(self.profile.game, self.profile:history()) --[=[@as tyche.Row[]]=], {}
  for index = #rows, 1, -1 do newest_first[#newest_first + 1], rows[index].label = rows[index], rows[index].id end
  local advice = #rows == 0 and say "No [run] is finished yet."
    or say("{command} shows one [turn] by [turn].", { command = "`tyche replay --run N`" })
  self.screen:show(message.lines { say "History", advice }, newest_first)
end

function Menu:statistics()
  self.screen:show(say "Statistics", standings.statistics(self.profile))
end

function Menu:compendium()
  local all, words = rows_of.compendium(self.profile), nil
  local title = message.lines { say "Compendium", say "What you have met, and how often you played or cleared it." }
  repeat
    local sought, rows = fold_case(table.concat(words or {}, " ")), {}
    for _, row in ipairs(all) do
      local said = fold_case(wording.line(message.join({ row.name, row.text }, " "))):gsub(",", "")
      rows[#rows + 1] = said:find(sought, 1, true) and row or nil
    end
    local word = Screen.quote(sought)
    if not rows[1] then self.screen:tell(say("You have met nothing that says {word}.", { word = word })) end
    local keys = say "Type a word to look for it. Enter goes back, q quits."
    words = self.screen:show(title, rows[1] and rows or all, keys)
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

---The rows of what the game has, each with the method that it opens. The base game also offers the other games.
---@return table[]
function Menu:rows()
  local profile, game, rows = self.profile, self.profile.game, {}
  local function add(is_shown, open, name, text)
    rows[#rows + 1] = is_shown and { open = open, name = name, text = text or nil } or nil
  end
  local has, latest, feats = title_of(game), progress.runs(game, profile:unfinished())[1], profile:feats()
  local totals, today, compendium = profile:statistics(), has.daily and profile:daily(), profile:compendium()
  local affordable = count(profile:unlocks(), function(unlock) return unlock.action == "buy" and unlock.legal end)
  local earned = count(feats, function(feat) return feat.earned end)
  local met = count(compendium, function(entry) return entry.met end)
  add(true, Menu.new_run, say "New [run]", totals.runs == 0 and not latest and say "Start here.")
  add(true, Menu.resume, say_in("menu", "Resume"),
    latest and message.sentences { message.sentence(latest.name), latest.text })
  add(has.unlocks, Menu.shop, say "[Destiny] and shop", affordable > 0
    and plural("You can afford {count} [unlock].", "You can afford {count} [unlocks].", { count = affordable }))
  add(has.feats, Menu.feats, say "[Feats]", say("{earned} of {total} earned.", { earned = earned, total = #feats }))
  add(true, Menu.history, say "History", totals.runs > 0 and message.sentence(unlocks.record(totals)))
  add(true, Menu.explain, say "How to play")
  add(has.daily, Menu.daily, say "[Daily run]", today and standings.daily(game, today))
  add(true, Menu.statistics, say "Statistics",
    totals.best_score and say("Best score {score}.", { score = totals.best_score }))
  add(true, Menu.compendium, say "Compendium",
    message.sentence(say("{met} of {total} met", { met = met, total = #compendium })))
  for _, other in ipairs(not has.is_own and game.mods[1].id == "base" and shipped.games() or {}) do
    rows[#rows + 1] = { section = say "Other games", game = other.id, name = other.name, text = other.pitch }
  end
  return rows
end

---@return string id of another game, once the player chooses one
function Menu:loop()
  local game = title_of(self.profile.game)
  while true do
    local rows, standing = self:rows(), game.unlocks and unlocks.standing(self.profile) or nil
    local welcome = game.tagline or say("Welcome to {title}.", { title = game.title })
    local title = Screen.paragraphs(game.is_own and game.title or BANNER, message.sentences { welcome, standing })
    local row = rows[self.screen:choose(title, rows, say "Type a number and press Enter. q quits.")]
    if row and row.game then return row.game end
    if row then row.open(self) end
  end
end

---Runs the game until the player quits, the input ends or another game is chosen.
---@param profile tyche.Profile
---@param seed? integer for every new run
---@return string? id of that game
return function(profile, seed)
  wording.use(profile.game)
  local menu = setmetatable({ screen = Screen.new(), profile = profile, seed = seed }, Menu)
  local has_chosen, result = pcall(Menu.loop, menu)
  if has_chosen then return result end
  if result ~= Screen.QUIT then wording.accept(nil, result) end
  local is_waiting = #profile:unfinished() > 0
  local farewell = is_waiting and say "Your [run] is saved. To go on, play again and type 2." or say "Until next time."
  print(wording.line(farewell))
end
