-- The last screen of a run: how it went, what it earned and opened, its deck, and what to do next.

local Screen = require "tyche.play.screen"
local listing = require "tyche.ui.listing"
local progress = require "tyche.ui.progress"
local recap = require "tyche.ui.recap"
local reference = require "tyche.ui.reference"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local KEYS = "a play again  %sw another world  s shop  deck  Enter menu  q quit"
local CHOICES = {
  a = "again", again = "again", play = "again", w = "world", world = "world", s = "shop", shop = "shop",
}

---@param deck tyche.DeckEntry[]
---@return string title
---@return string prose
local function deck_in_words(deck)
  local places, count, lines = {}, 0, {}
  for _, entry in ipairs(deck) do
    places[entry.place] = places[entry.place] or {}
    table.insert(places[entry.place], entry.label .. (entry.copies > 1 and " x" .. entry.copies or ""))
    count = count + (entry.place == "deck" and entry.copies or 0)
  end
  for _, place in ipairs { "deck", "items", "exhausted" } do
    local title = place == "deck" and "" or reference.PLACES[place] .. ": "
    lines[#lines + 1] = places[place] and title .. table.concat(places[place], ", ") .. "."
  end
  return ("Your final deck (%d)"):format(count), table.concat(lines, " ")
end

---@param run tyche.ProfileRun
---@param last_move string
---@return tyche.Body
local function body_of(run, last_move)
  local won, told, prose, feats = assert(run:summary()).status == "won", recap.of(run), progress.summary(run)
  local sections = {
    { "What decided it", table.concat(told.decided, " ") },
    { "What has opened", progress.news(run) },
    { deck_in_words(told.deck) },
  }
  return function(width, height, page)
    local lines = text.append({ terminal.paint("bold", won and "Victory" or "Defeat") }, text.wrap(prose, width))
    for _, section in ipairs(sections) do
      if section[2] ~= "" then
        table.insert(lines, listing.rule(section[1], width))
        text.append(lines, text.wrap(section[2], width))
      end
    end
    text.append(lines, listing.draw(feats, width))
    if height - #lines > 2 then
      table.insert(lines, listing.rule("The last move", width))
      text.append(lines, text.abridge(last_move, width, height - #lines - 1))
    end
    return text.append(listing.page(lines, height - 1, page), { "" })
  end
end

---@param screen tyche.Screen
---@param run tyche.ProfileRun
---@param last_move string
---@return ("again"|"climb"|"world"|"shop")? next nil for the menu
return function(screen, run, last_move)
  local body, can_climb = body_of(run, last_move), assert(run:summary()).opened.rung
  while true do
    local words = screen:ask(body, KEYS:format(can_climb and "r next rung  " or ""))
    local choice = CHOICES[words[1]] or can_climb and words[1] == "r" and "climb" or nil
    if Screen.is_back(words) or words[1] == "m" or choice then return choice end
    if words[1] == "deck" or words[1] == "v" then
      screen:show("Your final deck", reference.deck(run))
    else
      screen:tell("The run is over. Type a to play again, or Enter for the menu")
    end
  end
end
