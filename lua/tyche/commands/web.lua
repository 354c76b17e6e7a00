local check_output = require "tyche.files.check_output"
local files = require "tyche.files"
local options = require "tyche.options"
local paths = require "tyche.paths"
local platform = require "tyche.platform"
local system = require "tyche.native.system"

---@param address string with nothing in it that a shell would act on
---@return boolean opened
local function open(address)
  for _, command in ipairs(platform.browsers()) do
    if not command:gsub("%%%%", ""):find("%%s") then command = command .. " %s" end
    if os.execute(command:gsub("%%([s%%])", { s = address, ["%"] = "%" }) .. " 2>" .. platform.nowhere) then
      return true
    end
  end
  return false
end

---@type tyche.Command
return {
  summary = "Open the game and the studio in a browser.",

  configure = function(parser)
    options.add_mods(parser)
    parser:option("-o --output", "Write the page to this file, and open nothing."):argname("FILE")
  end,

  run = function(args)
    local game, page = options.load_game(args), require "tyche.web.page"
    -- Always the same path, because some browsers keep a file's saves by its path.
    local path = args.output or paths.home() .. "/web.html"
    if not args.output then system.make_folder(paths.home()) end
    check_output(path, { mods = game.mods, inputs = { page.blank_path() } })
    files.write(path, page.whole(game, args.output ~= nil))
    local address = platform.file_address(system.realpath(path) or path)
    print("The page is at " .. address)
    io.stdout:flush()
    if not args.output and not open(address) then
      io.stderr:write("tyche: no browser started; open that address yourself, or set BROWSER to your browser\n")
    end
  end,
}
