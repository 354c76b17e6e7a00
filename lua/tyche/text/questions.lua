-- The words of a question: what it asks, and what each branch does.

local DESTINATIONS = require("tyche.text.additions").DESTINATIONS
local HANDLING = require "tyche.text.handling"
local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local english = require "tyche.text.english"
local payments = require "tyche.text.payments"
local selections = require "tyche.text.selections"

local questions = {}

---@param game tyche.Game
---@param effect table? the one that asks, or as much of it as is known; nil when a card's target is asked for
---@param question { min: integer?, max: integer?, currency: string? }
---@return string
function questions.prompt(game, effect, question)
  if not effect then return "Choose a target." end
  if effect.kind == "offer" then
    local currency = question.currency or effect.currency
    return currency and ("Buy a card with %s."):format(english.name(game, "counter", currency)) or "Take a card."
  end
  local handling, least, most = HANDLING[effect.kind], question.min, question.max
  if not (handling and least and most) then return "Choose one." end
  local pattern = ("Choose %s %s%s."):format(selections.range(least, most), selections.noun(effect), handling.purpose)
  return english.fill(pattern, {
    to = DESTINATIONS[effect.to], keyword = effect.keyword and english.name(game, "keyword", effect.keyword),
  }, most ~= 1)
end

---A sentence for each branch of a `choose`, which may stand anywhere.
---@param game tyche.Game
---@param effect table
---@param source? string the template whose effect, hook or power asks
---@return string[]
function questions.branches(game, effect, source)
  local context, labels = contexts.played(game), {}
  context.event = "unknown"
  if source then
    local id, kind = game:resolve("template", source)
    context.self = contexts.template(kind, game:definition(kind, id))
  end
  for number, branch in ipairs(effect) do
    local option = branch.kind == "option" and branch or branch[1] and branch[1].kind == "option" and branch[1]
    local text = option and option.text
      or effects.sentences(context, option and select(2, payments(option.condition, option.effect or {})) or branch)
    labels[number] = text ~= "" and text or "Do nothing."
  end
  return labels
end

return questions
