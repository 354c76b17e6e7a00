local json = require "tyche.json"
local options = require "tyche.options"
local report = require "tyche.authoring.report"
local shell_line = require "tyche.shell_line"
local text = require "tyche.ui.text"

---What `tyche.load` takes. Installed mods are left out, so that the result is the same on every machine.
---@param args table
---@param extra? string
---@return tyche.LoadOptions
local function load_options(args, extra)
  local load = { base = not args.no_base, settings = options.settings(args) }
  return text.append(text.append(text.append(load, args.paths), args.mod), { extra })
end

---@param args table
---@return fun(id: string?, seed: integer?): string
local function command_of(args)
  local words = { arg[0], "check" }
  for _, path in ipairs(args.paths) do table.insert(words, { path = path }) end
  for _, path in ipairs(args.mod) do table.insert(words, { option = "--mod", value = path }) end
  for _, set in ipairs(args.set) do table.insert(words, { option = "--set", value = set.id .. "=" .. set.text }) end
  words[#words + 1] = args.no_base and "--no-base" or nil
  local start = shell_line(words)
  return function(id, seed)
    local rest = id and { "--only=" .. id, "--seed", seed, "--runs", 1, "--verbose" }
      or { "--seed", args.seed, args.runs and "--runs", args.runs }
    return start .. " " .. shell_line(rest)
  end
end

---@param args table
---@param game tyche.Game
---@return tyche.Check
local function exercise(args, game)
  local mods = {}
  for _, path in ipairs(args.paths) do mods[require("tyche.loader.find").at(path).id] = true end
  local subjects = require("tyche.authoring.check.subjects")(game, mods)
  local function tell(line) (args.json and io.stderr or io.stdout):write(line, "\n") end
  return require("tyche.authoring.check")(game, subjects, {
    seed = args.seed, runs = args.runs, only = args.only, command = command_of(args), tell = args.verbose and tell,
  })
end

---@param args table
---@return table result as --json prints it
local function check(args)
  local tyche = require "tyche"
  local loaded, diagnostics = tyche.try_load(load_options(args))
  local result = { diagnostics = diagnostics, exercised = json.object {}, games = 0, actions = 0 }
  if not loaded then return result end
  for _, path in ipairs(args.paths) do
    local mod = require("tyche.loader.find").at(path)
    text.append(diagnostics, require("tyche.authoring.check.inexact_math")(mod))
    text.append(diagnostics, require("tyche.language").check(mod))
  end
  -- The practice mod joins in a second load, so that it has no part in what the first one reports.
  local staged, faults = tyche.try_load(load_options(args, require("tyche.authoring.check.props").path))
  if not staged then
    table.insert(diagnostics, require("tyche.diagnostic").warning(args.paths[1], nil,
      "no game was played, because the practice cards could not be added: " .. faults[#faults].message))
    return result
  end
  local played = exercise(args, staged)
  if args.only and played.games == 0 then
    error(('these mods define or patch no card, hazard, power, scene, unlock, world or ladder "%s"')
      :format(args.only), 0)
  end
  result.exercised, result.games, result.actions = json.object(played.exercised), played.games, played.actions
  text.append(diagnostics, played.findings)
  return result
end

---@param result table
---@return string
local function summary(result)
  local english, parts = require "tyche.text.english", {}
  for _, kind in ipairs(require("tyche.sorted_keys")(result.exercised)) do
    local count = result.exercised[kind]
    parts[#parts + 1] = kind == "hero" and count > 1 and count .. " heroes" or english.count(count, kind)
  end
  local tally = ("%s, %s."):format(english.count(result.errors, "error"), english.count(result.warnings, "warning"))
  if result.games == 0 then return tally end
  return ("Exercised %s in %s.\n%s"):format(parts[1] and english.list(parts) or "nothing fully",
    english.count(result.games, "game"), tally)
end

---@type tyche.Command
return {
  summary = "Load and lint mods, and play random games with all that they define.",

  configure = function(parser)
    parser:argument("paths", "The mods to check."):argname("PATH"):args("+")
    options.add_mods(parser)
    options.add_json(parser)
    parser:option("--only", "Play only the games of this card, foe, counter, scene, world or the like."):argname("ID")
    parser:option("--seed", "The seed of the first game of each.", "1"):argname("N")
      :convert(options.integer("--seed", 0, 0xffffffff))
    parser:option("--runs", "Games for each. By default, as many as it takes to run all its hooks."):argname("N")
      :convert(options.integer("--runs", 1, 1000000))
    parser:flag("--verbose", "Tell each game, action by action.")
  end,

  run = function(args)
    -- Each game is garbage at once, while the subjects stay. On a large mod this halves the time.
    collectgarbage("generational")
    local result = check(args)
    result.errors = report.count(result.diagnostics, "error")
    result.warnings = report.count(result.diagnostics, "warning")
    result.ok = result.errors == 0
    if not args.json then report.print(result.diagnostics) end
    print(args.json and json.encode(result, { indent = true }) or summary(result))
    return result.ok and 0 or 1
  end,
}
