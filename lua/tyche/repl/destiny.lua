-- The prompt's commands for the player's profile.

local message = require "tyche.message"
local names = require "tyche.view.names"
local progress = require "tyche.view.progress"
local refusals = require "tyche.view.refusals"
local rows_of = require "tyche.ui.rows"
local session = require "tyche.repl.session"
local standings = require "tyche.view.standings"
local unlocks = require "tyche.view.unlocks"

local say = message.say

---@param globals tyche.Session
---@param owned_only boolean
local function list_unlocks(globals, owned_only)
  local profile, rows = session.profile(globals), {}
  for _, entry in ipairs(unlocks.all(profile)) do
    entry.text = names.labelled(entry.name, entry.text or "")
    entry.name = session.short_id(globals.game, "unlock", entry.unlock.id)
    rows[#rows + 1] = (entry.unlock.owned or not owned_only) and entry or nil
  end
  session.write(unlocks.standing(profile))
  session.list(rows)
  if owned_only and #rows == 0 then print("You own no unlock yet. shop() lists them.") end
end

---Lists entries, each with its id as its label.
---@param entries tyche.view.Entry[]
---@param section? string
local function list_by_id(entries, section)
  for _, row in ipairs(entries --[=[@as tyche.Row[]]=]) do row.label, row.section = row.id, section or row.section end
  session.list(entries[1] and entries or { { section = section, name = "(none)" } })
end

---A command that calls the profile's method of the same name on an unlock.
---@param verb "buy"|"activate"|"deactivate"
---@param summary string
---@param outcome tyche.Message
---@return tyche.ReplCommand
local function change(verb, summary, outcome)
  return {
    usage = verb .. "(unlock)",
    minor = true,
    summary = summary,
    ids = session.ids_of("unlock"),
    run = function(globals, unlock)
      local profile = session.profile(globals)
      session.accept(profile[verb](profile, unlock))
      local name = names.of(globals.game, "unlock", globals.game:resolve("unlock", unlock))
      session.write(message.sentences { outcome { name = name }, unlocks.standing(profile) })
    end,
  }
end

---@param globals tyche.Session
---@param world? string
---@param options? { seed: integer|string?, hero: string?, rung: integer? }
local function embark(globals, world, options)
  local wanted = session.run_options(globals, world, options)
  local run, reason = session.profile(globals):new_run(wanted)
  session.begin(globals, session.accept(run, reason --[[@as string]]))
end

---@param globals tyche.Session
---@param date? string
local function daily(globals, date)
  local function begin()
    local bar <close> = require("tyche.simulator.progress")(1)
    return session.profile(globals):new_daily {
      date = date, on_progress = function(share) bar.learning("finding a run that can be won", share) end,
    }
  end
  local run = session.accept(begin())
  session.write(("The daily run of %s."):format(run.daily))
  session.begin(globals, run)
end

---@param globals tyche.Session
---@param world? string
local function ladder(globals, world)
  world = world or globals.run and globals.run.options.world or session.run_options(globals).world
  local rows = standings.ladder(session.profile(globals), world)
  list_by_id(session.accept(rows[1] and rows, "That world has no ladder"))
end

---@param globals tyche.Session
---@param id? integer
local function resume(globals, id)
  local run, warnings = session.profile(globals):resume(id)
  globals.run = session.accept(run, warnings --[[@as string]])
  local remarks = refusals.remarks(warnings --[[@as table]])
  if remarks then session.write(remarks) end
  session.draw(globals.run)
end

---@param globals tyche.Session
local function history(globals)
  local profile = session.profile(globals)
  list_by_id(progress.runs(profile.game, profile:history()), "Finished")
  list_by_id(progress.runs(profile.game, profile:unfinished()), "Unfinished: resume(number)")
end

return {
  title = "Your profile, shared with tyche play",
  {
    usage = "embark(world, options)",
    optional = true,
    summary = "Begin a run that is saved and earns feats.",
    detail = "It uses your active unlocks, and its options are `seed`, `hero` and `rung`. The global `profile` has it.",
    ids = session.ids_of("world"),
    run = embark,
  },
  {
    usage = "resume(number)",
    optional = true,
    summary = "Go on with a saved run; by default the latest.",
    run = resume,
  },
  {
    usage = "destiny()",
    summary = "Your Fragments, and the unlocks you own.",
    detail = "Finished runs and their feats pay Fragments, and Fragments buy unlocks. Those that you activate, "
      .. "within the Destiny's slots, shape each run that you embark on.",
    run = function(globals) list_unlocks(globals, true) end,
  },
  {
    usage = "shop()",
    summary = "Every unlock, with its price.",
    run = function(globals) list_unlocks(globals, false) end,
  },
  change("buy", "Spend Fragments on an unlock.", say "{name} is yours."),
  change("activate", "Put an unlock that you own in the Destiny.", say "{name} is active in new [runs]."),
  change("deactivate", "Take an unlock out of the Destiny.", say "{name} is no longer active."),
  {
    usage = "feats()",
    minor = true,
    summary = "The feats, and what they pay.",
    run = function(globals) session.list(progress.feats(session.profile(globals))) end,
  },
  { usage = "history()", minor = true, summary = "Your finished and unfinished runs.", run = history },
  {
    usage = "daily(date)",
    optional = true,
    minor = true,
    summary = "Begin today's run, which is the same for everyone.",
    detail = 'It has no unlocks, and can be won. A date such as "2027-01-31" gives another day\'s.',
    run = daily,
  },
  {
    usage = "ladder(world)",
    optional = true,
    minor = true,
    summary = "A world's rungs, and how far you have climbed.",
    detail = 'A win opens the next rung, and embark("WORLD", { rung = 1 }) plays it.',
    ids = session.ids_of("world"),
    run = ladder,
  },
  {
    usage = "stats()",
    minor = true,
    summary = "Your wins, losses and bests in each world.",
    run = function(globals) session.list(standings.statistics(session.profile(globals))) end,
  },
  {
    usage = "compendium()",
    minor = true,
    summary = "The cards, items and hazards that you have met.",
    run = function(globals) session.list(rows_of.compendium(session.profile(globals))) end,
  },
}
