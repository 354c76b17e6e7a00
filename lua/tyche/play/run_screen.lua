-- The screen of a run: shows the run, and makes the moves that are typed, until the run ends or is left.

local Screen = require "tyche.play.screen"
local board = require "tyche.ui.board"
local choices_of = require "tyche.ui.choices"
local keys = require "tyche.play.keys"
local listing = require "tyche.ui.listing"
local message = require "tyche.message"
local moves = require "tyche.play.moves"
local refusals = require "tyche.view.refusals"
local requests = require "tyche.play.requests"
local story = require "tyche.view.story"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local tip_text = require "tyche.play.tips"
local tips = require "tyche.view.tips"
local view = require "tyche.view"
local wording = require "tyche.ui.wording"

local say = message.say

---@class tyche.RunScreen
---@field screen tyche.Screen
---@field run tyche.ProfileRun
---@field table tyche.view.Table
---@field numbers tyche.Numbering
---@field verbs string[] what to type for each of the table's commands
---@field choices? tyche.Choices of the boon or question that waits
---@field log tyche.Moment[] of the whole run
---@field tips tyche.Tips
---@field aside? { title: tyche.Text, text: string } stands in place of the last move's account, until more is typed
---@field typed? string[] what was typed ahead, or on a screen that was only for reading
---@field left? boolean
local RunScreen = {}
RunScreen.__index = RunScreen

-- The account of the last move keeps this many lines however big the hand is. An aside that is longer gets a screen.
local NEWS_LINES, ASIDE_LINES = 3, 5

-- Beside so many choices, it keeps only one.
local LONG_CHOICE = 5

-- The screen itself takes these.
local RESERVED = { q = true, quit = true, exit = true, n = true, play = true }

---A command goes by its id, unless that is hard to type or already means something.
---@param commands tyche.view.Command[]
---@return string[]
local function verbs_of(commands)
  local verbs = {}
  for index, command in ipairs(commands) do
    local id = command.id
    local is_taken = RESERVED[id] or keys.SHORT[id] or requests[id] or moves.is_verb(id)
    verbs[index] = id:find("^%l[%l_-]*$") and not is_taken and id or "c " .. index
  end
  return verbs
end

---Looks at a run: its own, or a copy that has gone further.
---@param run tyche.Run
function RunScreen:look(run)
  self.table, self.numbers = view.table(run), self.log[#self.log].numbers
  self.verbs = verbs_of(self.table.commands)
  self.choices = self.table.prompt and choices_of(run.game, self.table.prompt, self.numbers.of)
end

---@param copy tyche.Run
---@return tyche.RunScreen screen one that looks at the copy
function RunScreen:at(copy)
  local other = setmetatable({ screen = self.screen, run = copy, log = self.log }, RunScreen)
  other:look(copy)
  return other
end

---Takes up a run, with the log, the numbers and the tips that its steps so far have had.
---@param run tyche.ProfileRun
function RunScreen:take_up(run)
  local given = tips.of(run)
  self.run, self.tips = run, given
  self.log = story.of(run, function(copy, moment) tips.next(given, copy, moment) end)
end

---Takes up the run where another copy of the game has left it, if one has played on.
---@return boolean
function RunScreen:catch_up()
  local saved = self.run.profile:resume(self.run.id)
  if not saved or saved:hash() == self.run:hash() and saved.assisted == self.run.assisted then return false end
  self:take_up(saved)
  return true
end

---Says why something was not done.
---@param reason tyche.Text
---@param outcome? tyche.Outcome
function RunScreen:excuse(reason, outcome)
  local elsewhere = say "The [run] went on in another window, so your move was not made. This is where it stands."
  self.screen:tell(outcome == "failed" and self:catch_up() and elsewhere or reason)
end

---Shows something to read. A move that is typed there is made.
---@param body tyche.Body
function RunScreen:read(body)
  local words = self.screen:ask(body, say "Enter goes back to the table, or type your move.")
  self.typed = not Screen.is_back(words) and words or nil
end

---@param introduction tyche.Text
---@param rows? tyche.Row[]
function RunScreen:show(introduction, rows)
  self:read(Screen.body(introduction, rows or {}))
end

---Asks for a yes. A play or a discard that is typed instead is made.
---@param question tyche.Text
---@return boolean
function RunScreen:confirm(question)
  local yes, words = self.screen:confirm(question)
  self.typed = (words[#words] or ""):find("^%d+$") and words or nil
  return yes
end

---Puts a few sentences under the table.
---@param title tyche.Text
---@param sentences tyche.Text[]
function RunScreen:remark(title, sentences)
  local said, rows = wording.line(message.sentences(sentences)), {}
  if #text.wrap(said, (terminal.size())) <= ASIDE_LINES then
    self.aside = { title = title, text = said }
    return
  end
  for index, line in ipairs(sentences) do rows[index] = { name = "", text = line } end
  self:show(title, rows)
end

---@param step tyche.Action|tyche.Step|nil
---@param answer? string[] to the question that it will ask
function RunScreen:perform(step, answer)
  if not step then return end
  local warning = step.type ~= "concede" and view.warning(self.run, step --[[@as tyche.Action]])
  if warning then
    local question = step.type == "end_turn" and say "End the [turn] anyway?" or say "Do it anyway?"
    if not self:confirm(Screen.paragraphs(question, warning.text, warning.rule)) then return end
  end
  local events, reason, outcome, failure = self.run:step(step --[[@as tyche.Step]])
  if not events then
    return self:excuse(refusals.of_step(self.run, step, reason --[[@as string]], outcome, failure), outcome)
  end
  table.insert(self.log, story.moment(self.run, step --[[@as tyche.Step]], self.log[#self.log]))
  self.typed = self.log[#self.log].view.question and answer
end

---@param words string[]
function RunScreen:obey(words)
  local aside = self.aside
  self.aside, self.typed = nil, nil
  if aside and not words[1] then return end
  if words[1] == "play" then table.remove(words, 1) end
  words[1] = keys.SHORT[words[1]] or words[1]
  if requests[words[1]] then return requests[words[1]](self, table.move(words, 2, #words, 1, {})) end
  self:perform(moves.action(self, words, "play"))
end

---The table, above the account of the last move.
---@return tyche.Body
function RunScreen:body()
  local aside, prompt = self.aside, self.table.prompt
  local choosing = prompt and prompt.form ~= "table" and prompt.choices[LONG_CHOICE]
  local account = aside and aside.text or wording.line(self.log[#self.log].account)
  return function(width, height, page)
    local wanted = #text.wrap(account, width)
    local kept = account == "" and 0 or 1 + math.min(aside and math.maxinteger or choosing and 1 or NEWS_LINES, wanted)
    local lines = board.lines(self.run, {
      width = width, height = height - kept, page = page, numbers = self.numbers.of, verbs = self.verbs,
      table = self.table,
    })
    local room = math.max(1, height - #lines - 1)
    if account ~= "" then
      local heading = wanted > room and say "Just now (l shows all)" or say "Just now"
      lines[#lines + 1] = listing.rule(aside and aside.title or heading, width)
      text.append(lines, text.abridge(account, width, room))
    end
    return text.append(lines, { #lines < height and "" or nil })
  end
end

---What a world or a scene says of itself, when the player has just come to it.
function RunScreen:introduce()
  local moment, last = self.log[#self.log], self.log[#self.log - 1]
  local world, scene = self.table.world, self.table.scene
  if not last and world and world.text then return self:remark(world.name, { world.text }) end
  local is_new = scene and not self.table.prompt and (not last or last.view.scene ~= moment.view.scene)
  if scene and is_new and (scene.story or scene.text) and not (self.table.map or {}).choosing then
    self:remark(scene.name, { moment.account, scene.story or "", scene.text })
  end
end

---Plays until the run is over or the player goes to the menu.
---@param screen tyche.Screen
---@param run tyche.ProfileRun
---@return tyche.Text? account the last move, when it ended the run
return function(screen, run)
  local self, shown = setmetatable({ screen = screen }, RunScreen), nil
  self:take_up(run)
  while not self.left do
    local moment = self.log[#self.log]
    if moment.view.status ~= "playing" then return moment.account end
    if shown ~= moment then
      local tip = tips.next(self.tips, self.run, moment)
      if tip then screen:tell(tip_text(tip, moment.numbers), true) end
      self:look(self.run)
      if not (self.aside or self.typed) then self:introduce() end
    end
    shown = moment
    self:obey(self.typed or screen:ask(self:body(), keys.line(self.table, self.verbs)))
  end
end
