-- From names and loose arguments to strict actions. What has only one legal value may be left out.

local available = require "tyche.host.actions.available"
local find_card = require "tyche.host.actions.find_card"
local misuse = require "tyche.host.misuse"
local refusal = require "tyche.host.actions.refusal"
local view = require "tyche.host.secrets.view"
local walk_decisions = require "tyche.host.actions.decisions"

local friendly = {}

---@class tyche.Filling
---@field run tyche.Run
---@field hand table[] with the other rows
---@field where string what a message calls those
---@field arguments any[] those not yet used

---@param list integer[]
---@param wanted integer
---@return boolean
local function has(list, wanted)
  for _, id in ipairs(list) do
    if id == wanted then return true end
  end
  return false
end

---@param filling tyche.Filling
---@param ids integer[]
---@return string
local function labels(filling, ids)
  local words = {}
  for _, cards in ipairs { filling.hand, filling.run:view().discard } do
    for _, card in ipairs(cards) do words[#words + 1] = has(ids, card.id) and refusal.label(card) or nil end
  end
  return table.concat(words, ", ")
end

---@param argument any
---@return boolean
local function is_list(argument)
  return type(argument) == "table" and argument.id == nil
end

---@param filling tyche.Filling
---@param accepts fun(argument: any): boolean
---@return any
local function take_argument(filling, accepts)
  for index, argument in ipairs(filling.arguments) do
    if accepts(argument) then return table.remove(filling.arguments, index) end
  end
end

---@param filling tyche.Filling
---@param decision tyche.Decision
---@return integer? number
---@return string? reason
local function fill_branch(filling, decision)
  local legal, choices = {}, {}
  for number, branch in ipairs(decision.branches) do
    if branch.legal then legal[#legal + 1], choices[#choices + 1] = number, ("%d (%s)"):format(number, branch.text) end
  end
  local given = take_argument(filling, function(argument)
    return decision.branches[argument] ~= nil and (#legal > 1 or argument == legal[1] or #filling.arguments > 1)
  end)
  local number = given or #legal == 1 and legal[1]
  if number and has(legal, number) then return math.tointeger(number) end
  return nil, "give the number of a branch that is possible: " .. table.concat(choices, " or ")
end

---@param filling tyche.Filling
---@param decision tyche.Decision
---@param free integer[] the candidates that no earlier decision has taken
---@param targeted boolean whether a lone card could be meant as the target instead
---@return integer[]? ids
---@return string? reason
local function fill_set(filling, decision, free, targeted)
  local ids = {}
  local cards = decision.kind == "recall" and filling.run:view().discard or filling.hand
  local where = decision.kind == "recall" and "the discard pile" or filling.where
  local function is_free(id) return has(free, id) and not has(ids, id) end
  local names = take_argument(filling, is_list) or { take_argument(filling, function(name)
    return not (targeted and decision.min == 0) and is_free(find_card(filling.run, cards, name, where, is_free))
  end) }
  if not names[1] and #free == decision.min then names = free end
  for index, name in ipairs(names) do
    local id, reason = find_card(filling.run, cards, name, where, is_free)
    if not id then return nil, reason end
    ids[index] = id
  end
  local fits = #ids >= decision.min and #ids <= decision.max
  for _, id in ipairs(ids) do fits = fits and has(free, id) end
  if fits then return ids end
  local count = decision.min == decision.max and decision.min or ("%d to %d"):format(decision.min, decision.max)
  return nil, ('for "%s", give a list with %s of: %s'):format(decision.text, count, labels(filling, free))
end

---@param filling tyche.Filling
---@param targets integer[]
---@return integer? id
---@return string? reason
local function fill_target(filling, targets)
  local name = take_argument(filling, function(argument) return not is_list(argument) end)
  if name then
    return find_card(filling.run, filling.hand, name, filling.where, function(id) return has(targets, id) end)
  end
  if #targets == 1 then return targets[1] end
  return nil, "name its target, one of: " .. labels(filling, targets)
end

---@param filling tyche.Filling
---@param entry tyche.Available
---@return tyche.Action? action
---@return string? reason
local function fill(filling, entry)
  local action, reason = walk_decisions(entry, {
    branch = function(decision) return fill_branch(filling, decision) end,
    cards = function(decision, free, option) return fill_set(filling, decision, free, option.targets ~= nil) end,
    target = function(targets) return fill_target(filling, targets) end,
  })
  local spare = action and filling.arguments[1]
  if spare then return nil, ("it has no use for %s; leave that out"):format(misuse.shown(spare)) end
  return action, reason
end

---The action that plays a card or discards a hazard.
---@param run tyche.Run
---@param type_wanted? "play"|"discard" by default whichever suits the card
---@param name tyche.CardName
---@param ... any a target, branch numbers and lists of cards; or one table with `target` and `picks`
---@return tyche.Action? action
---@return string? reason
function friendly.action(run, type_wanted, name, ...)
  local hand, arguments = view.rows(run), {}
  for index = 1, select("#", ...) do arguments[#arguments + 1] = select(index, ...) end
  local named = type(arguments[1]) == "table" and arguments[1]
  if named and (named.target or named.picks) then
    arguments = table.move(named.picks or {}, 1, #(named.picks or {}), 1, {})
    arguments[#arguments + 1] = named.target
  end
  local where = hand[1] and hand[#hand].zone and "play" or "your hand"
  local id, reason = find_card(run, hand, name, where, function(id) return run.handle:usable(id) end)
  if not id then return nil, reason end
  local entry ---@type tyche.Available?
  for _, card in ipairs(hand) do entry = card.id == id and available.card(run, card) or entry end
  local action = { type = type_wanted or entry and entry.action or "play", card = id }
  -- Dispatching it gives the reason.
  if not entry or not entry.legal or action.type ~= "play" or entry.action ~= "play" then return action end
  local filled, fault = fill({ run = run, hand = hand, where = where, arguments = arguments }, entry)
  if not filled then return nil, ("cannot play %s: %s"):format(refusal.label(entry), fault) end
  return filled
end

return friendly
