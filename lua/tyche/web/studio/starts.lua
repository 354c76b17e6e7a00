-- The ways to begin a mod in the studio. Each writes it to a new folder, and gives its id.

local cookbook = require "tyche.authoring.generate.cookbook"
local files = require "tyche.files"
local find = require "tyche.loader.find"
local full_id = require "tyche.full_id"
local ids = require "tyche.loader.ids"
local paths = require "tyche.paths"
local scaffold = require "tyche.authoring.scaffold"
local tyche = require "tyche"

local starts = {}

local EXAMPLES = paths.examples()
local COOKBOOK = EXAMPLES .. "/cookbook"

local TRIAL = [[

-- A world to try it in.
tyche.deck { id = "trial_deck", cards = { %s } }
%s
]]
local HAZARDS = 'tyche.world { id = "trial", deck = "trial_deck", acts = { { %s }, { gate = 1 } } }'
local FIGHT = [[
tyche.scene {
  id = "trial", keywords = { "fight" }, on_enter = fx.add_card { template = "%s" },
  turn_start = { fx.set("energy", 3), fx.draw(5) }, ends_when = { { count = "foes" }, "==", 0 },
}
tyche.world { id = "trial", deck = "trial_deck", acts = { "trial", "scrap" } }]]

---@param path string
---@return string
local function read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

---@return tyche.page.Starts
function starts.list()
  local chapters, examples = {}, {}
  for _, chapter in ipairs(cookbook.chapters(COOKBOOK)) do
    local recipes = {}
    for _, recipe in ipairs(chapter.recipes) do
      recipes[#recipes + 1] = recipe.number and {
        number = recipe.number, title = recipe.title, description = table.concat(recipe.description, " "),
      }
    end
    chapters[#chapters + 1] = recipes[1] and { title = chapter.title, recipes = recipes }
  end
  for index, path in ipairs(find.paths_in(EXAMPLES)) do
    local mod = find.at(path)
    examples[index] = { path = path, title = mod.name or mod.id, description = mod.description }
  end
  return { games = scaffold.GAMES, chapters = chapters, examples = examples }
end

---@param id string
---@param game string?
---@return table<string, string>
local function scaffold_of(id, game)
  if not ids.is_valid(id) then error(('"%s" cannot be a mod\'s id: %s'):format(id, ids.RULE), 0) end
  if id == "base" then error('"base" is the id of the base game; choose another', 0) end
  local made = scaffold.files(id, game)
  made[".luarc.json"] = nil
  return made
end

---@param folder string
---@param id string
---@param game string? the kind of whole game, as for `tyche new --game`
---@return string id
function starts.scaffold(folder, id, game)
  files.write_all(folder, scaffold_of(id, game))
  return id
end

---A deck and a world with what a recipe defines, unless it has a world of its own.
---@param folder string
---@return string
local function trial_for(folder)
  local game = tyche.load { folder, base = false }
  local listed, foe = { card = { "jab = 6, duck = 2" }, hazard = { "gnat = 3, boar = 1" } }, "wolf"
  for _, kind in ipairs { "world", "card", "hazard", "foe" } do
    for _, id in ipairs(game:ids(kind)) do
      if game:origin(kind, id).file == folder .. "/init.lua" then
        if kind == "world" then return "" end
        local copies = kind == "card" and not game:definition(kind, id).item and 2 or 1
        if kind == "foe" then
          foe = full_id.bare(id)
        else
          table.insert(listed[kind], ("%s = %d"):format(full_id.bare(id), copies))
        end
      end
    end
  end
  local world = listed.hazard[2] and HAZARDS:format(table.concat(listed.hazard, ", ")) or FIGHT:format(foe)
  return TRIAL:format(table.concat(listed.card, ", "), world)
end

---Adds the cookbook's tests of a recipe, unless they need other recipes too.
---@param folder string
---@param helpers string what the tests of its chapter share
---@param tests string
local function add_tests(folder, helpers, tests)
  local is_helped = tests:find("%f[%w_]" .. (helpers:match("function ([%w_]+)") or "$^") .. "%(")
  local source = (is_helped and helpers .. "\n" or "") .. tests:gsub("\n*$", "\n", 1)
  files.write_all(folder, { ["tests/recipe.lua"] = source })
  for _, result in ipairs(require("tyche.authoring.test")(tyche.load { folder, base = false }, find.at(folder))) do
    if not result.passed then os.remove(folder .. "/tests/recipe.lua") end
  end
end

---@param folder string
---@param id string
---@param number integer
---@return string id
function starts.recipe(folder, id, number)
  local function renamed(source) return (source:gsub('"cookbook:', '"' .. id .. ":")) end
  for _, chapter in ipairs(cookbook.chapters(COOKBOOK)) do
    for _, recipe in ipairs(chapter.recipes) do
      if recipe.number == number then
        local code = renamed(('require "staples"\n\nlocal fx = tyche.fx\n\n-- %s\n-- %s\n%s\n'):format(
          recipe.title, table.concat(recipe.description, "\n-- "),
          (table.concat(recipe.code, "\n"):gsub("\n+$", ""))))
        files.write_all(folder, {
          ["mod.lua"] = scaffold_of(id)["mod.lua"], ["init.lua"] = code,
          ["staples.lua"] = read(COOKBOOK .. "/staples.lua"),
        })
        files.write(folder .. "/init.lua", code .. trial_for(folder))
        add_tests(folder, chapter.helpers, renamed(recipe.tests))
        return id
      end
    end
  end
  error(("the cookbook has no recipe %d"):format(number), 0)
end

---A mod of one file becomes a folder, so that it can gain tests and images.
---@param folder string
---@param path string a zip, a folder or a Lua file
---@return string id
function starts.copy(folder, path)
  local shipment = require("tyche.shipping.source")(path)
  local id = shipment.single and shipment.single:sub(1, -#".lua" - 1)
  local copied = not id and shipment.files
    or { ["mod.lua"] = ("return { id = %q }\n"):format(id), ["init.lua"] = shipment.files[shipment.single] }
  -- Many games begin as the same example.
  if path:sub(1, #EXAMPLES + 1) == EXAMPLES .. "/" then
    copied["mod.lua"] = copied["mod.lua"]:gsub('(%s+)id = "[^"]*"', ('%%0,%%1uid = "%s"'):format(scaffold.uid()), 1)
  end
  files.write_all(folder, copied)
  return find.at(folder).id or "mod"
end

return starts
