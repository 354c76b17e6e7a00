local changes = require "tyche.simulator.changes"
local options = require "tyche.options"
local study = require "tyche.simulator.study"

local MAX_COPIES = 64

---The more there is to compare, the fewer runs each gets, so that the answer is never long in coming.
---@param trials integer
---@return { fast: integer, slow: integer }
local function default_runs(trials)
  local fast = math.max(1, math.min(600 // trials, 20)) * 100
  return { fast = fast, slow = fast // 10 }
end

---@type tyche.Command
return {
  summary = "Measure what each unlock, card and mod does to the win rate.",

  configure = function(parser)
    study.configure(parser, "2000 down to 100, the more there is to compare; a tenth for search or a Lua file")
    parser:option("--compare", "What to compare: all, unlocks, cards, mods, or an id. May be repeated. "
      .. "By default, what mods add to the base game; without mods, all."):argname("WHAT"):count("*")
    parser:option("--copies", "How many copies of a card to add to the deck.", "1")
      :argname("N"):convert(options.integer("--copies", 1, MAX_COPIES))
  end,

  run = function(args, parser)
    local plan, game = study.plan("balance", args, parser)
    table.sort(args.compare)
    plan.options.copies, plan.options.compare = args.copies, args.compare
    changes.plan(plan, game, args.compare)
    return study.run(plan, game, args, default_runs(plan.stints))
  end,
}
