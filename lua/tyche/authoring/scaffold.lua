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
}
]]

local CONTENT = [[
local fx = tyche.fx

tyche.keyword { id = "rusted", text = "Gives way to a Pry Bar." }

tyche.card {
  id = "pry_bar", energy_cost = 1,
  effect = fx.deal_progress { amount = 2, bonus = { keyword = "rusted", amount = 2 } },
}
tyche.card { id = "elbow_grease", effect = fx.deal_progress(1) }

tyche.hazard { id = "loose_step", cost = 2, on_end_of_turn = fx.damage(1), on_discarded = fx.damage(2) }
tyche.hazard { id = "old_hatch", cost = 4, keywords = { "rusted" }, discardable = false, on_cleared = fx.survive() }

tyche.deck { id = "toolbox", cards = { pry_bar = 3, elbow_grease = 5 } }
tyche.world {
  id = "attic", deck = "toolbox",
  acts = { { loose_step = 4 }, { loose_step = 4, old_hatch = 1 } },
}
]]

local TESTS = [[
test("a Pry Bar opens the Old Hatch", function()
  given { hand = { "pry_bar", "old_hatch" }, resources = { energy = 1 } }
  play("pry_bar", "old_hatch")
  expect { status = "won", resources = { energy = 0 } }
end)

test("a Loose Step hurts at the end of the turn", function()
  given { hand = { "elbow_grease", "loose_step" }, resources = { hp = 10 } }
  end_turn()
  expect { resources = { hp = 9 } }
end)
]]

---The folder of the definitions for editors. It is beside this file, in a checkout and when installed.
---@return string
function scaffold.definitions()
  local file = assert(package.searchpath("tyche.authoring.definitions.api", package.path))
  return assert(system.realpath(file:match("^(.*)/")))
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

---@param id string
---@return table<string, string> contents by path within the mod
function scaffold.files(id)
  local name = id:gsub("[_-]+", " "):gsub("%f[%w]%l", string.upper)
  return {
    ["mod.lua"] = MANIFEST:gsub("%$(%u+)", { ID = id, NAME = name }),
    ["init.lua"] = CONTENT,
    ["tests/cards.lua"] = TESTS,
    [".luarc.json"] = editor_settings(),
  }
end

return scaffold
