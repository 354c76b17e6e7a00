-- One screen at a time: draws it within the terminal, and reads the player's answer as words.

local Input = require "tyche.ui.input"
local listing = require "tyche.ui.listing"
local message = require "tyche.message"
local refusals = require "tyche.view.refusals"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local wording = require "tyche.ui.wording"

local say = message.say

---@class tyche.Screen
---@field private input tyche.Input
---@field private notice? string
local Screen = {}
Screen.__index = Screen

---Raised from any prompt when the player quits or the input ends. Everything is saved by then.
Screen.QUIT = setmetatable({}, { __name = "quit" })

Screen.CHOOSING = say "Type a number. Enter goes back, q quits."

local PROMPT, CLEAR = "> ", "\27[H\27[2J"
local NOTICE_LINES = 3
local QUITTING = { q = true, quit = true, exit = true }

---A Japanese keyboard types wide digits, letters and spaces unless it is switched over.
---@param line string
---@return string
local function narrowed(line)
  return (line:gsub("\u{3000}", " "):gsub("\xEF[\xBC\xBD][\x80-\xBF]", function(wide)
    local code = utf8.codepoint(wide) - 0xFEE0
    return code < 0x7F and string.char(code) or nil
  end))
end

---@return tyche.Screen
function Screen.new()
  return setmetatable({ input = Input.new() }, Screen)
end

---Puts a message on the next screen.
---@param said tyche.Text a string is a reason that the library gave
---@param minor? boolean whether one that is already there goes first
function Screen:tell(said, minor)
  self.notice = minor and self.notice or wording.line(refusals.verbatim(said))
end

---@alias tyche.Body fun(width: integer, height: integer, page: integer): string[]

---@private
---@param body tyche.Body
---@param keys tyche.Text
---@param page integer
function Screen:draw(body, keys, page)
  local width, height = terminal.size()
  local foot = self.notice and text.abridge(self.notice, width, NOTICE_LINES) or {}
  for index, line in ipairs(foot) do foot[index] = terminal.paint("yellow", line) end
  for _, line in ipairs(text.wrap(wording.line(keys), width)) do foot[#foot + 1] = terminal.paint("cyan", line) end
  local lines = text.append(body(width, height - #foot - 1, page), foot)
  io.stdout:write(terminal.takes_colour(io.stdout) and CLEAR or "\n", table.concat(lines, "\n"), "\n")
  local columns, rows = terminal.size()
  if columns ~= width or rows ~= height then return self:draw(body, keys, page) end
end

---Shows a screen and reads the answer. It turns pages and quits by itself.
---@param body tyche.Body
---@param keys tyche.Text what may be typed
---@param yes_or_no? boolean whether n is an answer, and turns no page
---@return string[] words in lower case; "d3" is two
---@return string line as it was typed
function Screen:ask(body, keys, yes_or_no)
  local page = 1
  while true do
    local line, why
    repeat
      self:draw(body, keys, page)
      line, why = self.input:read(PROMPT, nil, true)
    until why ~= "resized"
    if not line then error(Screen.QUIT) end
    self.notice = nil
    if not self.input.interactive then print(text.truncate(PROMPT .. text.line(line), (terminal.size()))) end
    self.input:remember(line)
    local words = {}
    for word in narrowed(line):lower():gsub("^%s*(%a+)(%d)", "%1 %2"):gmatch("[^%s,]+") do words[#words + 1] = word end
    if QUITTING[words[1]] and not words[2] then error(Screen.QUIT) end
    if words[1] ~= "n" or yes_or_no then return words, line end
    page = page + 1
  end
end

---A body of an introduction above rows.
---@param introduction tyche.Text its first line is the title
---@param rows tyche.Row[]
---@param brief? boolean whether to shorten the rows sooner than page them
---@return tyche.Body
function Screen.body(introduction, rows, brief)
  return function(width, height, page)
    local lines = text.wrap(wording.prose(introduction), width)
    lines[1] = terminal.paint("bold", lines[1])
    if #rows > 0 and not rows[1].section then lines[#lines + 1] = "" end
    -- A short introduction heads every page of the rows. A long one is paged along with them.
    local room = #lines <= height // 2 and height - #lines - 1 or nil
    text.append(lines, listing.draw(rows, width, room, page, not brief))
    return text.append(listing.page(lines, height - 1, page), { "" })
  end
end

---Shows something to read.
---@param introduction tyche.Text
---@param rows? tyche.Row[]
---@param keys? tyche.Text
---@return string[] words what was typed to leave it
function Screen:show(introduction, rows, keys)
  return (self:ask(Screen.body(introduction, rows or {}), keys or say "Enter goes on, q quits."))
end

---@param words string[]
---@return boolean
function Screen.is_back(words)
  return words[1] == nil or words[1] == "b" or words[1] == "back"
end

---A typed word, fit to stand in a message.
---@param word string?
---@return string
function Screen.quote(word)
  return text.truncate(text.line(word), 20)
end

---@param first integer
---@param last integer
---@return tyche.Text
function Screen.range(first, last)
  return say("Type a number from {first} to {last}.", { first = first, last = last })
end

---A title above paragraphs.
---@param ... tyche.Text
---@return tyche.Text
function Screen.paragraphs(...)
  return message.join({ ... }, "\n\n")
end

---A line of what may be typed.
---@param keys table[] each key, and what it does; those without a meaning are left out
---@return tyche.Text
function Screen.keys(keys)
  local parts = {}
  for _, key in ipairs(keys) do parts[#parts + 1] = key[2] and message.join(key, " ") or nil end
  return message.join(parts, "  ")
end

---The entry of `list` that a word numbers.
---@generic T
---@param list T[]
---@param word string?
---@return T?
function Screen.numbered(list, word)
  return list[tonumber(word and word:match("^%d+$") or "")]
end

---Numbers the rows and asks for one.
---@param introduction tyche.Text
---@param rows tyche.Row[]
---@param keys? tyche.Text
---@return integer? index nil when the player goes back
function Screen:choose(introduction, rows, keys)
  for index, row in ipairs(rows) do row.label = index end
  while true do
    local words = self:ask(Screen.body(introduction, rows), keys or Screen.CHOOSING)
    if Screen.is_back(words) then return nil end
    local row = Screen.numbered(rows, words[1])
    if row then return row.label --[[@as integer]] end
    self:tell(Screen.range(1, #rows))
  end
end

---@param question tyche.Text
---@return boolean yes
---@return string[] words
function Screen:confirm(question)
  local words = self:ask(Screen.body(question, {}), say "y means yes; anything else, no.", true)
  return words[1] == "y" or words[1] == "yes", words
end

return Screen
