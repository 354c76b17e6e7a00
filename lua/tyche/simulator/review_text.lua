-- `tyche replay --review`: the expert's review of a run, in words.

local Sight = require "tyche.host.secrets.sight"
local names = require "tyche.view.names"
local numbers = require "tyche.simulator.numbers"
local order_of = require "tyche.view.order"
local plain = require "tyche.simulator.plain"
local steps = require "tyche.host.actions.steps"
local wording = require "tyche.ui.wording"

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
  local columns, row, stride = { "step" }, { "chance" }, (#chances - 2) // CHANCES_SHOWN + 1
  for index, chance in ipairs(chances) do
    if index == #chances or (index - 1) % math.max(1, stride) == 0 then
      columns[#columns + 1], row[#row + 1] = ">" .. index - 1, ("%.0f%%"):format(100 * chance)
    end
  end
  return { columns = columns, rows = { row } }
end

---@param game tyche.Game
---@param review tyche.RunReview whose mistakes have their `move_text` and `better_text`
---@return string
function review_text.of(game, review)
  local blocks = { { heading = "The expert's review" }, course(review.chances) }
  for index = 1, math.min(#review.mistakes, MOST_SHOWN) do
    local mistake = review.mistakes[index] --[[@as table]]
    local place = { "Step " .. mistake.step }
    place[#place + 1] = mistake.scene and wording.line(names.of(game, "scene", mistake.scene))
    place[#place + 1] = mistake.turn > 0 and "turn " .. mistake.turn or nil
    table.insert(blocks, {
      paragraph = ("%s: to %s cost %.0f points. Better: %s, for a chance of %.0f%%."):format(
        table.concat(place, ", "), mistake.move_text, 100 * mistake.cost, mistake.better_text, 100 * mistake.chance),
    })
  end
  local more = #review.mistakes - MOST_SHOWN
  table.insert(blocks, {
    paragraph = (#review.mistakes == 0 and "No move clearly cost any chance of winning. "
      or more > 0 and ("--json has %s. "):format(numbers.counted(more, "more move")) or "")
      .. "The chances are the expert's own if it had played on, by what the player could know.",
  })
  return plain { title = "", intro = {}, details = {}, summary = blocks }
end

return review_text
