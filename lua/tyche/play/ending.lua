-- The last screen of a run: how it went, what it earned and opened, its deck, and what to do next.

local Screen = require "tyche.play.screen"
local listing = require "tyche.ui.listing"
local message = require "tyche.message"
local names = require "tyche.view.names"
local progress = require "tyche.view.progress"
local recap = require "tyche.view.recap"
local rows_of = require "tyche.ui.rows"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local title_of = require "tyche.view.title"
local wording = require "tyche.ui.wording"

local say, say_in = message.say, message.say_in

local CHOICES = { a = "again", again = "again", play = "again", w = "world", world = "world" }

---@param run tyche.ProfileRun
---@param told tyche.Recap
---@param last_move tyche.Text
---@return tyche.Body
local function body_of(run, told, last_move)
  local earned, deck = progress.summary(run), {}
  local title = assert(run:summary()).status == "won" and say "Victory" or say "Defeat"
  for index, group in ipairs(told.deck) do
    deck[index] = message.sentence(names.labelled(group.title, rows_of.summary(group.cards)))
  end
  local sections = {
    { say "What decided it", told.decided }, { say "What has opened", progress.news(run) },
    { say "Your final [deck]", deck },
  }
  return function(width, height, page)
    local lines = { terminal.paint("bold", wording.line(title)) }
    text.append(lines, text.wrap(wording.prose(message.lines(earned.lines)), width))
    for _, section in ipairs(sections) do
      if section[2][1] then
        table.insert(lines, listing.rule(section[1], width))
        text.append(lines, text.wrap(wording.line(message.sentences(section[2])), width))
      end
    end
    text.append(lines, listing.draw(earned.feats, width))
    text.append(lines, earned.closer and text.wrap(wording.line(earned.closer), width) or {})
    if height - #lines > 2 then
      table.insert(lines, listing.rule(say "The last move", width))
      text.append(lines, text.abridge(wording.line(last_move), width, height - #lines - 1))
    end
    return text.append(listing.page(lines, height - 1, page), { "" })
  end
end

---@param screen tyche.Screen
---@param run tyche.ProfileRun
---@param last_move tyche.Text
---@return ("again"|"climb"|"world"|"shop")? next nil for the menu
return function(screen, run, last_move)
  local told, has = recap.of(run), title_of(run.game)
  local body, can_climb = body_of(run, told, last_move), has.ladders and assert(run:summary()).opened.rung
  local keys = Screen.keys {
    { "a", say_in("key", "play again") }, { "r", can_climb and say_in("key", "next [rung]") or nil },
    { "w", say_in("key", "another [world]") }, { "s", has.unlocks and say_in("key", "shop") or nil },
    { "v", message.term "deck" }, { "m", say_in("key", "menu") }, { "q", say_in("key", "quit") },
  }
  while true do
    local words = screen:ask(body, keys)
    local choice = CHOICES[words[1]] or can_climb and words[1] == "r" and "climb"
      or has.unlocks and (words[1] == "s" or words[1] == "shop") and "shop" or nil
    if Screen.is_back(words) or words[1] == "m" or choice then return choice end
    if words[1] == "deck" or words[1] == "v" then
      screen:show(say "Your final [deck]", rows_of.of_groups(run.game, told.deck))
    else
      screen:tell(say "The [run] is over. Type a to play again, or Enter for the menu.")
    end
  end
end
