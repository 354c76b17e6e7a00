local check_output = require "tyche.files.check_output"
local files = require "tyche.files"
local json = require "tyche.json"
local listing = require "tyche.ui.listing"
local message = require "tyche.message"
local options = require "tyche.options"
local reasons = require "tyche.message.reasons"
local rows_of = require "tyche.ui.rows"
local standings = require "tyche.view.standings"
local system = require "tyche.native.system"
local terminal = require "tyche.ui.terminal"
local transfer = require "tyche.profile.transfer"
local unlocks = require "tyche.view.unlocks"
local wording = require "tyche.ui.wording"

local accept, say, plural = wording.accept, message.say, message.plural

---@param rows tyche.Row[]
local function list(rows)
  for _, line in ipairs(listing.draw(rows, (terminal.size()))) do print(line) end
end

---@param profile tyche.Profile
---@return tyche.Text
local function contents(profile)
  local runs = plural("{count} [run]", "{count} [runs]", { count = profile:statistics().runs + #profile:unfinished() })
  return message.list { runs, unlocks.fragments(profile:balance()) }
end

---@type table<string, fun(profile: tyche.Profile, args: table)>
local ACTIONS = {}

function ACTIONS.stats(profile, args)
  if not args.json then
    print(wording.line(unlocks.standing(profile)))
    return list(standings.statistics(profile))
  end
  local report = profile:statistics() --[[@as table]]
  report.balance, report.worlds, report.heroes = profile:balance(), profile:worlds(), profile:heroes()
  for _, group in ipairs { { report }, report.worlds, report.heroes } do
    for _, totals in ipairs(group) do json.object(totals.losses) end
  end
  print(json.encode(report, { indent = true }))
end

function ACTIONS.compendium(profile, args)
  if args.json then return print(json.encode(profile:compendium(), { indent = true })) end
  list(rows_of.compendium(profile))
end

function ACTIONS.export(profile, args)
  local exported = accept(profile:export())
  if (args.file or "-") == "-" then
    accept(io.stdout:write(exported))
    accept(io.stdout:flush())
    return
  end
  check_output(args.file, { mods = profile.game.mods, is_profile = true })
  files.write(args.file, exported)
  print(wording.line(say("Exported {contents} to {file}.", { contents = contents(profile), file = args.file })))
end

---@param profile tyche.Profile
---@return string path of a new file beside it that holds its export
local function back_up(profile)
  local stem, number = profile.path:gsub("%.db$", "") .. "-replaced-", 1
  while system.kind(stem .. number .. ".json") do number = number + 1 end
  local path = stem .. number .. ".json"
  files.write(path, accept(profile:export()))
  return path
end

function ACTIONS.import(profile, args)
  local exported = files.read_input(args.file, transfer.MAX_BYTES)
  local done, reason, occupied = profile:import(exported)
  if occupied and not args.replace then
    accept(nil, say("your profile has {contents}, which the import would replace; add {option}, which keeps a copy of \z
      them", { contents = contents(profile), option = "--replace" }))
  elseif occupied then
    print(wording.line(say("What it replaces is kept in {file}.", { file = back_up(profile) })))
    done, reason = profile:import(exported, { replace = true })
  end
  accept(done, message.join({ args.file, reasons.text(reason) }, ": "))
  print(wording.line(say("Imported {contents}.", { contents = contents(profile) })))
end

---@type tyche.Command
return {
  summary = "Show your statistics, or export or import your profile.",

  configure = function(parser)
    parser:argument("action", "What to do; stats by default.")
      :choices { "stats", "compendium", "export", "import" }:args("?")
    parser:argument("file", "Where to export to, or import from; - for a pipe."):argname("FILE"):args("?")
    parser:flag("--replace", "Let an import replace a profile that is in use. A copy of that is kept.")
    options.add_mods(parser)
    options.add_language(parser, true)
    options.add_json(parser)
  end,

  run = function(args, parser)
    local action = args.action or "stats"
    if action == "import" and not args.file then parser:error("import needs the FILE that export wrote") end
    if args.file and action ~= "import" and action ~= "export" then parser:error(action .. " takes no FILE") end
    if args.replace and action ~= "import" then parser:error("--replace is only for import") end
    local profile <close> = accept((args.json and options.load_game or options.load_for_player)(args):open_profile())
    ACTIONS[action](profile, args)
  end,
}
