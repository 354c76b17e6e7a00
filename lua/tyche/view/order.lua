-- A move in words, such as "play Strike on Wolf".

local message = require "tyche.message"
local names = require "tyche.view.names"
local trees = require "tyche.text.trees"
local zones = require "tyche.host.position.zones"

local say_in = message.say_in

local NOTHING = say_in("move", "take nothing")
local TAKE = say_in("move", "take {card}")

-- Each without a target, and with one.
local VERBS = {
  play = { say_in("move", "play {card}"), say_in("move", "play {card} on {target}") },
  command = { say_in("move", "use {command}"), say_in("move", "use {command} on {target}") },
  discard = { say_in("move", "discard {card}") },
  reorder = { say_in("move", "move {card} to place {place}") },
  end_turn = { say_in("move", "end the [turn]") },
  skip_boon = { NOTHING },
}

---@param game tyche.Game
---@param seen table
---@param ids integer[]
---@return tyche.Text
local function cards(game, seen, ids)
  local known, words = {}, {}
  for _, zone in zones.each(seen) do
    for _, card in ipairs(zone) do known[card.id or 0] = card end
  end
  for _, face in ipairs((seen.question or {}).cards or {}) do known[face.id] = known[face.id] or face end
  for index, id in ipairs(ids) do
    local card = known[id]
    words[index] = not card and say_in("move", "a [card]") or card.concealed and names.CONCEALED
      or names.card(game, card)
  end
  return words[1] and names.list(words) or say_in("move", "none")
end

---@param game tyche.Game
---@param seen table
---@param pick integer|integer[]
---@return tyche.Text
local function answer(game, seen, pick)
  local asked = seen.question
  if type(pick) == "table" then return say_in("move", "pick {cards}", { cards = cards(game, seen, pick) }) end
  if pick == 0 then return NOTHING end
  if asked.offered then return TAKE { card = names.of(game, "template", asked.offered[pick]) } end
  return say_in("move", 'choose "{choice}"', { choice = trees.of(asked.labels, pick) })
end

---@param run tyche.Run before the move
---@param move tyche.Action a legal one, with the ids that the player knows
---@return tyche.Text clause
return function(run, move)
  local game, seen = run.game, run:view()
  if move.type == "answer" then return answer(game, seen, move.pick or 0) end
  if move.type == "choose_boon" then return TAKE { card = names.of(game, "template", move.template) } end
  for _, entry in ipairs(move.type == "travel" and run:available() or {}) do
    if entry.lane == move.lane then
      return say_in("move", "go to {scene}, in lane {lane}",
        { scene = names.of(game, "scene", entry.scene), lane = move.lane })
    end
  end
  local command = names.entry(seen.commands, move.command)
  local words = VERBS[move.type][move.target and 2 or 1] {
    card = cards(game, seen, { move.card }), target = cards(game, seen, { move.target }), place = move.place,
    command = command and names.authored(command.name),
  }
  for _, pick in ipairs(move.picks or {}) do
    words = type(pick) == "table"
      and say_in("move", "{move}, picking {cards}", { move = words, cards = cards(game, seen, pick) })
      or say_in("move", "{move}, with option {number}", { move = words, number = pick })
  end
  return words
end
