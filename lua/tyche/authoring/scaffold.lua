-- The files of a new mod.

local json = require "tyche.json"
local system = require "tyche.native.system"

local scaffold = {}

local MANIFEST = [[
---@type tyche.mod.Manifest
return {
  id = "$ID",
  name = "$NAME",
  version = "0.1.0",
  uid = "$UID", -- an exported game finds its saves by this, so never change it
}
]]

-- The whole games that a new mod can begin as. Each is a folder of starts/, as is the plain mod, `world`.
scaffold.GAMES = {
  { id = "climb", title = "A climb", description = "A hero fights up a branching map, with relics and a boss." },
  { id = "market", title = "A market game", description = "Buy from a changing supply, against the clock." },
  { id = "scoring", title = "A scoring game", description = "Hands of cards, and charms that act from left to right." },
}

---A folder beside this file, in a checkout and when installed.
---@param name string
---@return string
local function beside(name)
  local file = assert(package.searchpath("tyche.authoring.scaffold", package.path))
  return assert(system.realpath(file:match("^(.*/)") .. name))
end

---The folder of the definitions for editors.
---@return string
function scaffold.definitions()
  return beside "definitions"
end

---@return string
local function editor_settings()
  return json.encode({
    ["runtime.version"] = "Lua 5.4",
    ["runtime.builtin"] = { io = "disable", os = "disable", debug = "disable", coroutine = "disable" },
    ["workspace.library"] = { scaffold.definitions() },
    ["workspace.checkThirdParty"] = false,
  }, { indent = true }) .. "\n"
end

---A `uid` for a manifest, which no other has.
---@return string
function scaffold.uid()
  return ("%016x"):format(system.random())
end

---@param id string
---@param game string? the id of one of `scaffold.GAMES`
---@return table<string, string> contents by path within the mod
function scaffold.files(id, game)
  local values = { ID = id, NAME = id:gsub("[_-]+", " "):gsub("%f[%w]%l", string.upper), UID = scaffold.uid() }
  local start = beside("starts/" .. (game or "world"))
  local made = { ["mod.lua"] = MANIFEST }
  for _, path in ipairs { "init.lua", "tests/cards.lua" } do
    local file <close> = assert(io.open(start .. "/" .. path, "rb"))
    made[path] = file:read("a")
  end
  for path, source in pairs(made) do made[path] = source:gsub("%$(%u+)", values) end
  made[".luarc.json"] = editor_settings()
  return made
end

return scaffold
