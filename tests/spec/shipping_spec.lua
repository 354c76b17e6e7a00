local command = require "tests.support.command"
local contents = require "tyche.shipping.contents"
local files = require "tests.support.files"
local json = require "tyche.json"
local sorted_keys = require "tyche.sorted_keys"
local zip = require "tyche.shipping.zip"

local function ember(version, prefix, others)
  local mod = others or {}
  mod[prefix .. "mod.lua"] = ('return { id = "ember", version = "%s" }'):format(version)
  mod[prefix .. "init.lua"] = mod[prefix .. "init.lua"] or 'tyche.card { id = "spark" }'
  return mod
end

local function zip_of(entries, edit)
  local bytes = zip.encode(sorted_keys(entries), entries)
  return files.write(files.folder() .. "/Ember (1).zip", edit and edit(bytes) or bytes)
end

--- An edit that overwrites a field of the first entry in a zip's directory.
local function with_field(offset, value)
  return function(bytes)
    local at = bytes:find("PK\1\2", 1, true) + offset
    return bytes:sub(1, at - 1) .. string.pack("<I4", value) .. bytes:sub(at + 4)
  end
end

local function tree(folder)
  return command.shell("find . -type f | LC_ALL=C sort | xargs", { folder = folder }).stdout:gsub("%./", ""):sub(1, -2)
end

describe("tyche pack", function()
  it("writes the same bytes whatever the times, modes, zone, folder and litter", function()
    local clean = files.folder(ember("1.2.0-rc.1", "ember/", { ["ember/cards/é.lua"] = "" }))
    local messy = files.folder(ember("1.2.0-rc.1", "", {
      ["cards/é.lua"] = "", [".git/HEAD"] = "x", [".DS_Store"] = "x", ["init.lua~"] = "x", ["ember-1.1.zip"] = "x",
    }))
    assert.equal("Wrote ember-1.2.0-rc.1.zip, with 3 files.\n  ember/cards/é.lua\n  ember/init.lua\n  ember/mod.lua\n",
      command.tyche({ "pack", "ember" }, { folder = clean }).stdout)
    command.shell("touch -t 200102030405 init.lua && chmod 700 mod.lua", { folder = messy })
    local result = command.tyche({ "pack", ".", "--json" }, { folder = messy, env = { TZ = "XXX-13" } })
    assert.same({ "ember/cards/é.lua", "ember/init.lua", "ember/mod.lua" }, json.decode(result.stdout).files)
    assert.equal(files.read(clean .. "/ember-1.2.0-rc.1.zip"), files.read(messy .. "/ember-1.2.0-rc.1.zip"))
  end)

  it("packs a one-file mod so that it installs as one", function()
    local folder = files.folder { ["tinder.lua"] = "" }
    assert.equal(0, command.tyche({ "pack", "tinder.lua" }, { folder = folder }).status)
    command.tyche({ "mods", "install", "tinder-0.0.0.zip" }, { folder = folder, home = folder })
    assert.equal("tinder.lua", tree(folder .. "/mods"))
  end)

  it("refuses a mod that does not load or holds a link, and writes nothing", function()
    local folder = files.folder(ember("1", "", { ["init.lua"] = "tyche.card { id = 1 }" }))
    assert.matches("^init.lua:1: error: .*Nothing was packed",
      command.tyche({ "pack", "." }, { folder = folder }).stderr)
    command.shell(": > init.lua && ln -s init.lua twin.lua", { folder = folder })
    assert.matches('"twin.lua" is a link', command.tyche({ "pack", "." }, { folder = folder }).stderr)
    assert.equal("init.lua mod.lua", tree(folder))
  end)
end)

describe("tyche mods install", function()
  local home
  local function mods(...) return command.tyche({ "mods", ... }, { home = home }) end

  before_each(function()
    home = files.folder(ember("1.0.0", "mods/Ember 1.0/", { ["mods/Ember 1.0/old.lua"] = "" }))
  end)

  for name, make in pairs {
    ["a zip with no folder"] = function() return zip_of(ember("2.0.0", "")) end,
    ["a zip from Windows"] = function() return zip_of(ember("2.0.0", "ember\\", { ["ember\\Thumbs.db"] = "x" })) end,
    ["a GitHub download, zipped again by macOS"] = function()
      return zip_of(ember("2.0.0", "repo-main/ember/", {
        ["repo-main/README.md"] = "x", ["repo-main/ember/.DS_Store"] = "x", ["repo-main/ember/._init.lua"] = "x",
        ["__MACOSX/mod.lua"] = "x",
      }))
    end,
    ["a download with links and large files beside the mod"] = function()
      local function link_first(bytes) return with_field(24, 65 << 20)(with_field(38, 0xa1ff << 16)(bytes)) end
      return zip_of(ember("2.0.0", "repo/ember/", { ["repo/AGENTS.md"] = "x", ["repo/" .. ("x"):rep(300)] = "" }),
        link_first)
    end,
    ["a zip with a hidden link"] = function()
      return zip_of(ember("2.0.0", "", { [".github/link"] = "x" }), with_field(38, 0xa1ff << 16))
    end,
    ["a folder"] = function() return files.folder(ember("2.0.0", "", { [".git/HEAD"] = "x" })) .. "/" end,
    ["an unpacked download"] = function() return files.folder(ember("2.0.0", "repo-main/")) end,
  } do
    it("upgrades from " .. name, function()
      assert.same({
        status = 0, stderr = "",
        stdout = ("Installed ember 2.0.0 as %s/mods/ember, in place of ember 1.0.0.\n"):format(home)
          .. ("ember 1.0.0 held files that Tyche did not install, so it is kept as %s/kept/Ember 1.0.\n"):format(home),
      }, mods("install", make()))
      assert.equal("ember/init.lua ember/mod.lua", tree(home .. "/mods"))
    end)
  end

  local function with(name, edit) return zip_of(ember("2", "ember/", { [name] = "12345" }), edit) end
  for expected, make in pairs {
    ['"ember/../../x" leads out of the folder'] = function() return with "ember/../../x" end,
    ['"..\\x" leads out'] = function() return with "..\\x" end,
    ['"/x" leads out'] = function() return with "/x" end,
    ['"C:x" leads out'] = function() return with "C:x" end,
    ['"ember/a" is a link'] = function() return with("ember/a", with_field(38, 0xa1ff << 16)) end,
    ["past the limit of 64 MB"] = function() return with("ember/a", with_field(24, 65 << 20)) end,
    ['cannot unpack "ember/a"'] = function() return with("ember/a", with_field(24, 2)) end,
    ["CRC error"] = function() return with("ember/a", with_field(16, 1)) end,
    ["cannot be read as a zip"] = function() return with("ember/a", function(bytes) return bytes:sub(1, -30) end) end,
    ["twice"] = function() return with "ember/./init.lua" end,
    ["both a file and a folder"] = function() return with "ember/init.lua/x" end,
    ["several mods, such as ember/mod.lua and frost/mod.lua"] = function() return with "frost/mod.lua" end,
    ["it holds no mod.lua"] = function() return zip_of { ["ember/init.lua"] = "" } end,
    ["Ember (1).zip/init.lua:1: error:"] = function() return zip_of(ember("2", "", { ["init.lua"] = "x x" })) end,
    ["malformed version"] = function() return zip_of(ember("two", "")) end,
    ["the id of the base game"] = function() return files.mod("", "base") end,
    ["there is no mod here"] = function() return "nowhere.zip" end,
  } do
    it("changes nothing, and says " .. expected, function()
      local result = mods("install", files.mod("", "tinder"), make())
      assert.matches(expected, result.stderr, 1, true)
      assert.equal(1, result.status)
      assert.equal("Ember 1.0/init.lua Ember 1.0/mod.lua Ember 1.0/old.lua", tree(home .. "/mods"))
    end)
  end

  it("puts the old version back when a later mod cannot be placed", function()
    mods("install", zip_of(ember("2", "")))
    files.write(home .. "/mods/tinder.lua/notes", "")
    assert.matches("is in the way", mods("install", zip_of(ember("3", "")), files.mod("", "tinder")).stderr)
    assert.matches("ember +2 +enabled", mods().stdout)
  end)

  it("keeps the old version when the disk fills", function()
    local path = zip_of(ember("2", "", { ["art.png"] = ("x"):rep(9000) }))
    local line = command.quote_all { command.path, "mods", "install", path }
    local result = command.shell("trap '' XFSZ; ulimit -f 4; " .. line, { home = home })
    assert.matches("cannot write", result.stderr)
    assert.equal("Ember 1.0/init.lua Ember 1.0/mod.lua Ember 1.0/old.lua", tree(home .. "/mods"))
  end)

  it("installs a mod whose dependency is missing, and says so", function()
    local result = mods("install", zip_of { ["mod.lua"] = 'return { id = "a", depends = { "b" } }', ["init.lua"] = "" })
    assert.equal(0, result.status)
    assert.matches('missing dependency "b"', result.stderr)
  end)

  it("does not replace a mod with itself", function()
    assert.matches("is installed already", mods("install", home .. "/mods/Ember 1.0").stderr)
  end)

  it("leaves a disabled mod disabled, until remove forgets it", function()
    mods("disable", "ember")
    assert.matches("It stays disabled", mods("install", files.mod("", "ember")).stdout)
    assert.equal("Removed ember 0.0.0.\n", mods("remove", "ember").stdout)
    assert.equal("kept/Ember 1.0/init.lua kept/Ember 1.0/mod.lua kept/Ember 1.0/old.lua mods.lock", tree(home))
  end)

  it("deletes a copy that is just as it was installed", function()
    home = files.folder()
    for _, version in ipairs { "1", "1", "2" } do
      mods("install", zip_of(ember(version, "")), files.mod("", "tinder"))
    end
    assert.equal("Removed ember 2.\nRemoved tinder 0.0.0.\n", mods("remove", "ember", "tinder").stdout)
    assert.equal("mods.lock", tree(home))
  end)

  for _, work in ipairs { "mkdir .git", "echo x > notes.txt", "echo >> init.lua", "ln -s init.lua link" } do
    it("keeps a copy whole after " .. work, function()
      home = files.folder()
      local function listing(folder) return command.shell("find . | sort; cat *", { folder = folder }).stdout end
      mods("install", zip_of(ember("1", "")))
      for name, words in ipairs { { "install", zip_of(ember("2", "")) }, { "remove", "ember" } } do
        command.shell(work, { folder = home .. "/mods/ember" })
        local before, kept = listing(home .. "/mods/ember"), home .. (name == 1 and "/kept/ember" or "/kept/2-ember")
        assert.matches("it is kept as " .. kept, mods(table.unpack(words)).stdout, 1, true)
        assert.equal(before, listing(kept))
      end
    end)
  end

  it("leaves all the old mods or all the new, wherever it is killed or a rename fails", function()
    local KILLED = [[
      local left, rename = tonumber(os.getenv "RENAMES"), os.rename
      function os.rename(...)
        left = left - 1
        if left ~= -1 then return rename(...) end
        if os.getenv "FAULT" == "kill" then os.exit(9) end
        if os.getenv "FAULT" == "interrupt" then error "interrupted" end
        return nil, "refused"
      end
      require "tyche"
      require("tyche.shipping.install") { os.getenv "A", os.getenv "B" }]]
    local env = { A = zip_of(ember("2", "")), B = files.mod('tyche.card { id = "new" }', "tinder") }
    for fault, expected in pairs { kill = "2 true", interrupt = "2 true", refuse = "1 false" } do
      for renames = 0, 3 do
        home = files.folder(ember("1", "mods/ember/", { ["mods/ember/notes"] = "mine", ["mods/tinder.lua"] = "" }))
        env.FAULT, env.RENAMES = fault, renames
        assert.not_equal(0, command.stock_lua(KILLED, { home = home, env = env }).status)
        local input = 'print(game.mods[1].version .. " " .. tostring(game:find("card", "new") ~= nil))'
        assert.equal(expected .. "\n", command.tyche({ "--no-base" }, { home = home, input = input }).stdout)
        mods("remove", "ember")
        assert.equal("mine", files.read(home .. "/kept/ember/notes"))
      end
    end
  end)

  it("removes a link, and not what it leads to", function()
    local work = files.folder { ["mod.lua"] = 'return { id = "work" }', ["init.lua"] = "" }
    command.shell("ln -s " .. command.quote_all { work, home .. "/mods/work" })
    assert.equal("Removed work 0.0.0.\n", mods("remove", "work").stdout)
    assert.equal("init.lua mod.lua", tree(work))
  end)
end)

describe("an archive's contents", function()
  it("are refused at the first entry past the limit, with none read", function()
    local count = 0
    assert.error_matches(function()
      contents.unwrap(function()
        count = count + 1
        return { name = count .. ".lua", kind = "file", size = 0, read = error }
      end)
    end, "limit of 100,000")
    assert.equal(100001, count)
  end)

  it("may hold 10,000 things in the mod, and more beside it", function()
    local function unwrap(count, folder)
      return contents.unwrap(coroutine.wrap(function()
        for index = 0, count do
          local name = index == 0 and "m/mod.lua" or folder .. index
          coroutine.yield { name = name, kind = "file", size = 0, read = function() return "" end }
        end
      end))
    end
    assert.is_string(unwrap(9999, "m/").files["9999"])
    assert.same({ "mod.lua" }, sorted_keys(unwrap(10000, "site/").files))
    assert.error_matches(function() unwrap(10000, "m/") end, "limit of 10,000")
  end)
end)

describe("libzip", function()
  it("is loaded only for a zip", function()
    local result = command.stock_lua([[
      local function loaded() return io.open("/proc/self/maps"):read("a"):find("libzip") ~= nil end
      require("tyche").load { installed = true }
      require("tyche.shipping.install") { os.getenv "MOD" }
      print(loaded(), require("tyche.shipping.zip").encode({ "a" }, { a = "" }) and loaded())]],
      { env = { MOD = files.mod "" } })
    assert.equal("false\ttrue\n", result.stdout .. result.stderr)
  end)
end)
