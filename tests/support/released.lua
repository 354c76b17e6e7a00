-- What the specs of tests/released share.

local assert = require "luassert"

local released = {}

--- A copy of `new` without the named fields that `old` lacks, since a later release may add some.
local function narrowed(new, old)
  if type(new) ~= "table" or type(old) ~= "table" then return new end
  local copy = {}
  for key, value in pairs(new) do
    if old[key] ~= nil or math.type(key) then copy[key] = narrowed(value, old[key]) end
  end
  return copy
end

--- Asserts that `new` has all that `old` had.
function released.assert_holds(old, new) assert.same(old, narrowed(new, old)) end

--- What a command printed, which must have succeeded without a warning.
function released.output_of(result)
  assert.same({ 0, "" }, { result.status, result.stderr }, result.stdout)
  return result.stdout
end

return released
