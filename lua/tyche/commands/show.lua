local json = require "tyche.json"
local options = require "tyche.options"
local show = require "tyche.authoring.show"

---@type tyche.Command
return {
  summary = "Show a definition, its rules text, where it was defined and who patched it.",

  configure = function(parser)
    parser:argument("id", "The id of a card, hazard, world or any other definition, full or bare."):argname("ID")
    options.add_mods(parser)
    options.add_json(parser)
  end,

  run = function(args)
    local entries = show.entries(options.load_game(args), args.id)
    if args.json then return print(json.encode(entries, { indent = true })) end
    for index, entry in ipairs(entries) do print((index > 1 and "\n" or "") .. show.describe(entry)) end
  end,
}
