-- Version ranges. The input is a range, and then a version on a second line.

local version = require "tyche.loader.version"

local OPPOSITES = { ["<"] = ">=", [">="] = "<", [">"] = "<=", ["<="] = ">", ["~="] = "==" }

local function is_within(text, operator, numbers)
  local range = version.parse_range(operator .. table.concat(numbers, "."))
  return version.is_within(text, assert(range, "a range's own part is refused"))
end

return function(bytes)
  local range_text, text = bytes:match("^([^\n]*)\n?(.*)$")
  local range, numbers = version.parse_range(range_text), version.parse(text)
  if numbers then
    for index = 1, 3 do assert(math.type(numbers[index]) == "integer", "a version's part is no integer") end
    assert(is_within(text, "==", numbers), "a version differs from itself")
  end
  if not (range and numbers) then return end

  local within_all = true
  for _, limit in ipairs(range) do
    local within = is_within(text, limit.operator, limit.version)
    assert(within ~= is_within(text, OPPOSITES[limit.operator] or "~=", limit.version), "opposites agree")
    within_all = within_all and within
  end
  assert(version.is_within(text, range) == within_all, "a range is not the sum of its parts")
end
