-- No command's output may replace an input or a profile, and what is shared holds no more and no less than it should.

local blank_page = require "tests.support.blank_page"
local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local mime = require "mime"
local sorted_keys = require "tyche.sorted_keys"
local system = require "tyche.native.system"

local WORLD = [[
tyche.card { id = "poke", effect = tyche.fx.deal_progress(1), image = IMAGE }
tyche.hazard { id = "cub", cost = 1, on_cleared = tyche.fx.survive() }
tyche.deck { id = "kit", cards = { poke = 5 } }
tyche.world { id = "den", deck = "kit", acts = { { cub = 1 } } }
tyche.setting { id = "n", default = 1, min = 1, max = 2 }
]]

local folder

--- Runs a line of shell in the folder, where `tyche` is the command.
local function shell(line, env)
  return command.shell(blank_page.define_tyche() .. line, { folder = folder, home = folder .. "/home", env = env })
end

local function succeed(line, env)
  local result = shell(line, env)
  assert.equal(0, result.status, result.stderr)
  return result.stdout
end

local function make_den(image, others)
  others = others or {}
  others["den/mod.lua"] = 'return { id = "den" }'
  local world = WORLD:gsub("IMAGE", image and ("%q"):format(image) or "nil")
  others["den/init.lua"] = (others["den/init.lua"] or "") .. world
  folder = files.folder(others)
end

describe("an output", function()
  local STUDY = " --no-base --mod den --policy greedy --runs 2"
  local WRITERS = {
    "pack den -o", "export den --no-base -o", "web --no-base --mod den -o", "sim" .. STUDY .. " --html",
    "balance" .. STUDY .. " --html", "sweep n" .. STUDY .. " --html", "tune n --target 50" .. STUDY .. " --html",
    "sim --no-base --mod den --policy greedy --save", "solve --no-base --mod den --budget 1 --save",
    "profile --no-base --mod den export",
  }

  setup(function()
    make_den("art/g.svg", { ["den/art/g.svg"] = "<svg/>", ["den/.git/HEAD"] = "x", ["other.lua"] = "", notes = "x",
      ["home/mods/off/README"] = "x", ["home/disabled/off"] = "" })
    succeed("tyche profile && cp home/profile.db copy.bin && tyche profile export mine.json"
      .. " && ln -s den/art/g.svg soft && ln den/mod.lua hard && ln -s den door && ln -s home/profile.db alias")
  end)

  for _, writer in ipairs(WRITERS) do
    it(("of %s replaces no input and no profile"):format(writer), function()
      for _, path in ipairs {
        "den/init.lua", "door/../den/art/g.svg", "den/.git/HEAD", "soft", "hard", "other.lua", "home/mods/off/README",
        "home/profile.db", "alias", "copy.bin", "home/profile.db-wal",
        not writer:find("^profile") and "mine.json" or nil,
      } do
        local before = shell("cat " .. path).stdout
        local result = shell(("tyche %s %s"):format(writer, path))
        assert.matches(("cannot write %s: it is "):format(path), result.stderr, 1, true)
        assert.same({ 1, before }, { result.status, shell("cat " .. path).stdout })
      end
    end)

    it(("of %s replaces its earlier self in the mod's folder, and any other file"):format(writer), function()
      succeed(("tyche %s den/out && tyche %s den/out && rm den/out"):format(writer, writer))
      succeed(("echo x > notes && tyche %s notes"):format(writer))
      assert.is_true(#files.read(folder .. "/notes") > 100)
    end)
  end

  it("replaces no shard, policy or old version that is being read", function()
    files.write(folder .. "/bot", "return function(run) return run:actions()[1] end")
    succeed("ln -s bot bot.lua && cp -R den old && tyche sim --shard 1/1 > shard.json" .. STUDY)
    for _, line in ipairs {
      "merge shard.json --html ./shard.json", "sim --no-base --mod den --policy bot.lua --html bot",
      "balance --against old --html old/art/g.svg" .. STUDY,
    } do assert.matches("cannot write .*: it is ", shell("tyche " .. line).stderr) end
  end)

  it("does not take the place of a profile that is yet to be made", function()
    make_den(nil, { ["home/history"] = "" })
    assert.matches("profile's database", shell("tyche pack den -o home/profile.db").stderr)
  end)
end)

local function packed()
  local result = json.decode(succeed "tyche pack den --json")
  return table.concat(result.files, " "):gsub("den/", ""), table.concat(result.left_out, " ")
end

local function carried(line)
  succeed(("tyche %s --no-base -o page.html"):format(line))
  local game = json.decode(files.read(folder .. "/page.html"):match('id="tyche%-game">(.-)</script>'))
  return table.concat(sorted_keys(game.files), " "):gsub("den/", ""), game.files
end

describe("what git ignores", function()
  local function make(rules)
    rules["den/credentials.json"], rules["den/sub/secret.lua"], rules["den/sub/open.lua"] = "x", "", ""
    rules["den/dist/a/b"] = "x"
    make_den(nil, rules)
  end
  local RULES = "credentials.json\nsecret*\ndist/\n"

  for name, case in pairs {
    ["in the mod's repository"] = { "git init -q den", { ["den/.gitignore"] = RULES } },
    ["with CRLF and a BOM"] = { "git init -q den", { ["den/.gitignore"] = "\u{FEFF}" .. RULES:gsub("\n", "\r\n") } },
    ["in a repository above it"] = { "git init -q", { [".gitignore"] = RULES } },
    ["in a repository that tracks it"] = { "git init -q && git add den", { [".gitignore"] = RULES } },
    ["by info/exclude"] = { "git init -q den && cp rules den/.git/info/exclude", { rules = RULES } },
    ["in no repository"] = { "true", { ["den/.gitignore"] = RULES } },
    ["under a repository that ignores everything"] = {
      "git init -q", { [".gitignore"] = "*", ["den/.gitignore"] = RULES },
    },
    ["in a repository within it"] = {
      "git init -q den && git init -q den/sub", { ["den/.gitignore"] = "*.json\ndist", ["den/sub/.gitignore"] = RULES },
    },
  } do
    it(name .. " is named, and is in no zip or page", function()
      make(case[2])
      succeed(case[1])
      assert.same({ "init.lua mod.lua sub/open.lua", "credentials.json dist/ sub/secret.lua" }, { packed() })
      assert.equal("init.lua mod.lua sub/open.lua", (carried "export den"))
      assert.equal("init.lua mod.lua sub/open.lua", (carried "web --mod den"))
    end)
  end

  it("is refused if the game needs it, until it is added", function()
    for needed, init in pairs { ["made.lua"] = 'require "made" ', ["g.svg"] = "" } do
      make_den("g.svg", { ["den/init.lua"] = init, ["den/made.lua"] = "", ["den/g.svg"] = "x" })
      succeed(("git init -q && echo %s > .gitignore"):format(needed))
      for _, line in ipairs { "tyche pack den", "tyche export den --no-base" } do
        assert.matches(needed:match("^%a+") .. ".*would be left out, because git ignores it", shell(line).stderr)
      end
      succeed("git add -f den/" .. needed)
      assert.equal("g.svg init.lua made.lua mod.lua", (packed()))
    end
  end)
end)

describe("an export", function()
  it("is not packed with the mod", function()
    make_den(nil, { ["den/manual.html"] = "<!DOCTYPE html>" })
    succeed "tyche export den --no-base -o den/"
    assert.equal("Wrote den-0.0.0.zip, with 3 files.\n  den/init.lua\n  den/manual.html\n  den/mod.lua\n"
      .. "Left out, as ignored by git or as an earlier export:\n  den.html\n", succeed "tyche pack den")
  end)

  for _, image in ipairs { "./art/g.svg", "art//g.svg", "art/./g.svg", "den:././art/g.svg" } do
    it("carries the image " .. image, function()
      make_den(image, { ["den/art/g.svg"] = "<svg/>" })
      assert.equal(mime.b64 "<svg/>", select(2, carried "export den")["den/art/g.svg"])
    end)
  end

  it("is not refused for what it would not carry", function()
    make_den(nil, { ["den/LICENSE"] = "x", ["den/odd\1/x"] = "x" })
    succeed "truncate -s 70M den/trailer.mp4 && ln -s /nowhere den/link && mkfifo den/pipe"
    assert.equal("LICENSE init.lua mod.lua", (carried "export den"))
  end)

  it("is refused for an image that it cannot carry", function()
    make_den("art/g.svg", { ["art/g.svg"] = "x" })
    assert.matches("art/g.svg would be left out", shell("ln -s ../art den/art && tyche export den --no-base").stderr)
  end)
end)

describe("tyche web", function()
  it("tries each command of BROWSER until one works", function()
    make_den()
    local address = ("file://%s/home/web.html"):format(system.realpath(folder))
    for list, expected in pairs {
      ["no-such-browser:false::echo one:echo two"] = "one %s", ["echo '<%s>' 5%%"] = "<%s> 5%%",
    } do
      assert.equal(("The page is at %s\n" .. expected .. "\n"):format(address, address),
        succeed("tyche web --no-base", { BROWSER = list }))
    end
  end)
end)

describe("the player's folders", function()
  it("are private, and the cache is apart from the data", function()
    make_den()
    local SIM = "tyche sim --no-base --mod den --budget 1 --runs 2"
    succeed("umask 022; unset TYCHE_HOME XDG_DATA_HOME; HOME=$PWD; tyche profile && tyche new mine && " .. SIM)
    succeed("export XDG_CACHE_HOME=$PWD/xdg; " .. SIM)
    assert.equal("700 700 700 755\n",
      succeed "stat -c %a .local/share/tyche .cache/tyche/expert xdg/tyche/expert mine | xargs")
    assert.equal("profile.db\n", succeed "ls .local/share/tyche")
  end)
end)

describe("a printed command", function()
  it("works for a path and an id that begin with a dash", function()
    folder = files.folder { ["-bad.lua"] = (WORLD:gsub("tyche.fx.deal.*IMAGE", 'function() error "oops" end')) }
    local real_build = command.quote(command.path:match("^(.*)/"))
    local function run(line) return command.shell("PATH=" .. real_build .. ":$PATH; " .. line, { folder = folder }) end
    for line in run("tyche new -- -ember").stdout:gmatch("\n  (tyche [tc]%l+ %S+)") do
      assert.equal(0, run(line).status, line)
    end
    local again = run("tyche check --no-base --set=-bad:n=2 -- -bad.lua").stderr:match("tyche check [^\n]*")
    assert.matches("oops", run(again).stderr)
    local report = run("tyche sim --no-base --mod=-bad.lua --set=-bad:n=2 --policy random --runs 2").stdout
    assert.matches("Verified", run(report:match("tyche sim [^\n]*")).stdout)
  end)
end)
