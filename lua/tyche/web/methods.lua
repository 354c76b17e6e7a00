-- The methods that the page's server has beside the protocol's: for the browser's storage, and for the studio.

local Seat = require "tyche.protocol.seat"
local faults = require "tyche.protocol.faults"
local identity = require "tyche.protocol.identity"
local message = require "tyche.message"
local practice = require "tyche.web.practice"
local schema = require "tyche.profile.schema"
local schemas = require "tyche.protocol.schemas"

schemas.include { "tyche.web.shapes", "tyche.web.studio.complete", "tyche.protocol.identity" }

local GAME, FOLDER = "game string a game's handle", "folder string"
local STUDIO, STARTS = "tyche.web.studio", "tyche.web.studio.starts"

-- The page fills in a message's parts itself, so each stands for its own name.
local BLANKS = setmetatable({}, { __index = function(_, name) return "{" .. name .. "}" end })

---A method that is a module's function of the same name, and takes its parameters in order.
---@param name string
---@param module string which is loaded only when it is called
---@param result string
---@param ... string
---@return tyche.Method
local function forwarded(name, module, result, ...)
  local own, fields = name:match("%.(.*)"), { ... }
  return {
    name = name, summary = ("See %s in %s."):format(own, module), params = fields, result = result,
    call = function(params)
      local given = {}
      for index, field in ipairs(fields) do given[index] = params[field:match("[%w_]+")] end
      local value = require(module)[own](table.unpack(given, 1, #fields))
      return value == nil or value
    end,
  }
end

---@type tyche.Method[]
return {
  forwarded("page.games", "tyche.loader.shipped", "{ id: string, name: string }[]"),
  {
    name = "game.messages", summary = "Put the page's own messages into the game's language.", result = "string[]",
    params = { GAME, "messages string[][] each as its English, and any context" },
    call = function(params)
      local translated = {}
      for index, asked in ipairs(params.messages) do
        translated[index] = message.text(message.say_in(asked[2], asked[1], BLANKS), params.game.game.language)
      end
      return translated
    end,
  },
  {
    name = "game.identity", summary = "Say which game this is.", params = { GAME }, result = "Identity",
    call = function(params) return identity.of(params.game.game, params.game.main) end,
  },
  {
    name = "game.kinship", summary = "Say whether another game is a version of this one.", result = "Kinship",
    params = { GAME, "other Identity" },
    call = function(params) return identity.kinship(params.game.game, params.other) end,
  },
  {
    name = "game.fits", summary = "Say whether a profile that names no game may be this one's. A damaged one may.",
    params = { GAME, "path string" }, result = "boolean",
    call = function(params)
      local database <close> = schema.open(params.path)
      local runs = database and database:read(function() return database:rows("SELECT DISTINCT world FROM runs") end)
      return identity.fits(params.game.game, params.game.main, runs or {})
    end,
  },
  {
    name = "game.practice", summary = "Begin a run for the studio's table.", opens = true, result = "Update",
    params = {
      GAME, "world? string", "seed? string", "hero? string", "rung? integer",
      "run? string one of another game, to play again under this one's rules",
    },
    call = function(params, holdings)
      local game = params.game.game
      local run, remark = practice.carry_on(game, params.run and params.run.run)
      return Seat.open(holdings, params.game, run or faults.accept(practice.begin(game, params))):update { remark }
    end,
  },
  {
    name = "game.templates", summary = "List what the studio can put in hand.", params = { GAME },
    result = "{ id: string, name: tyche.Text }[]",
    call = function(params) return practice.templates(params.game.game) end,
  },
  {
    name = "studio.inspect", summary = "Load a mod, and give its faults and its cards.", result = "Report",
    params = { FOLDER, "base boolean" },
    call = function(params)
      local report, game = require(STUDIO).inspect(params.folder, params.base)
      -- As a parameter, it says how the result is worded.
      params.game = game and { game = game, spans = true }
      return report
    end,
  },
  forwarded("studio.open", STUDIO, "true", FOLDER),
  forwarded("studio.complete", STUDIO, "Completions", "before string", "path string"),
  forwarded("studio.is_left_out", STUDIO, "boolean", "path string"),
  forwarded("studio.pack", STUDIO, "string", FOLDER, "path string", "held string[]"),
  forwarded("studio.list", STARTS, "Starts"),
  forwarded("studio.scaffold", STARTS, "string", FOLDER, "id string", "kind? string"),
  forwarded("studio.recipe", STARTS, "string", FOLDER, "id string", "number integer"),
  forwarded("studio.copy", STARTS, "string", FOLDER, "path string"),
}
