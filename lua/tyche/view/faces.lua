-- The faces of cards, hazards, foes and heroes.

local features = require "tyche.view.features"
local glossary = require "tyche.view.glossary"
local looks = require "tyche.view.looks"
local message = require "tyche.message"
local move_of = require "tyche.view.moves"
local names = require "tyche.view.names"
local rules = require "tyche.text.rules"
local sorted_keys = require "tyche.sorted_keys"
local trees = require "tyche.text.trees"

local say, say_in = message.say, message.say_in

local faces = {}

---A keyword with its points, and what they do to the cost of its holder: "Thinned 2 (cost -2)".
---@param game tyche.Game
---@param id string
---@param points integer
---@param holder? "card"|"hazard"
---@return tyche.view.Status
function faces.status(game, id, points, holder)
  local keyword = not names.built_in(id) and names.definition(game, "keyword", id) or {}
  local name = names.of(game, "keyword", id)
  local label = points == 1 and not keyword.absorbs_damage and name
    or say_in("a keyword and its points", "{name} {points}", { name = name, points = points })
  local change = holder and points * (keyword[holder == "card" and "energy_cost" or "cost"] or 0) or 0
  local parts = { keyword = label, change = message.number(change, { signed = true }) }
  if change ~= 0 then
    label = holder == "card" and say("{keyword} ([Energy] {change})", parts) or say("{keyword} (cost {change})", parts)
  end
  return {
    id = id, points = points, name = name, label = label, text = glossary.meaning(game, "keyword", id, points, holder),
    look = looks.of(game, "keyword", id), armour = keyword.absorbs_damage or nil,
  }
end

---@param game tyche.Game
---@param face tyche.view.Face
---@param card table
local function add_statuses(game, face, card)
  local holder = face.kind ~= "hero" and (card.cost and "hazard" or "card") or nil
  for _, id in ipairs(sorted_keys(card.keywords or {})) do
    local status = card.keywords[id] ~= 0 and faces.status(game, id, card.keywords[id], holder) or nil
    face.statuses[#face.statuses + 1] = status
    if status and status.armour then face.armour = (face.armour or 0) + ((card.applied or {})[id] or 0) end
  end
end

---@param face tyche.view.Face
---@param printed table its definition
---@return tyche.view.Term?
local function cost_term(face, printed)
  if face.kind == "foe" or face.kind == "hero" or face.free then return nil end
  local parts = { cost = face.cost or face.goal, printed = printed.cost or printed.energy_cost }
  local meaning ---@type tyche.Text
  if face.goal then
    meaning = printed.keeps_progress and say("It is cleared by {cost} [progress], over any number of [turns].", parts)
      or say("It is cleared by {cost} [progress] within one [turn].", parts)
  elseif not face.cost then
    meaning = printed.item and say "It works while you hold it." or say "It cannot be played."
  else
    meaning = face.spend_all and say("It takes all your [Energy], and at least {cost}.", parts)
      or say("It takes {cost} [Energy].", parts)
  end
  local changed = face.cost_change and say("Its printed cost is {printed}.", parts) or nil
  return { name = say_in("glossary", "Cost"), text = message.sentences { meaning, changed } }
end

---@param game tyche.Game
---@param card table with the fields of an effective card
---@param text tyche.Text
---@return tyche.view.Face
local function face_of(game, card, text)
  local printed, kind = names.definition(game, "template", card.template)
  local face = {
    kind = printed.item and "item" or kind, id = card.id, template = card.template, name = names.card(game, card),
    rarity = printed.rarity, look = looks.of(game, kind, card.template), text = text, statuses = {},
    frozen = (card.frozen or 0) > 0 and card.frozen or nil, finale = looks.is_finale(printed) or nil,
    description = names.authored(printed.description),
  }
  local change = 0
  if kind == "hazard" then
    face.goal, face.progress, change = card.cost, card.progress, card.cost - printed.cost
    if card.discardable == false then face.text = message.sentences { say "Cannot be discarded.", text } end
  elseif kind == "foe" then
    face.hp, face.hp_max = card.hp, card.cost
  elseif kind == "card" and printed.playable ~= false then
    face.cost, face.spend_all = card.energy_cost, printed.spend_all or nil
    change = card.energy_cost - printed.energy_cost
    face.free = face.cost == 0 and not face.spend_all and not features.of_game(game).energy or nil
  end
  face.cost_change = change ~= 0 and change or nil
  add_statuses(game, face, card)
  face.terms = glossary.of_card(game, card)
  local cost = cost_term(face, printed)
  if cost then table.insert(face.terms, 1, cost) end
  return face
end

---@param card table
---@return tyche.view.Face
local function concealed(card)
  local parts = { depth = card.depth }
  local text = card.depth and say("Needs {depth} [Light] to be seen or targeted. It still acts.", parts)
  return {
    id = card.id, kind = "hazard", concealed = true, name = say "[Concealed] [hazard]", statuses = {}, terms = {},
    look = looks.CONCEALED, text = text or say "It is too dark to see.",
  }
end

---@param game tyche.Game
---@param template string
---@param applied? table<string, integer>
---@param now? tyche.Now if it is in a run
---@return tyche.view.Face
local function as_printed(game, template, applied, now)
  local _, kind = names.definition(game, "template", template)
  local definition = game:definition("template", template)
  definition.upgrades_to = nil
  local card = {
    template = template, kind = kind, keywords = {}, applied = applied, energy_cost = definition.energy_cost,
    cost = definition.cost, discardable = definition.discardable,
  }
  for _, keywords in ipairs { definition.keywords, applied or {} } do
    for id, value in pairs(keywords) do card.keywords[id] = (card.keywords[id] or 0) + value end
  end
  -- Of a foe whose HP is rolled, the most.
  card.hp = type(definition.hp) == "table" and definition.hp[2] or definition.hp
  card.cost = card.cost or kind == "foe" and card.hp or nil
  local face = face_of(game, card, rules.definition(game, kind, definition, now))
  if kind == "hero" then face.hp, face.hp_max = card.hp, card.hp end
  return face
end

---@param game tyche.Game
---@param face tyche.view.Face
---@param applied? table<string, integer>
---@return tyche.view.Face face with what an upgrade would make of it
local function with_upgrade(game, face, applied)
  local better = names.definition(game, "template", face.template --[[@as string]]).upgrades_to
  face.upgrade = better and as_printed(game, better, applied)
  return face
end

---A template as it is printed.
---@param game tyche.Game
---@param template string
---@param applied? table<string, integer> the lasting keywords of one copy
---@return tyche.view.Face
function faces.printed(game, template, applied)
  return with_upgrade(game, as_printed(game, template, applied), applied)
end

---@param game tyche.Game
---@param card table of a pile or a question
---@return tyche.view.Face
function faces.in_pile(game, card)
  if card.concealed or not card.template then return concealed(card) end
  local face = faces.printed(game, card.template, card.applied)
  face.id = card.id
  return face
end

---With what its amounts come to now.
---@param run tyche.Run
---@param card table of a row
---@param target? integer the hazard that it would be played on
---@return tyche.view.Face
function faces.in_row(run, card, target)
  if card.concealed then return concealed(card) end
  local outlook = assert(run:outlook(card.id, target))
  local face = face_of(run.game, card, trees.of(outlook, "text"))
  face.move = outlook.intent and move_of(run, card, trees.of(outlook, "intent"))
  return with_upgrade(run.game, face)
end

---@param run tyche.Run
---@param seen table its view
---@return tyche.view.Face
function faces.hero(run, seen)
  local game, card = run.game, seen.zones.hero[1]
  local face = seen.hero_id and as_printed(game, seen.hero_id, nil, function() end)
    or { kind = "hero", name = names.of(game, "template", "hero"), look = looks.HERO, text = "", terms = {} }
  local cap = seen.resources.hp_max or 0
  face.id, face.hp, face.hp_max = card.id, seen.resources.hp, cap > 0 and cap or nil
  face.statuses, face.armour = {}, nil
  add_statuses(game, face, card)
  for id, value in pairs(seen.resources) do
    local absorbs = value > 0 and not names.built_in(id) and names.definition(game, "counter", id).absorbs_damage
    face.armour = absorbs and (face.armour or 0) + value or face.armour
  end
  return face
end

---A key that copies share if nothing but their ids tells them apart.
---@param card table of a pile or a question
---@return string
function faces.likeness(card)
  local key = { card.template or card.id }
  for _, id in ipairs(sorted_keys(card.applied or {})) do key[#key + 1] = id .. " " .. card.applied[id] end
  return table.concat(key, " ")
end

---A pile's cards, with identical ones together, in the order of their first.
---@param pile table[]
---@return table[][]
function faces.stacks(pile)
  local stacks, by_likeness = {}, {}
  for _, card in ipairs(pile) do
    local key = faces.likeness(card)
    if not by_likeness[key] then by_likeness[key], stacks[#stacks + 1] = #stacks + 1, {} end
    table.insert(stacks[by_likeness[key]], card)
  end
  return stacks
end

---One face for all the copies that are alike, in an order that tells nothing of the pile's.
---@param game tyche.Game
---@param pile table[]
---@return tyche.view.Face[]
function faces.counted(game, pile)
  local stacks, counted = faces.stacks(pile), {}
  table.sort(stacks, function(a, b) return faces.likeness(a[1]) < faces.likeness(b[1]) end)
  for index, stack in ipairs(stacks) do
    counted[index] = faces.in_pile(game, stack[1])
    counted[index].id, counted[index].copies = nil, #stack
  end
  return counted
end

return faces
