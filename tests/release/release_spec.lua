local Terminal = require "tests.support.terminal"
local command = require "tests.support.command"
local download = require "tests.release.download"
local examples = require "tests.support.examples"
local files = require "tests.support.files"
local system = require "tyche.native.system"

local function native(arguments, options)
  local result = command.shell(command.quote_all { download.native, table.unpack(arguments) }, options)
  assert(result.status == 0, result.stderr)
  return result.stdout
end

setup(download.start)
teardown(download.stop)

describe("the release for " .. download.system, function()
  it("replays the core's pinned games", function()
    assert.same({ status = 0, stdout = "1 passed, 0 failed", stderr = "" }, command.shell(download.program "pins.exe"))
  end)

  it("replays those of a scripted mod", function()
    assert.equal("3", download.lua [[
      local passed = 0
      function describe(_, body) body() end
      it = describe
      local function equal(a, b) passed = passed + (a == b and 1 or error(a .. " is not " .. b)) end
      local check = assert
      assert = setmetatable({ equal = equal }, { __call = function(_, ...) return check(...) end })
      dofile "tests/spec/pinned_spec.lua"
      io.write(passed)]])
  end)

  it("gives the native report of the expert, on two threads", function()
    local words = { "sim", "--world", "mill", "--budget", "3", "--runs", "50", "--threads", "2", "--json" }
    local report = native(words)
    assert.matches('"expert"', report)
    assert.equal(report, download.output(words))
  end)

  it("has a library that answers as the native server does, to a host with a small stack", function()
    local lines = {}
    for index, call in ipairs {
      { "game.load", '[["tests/library/recursive.lua"]]' }, { "game.load", '[["tests/fixtures/tiny.lua"],false]' },
      { "run.start", '["game-1",null,1]' }, { "run.view", '["run-2"]' }, { "run.hint", '["run-2",5,2,2]' },
      { "profile.open", '["game-1"]' }, { "game.load", "[]" },
    } do
      lines[index] = ('{"jsonrpc":"2.0","id":0.5,"method":"%s","params":%s}\n'):format(call[1], call[2])
    end
    local replies = command.shell(download.program "guest.exe", { input = table.concat(lines) }).stdout
    assert.matches('stack overflow.*"chance":.*profile%-3.*game%-4', replies)
    local function comparable(text) return (text:gsub("\r\n", "\n"):gsub('"path":"[^"]*"', "")) end
    assert.equal(comparable(native({ "serve" }, { input = table.concat(lines) })), comparable(replies))
  end)
end)

-- The rest is the same code on both of Linux's processors, and slow under qemu.
if download.system == "aarch64" then return end

describe("its executable", function()
  it("runs the tutorial, with its export", function()
    local page, exports = files.read("docs/first-game.md"):gsub("```sh skip\n(tyche export [^\n]* (%S+)\n)",
      "```sh\n%1grep -q 'tyche-game\">{.*lantern/lang/de.po' %2\n")
    assert.is_true(exports > 0)
    assert.same({}, examples.run("docs/first-game.md", page))
  end)

  it("packs and exports the native bytes", function()
    local folder = files.folder()
    for _, verb in ipairs { "pack", "export" } do
      native { verb, "tests/fixtures/tiny.lua", "-o", folder .. "/native" }
      download.output { verb, "tests/fixtures/tiny.lua", "-o", folder .. "/released" }
      assert(files.read(folder .. "/native") == files.read(folder .. "/released"), verb .. " differs")
    end
  end)

  it("has the games inside, and takes nothing from the checkout or the system", function()
    local home = files.folder()
    local found = download.lua([[
      for _, game in ipairs(require("tyche.loader.shipped").games()) do
        print(require("tyche").load { game.path, base = false }:about().id)
      end
      for _, name in ipairs { "tyche", "argparse", "dkjson", "DBI" } do
        print(package.searchpath(name, package.path))
      end
      print(require("tyche.web.page").blank_path())]], { home = home, folder = files.folder() })
    assert.matches("^overcloud\nslackwater\ntouchpaper\n", found)
    assert.equal(5, select(2, found:gsub(home:match("[^/]*$") .. "/cache/", "")))
  end)

  it("unpacks again what is lost or empty, and keeps an edit", function()
    local home = files.folder()
    download.output({ "--version" }, { home = home })
    local modules = ("%s/cache/%s/lua/"):format(home, system.list(home .. "/cache")[1])
    os.remove(modules .. "tyche.lua")
    files.write(modules .. "tyche/cli.lua", "")
    files.write(modules .. "tyche/examples/overcloud/init.lua", "-- mine")
    assert.matches("^tyche %d", download.output({ "--version" }, { home = home }))
    assert.equal("-- mine", files.read(modules .. "tyche/examples/overcloud/init.lua"))
  end)

  it("says what to do when it cannot unpack", function()
    local result = download.run({ "--version" }, { home = files.mod "" })
    assert.equal(1, result.status)
    assert.matches("cannot unpack Tyche's own files .* set TYCHE_HOME", result.stderr)
  end)

  it("keeps another process from a profile or a file that it has locked", function()
    local folder = files.folder { ["other.lua"] = [[
      local database = assert(require("tyche.profile.database").open "profile.db")
      database:rows "PRAGMA busy_timeout = 0"
      print(select(2, database:write(function() end)) or "free")
      print(require("tyche.native.system").lock(assert(io.open("lock", "a")), true) and "free" or "held")]] }
    local output = download.lua([[
      local line = require("tyche.shell_line") { arg[-2], "run", "other.lua" }
      local function other() io.write(io.popen(line):read "a") end
      local profile = assert(require("tyche").load():open_profile "profile.db")
      profile.database:write(function()
        local file <close> = assert(io.open("lock", "a"))
        assert(require("tyche.native.system").lock(file))
        other()
      end)
      other()]], { folder = folder })
    assert.matches("^cannot use the profile [^\n]*database is locked[^\n]*\nheld\nfree\nfree\n$", output)
  end)

  it("edits, completes and remembers lines, and takes Ctrl-C", function()
    local home = files.folder()
    for _, keys in ipairs { { "#'é' * 2", "Left", "3", "C-e", "1" }, { "Up" } } do
      local terminal <close> = Terminal.open({}, { home = home })
      terminal:press(table.unpack(keys))
      terminal:press("Enter")
      terminal:expect("\n642\n>$")
    end
    local terminal <close> = Terminal.open({}, { home = home })
    terminal:press("unwanted")
    terminal:expect("unwanted$")
    -- Under wine, Ctrl-C at the prompt does not drop the line: see docs/install.md.
    terminal:press(download.system == "windows" and "C-u" or "C-c")
    terminal:expect("\n>$")
    terminal:press("math.maxi", "Tab", "Enter")
    terminal:expect("\n9223372036854775807\n>$")
    terminal:press("print(1 + 1) while true do end", "Enter")
    terminal:expect("\n2$")
    terminal:tmux("send-keys", "C-c")
    terminal:expect("interrupted.*\n>$")
    terminal:press("C-d")
    assert.equal(0, terminal:status())
  end)
end)
