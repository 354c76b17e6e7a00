local files = require "tests.support.files"
local lfs = require "lfs"

describe("the man page", function()
  it("has an entry for every command", function()
    local page = files.read "docs/tyche.1"
    for file in lfs.dir "lua/tyche/commands" do
      local name = file:match "^(%l+)%.lua$"
      if name then assert.matches("\n%.TP\n%.BI? " .. name .. "%s", page) end
    end
  end)
end)
