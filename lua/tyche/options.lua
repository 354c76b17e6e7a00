-- The options that several commands share.

local codes = require "tyche.language.codes"
local text = require "tyche.ui.text"

local options = {}

---An argparse converter for ID=VALUE.
---@param word string
---@return { id: string, text: string }?
---@return string? reason
function options.assignment(word)
  local id, value = word:match("^%s*([^=%s]+)%s*=%s*(.-)%s*$")
  if id then return { id = id, text = value } end
  return nil, ("write a setting as ID=VALUE, as in boss=14, not '%s'"):format(word)
end

---What `tyche.load` takes as `settings`, from --set. Of two values for one id, the later counts.
---@param args { set: { id: string, text: string }[]? }
---@return table<string, string>
function options.settings(args)
  local values = {}
  for _, assignment in ipairs(args.set or {}) do values[assignment.id] = assignment.text end
  return values
end

---The ids of the games that come with Tyche, as one text.
---@return string
function options.shipped_games()
  local ids = {}
  for index, game in ipairs(require("tyche.loader.shipped").games()) do ids[index] = game.id end
  return table.concat(ids, ", ")
end

---An argparse converter from the id of a game to its path. An installed one comes before one that Tyche ships.
---@param id string
---@return string? path
---@return string? reason
function options.game(id)
  local installed = require "tyche.loader.installed"
  for _, mod in ipairs(installed.all()) do
    if mod.id == id and not installed.is_set_aside(mod) then return mod.path end
  end
  for _, game in ipairs(require("tyche.loader.shipped").games()) do
    if game.id == id then return game.path end
  end
  return nil, ("no game has the id '%s'; Tyche comes with %s, and tyche mods lists what is installed")
    :format(id, options.shipped_games())
end

---Adds --game, --mod, --no-base and --set, which `load_game` reads.
---@param parser table an argparse parser or command
function options.add_mods(parser)
  parser:option("--game", "Load the game with this id, shipped or installed."):argname("ID"):count("*"):target("mod")
    :convert(options.game)
  parser:option("--mod", "Also load the mod at PATH. May be repeated."):argname("PATH"):count("*")
  parser:flag("--no-base", "Leave out the base game.")
  parser:option("--set", "Give a mod's setting this value. May be repeated."):argname("ID=VALUE"):count("*")
    :convert(options.assignment)
end

---An argparse converter for a language code.
---@param word string
---@return string? code
---@return string? reason
function options.language(word)
  return codes.normal(word), ("--lang takes a code such as de or pt_BR, not '%s'"):format(word)
end

---Adds --lang, which `load_game` reads.
---@param parser table an argparse parser or command
---@param by_locale? boolean whether the locale decides, where it is not given
function options.add_language(parser, by_locale)
  parser:option("--lang", ("Show the game in this language, such as de or ja. (default: %s)")
    :format(by_locale and "the locale's" or "en")):argname("CODE"):convert(options.language)
end

---@param parser table an argparse parser or command
function options.add_json(parser)
  parser:flag("--json", "Print the result as JSON.")
end

---An argparse converter for whole numbers within a range.
---@param name string the option, for the error
---@param lowest integer
---@param highest integer
---@return fun(word: string): integer?, string?
function options.integer(name, lowest, highest)
  return function(word)
    local number = math.tointeger(tonumber(word))
    if number and number >= lowest and number <= highest then return number end
    return nil, ("%s takes a whole number from %d to %d, not '%s'"):format(name, lowest, highest, word)
  end
end

---What `tyche.load` takes to load the mods that the arguments ask for, with the installed ones.
---@param args table as `add_mods` reads them
---@return table
function options.load_options(args)
  return {
    base = not args.no_base, installed = true, settings = options.settings(args), lang = args.lang,
    table.unpack(args.mod or {}),
  }
end

---Loads those mods and prints their warnings. Raises their errors.
---@param args { mod: string[]?, no_base: boolean? }
---@param load? tyche.LoadOptions in place of what the arguments ask for
---@return tyche.Game
function options.load_game(args, load)
  local game = require("tyche").load(load or options.load_options(args))
  for _, warning in ipairs(game.warnings) do io.stderr:write(text.sanitise(warning), "\n") end
  local wanted = game.options.lang
  if wanted and not require("tyche.language").best(game.mods, { wanted }) then
    local known = {}
    for index, listed in ipairs(game:languages()) do known[index] = listed.code end
    error(("nothing is translated into '%s'; choose one of %s"):format(wanted, table.concat(known, ", ")), 0)
  end
  return game
end

---The same for a player, in the locale's language unless the arguments name one. The terminal then speaks it.
---@param args table
---@return tyche.Game
function options.load_for_player(args)
  local game = options.load_game(args)
  if not args.lang then require("tyche.language").switch(game, codes.of_locale()) end
  require("tyche.ui.wording").use(game)
  return game
end

---An argparse converter, for a seed that may be typed as words.
---@param word string
---@return integer? seed
---@return string? reason
function options.seed(word)
  local seed, reason = require("tyche").seed(word)
  return seed, reason and ("--seed cannot be '%s': %s"):format(word, reason)
end

---@param parser table
function options.add_rung(parser)
  parser:option("--rung", "Play on this rung of the world's ladder. (default: 0, the plain world)")
    :argname("N"):convert(options.integer("--rung", 0, 100))
end

---Raises unless the world has that rung.
---@param game tyche.Game
---@param world string
---@param rung integer?
---@return integer? rung
function options.check_rung(game, world, rung)
  local _, fault = require("tyche.host.content.ladders").climbed(game, { world = world, rung = rung })
  return fault and error(fault, 0) or rung
end

return options
