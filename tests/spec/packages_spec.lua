local command = require "tests.support.command"
local files = require "tests.support.files"

-- Runs lua/tools/need on a pretend machine, whose only programs are `cat` and the given scripts.
local function need(programs)
  local folder = files.folder()
  for name, body in pairs(programs) do files.write(folder .. "/" .. name, "#!/bin/sh\n" .. body) end
  local line = 'unset LUA; ln -s "$(command -v cat)" . && find . -type f -exec chmod +x {} + && PATH=$PWD %s play'
  return command.shell(line:format(command.quote(command.root .. "/lua/tools/need")), { folder = folder })
end

describe("installing packages", function()
  local WITHOUT_DKJSON = 'case "$2" in *dkjson*) exit 1;; esac'

  it("does nothing when nothing is missing", function()
    assert.same({ status = 0, stdout = "", stderr = "" }, need { ["lua5.4"] = "" })
  end)

  it("finds Lua 5.4 under any of its names, and passes over another version", function()
    for _, name in ipairs { "lua-5.4", "lua54", "lua" } do assert.equal(0, need { [name] = "" }.status) end
    assert.matches("try again: lua5.4 ", need { lua = "exit 1" }.stderr, 1, true)
  end)

  it("says so when LUA_CFLAGS or LUA_LIBS are wrong, and installs nothing", function()
    local result = command.shell("lua/tools/need build", { env = { LUA_LIBS = "-lno-such-lua" } })
    assert.equal(1, result.status)
    assert.matches("LUA_CFLAGS and LUA_LIBS do not give a Lua 5.4", result.stderr, 1, true)
  end)

  it("names what is missing where there is no apt-get", function()
    local result = need { ["lua5.4"] = WITHOUT_DKJSON }
    assert.equal(1, result.status)
    assert.matches("try again: lua%-dkjson\n$", result.stderr)
  end)

  it("prints the command and runs it, with sudo unless it is root", function()
    local install = "apt-get install -y --no-install-recommends lua-dkjson\n"
    for user, expected in pairs { [0] = "\n" .. install .. "installed", [1000] = "\nsudo " .. install .. "asked" } do
      local result = need {
        ["lua5.4"] = WITHOUT_DKJSON, id = "echo " .. user, sudo = "echo asked", ["apt-get"] = "echo installed",
      }
      assert.equal(0, result.status)
      assert.matches(expected, result.stderr, 1, true)
    end
  end)

  it("fails when the installation does", function()
    local result = need { ["lua5.4"] = WITHOUT_DKJSON, id = "echo 0", ["apt-get"] = "exit 100" }
    assert.equal(1, result.status)
    assert.matches("Could not install: lua-dkjson", result.stderr, 1, true)
  end)
end)

describe("the path from one folder to another", function()
  it("is right for any names", function()
    for expected, folders in pairs {
      ["../lib64/lua"] = { "/Jo's é/bin", "/Jo's é/lib64/lua/" }, ["."] = { "/a/./b", "/a/c/../b" },
      ["../../lua"] = { "build/debug", "lua" }, ["../1.0"] = { "/1", "/1.0" }, ["a/b"] = { "/", "/a//b" },
    } do
      assert.equal(expected .. "\n", command.shell("lua/tools/relative " .. command.quote_all(folders)).stdout)
    end
  end)
end)
