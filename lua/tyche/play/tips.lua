-- What a first run says about itself: each tip once, when the table first calls for it.

local example_play = require "tyche.ui.example_play"

---@param numbering tyche.Numbering
---@param matches fun(card: table): any
---@return integer? number
local function first(numbering, matches)
  for number = 1, numbering.last do
    if numbering.cards[number] and matches(numbering.cards[number]) then return number end
  end
end

---`when` gives the numbers for the text, or nothing while the tip does not apply.
---@class tyche.Tip
---@field text string
---@field when fun(hand: tyche.Numbering, playable: table<integer, boolean>, run: tyche.Run): ...

---@type tyche.Tip[]
local TIPS = {
  {
    text = "Hazards stay until you clear them with progress. Type %d %d to play card %d on hazard %d.",
    when = function(hand, _, run)
      local card, hazard = example_play(run)
      if card and hazard then return hand.of[card.id], hand.of[hazard.id], hand.of[card.id], hand.of[hazard.id] end
    end,
  },
  {
    text = "No card can be played now, so type e to end the turn. You will gain 1 energy and a new hand.",
    when = function(_, playable) return not next(playable) and 0 or nil end,
  },
  {
    text = "Progress lasts only until the turn ends: finish hazard %d now, or it starts again from 0.",
    when = function(hand) return first(hand, function(card) return (card.progress or 0) > 0 end) end,
  },
  {
    text = "You can also get rid of a hazard without clearing it: d %d discards it, at any price written on it.",
    when = function(hand) return first(hand, function(card) return card.discardable end) end,
  },
  {
    text = "Hazard %d is concealed. It still acts, but cards cannot target it until you have enough Light.",
    when = function(hand) return first(hand, function(card) return card.concealed end) end,
  },
  {
    text = "Card %d is frozen. It takes up room in your hand until it thaws.",
    when = function(hand) return first(hand, function(card) return (card.frozen or 0) > 0 end) end,
  },
  {
    text = "%d is an item. It stays beside your hand from turn to turn, and its number uses it.",
    when = function(hand, playable) return first(hand, function(card) return card.item and playable[card.id] end) end,
  },
  {
    text = "Hazard %d shows what it does next, when you end the turn. Then it moves on to its next intent.",
    when = function(hand) return first(hand, function(card) return card.intent end) end,
  },
  {
    text = "Not sure what a card will do? p %d tells you without playing it, and k explains the words.",
    when = function(hand, playable) return first(hand, function(card) return playable[card.id] end) end,
  },
}

---@param run tyche.Run
---@param hand tyche.Numbering
---@param given table<table, boolean> the tips given so far, which it adds to
---@return string? tip
return function(run, hand, given)
  local playable = {}
  for _, entry in ipairs(run:available()) do
    if entry.action == "play" and entry.legal then playable[entry.id] = true end
  end
  for _, tip in ipairs(TIPS) do
    local numbers = given[tip] and {} or { tip.when(hand, playable, run) }
    if numbers[1] then
      given[tip] = true
      return "Tip: " .. tip.text:format(table.unpack(numbers))
    end
  end
end
