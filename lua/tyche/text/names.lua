-- What a game's things are called, marked so that a front end can explain them.

local message = require "tyche.message"

local names = {}

---The ids of the built-in resources and keyword, which are terms too.
names.BUILT_IN = { hp = true, hp_max = true, energy = true, light = true, heat = true, brace = true, concealed = true }

---@type table<tyche.Game, table<string, table>>
local caches = setmetatable({}, { __mode = "k" })

---A definition in its canonical form, shared with other callers, and its own kind. Nothing may change it.
---@param game tyche.Game
---@param kind string
---@param id string
---@return table definition
---@return string kind
function names.definition(game, kind, id)
  caches[game] = caches[game] or {}
  local cache, key = caches[game], kind .. " " .. id
  cache[key] = cache[key] or { game:definition(kind, id), (select(2, game:resolve(kind, id))) }
  return cache[key][1], cache[key][2]
end

---The id of the term for a built-in resource or keyword. One whose name a mod has taken is written ":hp_max".
---@param id string
---@return string?
function names.built_in(id)
  local bare = id:gsub("^:", "")
  return names.BUILT_IN[bare] and bare or nil
end

local ZONES = {
  hand = message.term "hand", deck = message.term "deck", draw = message.term "draw_pile",
  discard = message.term "discard_pile", exhausted = message.term "exhausted_pile", world = message.term "world_deck",
  items = message.term("item", true), foes = message.term("foe", true), hero = message.term "hero",
}

---@param game tyche.Game
---@param kind string "counter" stands for any resource, and "zone" for any row or pile
---@param id string a full id, or a built-in; one that the game lacks is shown as it is
---@return tyche.Text
function names.of(game, kind, id)
  local term = (kind == "counter" or kind == "keyword") and names.built_in(id)
  if term then return message.term(term) end
  if kind == "zone" then
    if ZONES[id:gsub("^:", "")] then return ZONES[id:gsub("^:", "")] end
    kind = game:find("row", id) and "row" or "pile"
  end
  if not game:find(kind, id) then return id == "hero" and message.capital(ZONES.hero) or id end
  local definition, own_kind = names.definition(game, kind, id)
  return message.mark(own_kind, id, message.authored(definition.name, nil, definition.id:match("^[^:]*")))
end

---A resource's name, as it stands after an amount.
---@param game tyche.Game
---@param resource string
---@param amount tyche.Text
---@return tyche.Text
function names.counted(game, resource, amount)
  local counter = not names.built_in(resource) and game:find("counter", resource)
    and names.definition(game, "counter", resource)
  if not (counter and counter.singular) then return names.of(game, "counter", resource) end
  return message.mark("counter", resource, message.authored_noun(counter.singular, counter.name,
    names.amount(game, resource, amount), resource:match("^[^:]*")))
end

---Whether some templates are all items, and so are not to be called cards.
---@param game tyche.Game
---@param templates string[]
---@return boolean
function names.are_items(game, templates)
  for _, id in ipairs(templates) do
    if not names.definition(game, "template", id).item then return false end
  end
  return templates[1] ~= nil
end

local OWNERS = { moves = "foe", commands = "scene" }

---The name of a move or a command: that of `owner`, or else the first in the game with that id.
---@param game tyche.Game
---@param field "moves"|"commands"
---@param id string
---@param owner? table a foe's or a scene's definition
---@return tyche.Text
function names.part(game, field, id, owner)
  local function name_in(definition)
    for _, part in ipairs(definition and definition[field] or {}) do
      if part.id == id then return part.name end
    end
  end
  local name = name_in(owner)
  for _, other in ipairs(name and {} or game:ids(OWNERS[field])) do
    name = name or name_in(names.definition(game, OWNERS[field], other))
  end
  return name and message.authored(name) or id
end

---An amount of a resource, with its counter's decimals.
---@param game tyche.Game
---@param resource string|false|nil
---@param amount tyche.Text
---@param signed? boolean
---@return tyche.Text
function names.amount(game, resource, amount, signed)
  if type(amount) ~= "number" then return amount end
  local counter = resource and not names.built_in(resource) and names.definition(game, "counter", resource)
  return message.number(amount, { decimals = counter and counter.decimals or nil, signed = signed })
end

return names
