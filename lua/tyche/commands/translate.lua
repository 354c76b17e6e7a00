local catalog = require "tyche.language.catalog"
local diagnostic = require "tyche.diagnostic"
local files = require "tyche.files"
local options = require "tyche.options"
local po = require "tyche.language.po"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"

---@param faults tyche.Diagnostic[]
---@return string
local function formatted(faults)
  local lines = {}
  for index, fault in ipairs(faults) do lines[index] = diagnostic.format(fault) end
  return table.concat(lines, "\n")
end

---@param game tyche.Game
---@param ids string[]
local function check_loaded(game, ids)
  local loaded = {}
  for _, mod in ipairs(game.mods) do loaded[mod.id] = true end
  for _, id in ipairs(ids) do
    if not loaded[id] then
      error(("--of names '%s', which is not loaded; list it in the manifest's depends"):format(id), 0)
    end
  end
end

---@param entries tyche.PoEntry[]
---@return integer translated
---@return integer all
local function count(entries)
  local translated, all = 0, 0
  for _, entry in ipairs(entries) do
    if entry.id ~= "" and not entry.obsolete then
      all, translated = all + 1, translated + ((entry.fuzzy or entry.forms[#entry.forms] == "") and 0 or 1)
    end
  end
  return translated, all
end

---@type tyche.Command
return {
  summary = "Write or update a mod's translation, as lang/CODE.po.",

  configure = function(parser)
    parser:argument("path", "The mod's folder."):argname("MOD")
    parser:option("--lang", "The language, such as de or pt_BR."):argname("CODE"):count(1):convert(options.language)
    parser:option("--of", "Also list the text of this mod, which it depends on. May be repeated.")
      :argname("ID"):count("*")
    parser:flag("--engine", "Also list the engine's own messages, to translate or reword them.")
    options.add_mods(parser)
  end,

  run = function(args)
    local translation, load = require "tyche.authoring.translation", options.load_options(args)
    load.installed, load.lang, load[#load + 1] = false, nil, args.path
    if system.realpath(args.path) == require("tyche.paths").base() then load.base = false end
    local game = options.load_game(args, load)
    local mod = translation.mod_at(game, args.path)
    if not mod.folder then
      error(("%s is one file, so it has no place for lang/; make it the init.lua of a folder from tyche new")
        :format(mod.path), 0)
    end
    check_loaded(game, args.of)
    local folder, existing = mod.folder .. "/lang", nil
    local path = ("%s/%s.po"):format(folder, args.lang)
    for _, file in ipairs(catalog.files_in(folder)) do
      if file.code == args.lang then path = file.path end
    end
    if system.kind(path) then
      local faults
      existing, faults = catalog.read(path, args.lang)
      if faults[1] then error(formatted(faults) .. "\nNothing was written.", 0) end
    end
    local entries = translation.update(game, mod, args.lang, existing, args)
    system.make_folder(folder)
    files.write(path, po.write(entries))
    print(("Wrote %s: %d of %d messages are translated."):format(text.line(path), count(entries)))
  end,
}
