-- What a run says about itself to a newcomer: each tip once, when the table first calls for it.

local example_play = require "tyche.ui.example_play"
local explain = require "tyche.ui.explain"

local tips = {}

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
---@field in_each_world? boolean whether only some worlds call for it, so that the first run of each may give it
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
    in_each_world = true,
    when = function(hand, playable) return first(hand, function(card) return card.item and playable[card.id] end) end,
  },
  {
    text = "Hazard %d shows what it does next, when you end the turn. Then it moves on to its next intent.",
    in_each_world = true,
    when = function(hand) return first(hand, function(card) return card.intent end) end,
  },
  {
    text = "u takes a move back for free, until one shows you something new, such as a card that you draw.",
    when = function(_, _, run) return run:can_take_back() and 0 or nil end,
  },
  {
    text = "Hazards hold %d places in your hand. Each is a card fewer next turn, and a hand with no card loses.",
    when = function(_, _, run)
      local room = explain.room(run:view())
      return 2 * room.hazards >= room.capacity and room.hazards or nil
    end,
  },
  {
    text = "Not sure what a card will do? p %d tells you without playing it, and k explains the words.",
    when = function(hand, playable) return first(hand, function(card) return playable[card.id] end) end,
  },
}

---@alias tyche.Tips tyche.Tip[] those still to give

---The tips for a run: all of them until a run is finished.
---@param run tyche.ProfileRun
---@return tyche.Tips
function tips.of(run)
  local history, due, known = run.profile:history(), {}, false
  for _, entry in ipairs(history) do known = known or entry.world == run.options.world end
  for _, tip in ipairs(TIPS) do due[#due + 1] = (not history[1] or tip.in_each_world and not known) and tip or nil end
  return due
end

---Takes the first tip that applies out of those that are due.
---@param due tyche.Tips
---@param run tyche.Run
---@param moment tyche.Moment
---@return string? tip
function tips.next(due, run, moment)
  if not due[1] or moment.view.waiting then return nil end
  local playable = {}
  for _, entry in ipairs(run:available()) do
    if entry.action == "play" and entry.legal then playable[entry.id] = true end
  end
  for index, tip in ipairs(due) do
    local numbers = { tip.when(moment.hand, playable, run) }
    if numbers[1] then return "Tip: " .. table.remove(due, index).text:format(table.unpack(numbers)) end
  end
end

return tips
