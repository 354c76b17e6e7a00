-- The cards that a selection acts on, as a noun phrase.

local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local english = require "tyche.text.english"
local ZONES = require("tyche.text.quantities").ZONES

local selections = {}

local MOST_CARDS = require("tyche.native").constants.max_cards

local NOUNS = {
  cards = "[card|cards]", hazards = "[hazard|hazards]", items = "[item|items]",
  hand = "[card or hazard|cards or hazards]",
}
local CANDIDATES = { cards = { kind = "card" }, hazards = { kind = "hazard" }, items = { kind = "card", item = true } }

-- What a kind without `among` selects, unless it is any card in hand.
local OWN_RULES = {
  repel = { among = "hazards" },
  recall = { adjective = "discarded", first = "last", last = "first" },
  thaw = { adjective = "frozen" },
}

local SUPERLATIVES = { cheapest = "cheapest", dearest = "costliest", first = "first", last = "last" }
local IN_A_PILE = { first = "topmost", last = "bottommost" }
local ENDS = { first = "top", last = "bottom" }

---@param effect table
---@return string among what its candidates are, wherever they lie
local function among_of(effect)
  local among, from = effect.among or (OWN_RULES[effect.kind] or {}).among or "cards", effect.from or "hand"
  if from == "hand" then return among end
  if from == "deck" then return (among == "hazards" or among == "hand") and "hand" or "cards" end
  return from == "world" and "hazards" or "cards"
end

---What is known of each card that a selection takes: its `kind`, `item` and `place`.
---@param context tyche.TextContext
---@param effect table
---@return table
function selections.candidate(context, effect)
  local role = contexts.role(effect)
  if role then return context[role] or {} end
  local known, from = CANDIDATES[among_of(effect)] or {}, effect.from or "hand"
  return { kind = known.kind, item = known.item, place = from ~= "hand" and from ~= "deck" and "pile" or nil }
end

---Whether a selection takes one card at most.
---@param effect table
---@return boolean
function selections.is_single(effect)
  return contexts.role(effect) ~= nil or effect.pick ~= "all" and effect.count == 1
end

---The bare noun for a selection's cards, as a pattern for `english.fill`.
---@param effect table
---@return string
function selections.noun(effect)
  return NOUNS[among_of(effect)]
end

---@param context tyche.TextContext
---@param effect table
---@param plural boolean
---@return string
local function noun_of(context, effect, plural)
  local game, words = context.game, {}
  local template = effect.template and english.name(game, "template", effect.template)
  words[#words + 1] = (OWN_RULES[effect.kind] or {}).adjective
  words[#words + 1] = effect.with and english.name(game, "keyword", effect.with)
  words[#words + 1] = english.fill(template and "[copy|copies] of {name}" or selections.noun(effect),
    { name = template }, plural)
  return table.concat(words, " ")
end

---@param context tyche.TextContext
---@param effect table
---@return string attribute follows the noun
---@return string proviso follows the whole phrase
local function where_of(context, effect)
  if effect.where == nil then return "", "" end
  local inside = contexts.each(context, selections.candidate(context, effect))
  local clause = conditions.clause(inside, effect.where)
  if type(clause) == "boolean" then return "", clause and "" or " (none qualifies)" end
  local attribute = conditions.attribute(inside, effect.where)
  return attribute and " " .. attribute or "", attribute and "" or (" (only if %s)"):format(clause)
end

---@param context tyche.TextContext
---@param effect table
---@param card tyche.Referent
---@return string
local function named(context, effect, card)
  local game, tests = context.game, {}
  local where = conditions.clause(contexts.each(context, card), effect.where)
  tests[#tests + 1] = effect.template and "it is " .. english.name(game, "template", effect.template)
  tests[#tests + 1] = effect.with and "it has " .. english.name(game, "keyword", effect.with)
  tests[#tests + 1] = where ~= true and (where or "the impossible happens") or nil
  return card.name .. (tests[1] and (" (if %s)"):format(english.list(tests)) or "")
end

---@param effect table
---@return string? zone nil for the hand, which goes without saying
local function zone_of(effect)
  local from, among = effect.from or "hand", effect.among or "cards"
  if effect.kind == "recall" then return effect.top and ZONES.discard end
  if from ~= "deck" or among == "cards" then return from ~= "hand" and ZONES[from] or nil end
  if among == "hand" then return "your hand or deck" end
  return ("your draw pile, your discard pile or the %s in hand"):format(among)
end

---Whether the player may take as many as there are.
---@param effect table
---@return boolean
local function is_unbounded(effect)
  local count = effect.count
  if type(count) ~= "table" or effect.min ~= 0 or count.max or (count.divide or 1) > 1 then return false end
  local whole = type(count.per) == "table" and (count.per.with == nil or count.per.with == effect.with)
    and count.per.count == (effect.kind == "recall" and "discard" or effect.from or "hand")
    and (effect.among or "cards") == "cards"
  return whole and (count.base or 0) == 0 and (count.each or 1) == 1
end

---"2", "up to 2", "1 or 2".
---@param least integer|string
---@param most integer|string
---@return string
function selections.range(least, most)
  if least == most then return tostring(most) end
  if least == 0 then return ("up to %s"):format(most) end
  return ("%s %s %s"):format(least, most == least + 1 and "or" or "to", most)
end

---@param effect table
---@param count integer|string
---@param noun string
---@return string
local function counted(effect, count, noun)
  local pick, number = effect.pick, count == 1 and "" or count .. " "
  if pick == "random" then return (count == 1 and "a " or number) .. "random " .. noun end
  if pick == "player" then
    local least = effect.min or math.huge
    local exact = least >= (math.type(count) and count or MOST_CARDS)
    return selections.range(exact and count or least, count) .. " " .. noun
  end
  if not ENDS[pick] then return ("the %s%s %s"):format(number, SUPERLATIVES[pick], noun) end
  local in_pile = effect.from and effect.from ~= "hand" and effect.from ~= "deck"
  local own = (OWN_RULES[effect.kind] or {})[pick]
  return ("the %s %s%s"):format(own or (in_pile and IN_A_PILE or SUPERLATIVES)[pick], number, noun)
end

---"the top 2 cards of your draw pile", where no more needs to be said.
---@param context tyche.TextContext
---@param effect table
---@param zone string?
---@return string?
local function end_of_pile(context, effect, zone)
  local filtered = effect.with or effect.template or effect.where ~= nil or effect.kind == "upgrade"
  if not zone or effect.from == "deck" or filtered then return nil end
  local side = effect.top and effect.pick == "all" and "top" or not effect.top and ENDS[effect.pick]
  if not side then return nil end
  local count, legend = amounts.variable(context, effect.top or effect.count, "X")
  local noun = english.fill(selections.noun(effect), {}, count ~= 1)
  return ("the %s %s%s of %s%s"):format(side, count == 1 and "" or count .. " ", noun, zone, legend)
end

---@param context tyche.TextContext
---@param effect table
---@param zone string?
---@param preposition string
---@return string
local function searched(context, effect, zone, preposition)
  local attribute, proviso = where_of(context, effect)
  local place, legend = zone and (" %s %s"):format(preposition, zone) or "", ""
  local cards
  if effect.top then
    local top, meaning = amounts.variable(context, effect.top, "Z")
    local among = preposition == "from" and "from among" or "among"
    place = top == 1 and " at the very top of " .. zone or (" %s the top %s of %s%s"):format(among, top, zone, meaning)
  end
  if effect.pick == "all" then
    cards = "every " .. noun_of(context, effect, false):gsub(" or hazard$", " and hazard")
  elseif effect.pick == "player" and is_unbounded(effect) then
    cards = "any number of " .. noun_of(context, effect, true)
  else
    local count
    count, legend = amounts.variable(context, effect.count, effect.keyword and "Y" or "X")
    cards = counted(effect, count, noun_of(context, effect, count ~= 1))
  end
  return cards .. attribute .. place .. legend .. proviso
end

---"up to 2 cards", "a random hazard", "the cheapest Junk card in your draw pile".
---@param context tyche.TextContext
---@param effect table
---@param preposition? string "in" by default
---@param name_hand? boolean whether to say so if they are in the hand
---@return string
function selections.phrase(context, effect, preposition, name_hand)
  local role = contexts.role(effect)
  if role then return named(context, effect, context[role]) end
  local zone = zone_of(effect)
  local phrase = end_of_pile(context, effect, zone)
    or searched(context, effect, zone or name_hand and "your hand" or nil, preposition or "in")
  return phrase .. (effect.refill and " (reshuffled first if empty)" or "")
end

return selections
