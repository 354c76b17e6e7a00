-- Threads that help with one subject. A game's scripts belong to one thread, so each loads the game again.

local json = require "tyche.json"
local key_of = require "tyche.expert.key"

local helpers = {}

---Each calls `require(module).help(threads, game, course, task)`, and replies with what that gives, as JSON.
---@param count integer
---@param module string
---@param game tyche.Game
---@param course tyche.Course
---@param task? table plain data
---@return tyche.Threads
function helpers.start(count, module, game, course, task)
  local options = game.options
  local message = json.encode {
    module = module, course = course, task = task, key = key_of(game, course),
    mods = { table.unpack(options) }, base = options.base, installed = options.installed, settings = options.settings,
  }
  return require("tyche.native.threads").start(count, "tyche.helper_main", message, package.path, package.cpath)
end

return helpers
