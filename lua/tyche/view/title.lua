-- What a game is called, and which parts of the game between runs it has.

local message = require "tyche.message"
local names = require "tyche.view.names"

---@class tyche.view.Title
---@field title tyche.Text
---@field is_own boolean whether `tyche.game` has named it
---@field tagline? tyche.Text
---@field rules? tyche.Text its own rules page
---@field theme { color: string?, icon: string?, image: string?, music: string? }
---@field unlocks boolean
---@field ladders boolean
---@field feats boolean
---@field daily boolean

-- Lists ask for it once a row, and working it out reads every unlock and feat.
local known = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@return tyche.view.Title title which callers share, and must not change
return function(game)
  if known[game] then return known[game] end
  local about, sections = game:about(), {}
  for index, section in ipairs(about.rules) do
    local heading = section.title and message.mark("heading", nil, message.authored(section.title))
    sections[index] = message.lines { heading or "", message.authored(section.text) }
  end
  known[game] = {
    title = about.id and message.authored(about.title) or about.title, is_own = about.id ~= nil,
    tagline = names.authored(about.tagline), rules = sections[1] and message.join(sections, "\n\n"),
    theme = about.theme,
    unlocks = about.unlocks, ladders = about.ladders, feats = about.feats, daily = about.daily_runs,
  }
  return known[game]
end
