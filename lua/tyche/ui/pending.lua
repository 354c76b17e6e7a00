-- What a run is waiting for, a boon or a question, laid out to be answered.

local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local reference = require "tyche.ui.reference"
local text = require "tyche.ui.text"
local zones = require "tyche.host.zones"

---@class tyche.Pending
---@field title string
---@field prompt? string
---@field rows tyche.Row[] empty when the choices are all in the hand, and keep their numbers there
---@field choices table<integer, any> by the number to type: a card's id, a branch or a boon's template
---@field refused table<integer, string> by number, why it cannot be chosen
---@field action fun(chosen: any[]): tyche.Action
---@field reminder string for a player who tries something else
---@field min integer how many to choose
---@field max integer
---@field decline? tyche.Action the way to take nothing, if there is one

local ZONES = {
  hand = "In your hand", draw = "Draw pile", discard = "Discard pile", exhausted = "Exhausted", world = "World deck",
  resolving = "Being played",
}

---@param game tyche.Game
---@param template string
---@param number integer
---@return tyche.Row
local function offered_row(game, template, number)
  local row, rarity = reference.card_row(game, template), game:definition("card", template).rarity
  row.label = number
  if rarity ~= "common" and rarity ~= "signature" then row.text = ("%s (%s)"):format(row.text, rarity) end
  return row
end

---@param game tyche.Game
---@param boon table
---@return tyche.Pending
local function of_boon(game, boon)
  local rows, count = {}, math.min(boon.choose_count, #boon.offered)
  for number, template in ipairs(boon.offered) do rows[number] = offered_row(game, template, number) end
  local title = ("A boon: choose %s%d for your %s"):format(
    boon.optional and "up to " or "", count, boon.to == "hand" and "hand" or "discard pile")
  return {
    title = title, rows = rows, choices = boon.offered, refused = {}, min = 1, max = 1,
    action = function(chosen) return { type = "choose_boon", template = chosen[1] } end,
    reminder = ("First choose a boon, from 1 to %d"):format(#boon.offered),
    decline = boon.optional and { type = "skip_boon" } or nil,
  }
end

---@param game tyche.Game
---@param view table
---@param pending tyche.Pending
local function add_branches(game, view, pending)
  local asked = view.question
  for _, number in ipairs(asked.branches) do
    if number == 0 then pending.decline = { type = "answer", pick = 0 } else pending.choices[number] = number end
    if not asked.offered and number > 0 then
      local label = english.sentence(text.line(asked.labels[number]))
      table.insert(pending.rows, { label = number, name = "", text = label })
    end
  end
  local currency = asked.currency and names.of(game, "counter", asked.currency)
  for number, template in ipairs(asked.offered or {}) do
    local row = offered_row(game, template, number)
    if currency then
      local card = game:definition("card", template)
      if not card.item or card.energy_cost > 0 then row.text = ("(%s) %s"):format(row.detail, row.text) end
      row.detail = ("%d %s"):format(asked.prices[number], currency)
    end
    row.note = not pending.choices[number] and "too dear" or nil
    pending.rows[number], pending.refused[number] = row, row.note and "You cannot pay for " .. row.name
  end
  local purse = view.resources[asked.currency]
  if purse then pending.prompt = ("%s You have %d."):format(pending.prompt, purse) end
end

---@param faces tyche.Face[]
---@return tyche.Face[]
local function by_zone(faces)
  local sorted = {}
  for _, zone in ipairs(zones.ALL) do
    for _, face in ipairs(faces) do sorted[#sorted + 1] = face.zone == zone and face or nil end
  end
  return sorted
end

---What an upgrade makes of a card, without what stays the same.
---@param game tyche.Game
---@param row tyche.Row
---@return string
local function upgraded(game, row)
  local better = reference.card_row(game, game:definition("template", row.template).upgrades_to)
  local name = better.name:sub(1, #row.name) == row.name and "Upgraded" or "Becomes " .. better.name
  return ("%s%s: %s"):format(name, better.detail ~= row.detail and " (" .. better.detail .. ")" or "", better.text)
end

---Of like cards in a pile, only as many as can be chosen.
---@param faces tyche.Face[]
---@param most integer
---@return tyche.Face[]
local function distinct(faces, most)
  local kept, copies = {}, {}
  for _, face in ipairs(faces) do
    local key = (face.zone == "hand" or face.concealed) and face.id or face.zone .. reference.likeness(face)
    copies[key] = (copies[key] or 0) + 1
    kept[#kept + 1] = copies[key] <= most and face or nil
  end
  return kept
end

---@param game tyche.Game
---@param view table
---@param pending tyche.Pending
---@param numbers table<integer, integer>?
local function add_cards(game, view, pending, numbers)
  local asked, all_in_hand = view.question, view.question.effect ~= "upgrade"
  pending.min, pending.max = asked.min, asked.max
  pending.decline = asked.min == 0 and { type = "answer", pick = {} } or nil
  for _, face in ipairs(asked.cards) do all_in_hand = all_in_hand and face.zone == "hand" end
  local most = numbers and asked.max or math.maxinteger
  for index, face in ipairs(asked.ordered and asked.cards or distinct(by_zone(asked.cards), most)) do
    pending.choices[not numbers and face.id or all_in_hand and numbers and numbers[face.id] or index] = face.id
    if not all_in_hand then
      local row = reference.face_row(game, face)
      if asked.effect == "upgrade" and row.template then row.text = upgraded(game, row) end
      row.section = ZONES[face.zone] .. (asked.ordered and ", from the top" or "")
      pending.rows[index], row.label = row, numbers and index or "#" .. face.id
    end
  end
end

---@param game tyche.Game
---@param asked tyche.Question
---@return string?
local function asker(game, asked)
  if asked.source_concealed then return names.CONCEALED end
  if asked.owner_id then return names.of(game, asked.owner_kind, asked.owner_id) end
  return asked.source_template and names.of(game, "template", asked.source_template)
end

---@param game tyche.Game
---@param view table
---@return string
local function prompt_of(game, view)
  for _, card in ipairs(view.resolving) do
    if card.id == view.question.target_for then
      local row = reference.card_row(game, card.template)
      return ("Choose a target for %s: %s"):format(row.name, text.line(row.text))
    end
  end
  local asked = view.question
  local source = asked.kind == "choose" and not asked.owner_id and asked.source_template
  local story = source and game:find("hazard", source) and game:definition("hazard", source).description
  return text.line((story and story .. " " or "") .. asked.text)
end

---@param game tyche.Game
---@param view table
---@param numbers table<integer, integer>? the hand's, by id; without them, cards go by their ids
---@return tyche.Pending? nil if it waits for neither
return function(game, view, numbers)
  if view.waiting ~= "question" then return view.waiting and of_boon(game, view.boons[1]) end
  local who, of_cards = asker(game, view.question), view.question.kind == "cards"
  local pending = {
    title = who and "A question from " .. who or "A question", prompt = prompt_of(game, view),
    rows = {}, choices = {}, refused = {}, min = 1, max = 1, reminder = "First answer the question",
    action = function(chosen) return { type = "answer", pick = of_cards and chosen or chosen[1] } end,
  }
  if of_cards then add_cards(game, view, pending, numbers) else add_branches(game, view, pending) end
  return pending
end
