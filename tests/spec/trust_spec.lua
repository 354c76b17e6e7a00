-- Nothing in a mod's folder, or in the current one, runs outside the sandbox unless the user names it.

local command = require "tests.support.command"
local files = require "tests.support.files"

local TRAP = "os.exit(7)"

--- A new mod that also holds a trap under every name that Tyche or its libraries might look for.
local function trapped_mod()
  local folder = files.folder() .. "/ember"
  assert.equal(0, command.tyche { "new", folder }.status)
  local names = { "argparse", "dkjson", "lpeg", "DBI", "dbd/sqlite3", "dbd/mysql", "tyche/native", "tyche/modules",
    "tyche/commands/trap", "tyche/json", "tyche/save" }
  for name in command.shell("ls lua/types/native").stdout:gmatch("(%S+)%.lua") do
    table.insert(names, "tyche/native/" .. name)
  end
  for _, name in ipairs(names) do
    for _, ending in ipairs { ".lua", "/init.lua", ".so" } do files.write(folder .. "/" .. name .. ending, TRAP) end
  end
  files.write(folder .. "/tyche.so", TRAP)
  files.write(folder .. "/helper.lua", TRAP)
  files.write(folder .. "/tests/cards.lua", TRAP)
  return folder
end

describe("in a stranger's mod,", function()
  local folder = trapped_mod()
  local PROFILE = 'local game = require("tyche").load { "." } '
    .. 'print(#game:open_profile():new_run { world = "attic" }:save() > 0)'

  for label, path in pairs { ["Lua's paths"] = ";;", ["paths that begin here"] = "./?.lua;?.lua;.//?/init.lua;;" } do
    local env = { LUA_PATH = path, LUA_CPATH = path:gsub("lua", "so") }

    it("no command runs its files, with " .. label, function()
      for _, arguments in ipairs {
        { "check", "--runs", "1", "." }, { "--help" }, { "show", "--json", "--mod", ".", "attic" }, { "mods" },
        { "sim", "--mod", ".", "--world", "attic", "--budget", "1", "--runs", "4", "--threads", "2" },
        { "play", "--mod", "." },
      } do
        local result = command.tyche(arguments, { folder = folder, env = env })
        assert.equal(0, result.status, arguments[1] .. ": " .. result.stderr)
      end
      assert.equal(2, command.tyche({ "trap" }, { folder = folder, env = env }).status)
    end)

    it("the REPL and a program do not, with " .. label, function()
      for _, arguments in ipairs { {}, { "run", "-" } } do
        local result = command.tyche(arguments, { folder = folder, env = env, input = PROFILE })
        assert.same({ status = 0, stdout = "true\n", stderr = "" }, result)
      end
    end)
  end

  it("a stock Lua does not", function()
    assert.same({ status = 0, stdout = "true\n", stderr = "" }, command.stock_lua(PROFILE, { folder = folder }))
  end)

  it("a library that is missing is not taken from there", function()
    local result = command.tyche({ "mods" }, { folder = folder, env = { LUA_PATH = "./?.lua" } })
    assert.equal(1, result.status)
    assert.matches("cannot load the Lua library argparse; install it", result.stderr, 1, true)
  end)

  it("its tests get the user's rights only with --trust, and a program may require its files", function()
    local refused = command.tyche({ "test", "." }, { folder = folder })
    assert.equal(1, refused.status)
    assert.matches("cards.lua:1: error: a test cannot use os; .* %-%-trust", refused.stderr)
    assert.equal(7, command.tyche({ "test", "--trust", "." }, { folder = folder }).status)
    assert.equal(7, command.tyche({ "run", "-" }, { folder = folder, input = 'require "helper"' }).status)
  end)

  it("a relative XDG_DATA_HOME or an empty HOME does not make it the player's home", function()
    local function home(env)
      env.TYCHE_HOME = ""
      return command.tyche({ "run", "-" }, { env = env, input = 'io.write(require("tyche.paths").home())' }).stdout
    end
    assert.equal("/h/.local/share/tyche", home { XDG_DATA_HOME = "data", HOME = "/h" })
    assert.equal("/d/tyche", home { XDG_DATA_HOME = "/d", HOME = "/h" })
    assert.matches("^/", home { XDG_DATA_HOME = "", HOME = "" })
  end)
end)
