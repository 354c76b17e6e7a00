-- The prompt's commands for what only scenes have.

local draw_map = require "tyche.ui.map"
local rows_of = require "tyche.ui.rows"
local session = require "tyche.repl.session"
local terminal = require "tyche.ui.terminal"
local unlocks = require "tyche.view.unlocks"
local view = require "tyche.view"

---What follows a command that takes no target answers the question that it asks.
---@param globals tyche.Session
---@param name string
local function command(globals, name, ...)
  local run = session.run(globals)
  local plain = ... ~= nil and run:command_for(name)
  if not (plain and not plain.target and (run:preview(plain) or {}).asks) then
    return session.perform(globals, "command", name, ...)
  end
  session.step(globals, "dispatch", plain)
  local answer, reason = run:answer_for(...)
  if not answer then session.draw(run) end
  session.perform(globals, "dispatch", session.accept(answer, reason))
end

---@param globals tyche.Session
---@param before string
---@return string[]
local function command_ids(globals, before)
  local ids = {}
  if before:find(",") then return session.ids_in_sight(globals) end
  for index, listed in ipairs(globals.run and globals.run:view().commands or {}) do ids[index] = listed.id end
  return ids
end

---@param globals tyche.Session
---@param world? string
local function heroes(globals, world)
  local game = globals.game
  world = world or globals.run and globals.run.options.world or session.run_options(globals).world
  local rows = rows_of.of_heroes(game, unlocks.heroes(game, (game:resolve("world", world))))
  for _, row in ipairs(rows) do row.label = session.short_id(game, "hero", row.face.template --[[@as string]]) end
  session.list(session.accept(rows[1] and rows, "That world has only the plain hero"))
end

return {
  {
    usage = "command(name, card)",
    summary = "Use a command of the scene, on a card if it takes one.",
    detail = [[
The table lists the commands. Name a card as for play():
  command("buy", "CARD")
If it takes no card and then asks for some, they may follow:
  command("score", 12, 14)]],
    ids = command_ids,
    run = command,
  },
  {
    usage = "travel(lane)",
    optional = true,
    minor = true,
    summary = "Take a path on the map, by its number or its scene's name.",
    ids = session.ids_of("scene"),
    run = function(globals, way) session.perform(globals, "travel", way) end,
  },
  {
    usage = "reorder(card, place)",
    minor = true,
    summary = "Move a card to another place in its row, counted from 1.",
    ids = session.ids_in_sight,
    run = function(globals, card, place) session.perform(globals, "reorder", card, place) end,
  },
  {
    usage = "map()",
    minor = true,
    summary = "Draw the whole map.",
    run = function(globals)
      local map = session.accept(view.table(session.run(globals)).map, "There is no map here")
      session.print(draw_map(map, terminal.size(), 1))
    end,
  },
  {
    usage = "heroes(world)",
    optional = true,
    minor = true,
    summary = "List a world's heroes, with their decks.",
    ids = session.ids_of("world"),
    run = heroes,
  },
}
