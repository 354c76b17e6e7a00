-- The options that several commands share.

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

---Adds --mod, --no-base and --set, which `load_game` reads.
---@param parser table an argparse parser or command
function options.add_mods(parser)
  parser:option("--mod", "Also load the mod at PATH. May be repeated."):argname("PATH"):count("*")
  parser:flag("--no-base", "Leave out the base game.")
  parser:option("--set", "Give a mod's setting this value. May be repeated."):argname("ID=VALUE"):count("*")
    :convert(options.assignment)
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
  return { base = not args.no_base, installed = true, settings = options.settings(args), table.unpack(args.mod or {}) }
end

---Loads those mods and prints their warnings. Raises their errors.
---@param args { mod: string[]?, no_base: boolean? }
---@param load? tyche.LoadOptions in place of what the arguments ask for
---@return tyche.Game
function options.load_game(args, load)
  local game = require("tyche").load(load or options.load_options(args))
  for _, warning in ipairs(game.warnings) do io.stderr:write(text.sanitise(warning), "\n") end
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
  local _, fault = require("tyche.host.ladders").climbed(game, { world = world, rung = rung })
  return fault and error(fault, 0) or rung
end

return options
