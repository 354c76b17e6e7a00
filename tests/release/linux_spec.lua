local command = require "tests.support.command"
local download = require "tests.release.download"

describe("on Linux", function()
  local function needed(file)
    local result = command.shell("objdump -p " .. file, { folder = download.folder })
    assert.equal(0, result.status)
    local names = {}
    for name in result.stdout:gmatch("NEEDED +(%S+)") do names[#names + 1] = not name:find("^ld%-") and name or nil end
    table.sort(names)
    return names
  end

  it("the executable needs no library, and the library only C's", function()
    assert.same({}, needed "tyche")
    assert.same({ "libc.so.6", "libm.so.6" }, needed "libtyche-rpc.so")
  end)
end)
