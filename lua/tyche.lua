-- `require "tyche"`: loading mods gives a game, and a game gives runs. docs/lua-api.md is the manual.

require "tyche.modules"

local Game = require "tyche.game"
local compile = require "tyche.host.content.compile"
local diagnostic = require "tyche.diagnostic"
local installed = require "tyche.loader.installed"
local language = require "tyche.language"
local lint = require "tyche.lint"
local misuse = require "tyche.host.misuse"
local native = require "tyche.native"
local patch_conflicts = require "tyche.host.content.conflicts"
local plan = require "tyche.loader.plan"
local seeds = require "tyche.host.position.seeds"
local settings = require "tyche.host.content.settings"

local LOAD_OPTIONS = { base = "boolean", installed = "boolean", settings = "table", lang = "string" }

local tyche = { version = native.version, constants = native.constants, seed = seeds.typed }

---@param diagnostics tyche.Diagnostic[]
---@return string[]
local function formatted(diagnostics)
  local lines = {}
  for index, found in ipairs(diagnostics) do lines[index] = diagnostic.format(found) end
  return lines
end

---Loads mods. It gives every fault and warning, and no game if there is a fault.
---@param options? tyche.LoadOptions|string the options, or the path of one mod
---@return tyche.Game? game
---@return tyche.Diagnostic[] diagnostics
function tyche.try_load(options)
  if options == tyche then misuse.raise("tyche.load", "call it with a dot, as in tyche.load { ... }") end
  if type(options) == "string" then options = { options } end
  options = misuse.fields("tyche.load", options or {}, LOAD_OPTIONS, "string")
  local planned, diagnostics = plan(options)
  local handle, mods, words = compile(planned, diagnostics, settings.chosen(options))
  if not handle and options.installed then installed.advise(diagnostics) end
  if not handle then return nil, diagnostics end
  local spoken, faults = language.new(mods, words, options.lang or "en")
  if not spoken then return nil, table.move(faults, 1, #faults, #diagnostics + 1, diagnostics) end
  local game = Game.new(handle, mods, options, spoken)
  for _, warnings in ipairs { patch_conflicts(game), lint(game) } do
    table.move(warnings, 1, #warnings, #diagnostics + 1, diagnostics)
  end
  game.warnings = formatted(diagnostics)
  return game, diagnostics
end

---Loads mods, or raises with every diagnostic.
---@param options? tyche.LoadOptions|string the options, or the path of one mod
---@return tyche.Game
function tyche.load(options)
  local game, diagnostics = tyche.try_load(options)
  return game or error(table.concat(formatted(diagnostics), "\n"), 0)
end

return tyche
