-- A `tyche` whose web page is only its blocks, so that tests of exports need no `make web`.

local command = require "tests.support.command"
local files = require "tests.support.files"

local blank_page = {}

local BLANK_PAGE = '<!DOCTYPE html>\n<script type="text/plain" id="tyche-game"></script>\n'
  .. '<script type="text/plain" id="tyche-examples"></script>\n'
  .. '<script type="text/plain" id="tyche-icons"></script>\n'

local build = files.folder { ["web/index.html"] = BLANK_PAGE }
local real_build = command.quote(command.path:match("^(.*)/"))
assert(command.shell(("ln -s %s/*.so ."):format(real_build), { folder = build }).status == 0)

--- Shell code that defines it, to put before a line.
function blank_page.define_tyche()
  local program = "os.exit(require('tyche.cli').main(table.move(arg, 0, #arg, 0, {})))"
  return ('tyche() { LUA_PATH=%s LUA_CPATH=%s %s %s "$@"; }; '):format(
    command.quote(command.root .. "/lua/?.lua;;"), command.quote(build .. "/?.so;;"), os.getenv "STOCK_LUA",
    command.quote(files.mod(program, "tyche")))
end

return blank_page
