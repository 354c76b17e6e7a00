local command = require "tests.support.command"

describe("the example mods", function()
  local function run(line)
    local result = command.shell(command.quote(command.path) .. " " .. line)
    assert.same({ 0, "" }, { result.status, result.stderr })
    return result.stdout
  end

  it("pass their own tests", function()
    assert.matches("%d%d passed, 0 failed", run "test mods/*")
  end)

  it("pass the check without a warning, together and with the base game", function()
    assert.matches("0 errors, 0 warnings", run "check data mods/*")
  end)

  it("pass it alone", function()
    for _, mod in ipairs(require("tyche.loader.find").paths_in("mods")) do run("check --runs 4 " .. mod) end
  end)
end)
