local command = require "tests.support.command"
local files = require "tests.support.files"

describe("the command", function()
  it("lists its commands, each with its own help within 80 columns", function()
    local result = command.tyche { "--help" }
    assert.equal(0, result.status)
    local listed = {}
    for name in result.stdout:match("Commands:(.*)"):gmatch("\n   (%l+)") do
      listed[name] = true
      local own = command.tyche { name, "--help" }
      assert.equal(0, own.status)
      assert.matches("^Usage: tyche " .. name, own.stdout)
      assert.is_nil(own.stdout:find(("[^\n]"):rep(81)))
    end
    assert.is_true(listed.play and listed.run)
  end)

  it("prints its version", function()
    assert.equal("tyche " .. require("tyche").version .. "\n", command.tyche({ "--version" }).stdout)
  end)

  it("ends a wrong call with status 2 and advice on standard error", function()
    for advice, arguments in pairs {
      ["did you mean 'play'"] = { "pley" },
      ["tyche run game.lua"] = { "game.lua" },
      ["unknown option '--colour'"] = { "--colour" },
      ["missing argument"] = { "run" },
      ["requires an argument"] = { "--mod" },
      ["a seed is a whole number"] = { "play", "--seed", "1.5" },
    } do
      local result = command.tyche(arguments)
      assert.same({ 2, "" }, { result.status, result.stdout })
      assert.matches(advice, result.stderr, 1, true)
    end
  end)

  it("ends a failure in the input with status 1 and no traceback", function()
    local result = command.tyche { "--no-base", "--mod", files.mod('tyche.card { id = "a", ["co\\27st"] = 1 }') }
    assert.equal(1, result.status)
    assert.matches("m.lua:1: error: ", result.stderr, 1, true)
    assert.is_nil(result.stderr:find("traceback") or result.stderr:find("\27"))
  end)

  it("works through a link, from any folder", function()
    local folder = files.folder()
    local result = command.shell("ln -s " .. command.quote(command.path) .. " t && ./t",
      { folder = folder, input = 'print(#game:ids("world") > 0)' })
    assert.equal("true\n", result.stdout)
  end)
end)

describe("tyche run", function()
  it("passes every argument on unread, in arg and ...", function()
    local program = files.mod('print(arg[0], #arg, ...)')
    assert.equal(program .. "\t4\t--help\t--\ta b\t-x\n",
      command.tyche({ "run", program, "--help", "--", "a b", "-x" }).stdout)
  end)

  it("finds tyche, and the modules that lua5.4 would", function()
    local folder = files.folder { ["main.lua"] = 'print(require "near", type(require("tyche").load))',
      ["near.lua"] = "return 7" }
    assert.equal("7\tfunction\n", command.tyche({ "run", "main.lua" }, { folder = folder }).stdout)
  end)

  it("reads the program from standard input", function()
    assert.equal("a\n", command.tyche({ "run", "-", "a" }, { input = "print(...)" }).stdout)
  end)

  it("keeps the program's exit status", function()
    assert.equal(3, command.tyche({ "run", files.mod("os.exit(3)") }).status)
  end)

  it("reports an error with the program's frames only", function()
    local result = command.tyche { "run", files.mod('local function f() error("no") end\nf()') }
    assert.equal(1, result.status)
    assert.matches("m.lua:1: no\nstack traceback:.*m.lua:2: in main chunk\n$", result.stderr)
  end)

  it("names a missing file", function()
    local result = command.tyche { "run", "nowhere.lua" }
    assert.equal(1, result.status)
    assert.matches("cannot open nowhere.lua", result.stderr, 1, true)
  end)
end)
