local options = require "tyche.options"

---@type tyche.Command
return {
  summary = "Play the game, by menus and numbered choices.",

  configure = function(parser)
    options.add_mods(parser)
    parser:option("--seed", "Begin every new run from this seed, a number or any words.")
      :argname("SEED"):convert(options.seed)
  end,

  run = function(args)
    local game = options.load_game(args)
    if #game:ids("world") == 0 then error("no loaded mod defines a world, so there is nothing to play", 0) end
    local profile <close>, reason = game:open_profile()
    if not profile then error(reason, 0) end
    require("tyche.play.menu")(profile, args.seed)
    return 0
  end,
}
