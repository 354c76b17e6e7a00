-- The games of their own that come with Tyche. `tyche play NAME` and the page offer them beside the base game.

local find = require "tyche.loader.find"
local message = require "tyche.message"
local paths = require "tyche.paths"

local shipped = {}

-- Each is a folder of mods/.
local GAMES = {
  { "overcloud", message.say "Fight your way up the sky in a balloon." },
  { "slackwater", message.say "Outdo a rival trading house in a tidal harbour." },
  { "touchpaper", message.say "Fire volleys of rockets for ever larger crowds." },
}

---@return { id: string, name: string, path: string, pitch: tyche.Text }[]
function shipped.games()
  local games = {}
  for index, game in ipairs(GAMES) do
    local id, pitch = table.unpack(game)
    local path = paths.examples() .. "/" .. id
    games[index] = { id = id, name = find.at(path).name or id, path = path, pitch = pitch }
  end
  return games
end

---The paths of the other mods that come with Tyche, which add to the base game and load together.
---@return string[]
function shipped.additions()
  local is_game, others = {}, {}
  for _, game in ipairs(shipped.games()) do is_game[game.path] = true end
  for _, path in ipairs(find.paths_in(paths.examples())) do others[#others + 1] = not is_game[path] and path or nil end
  return others
end

return shipped
