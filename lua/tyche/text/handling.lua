-- What each kind of selection does with its cards, in words.

local additions = require "tyche.text.additions"
local amounts = require "tyche.text.amounts"
local english = require "tyche.text.english"
local selections = require "tyche.text.selections"

---@class tyche.Handling
---@field done string the participle, for "each card discarded this way"
---@field purpose string follows "choose 2 cards" in a question; {to} and {keyword} are the effect's
---@field clause? fun(context: tyche.TextContext, effect: table): string

---@param pattern string with a gap for the cards
---@return fun(context: tyche.TextContext, effect: table): string
local function simply(pattern)
  return function(context, effect) return pattern:format(selections.phrase(context, effect)) end
end

local MOVES = {
  hand = "put %s into your hand", discard = "put %s into your discard pile", exhausted = "exhaust %s",
  draw_top = "put %s on top of your draw pile", draw_bottom = "put %s under your draw pile",
  draw = "shuffle %s into your draw pile", world = "shuffle %s into the world deck",
  world_top = "put %s on top of the world deck", world_bottom = "put %s under the world deck",
}
local MOVES_FROM_HAND = {
  hand = "move %s to the end of your hand", discard = "discard %s", exhausted = "exhaust %s",
}

---@param context tyche.TextContext
---@param effect table
---@return string
local function move(context, effect)
  local in_hand = (effect.from or "hand") == "hand" and effect.pick ~= "self" and effect.pick ~= "target"
  local pattern = in_hand and MOVES_FROM_HAND[effect.to]
  return (pattern or MOVES[effect.to]):format(selections.phrase(context, effect, "from", not pattern))
end

---@param context tyche.TextContext
---@param effect table
---@return string
local function copy(context, effect)
  local kind = selections.candidate(context, effect).kind
  local to = effect.to or kind == "hazard" and "world" or kind == "card" and "discard"
  local single = selections.is_single(effect) or effect.pick == "all" and not effect.top
  local copies = (single and "a copy of " or "a copy each of ") .. selections.phrase(context, effect)
  return to and additions.placing(copies, to) or ("add %s to your discard pile or the world deck"):format(copies)
end

---@param context tyche.TextContext
---@param effect table
---@return string
local function transform(context, effect)
  local game, kind = context.game, selections.candidate(context, effect).kind
  local into = effect.into and english.name(game, "template", effect.into)
    or ("a random %s %s%s"):format(english.name(game, "pool", effect.pool), kind or "card or hazard",
      (selections.is_single(effect) or effect.pick == "all") and "" or " each")
  return ("transform %s into %s"):format(selections.phrase(context, effect), into)
end

---@param context tyche.TextContext
---@param effect table
---@return string
local function freeze(context, effect)
  return ("freeze %s for %s"):format(selections.phrase(context, effect), english.count(effect.turns, "turn"))
end

---@param context tyche.TextContext
---@param effect table
---@return string
local function thaw(context, effect)
  local single = selections.is_single(effect)
  local price = effect.heat > 0 and (" for %d Heat%s"):format(effect.heat, single and "" or " each") or ""
  return "thaw " .. selections.phrase(context, effect) .. price
end

---@param context tyche.TextContext
---@param effect table
---@return string
local function apply_keyword(context, effect)
  local keyword, cards = english.name(context.game, "keyword", effect.keyword), selections.phrase(context, effect)
  if effect.pick == "target" and amounts.is_exactly(effect.value, { target = effect.keyword }) then
    return ("double the %s on %s"):format(keyword, cards)
  end
  local function apply(value) return ("apply %s %s to %s"):format(value, keyword, cards) end
  return amounts.of(context, effect, "value", apply)
end

---@param context tyche.TextContext
---@param effect table
---@return string
local function remove_keyword(context, effect)
  local keyword, cards = english.name(context.game, "keyword", effect.keyword), selections.phrase(context, effect)
  local function remove(amount) return ("remove %s %s from %s"):format(amount, keyword, cards) end
  return effect.amount and amounts.of(context, effect, "amount", remove) or remove("applied")
end

---@param context tyche.TextContext
---@param effect table
---@return string
local function play(context, effect)
  local verb = selections.candidate(context, effect).item and "use" or "play"
  return ("%s %s for free"):format(verb, selections.phrase(context, effect, "from"))
end

---@type table<string, tyche.Handling>
return {
  discard = { done = "discarded", purpose = " to discard", clause = simply "discard %s" },
  destroy = { done = "destroyed", purpose = " to destroy", clause = simply "destroy %s" },
  repel = { done = "repelled", purpose = " to repel", clause = simply "shuffle %s back into the world deck" },
  recall = {
    done = "recalled", purpose = " to put on top of your draw pile", clause = simply "put %s on top of your draw pile",
  },
  freeze = { done = "frozen", purpose = " to freeze", clause = freeze },
  thaw = { done = "thawed", purpose = " to thaw", clause = thaw },
  apply_keyword = { done = "marked", purpose = " to gain {keyword}", clause = apply_keyword },
  remove_keyword = { done = "cleansed", purpose = " to lose {keyword}", clause = remove_keyword },
  move = { done = "moved", purpose = " to move to {to}", clause = move },
  copy = { done = "copied", purpose = " to copy", clause = copy },
  transform = { done = "transformed", purpose = " to transform", clause = transform },
  upgrade = { done = "upgraded", purpose = " to upgrade", clause = simply "upgrade %s" },
  play = { done = "played", purpose = " to play", clause = play },
  each = { done = "chosen", purpose = "" },
}
