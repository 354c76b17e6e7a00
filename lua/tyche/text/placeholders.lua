-- The live numbers in an author's own text. {=hit} is the amount of the first `hit`, and {=hit2} that of the second.
-- The bare id of the keyword or resource that an effect changes serves as well as its kind.

local message = require "tyche.message"
local names = require "tyche.text.names"

local placeholders = {}

-- Where effects and powers lie, in the order that they are counted.
placeholders.NESTED = {
  "effect", "otherwise", "on_enter", "on_draw", "on_end_of_turn", "on_partial_clear", "on_cleared", "on_discarded",
  "intents", "moves", "turn_start", "turn_end", "foe_turn", "on_leave", "commands", "triggers", "card_modifiers",
  "intercepts", "prepend", "replace", "append", "rungs", "per_slot",
}

-- An effect's number is the first of these that it has.
local OF_EFFECTS = { "amount", "value", "times", "player", "count" }

-- A power's numbers go by the names of their fields.
local OF_POWERS = { "add", "percent", "at_most", "add_cost", "add_energy_cost" }

---@class tyche.Placeholder
---@field holder table an effect or a power
---@field field string

---@param node any
---@param note fun(name: string, holder: table, field: string)
local function visit(node, note)
  if type(node) ~= "table" then return end
  for _, field in ipairs(node.kind and OF_EFFECTS or {}) do
    if node[field] then
      local subject = node.keyword or node.resource
      note(node.kind, node, field)
      if subject and subject:match("[^:]*$") ~= node.kind then note(subject:match("[^:]*$"), node, field) end
      break
    end
  end
  for _, field in ipairs(OF_POWERS) do
    if (node.on or node.among) and node[field] and node[field] ~= 0 then note(field, node, field) end
  end
  for _, part in ipairs(node) do visit(part, note) end
  for _, field in ipairs(placeholders.NESTED) do visit(node[field], note) end
end

---All the placeholders that the text of a definition, a move, a command or an option can have.
---@param owner table
---@return table<string, tyche.Placeholder>
function placeholders.of(owner)
  local found, counts = {}, {}
  visit(owner, function(name, holder, field)
    counts[name] = (counts[name] or 0) + 1
    local placeholder = { holder = holder, field = field }
    found[name .. counts[name]], found[name] = placeholder, found[name] or placeholder
  end)
  return found
end

---@param text string
---@return string[] names
function placeholders.named_in(text)
  local named = {}
  for name in text:gmatch("{=([%w_]+)}") do named[#named + 1] = name end
  return named
end

---An author's text with its numbers. One that depends on the state is X, until `now` knows it.
---@param game tyche.Game
---@param text string
---@param owner table
---@param now? tyche.Now|false
---@return tyche.Text
function placeholders.fill(game, text, owner, now)
  if not placeholders.named_in(text)[1] then return text ~= "" and message.authored(text) or "" end
  local parts = {}
  for name, placeholder in pairs(placeholders.of(owner)) do
    local holder, field = placeholder.holder, placeholder.field
    local value = now and now(holder[field], holder, field) or holder[field]
    parts[name] = type(value) == "table" and "X" or names.amount(game, field ~= "percent" and holder.resource, value)
  end
  return message.authored(text, parts)
end

---The same. If the text has no placeholders, the numbers that are not as printed follow it.
---@param writing tyche.Writing
---@param owner table with the `text`
---@param generate fun(writing: tyche.Writing) writes the text that it replaces, and so meets each amount
---@return tyche.Text
function placeholders.own_text(writing, owner, generate)
  local game, now, values = writing.game, writing.now, {}
  local text = placeholders.fill(game, owner.text, owner, now)
  if not now or placeholders.named_in(owner.text)[1] then return text end
  local function note(amount, effect, field)
    local value = now(amount, effect, field)
    if value and value ~= amount then values[#values + 1] = names.amount(game, effect.resource, value) end
    return value
  end
  generate(setmetatable({ now = note }, { __index = writing }))
  if not values[1] then return text end
  return message.say("{text} (Now {numbers}.)", { text = text, numbers = message.list(values, ",") })
end

return placeholders
