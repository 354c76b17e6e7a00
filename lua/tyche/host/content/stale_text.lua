-- Warns when one mod wrote a definition's `text`, and another has changed what that text describes.

local diagnostic = require "tyche.diagnostic"
local message = require "tyche.message"
local rules = require "tyche.text.rules"

---@param game tyche.Game
---@param kind string
---@param version tyche.native.Version
---@return string text as the engine would write it
local function generated(game, kind, version)
  local definition = {}
  for field, value in pairs(version.definition) do definition[field] = value end
  definition.text = nil
  return message.text(rules.definition(game, kind, definition))
end

---@param text string
---@return table<string, integer> counts of each number in it
local function numbers_in(text)
  local counts = {}
  for number in text:gmatch("%d+") do counts[number] = (counts[number] or 0) + 1 end
  return counts
end

---@param text string
---@param before string
---@param after string
---@return boolean
local function quotes_a_lost_number(text, before, after)
  local quoted, left = numbers_in(text), numbers_in(after)
  for number, count in pairs(numbers_in(before)) do
    if quoted[number] and count > (left[number] or 0) then return true end
  end
  return false
end

---@param game tyche.Game
---@param kind string
---@param id string
---@param uses table<string, table<string, true>> for each mod, itself and all that it depends on
---@return tyche.Diagnostic?
return function(game, kind, id, uses)
  local text = game.handle:definition(kind, id).text
  if not text then return nil end
  local versions = game.handle:versions(kind, id, true)
  local written = #versions
  while written > 1 and versions[written - 1].definition.text == text do written = written - 1 end
  local writer = versions[written]
  for index = #versions, 2, -1 do
    local patch = versions[index]
    if not uses[writer.mod][patch.mod] then
      local before, after = generated(game, kind, versions[index - 1]), generated(game, kind, patch)
      -- A mod that could see the text may have left it on purpose, unless it now gives a wrong number.
      if before ~= after and (not uses[patch.mod][writer.mod] or quotes_a_lost_number(text, before, after)) then
        local later = index > written and patch or writer
        return diagnostic.warning(later.file, later.line,
          ('%s "%s": mod "%s" (%s:%d) wrote its text, and mod "%s" (%s:%d) changes what it does, so the text may be '
            .. 'wrong; in a patch after both, set text to nil or to something like "%s"')
          :format(kind, id, writer.mod, writer.file, writer.line, patch.mod, patch.file, patch.line,
            (generated(game, kind, versions[#versions]):gsub("\n", " "))))
      end
    end
  end
end
