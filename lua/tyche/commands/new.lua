local files = require "tyche.files"
local find = require "tyche.loader.find"
local ids = require "tyche.loader.ids"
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
    { command("test", folder), "runs its tests" },
    { command("check", folder), "looks for faults in random games" },
    { command("play", "--mod", folder), "plays it" },
  }, { indent = "  " }), "\n"))
end

---@type tyche.Command
return {
  summary = "Make a working mod, with a test and editor settings.",

  configure = function(parser)
    parser:argument("name", "The folder to make. Its last part is the mod's id."):argname("NAME")
  end,

  run = function(args, parser)
    local folder = args.name:match("^.*[^/]") or args.name
    local id = select(2, find.split(folder))
    if not ids.is_valid(id) then parser:error(("'%s' cannot be a mod's id: %s"):format(id, ids.RULE)) end
    if id == "base" then parser:error("'base' is the id of the base game; choose another") end
    if system.kind(folder) and (system.list(folder) or { "a file" })[1] then
      error(("%s is there already; choose another name, or remove it"):format(folder), 0)
    end
    files.write_all(folder, scaffold.files(id))
    print_next_steps(folder, id)
  end,
}
