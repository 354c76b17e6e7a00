-- Where each thread that helps the expert begins. See expert/helpers.lua.

local json = require "tyche.json"
local key_of = require "tyche.expert.key"
local tyche = require "tyche"

---A mod's files may have changed since the game was loaded. The work is then left to the first thread.
---@param threads tyche.Threads
---@param message string
---@return string reply
return function(threads, message)
  local job = json.decode(message)
  local game = tyche.try_load {
    base = job.base, installed = job.installed, settings = job.settings, table.unpack(job.mods),
  }
  local same = game and key_of(game, job.course) == job.key
  return json.encode(same and require(job.module).help(threads, game, job.course, job.task) or {})
end
