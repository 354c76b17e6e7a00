-- What can be typed at the table: in a line beneath it, and in full. Each has only what the scene allows.

local Screen = require "tyche.play.screen"
local answers = require "tyche.play.answers"
local features = require "tyche.view.features"
local message = require "tyche.message"

local say, say_in = message.say, message.say_in

local keys = {}

---The verbs that a letter or another word stands for.
keys.SHORT = {
  d = "discard", e = "end", done = "end", p = "preview", h = "help", ["?"] = "help", v = "view", piles = "view",
  k = "keywords", r = "rules", m = "menu", i = "info", l = "log", u = "undo", o = "order", c = "command",
}

local MOST_VERBS = 4

local NUMBER = say_in("key", "NUMBER")

-- Each with the feature that it needs, if any.
local HELP = {
  { "3", say "Play [card] or [item] 3. You are asked for a target or other choices if there are several.", "plays" },
  { "3 1", say "Play [card] 3 on target 1.", "hp" },
  { "d 1", say "Discard [hazard] 1.", "hazard" },
  { "e", say "End the [turn].", "turns" },
  { "2", say "On the map, take the path to 2.", "map" },
  { "map", say "The whole map.", "map" },
  { "c 1", say "Do the first thing that the place offers. The word beside it does the same.", "command" },
  { "o 7 1", say "Move 7 to the first place in its row.", "reorder" },
  { "2 5", say "Make a choice: here, 2 and 5. 0 takes nothing, where that is allowed." },
  { "u", say "Undo, back to the last move that showed you something hidden. It costs nothing." },
  { "hint", say "Ask the expert for a move. The [run] then earns nothing." },
  { "p 3", say "Preview: p before any move says what it would do. p alone: ending the [turn]." },
  { "i 3", say "All about 3. i alone: the whole table, with nothing cut short." },
  { "deck", say "All your [cards], wherever they are." },
  { "v", say "The piles, and the top [cards] that you have seen." },
  { "k", say "What the words on the table mean." },
  { "l", say "The log of this [run]." },
  { "r", say "How to play." },
  { "n", say "The next page, when a screen has several." },
  { "m", say "Back to the menu. The [run] waits for you." },
  { "q", say "Quit. Every move is already saved." },
  { "concede", say "Give the [run] up." },
}

---@param run tyche.Run
---@return tyche.Row[]
function keys.help(run)
  local used, rows = features.of_run(run), {}
  local always = used.built_in_scene and { plays = true, turns = true } or {}
  for _, key in ipairs(HELP) do
    rows[#rows + 1] = (not key[3] or used[key[3]] or always[key[3]]) and { name = key[1], text = key[2] } or nil
  end
  return rows
end

---@param tabletop tyche.view.Table
---@param verbs string[] what to type for its commands
---@return tyche.Text
function keys.line(tabletop, verbs)
  local undo, preview = { "u", say_in("key", "undo") }, { "p", say_in("key", "preview") }
  local more = { "?", say_in("key", "more") }
  if tabletop.prompt then
    local others = Screen.keys { { "i", say_in("key", "in full") }, undo, preview, more }
    return message.join({ answers.invitation(tabletop.prompt), others }, "  ")
  end
  local can, travelling = {}, tabletop.map and tabletop.map.choosing
  for _, row in ipairs(tabletop.rows) do
    can.reorder = can.reorder or row.reorder and row.count > 1
    for _, face in ipairs(row.cards) do can[face.action or ""] = true end
  end
  return Screen.keys {
    { "", verbs[1] and not verbs[MOST_VERBS + 1] and message.join(verbs, "  ") or nil },
    { NUMBER, travelling and say_in("key", "travel") or can.play and say_in("key", "play") or nil },
    { message.join({ "d", NUMBER }, " "), can.discard and say_in("key", "discard") or nil },
    { message.join({ "o", NUMBER, say_in("key", "PLACE") }, " "), can.reorder and say_in("key", "reorder") or nil },
    { "e", tabletop.end_turn and say_in("key", "end [turn]") }, undo, preview, more, { "q", say_in("key", "quit") },
  }
end

return keys
