-- Version ranges. The input is a range, and then a version on a second line.

local version = require "tyche.loader.version"

local OPPOSITES = { ["<"] = ">=", [">="] = "<", [">"] = "<=", ["<="] = ">", ["~="] = "==", ["!="] = "==" }

return function(bytes)
  local range_text, text = bytes:match("^([^\n]*)\n?(.*)$")
  local range, parsed = version.parse_range(range_text), version.parse(text)
  if parsed then
    for index = 1, 3 do assert(math.type(parsed[index]) == "integer", "a version's part is no integer") end
    for _, operator in ipairs { "==", "^", "~>" } do
      assert(version.is_within(text, version.parse_range(operator .. text)), "a version is outside its own range")
    end
  end
  if not (range and parsed) then return end

  local within_all = true
  for _, limit in ipairs(range) do
    local within = version.is_within(text, { limit })
    local opposite = { operator = OPPOSITES[limit.operator] or "~=", version = limit.version, below = limit.below }
    assert(within ~= version.is_within(text, { opposite }), "opposites agree")
    assert(version.compare(parsed, limit.version) == -version.compare(limit.version, parsed), "the order is one-sided")
    within_all = within_all and within
  end
  assert(version.is_within(text, range) == within_all, "a range is not the sum of its parts")
end
