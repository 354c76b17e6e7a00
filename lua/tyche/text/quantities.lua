-- Each quantity in words.

local english = require "tyche.text.english"

local quantities = {}

---Patterns for `english.fill`. {name} is the resource or keyword, {who} the card, and {count} a number in words.
---@class tyche.QuantityWording
---@field each string follows "for each", and in the plural "for every 2"
---@field value? string the quantity as a noun, if that is not "the number of" the same
---@field holds? string a clause, with a verb that `english.negate` knows
---@field some? string the same for at least 1, if there is a plainer way to say that
---@field with? string follows "with", for a finished run or a candidate
---@field bare? boolean whether its number stands alone, so that 0 is not "no"
---@field ordinal? string for one that is counted off, like turns
---@field first? integer what players call its value 0
---@field least? number its lowest value, if that is not 0
---@field below? string follows "for each", for a value below 0
---@field needs? "self"|"target"|"played" what the context must have

---@param needs "self"|"target"
---@return table<string, tyche.QuantityWording>
local function of_card(needs)
  return {
    keyword = {
      each = "[point|points] of {name} on {who}", value = "{whose} {name}",
      holds = "{who} has {count} {name}", with = "{count} {name}", needs = needs,
    },
    cost = {
      each = "[point|points] of {whose} cost", value = "{whose} cost", bare = true,
      holds = "{whose} cost is {count}", with = "a cost of {count}", needs = needs,
    },
    progress = {
      each = "[point|points] of progress on {who}", value = "{whose} progress",
      holds = "{who} has {count} progress", with = "{count} progress", needs = needs,
    },
  }
end

local OF = { self = of_card "self", target = of_card "target" }

---@type table<string, tyche.QuantityWording>
local WORDS = {
  turn = { each = "[turn|turns] so far", value = "the turn number", ordinal = "turn", first = 0, least = 1 },
  act_index = { each = "[act|acts] behind you", ordinal = "act", first = 1 },
  plays = {
    each = "[card|cards] played this turn",
    holds = "you have played {count} [card|cards] this turn", with = "{count} [card|cards] played in the last turn",
  },
  template_plays = {
    each = "[copy|copies] of {who} played this turn", needs = "self",
    holds = "you have played {count} [copy|copies] of {who} this turn",
  },
  progress = {
    each = "[point|points] of progress dealt this turn", value = "the progress dealt this turn",
    holds = "you have dealt {count} progress this turn", with = "{count} progress dealt in the last turn",
  },
  hazards = {
    each = "[hazard|hazards] in hand",
    holds = "you hold {count} [hazard|hazards]", with = "{count} [hazard|hazards] in hand",
  },
}

local ITEM_USES = {
  each = "[use|uses] of {who} this turn", needs = "self", holds = "{who} has had {count} [use|uses] this turn",
}

---@type table<string, tyche.QuantityWording>
local OF_KEYWORD = {
  cards_with = {
    each = "{name} [card or hazard|cards or hazards] in hand",
    holds = "you hold {count} {name} [card or hazard|cards or hazards]",
    with = "{count} {name} [card or hazard|cards or hazards] in hand",
  },
  total = {
    each = "[point|points] of {name} in hand", value = "the total {name} in hand",
    holds = "you hold {count} [point|points] of {name}", with = "{count} [point|points] of {name} in hand",
  },
  own = OF.self.keyword,
  target = OF.target.keyword,
}

local LAST = {
  cleared = {
    each = "[hazard|hazards] cleared this way", holds = "this clears {count} [hazard|hazards]",
    some = "this clears a hazard",
  },
  spent = {
    each = "Energy spent", value = "the Energy spent", holds = "you have spent {count} Energy", needs = "played",
  },
}

---The piles and other zones, as text calls them.
quantities.ZONES = {
  hand = "hand", items = "hand", draw = "your draw pile", discard = "your discard pile", deck = "your deck",
  exhausted = "your exhausted pile", world = "the world deck",
}

local COUNTED = { world = "[hazard|hazards]", items = "[item|items]" }

local RESOURCE = {
  each = "{name} you have", value = "your {name}", holds = "you have {count} {name}", with = "{count} {name}",
  below = "point of {name} below 0",
}
local PLURAL_RESOURCE = setmetatable({ each = "of your {name}" }, { __index = RESOURCE })

---@param noun string
---@param each? string
---@return tyche.QuantityWording
local function happening(noun, each)
  return {
    each = each or ("[point|points] of that " .. noun), value = "the " .. noun,
    holds = ("the %s is {count}"):format(noun), bare = true,
  }
end

local CHANGE = happening("change", "[point|points] gained")
CHANGE.least, CHANGE.below = -math.huge, "point lost"

local EVENT_AMOUNTS = {
  damage_dealt = happening "damage", progress_dealt = happening "progress", resource_changed = CHANGE,
  unknown = happening "amount",
}

local NEW_VALUE = happening("new value", "[point|points] of the new value")
NEW_VALUE.least, NEW_VALUE.below = -math.huge, "point of the new value below 0"

local EVENT_VALUES = {
  resource_changed = NEW_VALUE, progress_dealt = happening("total progress", "[point|points] of the total progress"),
  unknown = happening "value",
}

---What the amount of each thing that can be intercepted is called.
quantities.INTERCEPTED = {
  progress = "progress", damage = "damage", hp_loss = "loss", heal = "healing", gain = "gain",
  draw = "number of cards", keyword = "amount", play = "number of times",
}

local UNITS = { draw = "[card|cards] of that draw", play = "[time|times] it resolves" }

---@param context tyche.TextContext
---@param of_event table<string, tyche.QuantityWording>
---@param original boolean
---@return tyche.QuantityWording?
local function of_occasion(context, of_event, original)
  local noun = quantities.INTERCEPTED[context.intercept]
  if not noun then return of_event[context.event] end
  if not (original and context.changed) then return happening(noun, UNITS[context.intercept]) end
  return happening("original " .. noun, "[point|points] of the original " .. noun)
end

---@param zone string
---@param keyword string?
---@return tyche.QuantityWording
local function of_zone(zone, keyword)
  local cards = (keyword and "{name} " or "") .. (COUNTED[zone] or "[card|cards]")
  local placed = cards .. " in " .. quantities.ZONES[zone]
  return { each = placed, holds = "you have {count} " .. placed, with = "{count} " .. placed }
end

---@param context tyche.TextContext
---@return tyche.QuantityWording
local function of_selection(context)
  local noun, done = (context.selected or "[card|cards] chosen"):match("^(.*%]) (.*)$")
  return {
    each = ("%s %s this way"):format(noun, done), holds = ("you have %s {count} %s this way"):format(done, noun),
  }
end

---@param context tyche.TextContext
---@param quantity table
---@return tyche.QuantityWording?
---@return string? keyword
local function of_table(context, quantity)
  if quantity.count then return of_zone(quantity.count, quantity.with), quantity.with end
  local kind, subject = next(quantity)
  if kind == "event" then return of_occasion(context, EVENT_VALUES, true) end
  if kind == "last" then return context.running and (LAST[subject] or of_selection(context)) or nil end
  if OF_KEYWORD[kind] then return OF_KEYWORD[kind], subject end
  return OF[subject][kind]
end

---@param context tyche.TextContext
---@param quantity string|table
---@return tyche.QuantityWording? wording nil where the quantity is always 0
---@return table<string, any> words what fills its gaps, and its `least` value
function quantities.look_up(context, quantity)
  local words, wording = {}, WORDS[quantity]
  if type(quantity) == "table" then
    local keyword
    wording, keyword = of_table(context, quantity)
    words.name = keyword and english.name(context.game, "keyword", keyword)
  elseif quantity == "event_amount" then
    wording = of_occasion(context, EVENT_AMOUNTS, false)
  elseif quantity == "template_plays" and context.self and context.self.item then
    wording = ITEM_USES
  elseif not wording then
    local counter = not english.BUILT_IN[quantity] and context.game:definition("counter", quantity)
    words.name, words.least = counter and counter.name or english.BUILT_IN[quantity], counter and counter.min or nil
    wording = english.is_plural(words.name) and PLURAL_RESOURCE or RESOURCE
  end
  local needed = wording and wording.needs and context[wording.needs]
  if not wording or wording.needs and not needed then return nil, { least = 0 } end
  if type(needed) == "table" then words.who, words.whose = needed.name, english.possessive(needed.name) end
  words.least = words.least or wording.least or 0
  return wording, words
end

---A quantity as a noun phrase, such as "the number of hazards in hand".
---@param context tyche.TextContext
---@param quantity string|table
---@return string
function quantities.value(context, quantity)
  local wording, words = quantities.look_up(context, quantity)
  return wording and english.fill(wording.value or ("the number of " .. wording.each), words, true) or "0"
end

return quantities
