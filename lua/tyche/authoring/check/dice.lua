-- The chance in setting up a game. Lua 5.4's generator gives the same numbers on every machine.

local dice = { roll = math.random }

---@param seed integer
---@param name string sets apart the games that share a seed
function dice.seed(seed, name)
  local hash = 0
  for index = 1, #name do hash = hash * 31 + name:byte(index) end
  math.randomseed(seed, hash)
end

---@param sides integer
---@return boolean
function dice.one_in(sides)
  return math.random(sides) == 1
end

---@generic T
---@param list T[]
---@return T? item nil if the list is empty
function dice.one_of(list)
  return list[1] and list[math.random(#list)]
end

---Draws with replacement.
---@generic T
---@param list T[]
---@param count integer
---@return T[]
function dice.some_of(list, count)
  local drawn = {}
  for index = 1, count do drawn[index] = dice.one_of(list) end
  return drawn
end

---@generic T
---@param list T[]
---@return T[] list
function dice.shuffle(list)
  for index = #list, 2, -1 do
    local other = math.random(index)
    list[index], list[other] = list[other], list[index]
  end
  return list
end

return dice
