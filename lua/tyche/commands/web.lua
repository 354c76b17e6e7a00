local files = require "tyche.files"
local options = require "tyche.options"
local paths = require "tyche.paths"
local shell_line = require "tyche.shell_line"
local system = require "tyche.native.system"

---@type tyche.Command
return {
  summary = "Open the game and the studio in a browser.",

  configure = function(parser)
    options.add_mods(parser)
    parser:option("-o --output", "Write the page to this file, and open nothing."):argname("FILE")
  end,

  run = function(args)
    local html = require("tyche.web.page").whole(options.load_game(args))
    -- Always the same path, because some browsers keep a file's saves by its path.
    local path = args.output or paths.home() .. "/web.html"
    if not args.output then system.make_folder(paths.home()) end
    files.write(path, html)
    local address = "file://" .. (system.realpath(path) or path):gsub("[^%w/._~-]", function(byte)
      return ("%%%02X"):format(byte:byte())
    end)
    print("The page is at " .. address)
    io.stdout:flush()
    if not args.output and not os.execute("${BROWSER:-xdg-open} " .. shell_line { address } .. " 2>/dev/null") then
      io.stderr:write("tyche: no browser started; open that address yourself, or set BROWSER to your browser\n")
    end
  end,
}
