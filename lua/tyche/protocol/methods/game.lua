-- The methods of a game: a set of loaded mods.

local about_of = require "tyche.protocol.about"
local diagnostic = require "tyche.diagnostic"
local faces = require "tyche.view.faces"
local faults = require "tyche.protocol.faults"
local help = require "tyche.view.help"
local identity = require "tyche.protocol.identity"
local language = require "tyche.language"
local message = require "tyche.message"
local tyche = require "tyche"
local unlocks = require "tyche.view.unlocks"

local GAME = "game string a game's handle"
local LANGUAGES = "string[] codes such as de or pt_BR; the first that the game has is taken, or else English"

---@param game tyche.Game
---@param languages string[]
local function speak(game, languages)
  local switched, fault = pcall(language.switch, game, languages)
  if not switched then faults.raise("mods", fault --[[@as string]]) end
end

---@param diagnostics tyche.Diagnostic[]
local function refuse_mods(diagnostics)
  local lines, listed = {}, {}
  for index, found in ipairs(diagnostics) do
    lines[index] = diagnostic.format(found)
    listed[index] = { severity = found.severity, file = found.file, line = found.line, message = found.message }
  end
  faults.raise("mods", table.concat(lines, "\n"), { diagnostics = listed })
end

---@type tyche.Method[]
return {
  {
    name = "game.load", summary = "Load mods.", opens = true, result = "Loaded",
    params = {
      "mods? string[] their paths", "base? boolean false leaves out the base game",
      "installed? boolean true adds the player's installed mods",
      "settings? table<string, string|integer|boolean> values for the mods' settings", "languages? " .. LANGUAGES,
      "spans? boolean true sends a text that has marks as a list of spans",
      "main? string the id of the mod that is the game itself, which gives it its title and names its exports",
    },
    call = function(params, holdings)
      local options = { base = params.base, installed = params.installed, settings = params.settings }
      for index, path in ipairs(params.mods or {}) do options[index] = path end
      local game, diagnostics = tyche.try_load(options)
      if not game then return refuse_mods(diagnostics) end
      local main = params.main
      if main and not identity.of(game, main) then faults.raise("params", "main is no loaded mod's id") end
      if params.languages then speak(game, params.languages) end
      -- As a parameter, it says which language the result is in.
      params.game = holdings:open("game", { game = game, spans = params.spans, main = main })
      return { game = params.game.name, mods = game.mods, warnings = game.warnings, about = about_of(game, main) }
    end,
  },
  {
    name = "game.language", summary = "Put all later text of a game and its runs into another language.",
    params = { GAME, "languages " .. LANGUAGES }, result = "About",
    call = function(params)
      speak(params.game.game, params.languages)
      return about_of(params.game.game, params.game.main)
    end,
  },
  {
    name = "game.worlds", summary = "List the worlds.", params = { GAME }, result = "Entry[]",
    call = function(params)
      local game, worlds = params.game.game, {}
      for index, id in ipairs(game:ids("world")) do worlds[index] = unlocks.world(game, id) end
      return worlds
    end,
  },
  {
    name = "game.heroes", summary = "List a world's heroes, with their decks.", params = { GAME, "world string" },
    result = "Hero[] empty if it has only the plain hero",
    call = function(params)
      return unlocks.heroes(params.game.game, faults.known(params.game.game, "world", params.world))
    end,
  },
  {
    name = "game.card", summary = "Show a card, hazard, foe or hero as it is printed.",
    params = { GAME, "template string its id" }, result = "Face",
    call = function(params)
      return faces.printed(params.game.game, faults.known(params.game.game, "template", params.template))
    end,
  },
  {
    name = "game.rules", summary = "Give the rules page and the glossary.",
    params = { GAME, "run? string a run's handle, for only the rules that it uses" }, result = "Section[]",
    call = function(params)
      local game, run = params.game.game, params.run and params.run.run
      if run and run.game ~= game then faults.raise("params", "that run is of another game") end
      local sections = { { title = message.say "Rules", paragraphs = help.rules(game, run) } }
      for _, entry in ipairs(help.words(game, run)) do
        if not message.same(entry.section, sections[#sections].title) then
          table.insert(sections, { title = entry.section, terms = {} })
        end
        table.insert(sections[#sections].terms, entry)
      end
      return sections
    end,
  },
  {
    name = "game.close", summary = "Close a game, with its profiles, runs and replays.", params = { GAME },
    result = "true",
    call = function(params, holdings) return holdings:close(params.game) or true end,
  },
}
