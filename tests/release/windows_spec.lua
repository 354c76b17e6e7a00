local command = require "tests.support.command"
local download = require "tests.release.download"
local files = require "tests.support.files"
local system = require "tyche.native.system"
local zip = require "tyche.shipping.zip"

-- Wine's drive Z is the whole of the file system.
local function on_drive(path)
  return "Z:" .. path:gsub("/", "\\")
end

local function mod_with(contents)
  contents["mod.lua"] = 'return { id = "m", version = "1.0.0" }'
  contents["init.lua"] = contents["init.lua"] or ""
  return files.folder(contents)
end

setup(download.start)
teardown(download.stop)

describe("on Windows", function()
  it("the home is under APPDATA, and the cache under LOCALAPPDATA", function()
    local roaming, cached, home, cache = download.lua([[
      local paths = require "tyche.paths"
      print(os.getenv "APPDATA", os.getenv "LOCALAPPDATA", paths.home(), paths.cache())]],
      { home = "", env = { XDG_DATA_HOME = "" } }):gsub("\\", "/"):match("^(C:.-)\t(.-)\t(.-)\t(.-)\n")
    assert.same({ roaming .. "/tyche", cached .. "/tyche/expert" }, { home, cache })
  end)

  it("a path may have a drive, backslashes, and any letters", function()
    local folder = files.folder() .. "/Zoë's 火 100%"
    local mod, options = on_drive(folder .. "/den"), { home = on_drive(files.folder() .. "/дом") }
    assert.matches('Made the mod "den"', download.output({ "new", mod .. "\\" }, options))
    files.write(folder .. "/den/carte/épée.lua", "")
    files.write(folder .. "/den/init.lua", files.read(folder .. "/den/init.lua") .. 'require "carte.épée"')
    assert.matches("0 failed", download.output({ "test", "\\\\?\\" .. mod }, options))
    local deep = ("long"):rep(35) .. "/" .. ("deep"):rep(35) .. "/lair"
    assert.matches('Made the mod "lair"', download.output({ "new", "Z:" .. deep }, { folder = folder }))
    assert.equal("file", system.kind(folder .. "/" .. deep .. "/init.lua"))
    download.output({ "pack", mod, "-o", on_drive(folder) .. "\\" }, options)
    for _ = 1, 2 do download.output({ "mods", "install", on_drive(folder .. "/den-0.1.0.zip") }, options) end
    assert.matches("den", download.output({ "mods" }, options))
    assert.equal("true\n", download.lua(([[
      print(require("tyche").load():open_profile %q ~= nil)]]):format(on_drive(folder .. "/new/火.db")), options))
    assert.equal("file", system.kind(folder .. "/new/火.db"))
    download.output({ "mods", "remove", "den" }, options)
  end)

  it("a mod requires only what it could anywhere else", function()
    local mod = mod_with {
      ["cards.lua"] = "", ["Deep/init.lua"] = "", ["a long name.lua"] = "", ["init.lua"] = [[
        assert(require "cards" and require "Deep" and require "a long name")
        for _, name in ipairs {
          "Cards", "deep", "Deep ", "Deep /init", "ALON~1", "card?", "c*", "c<", "nul", "con", "aux.x",
          "COM1", "conin$", "..\\secret", "\\secret", "C:secret", "m:C:\\secret", "m:cards:stream",
          "../secret", " /secret", "/secret",
        } do
          local found, reason = pcall(require, name)
          assert(not found and reason:find "cannot require", name)
        end]],
    }
    files.write(mod .. "/../secret.lua", "")
    download.lua(("require('tyche').load { %q }"):format(on_drive(mod)))
  end)

  it("a mod's image is inside it, under its true name", function()
    local function warnings(image)
      local mod = mod_with { ["art/a.png"] = "", ["init.lua"] = ("tyche.card { id = 'a', image = %q }"):format(image) }
      return download.lua(([[
        for _, found in ipairs(select(2, require("tyche").try_load { %q })) do print(found.message) end]]):format(mod))
    end
    assert.not_matches("a.png", warnings "./art/a.png")
    for _, image in ipairs { "Art/a.png", "art./a.png", "art/.. /art/a.png", "nul.png" } do
      assert.matches("not in the mod's folder", warnings(image))
    end
    assert.matches("give a path inside", warnings "art\\a.png")
  end)

  it("a zip cannot name a device, a stream, or one file twice, and then installs nothing", function()
    local home = files.folder()
    for name, reason in pairs {
      ["m/aux.lua"] = "Windows allows no name", ["m/init.lua:stream"] = "Windows allows",
      ["m/init.lua."] = "Windows allows", ["m/x /y.lua"] = "Windows allows", ["m/INIT.lua"] = "the same name",
      ["m\\..\\..\\out.lua"] = "leads out", ["C:out.lua"] = "leads out",
    } do
      local contents = { ["m/mod.lua"] = 'return { id = "m", version = "1.0.0" }', ["m/init.lua"] = "", [name] = "" }
      local path = files.write(files.folder() .. "/m.zip", zip.encode({ "m/mod.lua", "m/init.lua", name }, contents))
      local result = download.run({ "mods", "install", path }, { home = home })
      assert.matches(reason, result.stderr)
      assert.same({}, system.list(home .. "/mods"))
    end
  end)

  it("a mod's test cannot reach past the drives", function()
    local mod = mod_with { ["tests/t.lua"] = [[test("t", function() tyche.load { "\\\\.\\NUL" } end)]] }
    assert.matches("is not on this machine's drives", download.run { "test", mod }.stderr)
  end)

  it("an output cannot replace an input under another spelling", function()
    local mod = mod_with { ["notes.txt"] = "mine" }
    for _, name in ipairs { "NOTES.TXT", "notes.txt.", "notes.txt::$DATA", "INIT.LUA" } do
      assert.matches("cannot write", download.run { "pack", mod, "-o", on_drive(mod) .. "\\" .. name }.stderr)
    end
    assert.equal("mine", files.read(mod .. "/notes.txt"))
    download.output { "pack", mod, "-o", "NUL" }
  end)

  it("the shell hands on each word as it was", function()
    local words = { "a b", "a&b|c^", "C:\\火\\", "", "100%" }
    local folder = files.folder { ["echo.lua"] = 'io.write(table.concat(arg, "\\n"))' }
    assert.equal(table.concat(words, "\n"), download.output({ "run", files.mod [[
      local line = require("tyche.shell_line") { arg[-2], "run", "echo.lua", table.unpack(arg) }
      io.write(io.popen(require("tyche.platform").without({ "A" }, line)):read "a")]], table.unpack(words) },
      { folder = folder }))
  end)

  -- Wine's cmd.exe does not end a quote within a word, so this one cannot be tried there.
  it("a word that names a variable has its percent signs outside the quotes", function()
    assert.equal('"a"^%"PATH"^%""', download.lua 'io.write(require("tyche.shell_line") { "a%PATH%" })')
  end)

  it("the locale changes no number, order or letter", function()
    assert.equal("0.5\t0.5\ttrue\tnil\n", download.lua [[
      assert(os.setlocale "German")
      print(("%.1f"):format(0.5), tonumber "0.5", "Z" < "a", ("\xe4"):find "%a")]])
  end)

  it("the executable and the library need only what comes with Windows", function()
    local needed = command.shell("x86_64-w64-mingw32-objdump -p tyche.exe tyche-rpc.dll | sed -n 's/.*DLL Name: //p' | "
      .. "tr A-Z a-z | sort -u", { folder = download.folder }).stdout
    assert.equal("advapi32.dll\nbcrypt.dll\nkernel32.dll\nmsvcrt.dll\nshell32.dll\n", needed)
  end)
end)
