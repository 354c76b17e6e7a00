local bots = require "tyche.native.bots"
local files = require "tyche.files"
local format = require "tyche.save.format"
local json = require "tyche.json"
local message = require "tyche.message"
local options = require "tyche.options"
local progress = require "tyche.simulator.progress"
local reasons = require "tyche.message.reasons"
local restore = require "tyche.save.restore"
local review = require "tyche.expert.review"
local review_text = require "tyche.simulator.review_text"
local sample = require "tyche.simulator.sample"
local save = require "tyche.save"
local settings = require "tyche.host.content.settings"
local system = require "tyche.native.system"
local transcript = require "tyche.transcript"
local wording = require "tyche.ui.wording"

local say = message.say

---@param game tyche.Game
---@param id integer
---@return string
local function read_from_profile(game, id)
  local profile <close> = wording.accept(game:open_profile())
  return wording.accept(profile:export(id))
end

---The game with the settings that the save was made with, but for those of --set, if the mods can still have them.
---@param game tyche.Game
---@param content string
---@return tyche.Game
local function as_saved(game, content)
  local declared, values, differs = game:settings(), {}, false
  for _, mod in ipairs((format.decode(content) or {}).mods or {}) do
    for id, value in pairs(mod.settings or {}) do
      local setting = settings.find(declared, id)
      if setting then values[id], differs = value, differs or value ~= setting.value end
    end
  end
  if not differs then return game end
  for id, value in pairs(game.options.settings) do values[assert(settings.find(declared, id)).id] = value end
  local load = {
    base = game.options.base, installed = true, settings = values, lang = game.language.code,
    table.unpack(game.options),
  }
  return require("tyche").try_load(load) or game
end

---@param run tyche.Run
---@param budget? integer
---@return tyche.RunReview
local function review_of(run, budget)
  local bar <close> = progress(1)
  local asked = {
    budget = budget, lessons = sample.LESSONS, threads = system.cpu_count(),
    on_progress = function(share) bar.learning(wording.line(say "the expert is learning"), share) end,
  }
  wording.use(run.game)
  local result, reason = review.of(run, asked, function(mistake, before)
    mistake.move_text, mistake.better_text =
      review_text.move(before, mistake.move), review_text.move(before, mistake.better)
  end)
  return wording.accept(result, say("there is no review: {cause}", { cause = reasons.text(reason) }))
end

---@type tyche.Command
return {
  summary = "Verify a saved run and show it turn by turn.",

  configure = function(parser)
    parser:argument("file", "What run:save() wrote, or - for standard input."):argname("FILE"):args("?")
    parser:option("--run", "Instead of a file, this run of your profile."):argname("NUMBER")
      :convert(options.integer("--run", 1, 0x7fffffff))
    parser:flag("--table", "Also draw the table at the start of each turn.")
    parser:flag("--review", "Have the expert find the moves that cost the most chance of winning, and better ones.")
    parser:option("--budget", "Its effort, as a percentage of the usual."):argname("N")
      :convert(options.integer("--budget", 1, bots.MAX_BUDGET))
    options.add_mods(parser)
    options.add_language(parser, true)
    options.add_json(parser)
  end,

  run = function(args, parser)
    if (args.file == nil) == (args.run == nil) then parser:error("give either a FILE or --run NUMBER") end
    if args.budget and not args.review then parser:error("--budget is only for --review") end
    local name = args.file or say("[run] {number}", { number = tostring(args.run) })
    local content = args.file and files.read_input(args.file, format.MAX_BYTES)
    local game = (args.json and options.load_game or options.load_for_player)(args)
    content = content or read_from_profile(game, args.run)
    local opened, reason = save.open(as_saved(game, content), content)
    opened = wording.accept(opened, message.join({ name, reasons.text(reason) }, ": "))
    for _, warning in ipairs(opened.warnings) do
      local line = say("{file}: warning: {text}", { file = name, text = reasons.text(warning) })
      io.stderr:write(wording.prose(line), "\n")
    end
    local verdict = args.json and transcript.data(opened) or transcript.print(opened, args.table)
    local reviewed = args.review and verdict.verified and review_of(assert(restore.verify(opened)), args.budget) or nil
    if reviewed and not args.json then print("\n" .. review_text.of(opened.run.game, reviewed)) end
    verdict.review = reviewed
    if args.json then print(json.encode(verdict, { indent = true })) end
    wording.accept(verdict.verified,
      say("{file} does not verify: {fault}", { file = name, fault = reasons.text(verdict.fault) }))
    return verdict.failure and 1 or 0
  end,
}
