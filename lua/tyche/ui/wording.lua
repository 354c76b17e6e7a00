-- Turns messages into text that is safe for the terminal, in the language and the words of the game that is on it.

local message = require "tyche.message"
local reasons = require "tyche.message.reasons"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local wording = {}

-- The marks of what the eye should find first.
local STYLES = { warning = "yellow", hook = "yellow", win = "green" }

local language ---@type tyche.Language?

---Says which game is on the terminal from now on.
---@param game tyche.Game
function wording.use(game)
  language = game.language
end

---@param said tyche.Text?
---@return string
function wording.prose(said)
  return text.sanitise(message.text(said or "", language))
end

---For what must stay on one line, such as a name.
---@param said tyche.Text?
---@return string
function wording.line(said)
  return text.line(message.text(said or "", language))
end

---Gives a result back, or raises the reason that came in its place.
---@generic T
---@param result T?
---@param reason any
---@return T
function wording.accept(result, reason)
  return result or error(wording.prose(reasons.text(reason)), 0)
end

---Like `prose`, with colour where the terminal takes it.
---@param said tyche.Text?
---@return string
function wording.painted(said)
  local pieces = {}
  for index, span in ipairs(message.spans(said or "", language)) do
    local piece = text.sanitise(span.text)
    pieces[index] = STYLES[span.mark] and terminal.paint(STYLES[span.mark], piece) or piece
  end
  return table.concat(pieces)
end

return wording
