local options = require "tyche.options"
local wording = require "tyche.ui.wording"

---@param args table
---@return string? id of another game, if the player chose one
local function play(args)
  local game = options.load_for_player(args)
  if #game:ids("world") == 0 then error("no loaded mod defines a world, so there is nothing to play", 0) end
  local profile <close> = wording.accept(game:open_profile())
  return require("tyche.play.menu")(profile, args.seed)
end

---@type tyche.Command
return {
  summary = "Play the game, by menus and numbered choices.",

  configure = function(parser)
    parser:argument("name", ("A game to play in place of the base game: %s, or an installed one.")
      :format(options.shipped_games())):args("?"):convert(options.game)
    options.add_mods(parser)
    options.add_language(parser, true)
    parser:option("--seed", "Begin every new run from this seed, a number or any words.")
      :argname("SEED"):convert(options.seed)
  end,

  run = function(args)
    args.mod[#args.mod + 1] = args.name
    local other = play(args)
    if other then play { mod = { (options.game(other)) }, lang = args.lang, seed = args.seed } end
    return 0
  end,
}
