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

-- The page's engine has its files as a checkout does.
local EXAMPLES = paths.base():gsub("data$", "mods")
local COOKBOOK = EXAMPLES .. "/cookbook"

local TRIAL = [[

-- A world to try it in.
tyche.deck { id = "trial_deck", cards = { %s } }
tyche.world { id = "trial", deck = "trial_deck", acts = { { %s }, { gate = 1 } } }
]]

---@param path string
---@return string
local function read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

---@return { chapters: table[], examples: table[] }
function starts.list()
  local chapters, examples = {}, {}
  for _, chapter in ipairs(cookbook.chapters(COOKBOOK)) do
    local recipes = {}
    for _, recipe in ipairs(chapter.recipes) do
      recipes[#recipes + 1] = recipe.number and {
        number = recipe.number, title = recipe.title:gsub("^%d+%. ", ""),
        description = table.concat(recipe.description, " "),
      }
    end
    chapters[#chapters + 1] = recipes[1] and { title = chapter.title, recipes = recipes }
  end
  for index, path in ipairs(find.paths_in(EXAMPLES)) do
    local mod = find.at(path)
    examples[index] = { path = path, title = mod.name or mod.id, description = mod.description }
  end
  return { chapters = chapters, examples = examples }
end

---@param id string
---@return table<string, string>
local function scaffold_of(id)
  if not ids.is_valid(id) then error(('"%s" cannot be a mod\'s id: %s'):format(id, ids.RULE), 0) end
  if id == "base" then error('"base" is the id of the base game; choose another', 0) end
  local made = scaffold.files(id)
  made[".luarc.json"] = nil
  return made
end

---@param folder string
---@param id string
---@return string id
function starts.scaffold(folder, id)
  files.write_all(folder, scaffold_of(id))
  return id
end

---A deck and a world with all that a recipe defines, unless it has a world of its own.
---@param folder string
---@return string
local function trial_for(folder)
  local game = tyche.load { folder, base = false }
  local listed = { card = { "jab = 6, duck = 2" }, hazard = { "gnat = 3, boar = 1" } }
  for _, kind in ipairs { "world", "card", "hazard" } do
    for _, id in ipairs(game:ids(kind)) do
      if game:origin(kind, id).file == folder .. "/init.lua" then
        if kind == "world" then return "" end
        local copies = kind == "card" and not game:definition(kind, id).item and 2 or 1
        table.insert(listed[kind], ("%s = %d"):format(full_id.bare(id), copies))
      end
    end
  end
  return TRIAL:format(table.concat(listed.card, ", "), table.concat(listed.hazard, ", "))
end

---Adds the cookbook's tests of a recipe, but for those that need other recipes too.
---@param folder string
---@param all string the tests of its chapter
---@param number integer
local function add_tests(folder, all, number)
  local game, path, kept = tyche.load { folder, base = false }, folder .. "/tests/recipe.lua", {}
  local helpers = all:match("^(local .-\nend\n\n)test") or ""
  local function write(tests)
    local is_helped = tests:find("%f[%w_]" .. (helpers:match("function ([%w_]+)") or "$^") .. "%(")
    files.write_all(folder, { ["tests/recipe.lua"] = (is_helped and helpers or "") .. tests })
  end
  for test in all:gmatch(('test%%("%d%%. (.-\nend%%)\n)'):format(number)) do
    write('test("' .. test)
    local passed = require("tyche.authoring.test")(game, find.at(folder))[1].passed
    kept[#kept + 1] = passed and 'test("' .. test or nil
  end
  if kept[1] then write(table.concat(kept, "\n")) else os.remove(path) end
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
          recipe.title:gsub("^%d+%. ", ""), table.concat(recipe.description, "\n-- "),
          (table.concat(recipe.code, "\n"):gsub("\n+$", ""))))
        files.write_all(folder, {
          ["mod.lua"] = scaffold_of(id)["mod.lua"], ["init.lua"] = code,
          ["staples.lua"] = read(COOKBOOK .. "/staples.lua"),
        })
        files.write(folder .. "/init.lua", code .. trial_for(folder))
        add_tests(folder, renamed(read((chapter.path:gsub("[^/]*$", "tests/%0")))), number)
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
  files.write_all(folder, not id and shipment.files
    or { ["mod.lua"] = ("return { id = %q }\n"):format(id), ["init.lua"] = shipment.files[shipment.single] })
  return find.at(folder).id or "mod"
end

return starts
