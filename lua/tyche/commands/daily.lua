local json = require "tyche.json"
local options = require "tyche.options"
local progress = require "tyche.simulator.progress"
local seeds = require "tyche.host.position.seeds"
local text = require "tyche.ui.text"

---@param game tyche.Game
---@param date? string
---@return tyche.Daily? daily
---@return string? reason
local function find(game, date)
  local bar <close> = progress(1)
  return game:daily { date = date, on_progress = function(share) bar.learning("learning its world", share) end }
end

---@type tyche.Command
return {
  summary = "Print the world and seed of the daily run.",

  configure = function(parser)
    parser:option("--date", "Of this day, as 2027-01-31. (default: today in UTC)"):argname("DATE"):convert(seeds.date)
    options.add_mods(parser)
    options.add_json(parser)
  end,

  run = function(args)
    local game = options.load_game(args)
    local daily, reason = find(game, args.date)
    if not daily then error(reason, 0) end
    if args.json then return print(json.encode(daily, { indent = true })) end
    print(("The daily run of %s is %s (%s), seed %d."):format(
      daily.date, text.line(game:definition("world", daily.world).name), daily.world, daily.seed))
  end,
}
