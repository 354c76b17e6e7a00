local files = require "tests.support.files"
local lfs = require "lfs"

describe("seeded inputs of the fuzz target", function()
  for _, name in ipairs { "mods", "saves" } do
    it(name .. " find no fault", function()
      local target = require("tests.fuzz." .. name)
      math.randomseed(1)
      for _ = 1, 150 do
        local bytes = ("."):rep(400):gsub(".", function() return string.char(math.random(0, 255)) end)
        assert.has_no_error(function() target(bytes) end)
      end
    end)
  end
end)

describe("the saved inputs of the fuzz target", function()
  for name in lfs.dir "tests/fuzz/inputs" do
    if lfs.attributes("tests/fuzz/" .. name .. ".lua") then
      it(name .. " find no fault", function()
        local target, folder, count = require("tests.fuzz." .. name), "tests/fuzz/inputs/" .. name .. "/", 0
        for input in lfs.dir(folder) do
          if not input:find "^%." then
            assert.has_no_error(function() target(files.read(folder .. input)) end, nil, input)
            count = count + 1
          end
        end
        assert.is_true(count > 0)
      end)
    end
  end
end)
