-- A prompt of the view, with a number to type for each of its choices.

local message = require "tyche.message"
local rows_of = require "tyche.ui.rows"

---@class tyche.Choices
---@field prompt tyche.view.Prompt
---@field rows tyche.Row[] one for each choice
---@field by_number table<integer, tyche.view.Choice>

---What a play would do to the target that is chosen.
---@param choice tyche.view.Choice
---@return tyche.Text?
local function outcome_of(choice)
  for _, mark in ipairs(choice.preview and choice.preview.marks or {}) do
    if mark.id == choice.value then return mark.fate or mark.hp or mark.progress end
  end
end

---@param game tyche.Game
---@param prompt tyche.view.Prompt
---@param choice tyche.view.Choice
---@return tyche.Row
local function row_of(game, prompt, choice)
  if not choice.face then return { name = "", text = choice.label, note = choice.refusal } end
  local row, outcome = rows_of.of(game, choice.face, choice.price), prompt.kind == "target" and outcome_of(choice)
  row.section, row.note = choice.place, choice.refusal
  row.text = prompt.upgrades and rows_of.upgrade(game, choice.face) or row.text
  if not choice.zone then row.text = message.sentences { row.text, rows_of.RARITIES[choice.face.rarity] } end
  if outcome and choice.face.kind ~= "card" and choice.face.kind ~= "item" then
    row.detail = message.join({ row.detail or "", outcome }, " > ")
  end
  return row
end

---A card that is on the table keeps the number that it has there.
---@param game tyche.Game
---@param prompt tyche.view.Prompt
---@param numbers table<integer, integer>? those on the table, by id; without them, cards go by their ids
---@return tyche.Choices
return function(game, prompt, numbers)
  local choices = { prompt = prompt, rows = {}, by_number = {} }
  for index, choice in ipairs(prompt.choices) do
    local row, value = row_of(game, prompt, choice), choice.value
    local by_id = choice.zone and not numbers
    local on_table = prompt.form == "table" and numbers and numbers[value]
    local number = (by_id or not choice.face) and value or on_table or index
    choices.rows[index], choices.by_number[number], row.label = row, choice, by_id and "#" .. number or number
  end
  return choices
end
