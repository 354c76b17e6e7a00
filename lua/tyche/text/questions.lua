-- The words of a question: what it asks, and what each branch does.

local contexts = require "tyche.text.contexts"
local dialect = require "tyche.text.dialect"
local effects = require "tyche.text.effects"
local message = require "tyche.message"
local names = require "tyche.text.names"
local payments = require "tyche.text.payments"
local placeholders = require "tyche.text.placeholders"
local places = require "tyche.text.places"
local selections = require "tyche.text.selections"

local say = message.say

local questions = {}

local PURPOSES = {
  discard = say "Choose {cards} to discard.",
  destroy = say "Choose {cards} to destroy.",
  repel = say "Choose {cards} to repel.",
  recall = say "Choose {cards} to put on top of your [draw pile].",
  freeze = say "Choose {cards} to freeze.",
  thaw = say "Choose {cards} to thaw.",
  apply_keyword = say "Choose {cards} to gain {keyword}.",
  remove_keyword = say "Choose {cards} to lose {keyword}.",
  move = say "Choose {cards} to move to {place}.",
  copy = say "Choose {cards} to copy.",
  transform = say "Choose {cards} to transform.",
  upgrade = say "Choose {cards} to upgrade.",
  play = say "Choose {cards} to play.",
  hit = say "Choose {cards} to hit.",
  heal = say "Choose {cards} to heal.",
}

---@param game tyche.Game
---@param effect table? the one that asks, or as much of it as is known; nil when a card's target is asked for
---@param question { min: integer?, max: integer?, currency: string?, offered: string[]?, source_template: string?,
---  source_scene: string? }
---@return tyche.Text
function questions.prompt(game, effect, question)
  if not effect then return say "Choose a target." end
  if effect.prompt then return message.authored(effect.prompt) end
  if effect.kind == "offer" then
    local currency = question.currency or effect.currency
    local of_items = names.are_items(game, question.offered or {})
    if not currency then return of_items and say "Take an [item]." or say "Take a [card]." end
    local purchase = of_items and say "Buy an [item] with {currency}." or say "Buy a [card] with {currency}."
    return purchase { currency = names.of(game, "counter", currency) }
  end
  local least, most = question.min, question.max
  if effect.kind == "choose" or not (least and most) then return say "Choose one." end
  return dialect.speak((PURPOSES[effect.kind] or say "Choose {cards}.") {
    cards = selections.range(least, most, contexts.sort(selections.sort(effect), most)),
    place = effect.to and places.destination(game, effect.to),
    keyword = effect.keyword and names.of(game, "keyword", effect.keyword),
  }, dialect.has_foes(game, nil, effect, question.source_template or question.source_scene))
end

---A sentence for each branch of a `choose`, which may stand anywhere.
---@param game tyche.Game
---@param effect table
---@param source? string the template whose effect, hook or power asks
---@return tyche.Text[]
function questions.branches(game, effect, source)
  local context, labels, kind = contexts.played(game), {}, nil
  context.event = "unknown"
  if source and game:find("template", source) then
    local template
    template, kind = names.definition(game, "template", source)
    context.self, source = contexts.template(kind, template), template.id
    context.source = context.self
  end
  context.foes = dialect.has_foes(game, kind, effect, source)
  for number, branch in ipairs(effect) do
    local option = branch.kind == "option" and branch or branch[1] and branch[1].kind == "option" and branch[1]
    local text = option and option.text and placeholders.fill(game, option.text, option)
      or effects.sentences(context, option and select(2, payments(option.condition, option.effect or {})) or branch)
    labels[number] = text ~= "" and dialect.speak(text, context.foes) or message.sentence(say "do nothing")
  end
  return labels
end

return questions
