local Database = require "tyche.profile.database"
local command = require "tests.support.command"
local files = require "tests.support.files"
local ford = require "tests.support.ford"
local lfs = require "lfs"

local game = ford.load()

local function new_path() return files.folder() .. "/profile.db" end

local function player(path, arguments)
  return ("%s run tests/support/profile_player.lua %s %s"):format(command.quote(command.path), command.quote(path),
    arguments)
end

--- Checks that each step in a player's output is in the profile, and that the feats agree with the history.
local function assert_nothing_lost(path, output)
  local profile <close> = assert(game:open_profile(path))
  local acknowledged, seen = {}, {}
  for line, id, steps in output:gmatch("((%d+) (%d+))\n") do
    assert.is_nil(seen[line], "a step was acknowledged twice")
    seen[line], acknowledged[tonumber(id)] = true, math.max(tonumber(steps), acknowledged[tonumber(id)] or 0)
  end
  for id, steps in pairs(acknowledged) do assert.is_true(#game:restore(assert(profile:export(id))):steps() >= steps) end
  local wins, on_bridge, soaked, pay = 0, 0, false, 0
  for _, entry in ipairs(profile:history()) do
    wins, pay = wins + (entry.status == "won" and 1 or 0), pay + entry.pay
    on_bridge = on_bridge + (entry.status == "won" and entry.world == "ford:bridge" and 1 or 0)
    soaked = soaked or entry.status == "lost" and entry.world == "ford:river"
  end
  local hale = profile:feats()[3].earned and 5 or 0
  assert.equal(math.min(wins, 1) * 100 + (on_bridge >= 3 and 7 or 0) + (soaked and 1 or 0) + hale,
    profile:balance() - pay)
end

describe("a profile loses nothing that it acknowledged", function()
  it("to kill -9", function()
    local path, output = new_path(), ""
    for lines = 0, 10, 2 do
      local child = io.popen("echo $$; exec " .. player(path, "1000000"))
      local pid = child:read("n", "l")
      for _ = 1, lines do output = output .. child:read("L") end
      os.execute(("sleep 0.00%d; kill -9 %d"):format(lines % 10, pid))
      output = output .. child:read("a")
      assert.same({ nil, "signal", 9 }, { child:close() })
      assert_nothing_lost(path, output)
    end
  end)

  it("to a full disk, which it names", function()
    for _, blocks in ipairs { 8, 110 } do
      local path = new_path()
      local result = command.shell(("trap '' XFSZ; ulimit -f %d; %s"):format(blocks, player(path, "1000")))
      assert.matches("refused: cannot use the profile " .. path, result.stdout, 1, true)
      assert.matches("space", result.stdout)
      assert_nothing_lost(path, result.stdout)
    end
  end)

  for _, mode in ipairs { "own", "shared" } do
    it(("to a second process, with %s runs"):format(mode), function()
      local path = new_path()
      local line = player(path, "30 " .. mode)
      local result = command.shell(("(%s & %s; wait) | cat"):format(line, line))
      assert.equal("", result.stderr .. result.stdout:gsub("%d+ %d+\n", ""))
      assert_nothing_lost(path, result.stdout)
    end)
  end
end)

describe("a profile's file", function()
  local fixture, second = files.read(ford.folder .. "profile-1.db"), files.read(ford.folder .. "profile-2.db")

  local function after_sql(bytes, statement)
    local path = files.write(new_path(), bytes)
    local database <close> = assert(Database.open(path))
    database:rows(statement)
    return files.read(path)
  end

  local function assert_refused_untouched(pattern, bytes)
    local path = files.write(new_path(), bytes)
    local profile, reason = game:open_profile(path)
    assert.is_nil(profile)
    assert.matches(path, reason, 1, true)
    assert.matches(pattern, reason)
    assert.is_true(bytes == files.read(path))
    assert.is_nil(lfs.attributes(path .. "-journal"))
  end

  it("of schema version 1 opens and goes on", function()
    local profile <close> = assert(game:open_profile(files.write(new_path(), fixture)))
    assert.same({ 41, 3 }, { profile:balance(), #profile:history() })
    assert.same({ "ford:boots", "ford:luck", "ford:boat" }, profile:owned())
    assert.same({ "ford:luck" }, profile:active())
    local run = assert(profile:resume())
    assert.equal("boon", run:state().waiting)
    assert(run:choose_boon(run:state().boons[1].offered[1]))
    assert.same({ "ford:regular" }, ford.win(profile):summary().feats)
  end)

  it("of schema version 2 opens, with the steps of its unfinished run", function()
    local profile <close> = assert(game:open_profile(files.write(new_path(), second)))
    local run, warnings = profile:resume()
    assert.same({ 108, 6, {} }, { profile:balance(), #run:steps(), warnings })
  end)

  it("names the SQLite that it needs", function()
    local real = Database.in_memory
    finally(function() Database.in_memory = real end)
    function Database.in_memory() return "3.34.1" end
    assert.matches("need SQLite 3.37 or later, and this is 3.34.1", select(2, game:open_profile(new_path())))
  end)

  it("gains one small row for each step, and exports the run's own save", function()
    local profile <close> = assert(game:open_profile(files.write(new_path(), fixture)))
    local function rows() return profile.database:value("SELECT count(*) FROM steps") end
    local run = ford.play(assert(profile:resume()), 3)
    assert.same({ 3, run:save() }, { rows(), profile:export(run.id) })
    run = ford.play(assert(profile:resume()), 1)
    assert.same({ 4, run:save() }, { rows(), profile:export(run.id) })
    assert.matches('"steps":[]', profile.database:value("SELECT save FROM runs WHERE id = ?", run.id), 1, true)
    assert(run:undo())
    assert.equal(run:save(), profile:export(run.id))
    assert(run:concede())
    assert.same({ 0, run:save() }, { rows(), profile:export(run.id) })
  end)

  it("with damaged steps refuses only that run", function()
    local profile <close> = game:open_profile(files.write(new_path(),
      after_sql(second, "DELETE FROM steps WHERE reached = 2")))
    assert.matches("steps of run 2 .* are damaged", select(2, profile:resume()))
    assert(profile:abandon(2))
  end)

  it("is refused and left untouched when it is newer", function()
    assert_refused_untouched("newer Tyche %(schema version 99;", after_sql(fixture, "PRAGMA user_version = 99"))
  end)

  it("is not written once a newer Tyche has taken it over", function()
    local profile <close> = game:open_profile(files.write(new_path(), fixture))
    local newer = after_sql(files.read(profile.path), "PRAGMA user_version = 99")
    files.write(profile.path, newer)
    assert.matches("newer Tyche", select(2, profile:buy("guide")))
    assert.is_true(newer == files.read(profile.path))
  end)

  it("is refused and left untouched when it is another program's", function()
    for _, bytes in ipairs { "x", ("notes\n"):rep(999), after_sql("", "CREATE TABLE runs (miles)") } do
      assert_refused_untouched("not a Tyche profile", bytes)
    end
  end)

  it("opens in WAL mode, with pages that are only in the log", function()
    local path = new_path()
    assert(game:open_profile(path)):close()
    local other <close> = assert(Database.open(path))
    other:rows("PRAGMA journal_mode = WAL")
    other:rows("CREATE TABLE notes AS SELECT zeroblob(100000) AS note")
    assert.is_true(lfs.attributes(path).size < 100000)
    local profile <close> = assert(game:open_profile(path))
    assert(profile:new_run { world = "river" })
  end)

  it("is not called damaged when SQLite runs out of memory", function()
    local path, refusals = new_path(), 0
    assert(game:open_profile(path)):close()
    local source = [[
      local Database, schema = require "tyche.profile.database", require "tyche.profile.schema"
      local limiter = Database.open(%q)
      for limit = 600000, 30000, -1000 do
        pcall(limiter.rows, limiter, "PRAGMA hard_heap_limit = " .. limit)
        local _, opened, reason = pcall(schema.open, %q)
        if type(opened) == "table" then opened:close() else print(opened or reason) end
      end]]
    source = source:format(files.folder() .. "/limiter.db", path)
    for line in command.tyche({ "run", "-" }, { input = source }).stdout:gmatch("[^\n]+") do
      assert.matches("^cannot use the profile .*try again$", line)
      refusals = refusals + 1
    end
    assert.is_true(refusals > 0)
  end)

  it("is refused and left untouched when it is cut short", function()
    for _, length in ipairs { 50, 80, 100, 4096, 5000, #fixture - 4096, #fixture - 1 } do
      assert_refused_untouched("damaged", fixture:sub(1, length))
    end
  end)

  it("is refused and left untouched when a page, table or column is gone", function()
    for page = 1, #fixture // 4096 - 1 do
      assert_refused_untouched("damaged", fixture:sub(1, page * 4096) .. ("\xAA"):rep(4096)
        .. fixture:sub((page + 1) * 4096 + 1))
    end
    assert_refused_untouched("no column feats.feat", after_sql(fixture, "DROP TABLE feats"))
    assert_refused_untouched("no column purchases.price", (fixture:gsub("price INTEGER", "prize INTEGER")))
    assert_refused_untouched("no schema version", after_sql(fixture, "PRAGMA user_version = 0"))
  end)

  it("with one damaged run refuses only that run", function()
    local bytes = after_sql(fixture, [[UPDATE runs SET save = replace(save, '"hp":', '"hp":9')]])
    local profile <close> = game:open_profile(files.write(new_path(), bytes))
    assert.matches("cannot resume run 4 .*checksum", select(2, profile:resume()))
    assert(profile:abandon(4))
  end)
end)
