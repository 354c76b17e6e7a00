-- What may be asked for at any moment of a run, also while a boon or a question waits.

local Screen = require "tyche.play.screen"
local board = require "tyche.ui.board"
local draw_map = require "tyche.ui.map"
local help = require "tyche.view.help"
local hint = require "tyche.play.hint"
local keys = require "tyche.play.keys"
local listing = require "tyche.ui.listing"
local message = require "tyche.message"
local moves = require "tyche.play.moves"
local names = require "tyche.view.names"
local reference = require "tyche.ui.reference"
local refusals = require "tyche.view.refusals"
local rows_of = require "tyche.ui.rows"
local story = require "tyche.view.story"
local text = require "tyche.ui.text"
local view = require "tyche.view"
local wording = require "tyche.ui.wording"

local say = message.say

local LONGEST_UNDONE = 150

---@type table<string, fun(self: tyche.RunScreen, words: string[])>
local requests = {
  help = function(self) self:show(say "What you can type", keys.help(self.run)) end,
  view = function(self) self:show(say "The piles", reference.piles(self.run)) end,
  deck = function(self) self:show(say "Your [deck]", rows_of.of_groups(self.run.game, view.pile(self.run, "deck"))) end,
  hint = hint,
  keywords = function(self) self:show(say "What the words mean", help.words(self.run.game, self.run)) end,
  rules = function(self) self:show(Screen.paragraphs(say "How to play", reference.rules(self.run.game, self.run))) end,
  menu = function(self) self.left = true end,
}

---@param self tyche.RunScreen
function requests.map(self)
  local map = self.table.map
  if not map then return self.screen:tell(say "There is no map here.") end
  self:read(function(width, height, page)
    return listing.page(text.append({ listing.rule(map.scene.name, width) }, draw_map(map, width, 1)), height, page)
  end)
end

---@param self tyche.RunScreen
---@param words string[]
function requests.info(self, words)
  local game, tabletop, prompt = self.run.game, self.table, self.table.prompt
  local rows = prompt and prompt.form ~= "table" and text.append({}, self.choices.rows) or {}
  if words[1] and not rows[1] then
    local face = moves.card_at(self, words[1])
    if face then self:show(reference.card(game, face)) end
    return
  end
  for _, row in ipairs(rows) do
    if row.face and tostring(row.label) == words[1] then return self:show(reference.card(game, row.face)) end
    row.section = row.section or prompt and prompt.title
  end
  text.append(rows, reference.named_by(game, prompt and prompt.source))
  if tabletop.hero.template or tabletop.hero.statuses[1] then
    table.insert(rows, rows_of.of(game, tabletop.hero))
    rows[#rows].section = names.zone(game, "hero")
  end
  text.append(rows, board.rows(game, tabletop, self.numbers.of))
  self:show(say "The table, in full", text.append(rows, board.commands(tabletop, self.verbs)))
end

---@param self tyche.RunScreen
function requests.log(self)
  local rows = {}
  for index = #self.log, 1, -1 do
    local moment = self.log[index]
    rows[#rows + 1] = moment.lines[1] and {
      section = moment.scene and names.of(self.run.game, "scene", moment.scene), text = moment.account,
      name = moment.turn > 0 and say("[Turn] {turn}", { turn = moment.turn }) or "",
    }
  end
  self:show(say "The log, newest first", rows)
end

---A command that takes no target and asks for cards can be previewed with them, unless it shows something hidden first.
---@param self tyche.RunScreen
---@param action tyche.Action
---@param answer string[]?
---@return tyche.view.Preview?
local function preview_of(self, action, answer)
  local trial = answer and self.run:clone()
  if not (answer and trial and trial:dispatch(action) and trial:can_take_back()) then
    return view.preview(self.run, action)
  end
  local next_action = moves.answer(self:at(trial), answer)
  return next_action and view.preview(trial, next_action)
end

---@param self tyche.RunScreen
---@param words string[]
function requests.preview(self, words)
  if not (words[1] or self.table.end_turn) then
    return self.screen:tell(say("Say what to do with it, such as {example}.", { example = "p 1" }))
  end
  words[1] = keys.SHORT[words[1]] or words[1] or "end"
  local action, answer = moves.action(self, words)
  local preview = action and preview_of(self, action, answer)
  if preview then self:remark(say "Preview. Nothing has happened yet", preview.lines) end
end

---@param self tyche.RunScreen
function requests.undo(self)
  local undone, reason, outcome = self.run:take_back()
  if not undone then return self:excuse(refusals.of_undo(self.run, reason --[[@as string]], outcome), outcome) end
  local account = table.remove(self.log).account
  self.log[1] = self.log[1] or story.moment(self.run)
  self:remark(say "Taken back", { text.truncate(wording.line(account), LONGEST_UNDONE) })
end

---@param self tyche.RunScreen
function requests.concede(self)
  if self:confirm(say "Give this [run] up? It counts as lost.") then self:perform { type = "concede" } end
end

return requests
