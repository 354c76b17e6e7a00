-- One screen at a time: draws it within the terminal, and reads the player's answer as words.

local Input = require "tyche.ui.input"
local listing = require "tyche.ui.listing"
local names = require "tyche.ui.names"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

---@class tyche.Screen
---@field private input tyche.Input
---@field private notice? string
local Screen = {}
Screen.__index = Screen

---Raised from any prompt when the player quits or the input ends. Everything is saved by then.
Screen.QUIT = setmetatable({}, { __name = "quit" })

local PROMPT, CLEAR = "> ", "\27[H\27[2J"
local NOTICE_LINES = 3
local QUITTING = { q = true, quit = true, exit = true }

---@return tyche.Screen
function Screen.new()
  return setmetatable({ input = Input.new() }, Screen)
end

---Puts a message on the next screen.
---@param message string
---@param minor? boolean whether one that is already there goes first
function Screen:tell(message, minor)
  self.notice = minor and self.notice or names.message(text.line(message))
end

---@alias tyche.Body fun(width: integer, height: integer, page: integer): string[]

---@private
---@param body tyche.Body
---@param keys string
---@param page integer
function Screen:draw(body, keys, page)
  local width, height = terminal.size()
  local foot = self.notice and text.abridge(self.notice, width, NOTICE_LINES) or {}
  for index, line in ipairs(foot) do foot[index] = terminal.paint("yellow", line) end
  for _, line in ipairs(text.wrap(keys, width)) do foot[#foot + 1] = terminal.paint("cyan", line) end
  local lines = text.append(body(width, height - #foot - 1, page), foot)
  io.stdout:write(terminal.takes_colour(io.stdout) and CLEAR or "\n", table.concat(lines, "\n"), "\n")
  local columns, rows = terminal.size()
  if columns ~= width or rows ~= height then return self:draw(body, keys, page) end
end

---Shows a screen and reads the answer. It turns pages and quits by itself.
---@param body tyche.Body
---@param keys string what may be typed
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
    for word in line:lower():gsub("^%s*(%a+)(%d)", "%1 %2"):gmatch("[^%s,]+") do words[#words + 1] = word end
    if QUITTING[words[1]] and not words[2] then error(Screen.QUIT) end
    if words[1] ~= "n" or yes_or_no then return words, line end
    page = page + 1
  end
end

---A body of an introduction above rows.
---@param introduction string sanitised; its first line is the title
---@param rows tyche.Row[]
---@param brief? boolean whether to shorten the rows sooner than page them
---@return tyche.Body
function Screen.body(introduction, rows, brief)
  return function(width, height, page)
    local lines = text.wrap(introduction, width)
    lines[1] = terminal.paint("bold", lines[1])
    if #rows > 0 and not rows[1].section then lines[#lines + 1] = "" end
    -- A short introduction heads every page of the rows. A long one is paged along with them.
    local room = #lines <= height // 2 and height - #lines - 1 or nil
    text.append(lines, listing.draw(rows, width, room, page, not brief))
    return text.append(listing.page(lines, height - 1, page), { "" })
  end
end

---Shows something to read.
---@param introduction string
---@param rows? tyche.Row[]
---@param keys? string
---@return string[] words what was typed to leave it
function Screen:show(introduction, rows, keys)
  return (self:ask(Screen.body(introduction, rows or {}), keys or "Enter goes on, q quits."))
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

---The entry of `list` that a word numbers.
---@generic T
---@param list T[]
---@param word string?
---@return T?
function Screen.numbered(list, word)
  return list[tonumber(word and word:match("^%d+$") or "")]
end

---Numbers the rows and asks for one.
---@param introduction string
---@param rows tyche.Row[]
---@param keys? string
---@return integer? index nil when the player goes back
function Screen:choose(introduction, rows, keys)
  for index, row in ipairs(rows) do row.label = index end
  while true do
    local words = self:ask(Screen.body(introduction, rows), keys or "Type a number. Enter goes back, q quits.")
    if Screen.is_back(words) then return nil end
    local row = Screen.numbered(rows, words[1])
    if row then return row.label --[[@as integer]] end
    self:tell(#rows == 1 and "The only choice is 1" or ("Type a number from 1 to %d"):format(#rows))
  end
end

---@param question string
---@return boolean yes
---@return string[] words
function Screen:confirm(question)
  local words = self:ask(Screen.body(question, {}), "y means yes; anything else, no.", true)
  return words[1] == "y" or words[1] == "yes", words
end

return Screen
