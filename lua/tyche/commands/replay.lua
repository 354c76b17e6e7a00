local transcript = require "tyche.transcript"
local files = require "tyche.files"
local format = require "tyche.save.format"
local json = require "tyche.json"
local options = require "tyche.options"
local save = require "tyche.save"
local settings = require "tyche.host.settings"
local text = require "tyche.ui.text"

---@param game tyche.Game
---@param id integer
---@return string
local function read_from_profile(game, id)
  local profile <close>, refusal = game:open_profile()
  if not profile then error(refusal, 0) end
  local content, reason = profile:export(id)
  return content or error(reason, 0)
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
  local load = { base = game.options.base, installed = true, settings = values, table.unpack(game.options) }
  return require("tyche").try_load(load) or game
end

---@type tyche.Command
return {
  summary = "Verify a saved run and show it turn by turn.",

  configure = function(parser)
    parser:argument("file", "What run:save() wrote, or - for standard input."):argname("FILE"):args("?")
    parser:option("--run", "Instead of a file, this run of your profile."):argname("NUMBER")
      :convert(options.integer("--run", 1, 0x7fffffff))
    parser:flag("--table", "Also draw the table at the start of each turn.")
    options.add_mods(parser)
    options.add_json(parser)
  end,

  run = function(args, parser)
    if (args.file == nil) == (args.run == nil) then parser:error("give either a FILE or --run NUMBER") end
    local name = args.file or ("run %d"):format(args.run)
    local content = args.file and files.read_input(args.file, format.MAX_BYTES)
    local game = options.load_game(args)
    content = content or read_from_profile(game, args.run)
    local opened, reason = save.open(as_saved(game, content), content)
    if not opened then error(("%s: %s"):format(name, reason), 0) end
    for _, warning in ipairs(opened.warnings) do
      io.stderr:write(text.sanitise(name .. ": warning: " .. warning), "\n")
    end
    local verdict = args.json and transcript.data(opened) or transcript.print(opened, args.table)
    if args.json then print(json.encode(verdict, { indent = true })) end
    if not verdict.verified then error(("%s does not verify: %s"):format(name, verdict.fault), 0) end
  end,
}
