-- The prompt's commands for whoever is writing a mod.

local glossary = require "tyche.view.glossary"
local session = require "tyche.repl.session"
local show = require "tyche.authoring.show"
local text = require "tyche.ui.text"

---A command that calls a debug helper of the run, and draws the table.
---@param method string
---@return fun(globals: tyche.Session, ...)
local function helper(method)
  return function(globals, ...)
    session.assist(globals, method, ...)
    session.draw(globals.run)
  end
end

---@param globals tyche.Session
---@param id string
local function describe(globals, id)
  session.accept(type(id) == "string", 'Give an id in quotes, as in show("act-reward")')
  for _, entry in ipairs(show.entries(globals.game, id)) do print(show.describe(entry)) end
end

return {
  title = "Designing",
  {
    usage = "reload()",
    summary = "Load the mods again, and replay the run on them.",
    detail = "If they do not load, the old game goes on. If a move no longer works, the run stops just before it; "
      .. "mend the mod and reload() again to get the rest back.",
    run = require "tyche.repl.reload",
  },
  {
    usage = "give(id, zone)",
    summary = "Put a new card or hazard in your hand.",
    detail = 'The zone is "hand" by default. It is a move like any other: undo() takes it back, reload() repeats it.',
    ids = session.ids_of("template"),
    run = helper("give"),
  },
  {
    usage = "set(resource, value)",
    summary = 'Set a resource or counter, as in set("energy", 9).',
    ids = function(globals) return text.append(globals.game:ids("counter"), glossary.RESOURCES) end,
    run = helper("set"),
  },
  { usage = "show(id)", summary = "A definition, and where it comes from.", run = describe },
}
