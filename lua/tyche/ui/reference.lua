-- What a player looks up at the table, laid out for the terminal.

local help = require "tyche.view.help"
local message = require "tyche.message"
local names = require "tyche.view.names"
local rows_of = require "tyche.ui.rows"
local text = require "tyche.ui.text"
local view = require "tyche.view"

local say = message.say

local reference = {}

---Every pile that is on the table, in no telling order, and the top cards that the player has seen.
---@param run tyche.Run
---@return tyche.Row[]
function reference.piles(run)
  local rows = {}
  for _, pile in ipairs(view.table(run).piles) do
    text.append(rows, pile.cards and {} or rows_of.of_groups(run.game, view.pile(run, pile.id)))
  end
  return rows
end

---@param game tyche.Game
---@param template string?
---@return tyche.Row[] rows for the cards and hazards that it names
function reference.named_by(game, template)
  local rows = {}
  for index, face in ipairs(template and help.named_by(game, template) or {}) do
    rows[index] = rows_of.of(game, face)
    rows[index].section = say "It names"
  end
  return rows
end

---Everything about one card: its rules, its upgrade, the words that it uses and the cards that it names.
---@param game tyche.Game
---@param face tyche.view.Face
---@return tyche.Text prose
---@return tyche.Row[] rows
function reference.card(game, face)
  local detail, rows = not face.concealed and rows_of.detail(game, face), {}
  for index, term in ipairs(face.terms) do
    rows[index] = { section = say "Terms", name = term.name, text = term.text }
  end
  local paragraphs = {
    detail and names.detailed(face.name, detail) or face.name,
    message.sentences { rows_of.text(face), rows_of.RARITIES[face.rarity] }, rows_of.upgrade(game, face) or "",
    face.description,
  }
  return message.join(paragraphs, "\n\n"), text.append(rows, reference.named_by(game, face.template))
end

---@param game tyche.Game
---@param run? tyche.Run
---@return tyche.Text
function reference.rules(game, run)
  return message.join(help.rules(game, run), "\n\n")
end

return reference
