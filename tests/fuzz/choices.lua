-- Reads a fuzzer's bytes as choices. When they run out, every choice is the first, which must be the plainest.

local Choices = {}
Choices.__index = Choices

--- A number from 1 to `count`, which is at most 256.
function Choices:number(count)
  self.at = self.at + 1
  return (self.bytes:byte(self.at) or 0) % count + 1
end

function Choices:one_in(odds)
  return self:number(odds) == odds
end

function Choices:of(list)
  return list[self:number(#list)]
end

--- Up to `most` of the bytes themselves.
function Choices:text(most)
  local length = self:number(most)
  self.at = self.at + length
  return self.bytes:sub(self.at - length + 1, self.at)
end

return function(bytes)
  return setmetatable({ bytes = bytes, at = 0 }, Choices)
end
