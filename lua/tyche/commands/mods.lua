local find = require "tyche.loader.find"
local installed = require "tyche.loader.installed"
local listing = require "tyche.commands.mods.listing"
local options = require "tyche.options"
local paths = require "tyche.paths"
local platform = require "tyche.platform"
local settings = require "tyche.commands.mods.settings"
local suggest = require "tyche.suggest"
local system = require "tyche.native.system"
local version = require "tyche.loader.version"

---The copies that a word means: an id, else ID@VERSION, a name in the mods folder or a path.
---@param word string
---@param all tyche.FoundMod[]
---@return tyche.FoundMod[]
local function copies_called(word, all)
  local id, written = word:match("^(.+)@(.+)$")
  local range = written and version.parse_range(written)
  local path = platform.plain_path(word)
  local folder, name = find.split(path:match("^.*[^/]") or path)
  local is_path = path:find("/") ~= nil
  local may_be_here = not is_path or system.identity(folder) == system.identity(paths.mods())
  for _, fits in ipairs {
    function(mod) return find.label(mod) == word end,
    function(mod) return id and mod.id == id and mod.version == written end,
    function(mod) return range and mod.id == id and mod.version and version.is_within(mod.version, range) end,
    function(mod) return may_be_here and select(2, find.split(mod.path)) == name end,
  } do
    local copies = {}
    for _, mod in ipairs(all) do copies[#copies + 1] = fits(mod) and mod or nil end
    if copies[1] then return copies end
  end
  if word == "base" then error("the base game is not an installed mod; --no-base leaves it out", 0) end
  if is_path and not may_be_here then
    error(("%s is not in %s; give the id of an installed mod, as tyche mods lists it"):format(word, paths.mods()), 0)
  end
  local names = {}
  for index, mod in ipairs(all) do names[index] = id and installed.name_of(mod, all) or find.label(mod) end
  local closest = suggest(word, names)
  error(('no mod "%s" is installed in %s; %s'):format(word, paths.mods(),
    closest and ('did you mean "%s"?'):format(closest) or "tyche mods lists those that are"), 0)
end

---@param mod tyche.FoundMod
---@return string
local function title(mod)
  return find.label(mod) .. (mod.id and mod.version and " " .. mod.version or "")
end

---@param lines string[]
---@param mods tyche.FoundMod[] that have left the mods folder
---@param kept table<string, string>
local function tell_kept(lines, mods, kept)
  for _, mod in ipairs(mods) do
    lines[#lines + 1] = kept[mod.path]
      and ("%s held files that Tyche did not install, so it is kept as %s."):format(title(mod), kept[mod.path])
  end
end

---Each changes nothing unless every word is good, and returns the lines that tell what it did.
---@type table<string, fun(words: string[], action: string): string[]>
local ACTIONS = {}

function ACTIONS.enable(words, action)
  local all, chosen, lines = installed.all(), {}, {}
  for index, word in ipairs(words) do chosen[index] = copies_called(word, all) end
  for index, word in ipairs(words) do
    installed.set_enabled(chosen[index], all, action == "enable")
    lines[index] = ("%s is %sd."):format(word, action)
  end
  return lines
end

ACTIONS.disable = ACTIONS.enable

function ACTIONS.install(words)
  local lines, arrivals, kept = {}, require("tyche.shipping.install")(words)
  for _, arrival in ipairs(arrivals) do
    local replaced = {}
    for index, copy in ipairs(arrival.replaced) do replaced[index] = title(copy) end
    lines[#lines + 1] = ("Installed %s as %s%s."):format(title(arrival.mod), arrival.path,
      replaced[1] and ", in place of " .. table.concat(replaced, " and ") or "")
    tell_kept(lines, arrival.replaced, kept)
    lines[#lines + 1] = arrival.is_game and "To play it, run: tyche play --game " .. arrival.mod.id or nil
    if not installed.is_enabled(find.at(arrival.path)) then
      lines[#lines + 1] = "It stays disabled, until you run: " .. installed.command("enable", arrival.mod.id)
    end
  end
  return lines
end

function ACTIONS.remove(words)
  local all, chosen, lines = installed.all(), {}, {}
  for _, word in ipairs(words) do
    for _, copy in ipairs(copies_called(word, all)) do
      if not chosen[copy] then
        chosen[copy], chosen[#chosen + 1], lines[#lines + 1] = true, copy, ("Removed %s."):format(title(copy))
      end
    end
  end
  tell_kept(lines, chosen, require("tyche.shipping.remove")(chosen))
  return lines
end

---@type tyche.Command
return {
  summary = "List, install, remove, enable and disable mods.",

  configure = function(parser)
    parser:argument("action", "What to do; list by default.")
      :choices { "list", "install", "remove", "enable", "disable", "set", "unset" }:args("?")
    parser:argument("ids", "For install, zips, folders or files. For remove, enable and disable, each ID, or "
      .. "ID@VERSION for one of several copies. For set, each SETTING=VALUE; for unset, settings.")
      :argname("ID"):args("*")
    options.add_json(parser)
  end,

  run = function(args, parser)
    if settings[args.action] then return settings[args.action](args.ids, args, parser) end
    local action = ACTIONS[args.action]
    if not action and #args.ids > 0 then parser:error("list takes no ids") end
    if action and #args.ids == 0 then
      local needed = args.action == "install" and "a zip, folder or file" or "the id of a mod"
      parser:error(args.action .. " needs " .. needed)
    end
    listing(action and action(args.ids, args.action), args.json)
    return 0
  end,
}
