-- What the player is asked next. A card's decisions, a command's target, a question and a boon all take one form, which
-- is answered with a list of the values that were chosen.

local faces = require "tyche.view.faces"
local looks = require "tyche.view.looks"
local message = require "tyche.message"
local names = require "tyche.view.names"
local prices = require "tyche.view.prices"
local refusals = require "tyche.view.refusals"
local trees = require "tyche.text.trees"
local zones = require "tyche.host.position.zones"

local say, say_in, plural = message.say, message.say_in, message.plural

local prompts = {}

local CHOOSE_ITEMS = plural("Choose an [item].", "Choose {count} [items], one at a time.")
local NONE = say_in("button", "None")

---Choices of cards, zone by zone. Of like cards in a pile, there are only as many as can be chosen.
---@param run tyche.Run
---@param seen table its view
---@param ids integer[]
---@param most integer
---@param shown? tyche.Face[] cards that a question shows, which may be in no pile that the player can see
---@return tyche.view.Choice[] choices
---@return "table"|"faces" form
local function card_choices(run, seen, ids, most, shown)
  local game, wanted, choices, copies, form = run.game, {}, {}, {}, "table"
  for _, id in ipairs(ids) do wanted[id] = true end
  local function add(card, zone_id, place)
    local zone = zones.of(game)[zone_id] or {}
    local key = (zone.row or place or card.concealed) and card.id or zone_id .. faces.likeness(card)
    wanted[card.id], copies[key] = nil, (copies[key] or 0) + 1
    if copies[key] > most then return end
    local face = zone_id == "hero" and faces.hero(run, seen) or zone.row and not place and faces.in_row(run, card)
      or faces.in_pile(game, card)
    if not (zone.row or zone.spread and most == 1) or zone_id == "hero" then form = "faces" end
    choices[#choices + 1] = { value = card.id, face = face, zone = zone_id, place = place or names.zone(game, zone_id) }
  end
  local is_ordered = shown and seen.question.ordered
  for zone, cards in zones.each(is_ordered and {} or seen) do
    for _, card in ipairs(cards) do
      if wanted[card.id] then add(card, zone) end
    end
  end
  for _, card in ipairs(shown or {}) do
    local place = is_ordered and say("{pile}, from the top", { pile = names.zone(game, card.zone) }) or nil
    if wanted[card.id] then add(card, card.zone, place) end
  end
  return choices, form
end

---@param decision tyche.Decision
---@return tyche.view.Prompt
function prompts.of_branches(decision)
  local choices = {}
  for number, branch in ipairs(decision.branches) do
    choices[number] = {
      value = number, label = message.sentence(trees.of(branch, "text")),
      continues = (branch.targets or branch.decisions[1]) and true,
      refusal = not branch.legal and refusals.NOT_NOW or nil,
    }
  end
  return { kind = "decision", form = "branches", text = say "Choose one.", choices = choices, min = 1, max = 1 }
end

---@param run tyche.Run
---@param seen table
---@param decision tyche.Decision
---@param free integer[]
---@return tyche.view.Prompt
function prompts.of_selection(run, seen, decision, free)
  local max = math.min(decision.max --[[@as integer]], #free)
  local choices, form = card_choices(run, seen, free, max)
  return {
    kind = "decision", form = form, text = message.sentence(trees.of(decision, "text")), choices = choices,
    min = math.min(decision.min, max), max = max, decline = decision.min == 0 and NONE or nil,
  }
end

---@param run tyche.Run
---@param seen table
---@param targets integer[]
---@return tyche.view.Prompt
function prompts.of_targets(run, seen, targets)
  local choices, form = card_choices(run, seen, targets, 1)
  return { kind = "target", form = form, text = say "Choose a target.", choices = choices, min = 1, max = 1 }
end

---@param run tyche.Run
---@param seen table
---@param command table an entry of the view's `commands`
---@return tyche.view.Prompt
function prompts.of_command(run, seen, command)
  local ids = {}
  for _, id in ipairs(command.targets) do ids[#ids + 1] = id end
  for id in pairs(command.prices or {}) do ids[#ids + 1] = id end
  local prompt, of_items = prompts.of_targets(run, seen, ids), true
  for _, choice in ipairs(prompt.choices) do
    local id = choice.value --[[@as integer]]
    choice.price = prices(run.game, command.currency, (command.prices or {})[id])
    choice.refusal = refusals.of_command(run, seen, command, id)
    of_items = of_items and assert(choice.face).kind == "item"
  end
  prompt.title, prompt.currency = message.authored(command.name), command.currency
  prompt.text = of_items and CHOOSE_ITEMS { count = 1 } or say "Choose a [card]."
  return prompt
end

---@param game tyche.Game
---@param boon table
---@return tyche.view.Prompt
local function of_boon(game, boon)
  local choices = {}
  local parts = { count = math.min(boon.choose_count, #boon.offered), place = names.place(game, boon.to) }
  for number, template in ipairs(boon.offered) do
    choices[number] = { value = template, face = faces.printed(game, template) }
  end
  return {
    kind = "boon", form = "faces", title = say "A [boon]", choices = choices, min = 1, max = 1,
    text = names.are_items(game, boon.offered) and CHOOSE_ITEMS(parts)
      or plural("Choose a [card] for {place}.", "Choose {count} [cards] for {place}, one at a time.", parts),
    decline = boon.optional and say_in("button", "Skip") or nil,
  }
end

---@param game tyche.Game
---@param seen table
---@param prompt tyche.view.Prompt
local function add_branches(game, seen, prompt)
  local asked, allowed = seen.question, {}
  for _, number in ipairs(asked.branches) do
    allowed[number] = true
    if number > 0 and not asked.offered then
      table.insert(prompt.choices, { value = number, label = message.sentence(trees.of(asked.labels, number)) })
    end
  end
  for number, template in ipairs(asked.offered or {}) do
    local price = asked.currency and asked.prices[number]
    prompt.choices[number] = {
      value = number, face = faces.printed(game, template), price = prices(game, asked.currency, price),
      refusal = not allowed[number] and (price and refusals.too_dear(game, price, asked.currency,
        seen.resources[asked.currency]) or refusals.NOT_NOW) or nil,
    }
  end
  prompt.form, prompt.currency = asked.offered and "faces" or "branches", asked.currency
  prompt.decline = allowed[0] and (asked.currency and say_in("button", "Leave") or say_in("button", "Skip")) or nil
end

---A question of the world's own goes by what it is, since the world's name would say nothing.
---@param game tyche.Game
---@param asked tyche.Question
---@param prompt tyche.view.Prompt
local function add_asker(game, asked, prompt)
  local kind, id = asked.owner_kind or "template", asked.owner_id or asked.source_template
  if not id and asked.source_scene then kind, id = "scene", asked.source_scene end
  prompt.title = asked.currency and say "Shop" or asked.offered and say "A reward" or say "A choice"
  if asked.source_concealed then prompt.title = say "[Concealed] [hazard]" end
  if not (id and game:find(kind, id)) then return end
  local definition, own_kind = names.definition(game, kind, id)
  local command = names.entry(definition.commands, asked.source_command)
  prompt.look, prompt.source = looks.of(game, own_kind, id), asked.source_template
  -- The scenery is already behind a reward, and makes a blank emblem for it.
  if own_kind == "scene" and asked.offered and prompt.look.image then prompt.look.backdrop = true end
  if command then
    prompt.title = message.authored(command.name)
  elseif own_kind ~= "world" and not (own_kind == "scene" and asked.offered) then
    prompt.title = names.of(game, own_kind, id)
    prompt.story = (own_kind == "hazard" or own_kind == "scene") and names.authored(definition.description) or nil
  end
end

---The boon or the question that a run waits for.
---@param run tyche.Run
---@param seen table its view
---@return tyche.view.Prompt?
function prompts.waiting(run, seen)
  if seen.waiting ~= "question" then return seen.waiting and of_boon(run.game, seen.boons[1]) end
  local asked = seen.question
  local prompt = {
    kind = "question", text = trees.of(asked, "text"), choices = {}, min = asked.min or 1, max = asked.max or 1,
    upgrades = asked.effect == "upgrade" or nil,
  }
  if asked.kind == "cards" then
    prompt.choices, prompt.form = card_choices(run, seen, asked.candidates, asked.max, asked.cards)
    prompt.decline, prompt.form = asked.min == 0 and NONE or nil, prompt.upgrades and "faces" or prompt.form
  else
    add_branches(run.game, seen, prompt)
  end
  add_asker(run.game, asked, prompt)
  for _, card in ipairs(asked.target_for and seen.resolving or {}) do
    if card.id == asked.target_for then prompt.story = faces.in_pile(run.game, card).text end
  end
  return prompt
end

return prompts
