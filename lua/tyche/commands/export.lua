local check_output = require "tyche.files.check_output"
local files = require "tyche.files"
local find = require "tyche.loader.find"
local options = require "tyche.options"
local platform = require "tyche.platform"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"

---@type tyche.Command
return {
  summary = "Write a mod's game as one web page, which plays offline.",

  configure = function(parser)
    parser:argument("path", "The mod's folder or file."):argname("MOD")
    parser:option("-o --output", "Write to this file, or in this folder. By default, ID.html."):argname("PATH")
    options.add_mods(parser)
  end,

  run = function(args)
    -- Installed mods are left out, so that nothing is shared unasked.
    local load = options.load_options(args)
    load.installed, load[#load + 1] = false, args.path
    local game = options.load_game(args, load)
    if not game:ids("world")[1] then
      error("no loaded mod defines a world, so there is nothing to play; add a tyche.world, or leave out --no-base", 0)
    end
    for _, mod in ipairs(game.mods) do
      local fault = require("tyche.language").check(mod)[1]
      if fault then error(require("tyche.diagnostic").format(fault), 0) end
    end
    local id = assert(find.at(args.path).id)
    local path = platform.plain_path(args.output or id .. ".html")
    if system.kind(path) == "folder" or path:find("/$") then path = path:gsub("/*$", "/", 1) .. id .. ".html" end
    local page = require "tyche.web.page"
    check_output(path, { mods = game.mods, inputs = { page.blank_path() } })
    local html = page.game(game, id)
    files.write(path, html)
    print(("Wrote %s, of %.1f MB. Open it in a browser, or send it to a friend."):format(text.line(path), #html / 1e6))
  end,
}
