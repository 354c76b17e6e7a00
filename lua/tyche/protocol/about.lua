-- What a title screen says of its game, and the languages that it can say it in.

local codes = require "tyche.language.codes"
local looks = require "tyche.view.looks"
local message = require "tyche.message"
local title_of = require "tyche.view.title"

local say = message.say

---A game that gives no title is called after its mod, or else it is the base game with some mods.
---@param game tyche.Game
---@param main? string the id of the mod that is the game itself
---@return tyche.Text title
---@return tyche.Text? tagline
local function untitled(game, main)
  local added, own = {}, game.mods[1]
  for _, mod in ipairs(game.mods) do
    added[#added + 1], own = mod.id ~= "base" and message.authored(mod.name) or nil, mod.id == main and mod or own
  end
  if own and game.mods[1].id ~= "base" then return message.capital(message.authored(own.name)) end
  if added[1] then return "Tyche", say("with {mods}", { mods = message.list(added) }) end
  return "Tyche", say "Your troubles are dealt into your [hand]"
end

---What a theme leaves out is as the first world has it.
---@param game tyche.Game
---@param theme table
---@return tyche.Look?
local function look_of(game, theme)
  local world = game:ids("world")[1]
  if not (world and next(theme)) then return nil end
  local look = looks.of(game, "world", world)
  return {
    icon = theme.icon or look.icon, spare = look.spare, color = theme.color or look.color,
    image = looks.path(game, theme.image), music = looks.path(game, theme.music),
  }
end

---Of the listed languages, the one that the game is in: "de" for de_AT.
---@param game tyche.Game
---@return string
local function listed_code(game)
  local spoken, nearest = game.language.code, nil
  for _, listed in ipairs(game:languages()) do
    if listed.code == spoken then return spoken end
    nearest = nearest or codes.primary(listed.code) == codes.primary(spoken) and listed.code
  end
  return nearest or spoken
end

---@param game tyche.Game
---@param main? string the id of the mod that is the game itself
---@return table
return function(game, main)
  local given = title_of(game)
  local about = {
    title = given.title, tagline = given.tagline, look = look_of(game, given.theme),
    language = listed_code(game), languages = game:languages(),
    has = { unlocks = given.unlocks, feats = given.feats },
  }
  if not given.is_own then about.title, about.tagline = untitled(game, main) end
  return about
end
