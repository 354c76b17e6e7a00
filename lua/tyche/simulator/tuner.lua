-- Looking for values of some settings that give a win rate, as near to their defaults as it can.
--
-- From the defaults it moves one setting at a time: it tries the far end, and halves its way back if that passes the
-- target. It does the same from the best points that this turns up, until that stops paying. It takes each number to
-- move the rate one way only.

local axes = require "tyche.simulator.axes"

-- How many more points it moves on from without finding a better one: once it has reached the target, and before.
local PATIENCE = { hit = 3, miss = 6 }
local TRIES, TRIES_PER_AXIS = 60, 4

---@class tyche.TunedPoint
---@field places integer[] one on each axis
---@field distance number from the defaults; all of a setting's range counts 1, and so does another choice
---@field error number its win rate less the target
---@field axis? integer the one along which it was reached
---@field left? true it has been moved on from

---Gives the win rate with these values; nil if they cannot be played; or false to give the search up.
---@alias tyche.Judge fun(values: table<string, tyche.SettingValue>): number|false|nil

---@class tyche.Tuner
---@field axes tyche.SettingAxis[]
---@field home integer[] the places nearest to the defaults
---@field target number
---@field tolerance number
---@field judge tyche.Judge
---@field tries integer that are left
---@field seen table<string, tyche.TunedPoint|false>
---@field points tyche.TunedPoint[]
---@field slopes table<integer, number> by axis: the largest change in the rate that was seen on going up it
---@field best? tyche.TunedPoint
local Tuner = {}
Tuner.__index = Tuner

---@param axis tyche.SettingAxis
---@return boolean
local function is_ordered(axis)
  return math.type(axis.default) ~= nil
end

---@param axis tyche.SettingAxis
---@return integer place
local function home_of(axis)
  local default, home = axis.default, 1
  if not axis.values then
    return math.max(1, math.min((default - axis.from + axis.step // 2) // axis.step + 1, axes.count(axis)))
  end
  for place, value in ipairs(axis.values) do
    if value == default or is_ordered(axis) and math.abs(value - default) < math.abs(axis.values[home] - default) then
      home = place
    end
  end
  return home
end

---@param index integer of an axis
---@param place integer
---@return number
function Tuner:distance_along(index, place)
  local axis = self.axes[index]
  if place == self.home[index] then return 0 end
  return is_ordered(axis) and math.abs(place - self.home[index]) / (axes.count(axis) - 1) or 1
end

---@param point tyche.TunedPoint
---@return boolean
function Tuner:hits(point)
  return math.abs(point.error) <= self.tolerance + 1e-9
end

---Of two points that reach the target, the one that only just does must be a good deal the nearer.
---@param point tyche.TunedPoint
---@return number
function Tuner:cost(point)
  return point.distance * (1 + math.abs(point.error) / (2 * self.tolerance))
end

---@return number distance beyond which no point can beat the best
function Tuner:horizon()
  return self.best and self:hits(self.best) and self:cost(self.best) or math.huge
end

---@param point tyche.TunedPoint
---@param other? tyche.TunedPoint
---@return boolean
local function is_closer(point, other)
  if not other then return true end
  local ours, theirs = math.abs(point.error), math.abs(other.error)
  return ours < theirs or ours == theirs and point.distance < other.distance
end

---@param places integer[]
---@param axis? integer
---@return tyche.TunedPoint? point nil if it cannot be played, or the tries have run out
function Tuner:look(places, axis)
  local key = table.concat(places, " ")
  if self.seen[key] ~= nil or self.tries == 0 then return self.seen[key] or nil end
  local rate = self.judge(axes.values_at(self.axes, places))
  self.seen[key], self.tries = false, rate == false and 0 or self.tries - 1
  if not rate then return nil end
  local point = { places = places, distance = 0, error = rate - self.target, axis = axis }
  for index, place in ipairs(places) do point.distance = point.distance + self:distance_along(index, place) end
  self.seen[key], self.points[#self.points + 1] = point, point
  if self:hits(point) and self:cost(point) < self:horizon()
    or self:horizon() == math.huge and is_closer(point, self.best) then
    self.best = point
  end
  return point
end

---@param from tyche.TunedPoint
---@param axis integer
---@param place integer
---@return tyche.TunedPoint?
function Tuner:step(from, axis, place)
  local places = { table.unpack(from.places) }
  places[axis] = place
  local point = self:look(places, axis)
  local slope = point and (point.error - from.error) * (place > from.places[axis] and 1 or -1) or 0
  if math.abs(slope) > math.abs(self.slopes[axis] or 0) then self.slopes[axis] = slope end
  return point
end

---@param from tyche.TunedPoint
---@param axis integer
---@return number distance that this axis may add, within the horizon
function Tuner:room(from, axis)
  return self:horizon() - from.distance + self:distance_along(axis, from.places[axis])
end

---Looks for the target on one side of a point.
---@param from tyche.TunedPoint
---@param axis integer
---@param direction integer
function Tuner:follow(from, axis, direction)
  local count, near = axes.count(self.axes[axis]), from.places[axis]
  local reach = math.floor(math.min(self:room(from, axis), 1) * (count - 1))
  local far = math.max(1, math.min(self.home[axis] + direction * reach, count))
  if (far - near) * direction <= 0 then return end
  local place = far
  while self.tries > 0 do
    local point = self:step(from, axis, place)
    if point and place ~= far and math.abs(point.error) <= self.tolerance / 2 then return end
    local falls_short = point and point.error * from.error > 0 and math.abs(point.error) > self.tolerance / 2
    if falls_short then near = place else far = place end
    if math.abs(far - near) <= 1 then return end
    place = near + direction * (math.abs(far - near) // 2)
  end
end

---@param from tyche.TunedPoint
---@param axis integer
function Tuner:explore(from, axis)
  if not is_ordered(self.axes[axis]) then
    for place = 1, axes.count(self.axes[axis]) do
      if self:distance_along(axis, place) < self:room(from, axis) then self:step(from, axis, place) end
    end
    return
  end
  for _, direction in ipairs { 1, -1 } do
    local slope = self.slopes[axis] or 0
    local leads_away = math.abs(slope) > 2 * self.tolerance and slope * direction * from.error > 0
    if not leads_away then self:follow(from, axis, direction) end
  end
end

---@return tyche.TunedPoint? point the most promising one to move on from
function Tuner:next_start()
  local start
  for _, point in ipairs(self.points) do
    local open = not point.left and not self:hits(point) and point.distance < self:horizon()
    if open and is_closer(point, start) then start = point end
  end
  return start
end

---@param list tyche.SettingAxis[]
---@param target number
---@param tolerance number
---@param judge tyche.Judge
---@return table<string, tyche.SettingValue> values the best that it found, which may miss the target
return function(list, target, tolerance, judge)
  local tuner = setmetatable({
    axes = list, home = {}, target = target, tolerance = tolerance, judge = judge,
    tries = TRIES + TRIES_PER_AXIS * #list, seen = {}, points = {}, slopes = {},
  }, Tuner)
  for index, axis in ipairs(list) do tuner.home[index] = home_of(axis) end
  tuner:look(tuner.home)
  local start, idle = tuner:next_start(), 0
  while start and idle < PATIENCE[tuner:hits(tuner.best) and "hit" or "miss"] do
    local best = tuner.best
    start.left = true
    for axis in ipairs(list) do
      if axis ~= start.axis then tuner:explore(start, axis) end
    end
    start, idle = tuner:next_start(), tuner.best == best and idle + 1 or 0
  end
  return axes.values_at(list, tuner.best and tuner.best.places or tuner.home)
end
