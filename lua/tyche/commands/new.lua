local files = require "tyche.files"
local find = require "tyche.loader.find"
local ids = require "tyche.loader.ids"
local platform = require "tyche.platform"
local scaffold = require "tyche.authoring.scaffold"
local shell_line = require "tyche.shell_line"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"

---@param folder string
---@param id string
local function print_next_steps(folder, id)
  local function command(...) return text.line(shell_line { arg[0], ... }) end
  print(('Made the mod "%s" in %s. Its content is in init.lua. Next:'):format(id, text.line(folder)))
  print(table.concat(text.columns({
    { command("test", { path = folder }), "runs its tests" },
    { command("check", { path = folder }), "looks for faults in random games" },
    { command("play", { option = "--mod", value = folder }), "plays it" },
  }, { indent = "  " }), "\n"))
end

---@type tyche.Command
return {
  summary = "Make a working mod or game, with tests and editor settings.",

  configure = function(parser)
    local kinds = {}
    for index, game in ipairs(scaffold.GAMES) do kinds[index] = game.id end
    parser:argument("name", "The folder to make. Its last part is the mod's id."):argname("NAME")
    parser:option("--game", "Make a whole game of its own, of this kind."):choices(kinds)
  end,

  run = function(args, parser)
    local folder = platform.plain_path(args.name):match("^.*[^/]") or args.name
    local id = select(2, find.split(folder))
    if not ids.is_valid(id) then parser:error(("'%s' cannot be a mod's id: %s"):format(id, ids.RULE)) end
    if id == "base" then parser:error("'base' is the id of the base game; choose another") end
    if system.kind(folder) and (system.list(folder) or { "a file" })[1] then
      error(("%s is there already; choose another name, or remove it"):format(folder), 0)
    end
    files.write_all(folder, scaffold.files(id, args.game))
    print_next_steps(folder, id)
  end,
}
