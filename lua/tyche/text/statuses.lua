-- The rules text of keywords and counters.

local grants = require "tyche.text.grants"
local message = require "tyche.message"
local names = require "tyche.text.names"
local paragraph = require "tyche.text.paragraph"
local powers = require "tyche.text.powers"

local say = message.say

local statuses = {}

local ABSORBS = say "Each point absorbs 1 [damage]."
local LOWEST = say "It can fall as low as {number}."

---@param change integer?
---@param more tyche.Message
---@param less tyche.Message
---@return tyche.Message?
local function cost_of_point(change, more, less)
  return change and change ~= 0 and (change < 0 and less or more) { number = math.abs(change) } or nil
end

---@type tyche.Writer
function statuses.keyword(writing, lines)
  local keyword, last = writing.definition, paragraph()
  lines:add_all(powers.lines(writing.game, "keyword", keyword, writing.foes))
  last:add(keyword.absorbs_damage and ABSORBS)
  last:add(cost_of_point(keyword.cost, say "Each point makes a [hazard] cost {number} more to clear.",
    say "Each point makes a [hazard] cost {number} less to clear."))
  last:add(cost_of_point(keyword.energy_cost, say "Each point makes a [card] cost {number} more [Energy].",
    say "Each point makes a [card] cost {number} less [Energy]."))
  last:add(keyword.reset and say "It is lost when its holder's next [turn] starts."
    or keyword.lasting == "scene" and say "It stays with its [card] in every pile, until the [scene] ends."
    or keyword.lasting and say "It stays with its [card] in every pile, and does not wear off."
    or keyword.persistent and say "It does not wear off.")
  last:add((keyword.min or 0) < 0 and say "It can fall below 0.")
  last:add(keyword.stacks == false and say "It does not stack: the higher value stays.")
  lines:add(last:sentences())
end

---@type tyche.Writer
function statuses.counter(writing, lines)
  local counter, last = writing.definition, paragraph()
  local lasting, for_the_act = grants.without_expiry(counter)
  local function add(pattern, value)
    last:add(pattern and pattern { number = names.amount(writing.game, counter.id, value) })
  end
  lines:add_all(powers.lines(writing.game, "counter", lasting, writing.foes))
  last:add(for_the_act and say "Returns to 0 with each [act].")
  last:add(counter.absorbs_damage and ABSORBS)
  add(counter.reset == "scene" and say "Returns to {number} after each [scene]."
    or counter.reset and say "Returns to {number} each [turn]."
    or counter.start ~= 0 and say "Starts at {number}.", counter.start)
  add(counter.max and say "You can have at most {number}.", counter.max)
  add((counter.min or 0) ~= 0 and LOWEST, counter.min)
  lines:add(last:sentences())
end

return statuses
