-- `tyche replay --review`: the expert's review of a run, in words.

local Sight = require "tyche.host.secrets.sight"
local message = require "tyche.message"
local names = require "tyche.view.names"
local order_of = require "tyche.view.order"
local plain = require "tyche.simulator.plain"
local steps = require "tyche.host.actions.steps"
local wording = require "tyche.ui.wording"

local say, say_in, plural = message.say, message.say_in, message.plural

local review_text = {}

local MOST_SHOWN, CHANCES_SHOWN = 5, 10

---A move as an order, such as "play Strike on Wolf".
---@param run tyche.Run before it
---@param move tyche.Step|tyche.Action with true ids
---@return string
function review_text.move(run, move)
  return wording.line(order_of(run, Sight.of(run):disguise(steps.copy("review", move))))
end

---@param chances number[]
---@return tyche.Block
local function course(chances)
  local columns, row = { wording.line(say_in("review", "step")) }, { wording.line(say_in("review", "chance")) }
  local stride = (#chances - 2) // CHANCES_SHOWN + 1
  for index, chance in ipairs(chances) do
    if index == #chances or (index - 1) % math.max(1, stride) == 0 then
      columns[#columns + 1], row[#row + 1] = ">" .. index - 1, ("%.0f%%"):format(100 * chance)
    end
  end
  return { columns = columns, rows = { row } }
end

---@param game tyche.Game
---@param mistake table
---@return tyche.Text
local function told(game, mistake)
  local place = { say("Step {step}", { step = mistake.step }) } ---@type tyche.Text[]
  place[#place + 1] = mistake.scene and names.of(game, "scene", mistake.scene)
  place[#place + 1] = mistake.turn > 0 and say("[turn] {turn}", { turn = mistake.turn }) or nil
  return message.sentences {
    say("{place}: to {move} cost {points} points.",
      { place = message.list(place, ","), move = mistake.move_text, points = math.floor(100 * mistake.cost + 0.5) }),
    say("Better: {move}, for a chance of {percent}%.",
      { move = mistake.better_text, percent = math.floor(100 * mistake.chance + 0.5) }),
  }
end

---@param game tyche.Game
---@param review tyche.RunReview whose mistakes have their `move_text` and `better_text`
---@return string
function review_text.of(game, review)
  local blocks = { { heading = wording.line(say "The expert's review") }, course(review.chances) }
  for index = 1, math.min(#review.mistakes, MOST_SHOWN) do
    table.insert(blocks, { paragraph = wording.prose(told(game, review.mistakes[index])) })
  end
  local more = { option = "--json", count = #review.mistakes - MOST_SHOWN }
  table.insert(blocks, {
    paragraph = wording.prose(message.sentences {
      #review.mistakes == 0 and say "No move clearly cost any chance of winning."
        or more.count > 0 and plural("{option} has {count} more move.", "{option} has {count} more moves.", more) or "",
      say "The chances are the expert's own if it had played on, by what the player could know.",
    }),
  })
  return plain { title = "", intro = {}, details = {}, summary = blocks }
end

return review_text
