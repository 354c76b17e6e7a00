-- Tells a counter that the player has, such as gold, from one that only measures something, such as a tide or a goal.

local english = require "tyche.text.english"
local names = require "tyche.view.names"
local walk = require "tyche.host.content.walk"

local counters = {}

-- What can hold an effect that asks for payment.
local KINDS = { "scene", "world", "template", "unlock", "counter", "keyword" }

---@type table<tyche.Game, table<string, true>>
local currencies = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@return table<string, true> ids
local function find_currencies(game)
  local found = {}
  local function note(seller)
    if seller.currency then found[seller.currency] = true end
  end
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      local definition, own_kind = names.definition(game, kind, id)
      for _, command in ipairs(definition.commands or {}) do note(command) end
      for _, list in ipairs(walk.lists(own_kind, definition)) do walk.effects(list.effects, note) end
    end
  end
  return found
end

---Whether a command or a shop takes it.
---@param game tyche.Game
---@param id string
---@return boolean
function counters.is_currency(game, id)
  currencies[game] = currencies[game] or find_currencies(game)
  return currencies[game][id] or false
end

---A measure rises and falls. The player gains and loses the rest: the built-in resources, armour, a status with powers,
---what is counted in the plural, and a currency.
---@param game tyche.Game
---@param id string
---@return boolean
function counters.is_measure(game, id)
  if names.built_in(id) then return false end
  local counter = names.definition(game, "counter", id)
  return not (counter.absorbs_damage or walk.powers("counter", counter)[1] or counter.singular
    or english.is_plural(counter.name) or counters.is_currency(game, id))
end

return counters
