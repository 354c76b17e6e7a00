-- Faults that must not pass in silence, and surroundings that must not change a result.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local system = require "tyche.native.system"

local TYCHE = command.quote(command.path)
local SIM = " sim --world mill --policy greedy --runs 1 "

local function world_with(source)
  return source .. [[
    tyche.hazard { id = "door", cost = 2, on_cleared = tyche.fx.survive() }
    tyche.deck { id = "d", cards = { c = 6 } }
    tyche.world { id = "w", deck = "d", acts = { { door = 1 } } }]]
end

describe("output that cannot be written", function()
  it("is an error in every command that prints", function()
    for _, line in ipairs { SIM .. "--shard 1/2", SIM, " --help", " sim --help", " --version", " mods", " show heave",
      " show --json heave", " check --runs 1 mods/errata", " test mods/errata", " run -", "", " play",
      " new " .. files.folder() .. "/m" } do
      local result = command.shell(TYCHE .. line .. " >/dev/full", { input = "print(1) os.exit(0)" })
      assert.equal(1, result.status, line)
      assert.matches("tyche: cannot write the output", result.stderr)
    end
  end)
end)

describe("a write", function()
  -- No file can pass 512 bytes.
  local function when_full(line, folder) return command.shell("ulimit -f 1; " .. TYCHE .. line, { folder = folder }) end

  it("that fails leaves the old file, or none", function()
    local folder = files.folder { old = "kept" }
    for _, line in ipairs { "--save old", "--save new", "--html old >/dev/null", "--html new >/dev/null" } do
      local result = when_full(SIM .. line, folder)
      assert.equal(1, result.status)
      assert.matches("cannot write %l+: File too large", result.stderr)
      assert.same({ { "old" }, "kept" }, { system.list(folder), files.read(folder .. "/old") })
    end
  end)

  it("of a new mod that fails leaves nothing", function()
    local folder = files.folder()
    assert(system.make_folder(folder .. "/empty"))
    for _, name in ipairs { "ember", "a/b/ember", "empty" } do
      assert.equal(1, when_full(" new " .. name, folder).status)
      assert.same({ { "empty" }, {} }, { system.list(folder), system.list(folder .. "/empty") })
    end
  end)

  it("follows a link, keeps permissions, and can go to a stream", function()
    local folder = files.folder { real = "old" }
    local result = command.shell(("chmod 640 real && ln -s real link && %s --save link && test -L link && ls -l real")
      :format(TYCHE .. SIM), { folder = folder })
    assert.matches("\n-rw-r-----", result.stdout, 1, true)
    assert.equal("tyche-save", json.decode(files.read(folder .. "/real")).format)
    assert.matches('^{"assisted"', command.shell(TYCHE .. SIM .. "--save /dev/stdout | cat").stdout)
  end)
end)

describe("meta in JSON", function()
  it("keeps a field named n, and keys of any type", function()
    local mod = files.mod 'tyche.card { id = "c", meta = { n = 3, list = { 7, n = 1 }, flags = { [true] = 1 } } }'
    local output = command.tyche { "show", "--json", "--mod", mod, "m:c" }.stdout:gsub("%s", "")
    assert.matches('"meta":{"flags":{"true":1},"list":{"1":7,"n":1},"n":3}', output, 1, true)
    assert.equal('{"n":3}', json.encode { n = 3 })
  end)
end)

describe("a file in UTF-16", function()
  it("is refused with that cause", function()
    local save = require("tyche").load():new_run { world = "mill" }:save()
    for _, wide in ipairs { "\xFF\xFE" .. save:gsub(".", "%0\0"), "\xFE\xFF" .. save:gsub(".", "\0%0"),
      (save:gsub(".", "%0\0")) } do
      local path = files.mod(wide)
      for _, arguments in ipairs { { "replay", path }, { "merge", path }, { "sim", "--policy", path } } do
        local result = command.tyche(arguments)
        assert.matches("is saved as UTF%-16.*; save it as UTF%-8", result.stderr)
        assert.is_nil(result.stderr:find("damaged"))
      end
    end
  end)
end)

describe("the simulator", function()
  local function sim(mod, threads)
    return command.tyche {
      "sim", "--no-base", "--mod", mod, "--policy", "greedy", "--runs", "40", "--threads", threads,
    }
  end

  it("plays a mod whose path is not UTF-8 on every thread", function()
    local source = world_with 'tyche.card { id = "c", effect = function(ctx) ctx:apply(tyche.fx.survive()) end }'
    local mod = files.write(files.folder() .. "/caf\xE9/m.lua", source)
    local result = sim(mod, 2)
    assert.same({ 0, sim(mod, 1).stdout }, { result.status, result.stdout })
    assert.matches("^40 runs", result.stderr)
  end)

  it("takes a thread for each processor that it may use", function()
    local first = files.read("/proc/self/status"):match("Cpus_allowed_list:%s*(%d+)")
    local line = ("taskset -c %s %s sim --policy greedy --runs 8"):format(first, TYCHE)
    assert.matches("on 1 thread,", command.shell(line).stderr)
  end)
end)

describe("an ignored SIGINT", function()
  local KILL = [[io.popen("kill -INT " .. io.open("/proc/self/stat"):read("n")):close()]]

  it("stays ignored by a program, the REPL and the simulator", function()
    local policy = files.mod(KILL .. " return function() return 1 end")
    for _, line in ipairs { " run -", "", " sim --world mill --runs 2 --threads 1 --policy " .. policy } do
      local result = command.shell("trap '' INT; " .. TYCHE .. line, { input = KILL .. " print(2, 'runs')" })
      assert.equal(0, result.status, result.stderr)
      assert.matches("2%sruns", result.stdout)
    end
  end)
end)

describe("a mod's Lua", function()
  local function fault(source)
    return select(2, require("tyche").try_load { files.mod(source), base = false })[1].message
  end

  it("names what it cannot take the length of, as Lua does", function()
    for _, source in ipairs {
      "local cards; return #cards", "local cards; (function() return #cards end)()", "local t = {} return#t.cards",
      "local t = { a = {} } return 1 + # t . a . b", "local t = {} return #t['cards']", "return #nil", "return #5",
      "local t, k = {}, {} return #t[k]", "local function f() end return #f()", "g = 1 return not #g",
      "local function f() return {} end return #f(')').x", "local a, b; return a and #a or --)\n #b",
    } do
      local _, real = pcall(assert(load(source, "=", "t", {})))
      assert.equal(real:match("attempt.*"), fault(source))
    end
  end)

  it("keeps # and ^ apart", function()
    files.load 'local t = { 1, 2 } assert("2" ^ #t == 4 and -#t == -2 and #"abc" .. #t == "32" and t[#t] == 2)'
    assert.matches("near '#'", fault "local a = print #t")
  end)

  it("gives pairs an iterator that heeds its table and key", function()
    files.load [[
      local t = { a = 1, b = 2, c = 3 }
      local step = pairs(t)
      assert(step(t, "b") == "c" and step(t, nil) == "a" and step(t) == "a" and step(t, "a") == "b")
      assert(step(t, "a") == "b" and step(t, "c") == nil and step({ z = 1 }) == "z")
      local rest = ""
      for key in step, t, "a" do rest = rest .. key end
      assert(rest == "bc")]]
  end)

  it("may build 100,000 keys in every action", function()
    local game = files.load [[tyche.card { id = "c", effect = function(ctx)
      local grid, from = {}, ctx:random(1000) * 100000
      for i = from + 1, from + 100000 do grid[i .. "," .. i] = true end
    end }]]
    for seed = 1, 3 do assert(game:scenario { hand = { "c" }, seed = seed }:play("c")) end
  end)
end)
