-- Each quantity in words.

local english = require "tyche.text.english"

---Gaps: {name} is the resource or keyword, {count} a number in words, and {noun} agrees with it.
---@class tyche.QuantityWording
---@field each string follows "for each"
---@field holds? string a clause, with a verb that `english.negate` knows
---@field final? string follows "with", for a finished run
---@field noun? string[] singular and plural
---@field ordinal? string for one that is counted off, like turns
---@field first? integer what players call its value 0
---@field least? number its lowest value, if that is not 0
---@field of_self? boolean

---@type table<string, tyche.QuantityWording>
local QUANTITIES = {
  turn = { each = "turn so far", ordinal = "turn", first = 0, least = 1 },
  act_index = { each = "act behind you", ordinal = "act", first = 1 },
  plays = {
    each = "card played this turn", noun = { "card", "cards" },
    holds = "you have played {count} {noun} this turn", final = "{count} {noun} played in the last turn",
  },
  template_plays = {
    each = "copy of {self} played this turn", noun = { "copy", "copies" }, of_self = true,
    holds = "you have played {count} {noun} of {self} this turn",
  },
  progress = {
    each = "point of progress dealt this turn",
    holds = "you have dealt {count} progress this turn", final = "{count} progress dealt in the last turn",
  },
  hazards = {
    each = "hazard in hand", noun = { "hazard", "hazards" },
    holds = "you hold {count} {noun}", final = "{count} {noun} in hand",
  },
  cards_with = {
    each = "{name} card or hazard in hand", noun = { "card or hazard", "cards or hazards" },
    holds = "you hold {count} {name} {noun}", final = "{count} {name} {noun} in hand",
  },
  total = {
    each = "point of {name} in hand", noun = { "point", "points" },
    holds = "you hold {count} {noun} of {name}", final = "{count} {noun} of {name} in hand",
  },
  own = { each = "point of {name} on {self}", holds = "{self} has {count} {name}", of_self = true },
}

local RESOURCE = { each = "{name} you have", holds = "you have {count} {name}", final = "{count} {name}" }
local PLURAL_RESOURCE = { each = "of your {name}", holds = RESOURCE.holds, final = RESOURCE.final }

local EVENT_AMOUNTS = {
  damage_dealt = { each = "point of that damage", holds = "the damage is {count}" },
  progress_dealt = { each = "point of that progress", holds = "the progress is {count}" },
  resource_changed = { each = "point gained", holds = "the change is {count}", least = -math.huge },
}

---@param context tyche.TextContext
---@param quantity string|table<string, string>
---@return tyche.QuantityWording? wording nil where the quantity is always 0
---@return table<string, string> words what fills its gaps
return function(context, quantity)
  local words, wording = { self = context.self }, QUANTITIES[quantity]
  if type(quantity) == "table" then
    local kind, keyword = next(quantity)
    wording, words.name = QUANTITIES[kind], english.name(context.game, "keyword", keyword --[[@as string]])
  elseif quantity == "event_amount" then
    return EVENT_AMOUNTS[context.event], words
  elseif not wording then
    words.name = english.name(context.game, "counter", quantity)
    wording = english.is_plural(words.name) and PLURAL_RESOURCE or RESOURCE
  end
  return (context.self or not wording.of_self) and wording or nil, words
end
