-- A card's text with what its amounts come to now, and a hazard's next intent with its numbers after intercepts.

local Sight = require "tyche.host.secrets.sight"
local foresight = require "tyche.host.secrets.foresight"
local message = require "tyche.message"
local rules = require "tyche.text.rules"
local state = require "tyche.host.position.state"
local trees = require "tyche.text.trees"

---@class tyche.Outlook
---@field text string its rules, apart from its upgrade and a hazard's intents
---@field intent? string what it does next

---@param run tyche.Run
---@param card table as the handle gives it
---@param target integer?
---@return tyche.Outlook
local function describe(run, card, target)
  local game, foreseen = run.game, foresight.of(run, card.id, target)
  local definition, intent = state.definition_in_hand(game, card), nil
  local now = foresight.reader(card.kind == "hazard" or target ~= nil)
  if card.kind == "card" then definition.effect = foreseen.effect end
  definition.on_end_of_turn, definition.upgrades_to = foreseen.on_end_of_turn, nil
  if card.foe then
    intent, definition.moves = foresight.move(run, card).text, {}
  elseif foreseen.intent then
    -- One that only waits is winding up, and the player needs to know for what.
    local later = not foreseen.intent[1] and definition.intents[card.intent % #definition.intents + 1] or {}
    definition.intents = { foreseen.intent, later }
    intent = rules.intent(game, definition, 1, now)
    if later[1] then
      intent = message.say("{now} The [turn] after: {later}", {
        now = intent, later = rules.intent(game, definition, 2),
      })
    end
    definition.intents = {}
  end
  local outlook = trees.put(game, {}, "text", rules.definition(game, card.foe and "foe" or card.kind, definition, now))
  return trees.put(game, outlook, "intent", intent)
end

---@param run tyche.Run
---@param id integer
---@param target integer? a hazard in sight; any other counts as none
---@return tyche.Outlook? nil if that is concealed, or in no row
return function(run, id, target)
  local sight = Sight.of(run)
  if not sight.held[target] or sight.stand_ins[target] then target = nil end
  local rows = run.handle:rows()
  rows.hero, rows.hand = nil, run.handle:hand()
  for _, cards in pairs(rows) do
    for _, card in ipairs(cards) do
      if card.id == id and not card.concealed then return describe(run, card, target) end
    end
  end
end
