-- Effects in words. A kind that has no function here is worded by the phrase that the schema gives it.

local english = require "tyche.text.english"
local measures = require "tyche.text.measures"
local selected_cards = require "tyche.text.selections"

local effects = {}

local PHRASES = {}
for _, kind in ipairs(require("tyche.native").schema().effects) do PHRASES[kind.name] = english.clause(kind.phrase) end

-- The kind of definition that a field of this name refers to.
local REFERENCES = { resource = "counter", keyword = "keyword", template = "template", pool = "pool" }

local DESTINATIONS = {
  discard = "your discard pile",
  draw_top = "the top of your draw pile",
  hand = "your hand",
  world = "the world deck",
  world_top = "the top of the world deck",
}

---@param place tyche.TextPlace
---@param effect table
---@param field string
---@return string
local function field_in_words(place, effect, field)
  local value = effect[field]
  if field == "cards" then return selected_cards(place, effect) end
  if REFERENCES[field] then return english.name(place.game, REFERENCES[field], value) end
  return field == "to" and DESTINATIONS[value] or tostring(value)
end

---Fills a phrase's gaps from the effect. The plural that follows a 1 loses its ending.
---@param place tyche.TextPlace
---@param effect table
---@param phrase string
---@return string
local function fill(place, effect, phrase)
  return measures.scaled(place, effect.amount, function(amount)
    local numbers = setmetatable({ amount = amount }, { __index = effect })
    local agreed = phrase:gsub("({([%w_]+)}[%l ]- %l-[^siu ])s%f[%A]", function(singular, field)
      return numbers[field] == 1 and singular or nil
    end)
    return (agreed:gsub("{([%w_]+)}", function(field) return field_in_words(place, numbers, field) end))
  end)
end

---@type table<string, fun(place: tyche.TextPlace, effect: table): string?>
local WORDINGS = {}

---@param place tyche.TextPlace
---@param effect table
---@param recipient string? nil for the target that the player picks
---@param qualify fun(keyword: string): string the recipient, when only one with the bonus keyword gets any
---@return string
local function progress(place, effect, recipient, qualify)
  local function deal(amount, to)
    return measures.scaled(place, amount, function(number)
      return ("deal %d progress%s"):format(number, to and " to " .. to or "")
    end)
  end
  local bonus = effect.bonus
  if not bonus then return deal(effect.amount, recipient) end
  local keyword = english.name(place.game, "keyword", bonus.keyword)
  if effect.amount == 0 then return deal(bonus.amount, qualify(keyword)) end
  local extra = measures.scaled(place, bonus.amount, function(number) return ("%+d"):format(number) end)
  return ("%s (%s against %s)"):format(deal(effect.amount, recipient), extra, keyword)
end

function WORDINGS.deal_progress(place, effect)
  return progress(place, effect, place.hook and place.self or nil, function(keyword)
    return place.hook and ("%s if it has %s"):format(place.self, keyword) or english.indefinite(keyword .. " hazard")
  end)
end

function WORDINGS.deal_progress_all(place, effect)
  return progress(place, effect, "every hazard", function(keyword) return ("every %s hazard"):format(keyword) end)
end

function WORDINGS.draw(place, effect)
  local parts = {}
  for _, pile in ipairs { { effect.player, "card" }, { effect.world, "hazard" } } do
    if measures.fixed(pile[1]) ~= 0 then
      parts[#parts + 1] = measures.scaled(place, pile[1], function(count) return english.count(count, pile[2]) end)
    end
  end
  local plain = measures.fixed(effect.player) and measures.fixed(effect.world)
  return parts[1] and "draw " .. table.concat(parts, plain and " and " or ", then ")
end

function WORDINGS.add_card(place, effect)
  local added = "the world's threat"
  if effect.template then
    added = english.indefinite(english.name(place.game, "template", effect.template))
  elseif effect.pool then
    local noun = effect.to:find("^world") and "hazard" or "card"
    added = ("a random %s %s"):format(english.name(place.game, "pool", effect.pool), noun)
  end
  if effect.to == "world" then return ("shuffle %s into %s"):format(added, DESTINATIONS.world) end
  return ("add %s to %s"):format(added, DESTINATIONS[effect.to])
end

function WORDINGS.offer_boon(place, effect)
  local offered = english.count(effect.offered_count, english.name(place.game, "pool", effect.pool) .. " card")
  return ("choose %d of %s to add to %s"):format(effect.choose_count, offered, DESTINATIONS[effect.to])
end

function WORDINGS.destroy_self(place)
  return "destroy " .. place.self
end

function WORDINGS.exile(place, effect)
  return measures.scaled(place, effect.amount, function(count)
    return ("exile the top %s of %s"):format(count == 1 and "hazard" or count .. " hazards", DESTINATIONS.world)
  end)
end

function WORDINGS.thaw(place, effect)
  local single = effect.pick == "self" or effect.pick ~= "all" and effect.count == 1
  local price = effect.heat > 0 and (" for %d Heat%s"):format(effect.heat, single and "" or " each") or ""
  return fill(place, effect, PHRASES.thaw) .. price
end

function WORDINGS.script(_, effect)
  if effect.text == "" then return nil end
  return effect.text and english.clause(effect.text) or "resolve a special effect"
end

---The clauses of a list of effects, each with its effect. A run of equal clauses is counted.
---@param place tyche.TextPlace
---@param list table[]
---@return { text: string, effect: table }[]
local function clauses_of(place, list)
  local clauses, previous, repeats = {}, nil, 0
  for _, effect in ipairs(list) do
    local wording = WORDINGS[effect.kind]
    local text = not wording and fill(place, effect, PHRASES[effect.kind]) or wording and wording(place, effect)
    if text and text == previous and effect.kind ~= "script" then
      repeats = repeats + 1
      clauses[#clauses].text = (text:find("[,:(]") and "%s (%s)" or "%s %s"):format(text, english.times(repeats))
    elseif text then
      clauses[#clauses + 1], previous, repeats = { text = text, effect = effect }, text, 1
    end
  end
  return clauses
end

---A list of effects as one clause, or nil if they do nothing. A branch among them is set off in brackets.
---@param place tyche.TextPlace
---@param list table[]?
---@param last? boolean whether nothing follows in the sentence, so that a lone branch needs no brackets
---@return string?
function effects.clause(place, list, last)
  local clauses, texts, simple = clauses_of(place, list or {}), {}, true
  for index, clause in ipairs(clauses) do
    local branches = clause.effect.kind == "when" or clause.effect.kind == "choose"
    texts[index] = branches and not (last and #clauses == 1) and "(" .. clause.text .. ")" or clause.text
    simple = simple and not clause.text:find(",") and not clause.text:find(" and ")
  end
  return texts[1] and (simple and english.list(texts) or table.concat(texts, ", then "))
end

function WORDINGS.when(place, effect)
  local condition = measures.condition(place, effect.condition)
  if type(condition) == "boolean" then
    return effects.clause(place, condition and effect.effect or effect.otherwise, true)
  end
  local consequence, otherwise = effects.clause(place, effect.effect), effects.clause(place, effect.otherwise, true)
  if not consequence then return otherwise and ("unless %s, %s"):format(condition, otherwise) end
  return ("if %s, %s%s"):format(condition, consequence, otherwise and "; otherwise, " .. otherwise or "")
end

function WORDINGS.choose(place, effect)
  local branches = {}
  for index, branch in ipairs(effect) do branches[index] = effects.clause(place, branch) or "do nothing" end
  return "choose one: " .. table.concat(branches, "; or ")
end

---A list of effects as sentences; "" if they do nothing.
---@param place tyche.TextPlace
---@param list table[]?
---@return string
function effects.sentences(place, list)
  local sentences = {}
  for index, clause in ipairs(clauses_of(place, list or {})) do
    sentences[index] = clause.effect.text or english.sentence(clause.text)
  end
  return table.concat(sentences, " ")
end

return effects
