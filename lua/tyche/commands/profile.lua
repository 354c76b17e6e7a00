local english = require "tyche.text.english"
local files = require "tyche.files"
local json = require "tyche.json"
local listing = require "tyche.ui.listing"
local options = require "tyche.options"
local progress = require "tyche.ui.progress"
local standings = require "tyche.ui.standings"
local system = require "tyche.native.system"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local transfer = require "tyche.profile.transfer"

---@generic T
---@param result T?
---@param reason string?
---@return T
local function accept(result, reason)
  return result or error(reason, 0)
end

---@param rows tyche.Row[]
local function list(rows)
  for _, line in ipairs(listing.draw(rows, (terminal.size()))) do print(line) end
end

---@param profile tyche.Profile
---@return string
local function contents(profile)
  return ("%s and %s"):format(english.count(profile:statistics().runs + #profile:unfinished(), "run"),
    english.count(profile:balance(), "Fragment"))
end

---@type table<string, fun(profile: tyche.Profile, args: table)>
local ACTIONS = {}

function ACTIONS.stats(profile, args)
  if not args.json then
    print(progress.standing(profile))
    return list(standings.statistics(profile))
  end
  local report = profile:statistics() --[[@as table]]
  report.balance, report.worlds = profile:balance(), profile:worlds()
  for _, totals in ipairs { report, table.unpack(report.worlds) } do json.object(totals.losses) end
  print(json.encode(report, { indent = true }))
end

function ACTIONS.compendium(profile, args)
  if args.json then return print(json.encode(profile:compendium(), { indent = true })) end
  list(standings.compendium(profile))
end

function ACTIONS.export(profile, args)
  local exported = accept(profile:export())
  if (args.file or "-") == "-" then
    accept(io.stdout:write(exported))
    accept(io.stdout:flush())
    return
  end
  if system.realpath(args.file) == system.realpath(profile.path) then
    error(("%s is the profile itself; export it to another file"):format(args.file), 0)
  end
  files.write(args.file, exported)
  print(("Exported %s to %s."):format(contents(profile), text.line(args.file)))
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
    error(("your profile has %s, which the import would replace; add --replace, which keeps a copy of them")
      :format(contents(profile)), 0)
  elseif occupied then
    print(("What it replaces is kept in %s."):format(text.line(back_up(profile))))
    done, reason = profile:import(exported, { replace = true })
  end
  if not done then error(("%s: %s"):format(args.file, reason), 0) end
  print(("Imported %s."):format(contents(profile)))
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
    options.add_json(parser)
  end,

  run = function(args, parser)
    local action = args.action or "stats"
    if action == "import" and not args.file then parser:error("import needs the FILE that export wrote") end
    if args.file and action ~= "import" and action ~= "export" then parser:error(action .. " takes no FILE") end
    if args.replace and action ~= "import" then parser:error("--replace is only for import") end
    local profile <close> = accept(options.load_game(args):open_profile())
    ACTIONS[action](profile, args)
  end,
}
