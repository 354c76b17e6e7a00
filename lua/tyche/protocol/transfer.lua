-- Moving a profile as text, which says whose it is.

local faults = require "tyche.protocol.faults"
local identity = require "tyche.protocol.identity"
local message = require "tyche.message"
local stored = require "tyche.profile.transfer"
local text = require "tyche.ui.text"

local say, plural = message.say, message.plural

local transfer = {}

---@param profile tyche.Profile
---@param main string? the id of the game's own mod
---@return string? text
---@return string? reason
function transfer.export(profile, main)
  local whose = main and identity.of(profile.game, main)
  return profile.database:read(function() return stored.export(profile.database, whose) end)
end

---@param game tyche.Game
---@param main string?
---@param file table a decoded export
---@return tyche.Text? reason
local function why_foreign(game, main, file)
  local refusal = say "This is the profile of another game, so nothing was imported. Import it in that game."
  if not file.game then return not identity.fits(game, main, file.runs) and refusal or nil end
  local kinship = (main or file.game.id) == file.game.id and identity.kinship(game, file.game)
  if kinship == "same" or kinship == "alike" then return nil end
  return say('This is the profile of another game ("{game}"), so nothing was imported. Import it in that game.',
    { game = text.line(file.game.name) })
end

---@param profile tyche.Profile
---@param main string?
---@param exported string
---@param replace boolean?
---@return tyche.Text news
function transfer.import(profile, main, exported, replace)
  local foreign, database = why_foreign(profile.game, main, faults.accept(stored.decode(exported))), profile.database
  if foreign then faults.raise("refused", foreign) end
  local in_use = database:read(function()
    return not stored.is_empty(database) or database:value("SELECT 1 FROM met")
  end)
  if in_use and not replace then faults.raise("in_use", "this profile is in use; export it, and then give replace") end
  faults.accept(profile:import(exported, { replace = replace }))
  return plural("The profile is imported, with {count} finished [run].",
    "The profile is imported, with {count} finished [runs].", { count = profile:statistics().runs })
end

return transfer
