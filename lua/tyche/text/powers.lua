-- A definition's triggers, card modifiers and intercepts in words.

local contexts = require "tyche.text.contexts"
local message = require "tyche.message"

local say = message.say

local powers = {}

local SORTS = { "triggers", "card_modifiers", "intercepts" }
local WRITERS = {
  triggers = require "tyche.text.triggers",
  card_modifiers = require "tyche.text.modifiers",
  intercepts = (require "tyche.text.intercepts"),
}

---@param game tyche.Game
---@param kind string
---@param owner table
---@param sort "triggers"|"card_modifiers"|"intercepts"
---@param power table
---@param foes boolean?
---@return tyche.Text? clause nil if it does nothing
function powers.clause(game, kind, owner, sort, power, foes)
  return WRITERS[sort](game, power, contexts.holder(kind, owner), foes)
end

---@param game tyche.Game
---@param kind string
---@param owner table
---@param foes boolean?
---@return tyche.Text[] clauses
---@return table[] powers one for each
function powers.clauses(game, kind, owner, foes)
  local clauses, written = {}, {}
  for _, sort in ipairs(SORTS) do
    for _, power in ipairs(owner[sort] or {}) do
      local clause = powers.clause(game, kind, owner, sort, power, foes)
      if clause then clauses[#clauses + 1], written[#clauses + 1] = clause, power end
    end
  end
  return clauses, written
end

---A line for each power. A held one is introduced, unless it speaks of its holder, or that is always in play.
---@param game tyche.Game
---@param kind string
---@param owner table
---@param foes boolean?
---@return tyche.Text[]
function powers.lines(game, kind, owner, foes)
  local lines, written = powers.clauses(game, kind, owner, foes)
  local held = kind == "card" and not owner.item and say "While in [hand]: {text}"
    or kind == "keyword" and (foes and say "For each holder: {text}" or say "For each holder in [hand]: {text}")
  for index, clause in ipairs(lines) do
    local is_plain = written[index].mine or message.holds(clause, contexts.HOLDER)
    lines[index] = held and not is_plain and held { text = message.sentence(clause) } or message.sentence(clause)
  end
  return lines
end

return powers
