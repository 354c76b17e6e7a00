local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local installed = require "tyche.loader.installed"
local json = require "tyche.json"
local options = require "tyche.options"
local paths = require "tyche.paths"
local plan = require "tyche.loader.plan"
local settings = require "tyche.commands.mods.settings"
local suggest = require "tyche.suggest"
local text = require "tyche.ui.text"

---@param mods tyche.FoundMod[]
---@param id string
---@return tyche.FoundMod
local function mod_called(mods, id)
  local labels = {}
  for index, mod in ipairs(mods) do
    labels[index] = find.label(mod)
    if labels[index] == id then return mod end
  end
  if id == "base" then error("the base game is not an installed mod; --no-base leaves it out", 0) end
  local closest = suggest(id, labels)
  error(('no mod "%s" is installed in %s; %s'):format(id, paths.mods(),
    closest and ('did you mean "%s"?'):format(closest) or "tyche mods lists those that are"), 0)
end

---Changes nothing unless every id is known.
---@param mods tyche.FoundMod[]
---@param ids string[]
---@param enabled boolean
local function switch(mods, ids, enabled)
  local chosen = {}
  for index, id in ipairs(ids) do chosen[index] = mod_called(mods, id) end
  for _, mod in ipairs(chosen) do
    local changed, reason = installed.set_enabled(mod, enabled)
    if not changed then error(('cannot change mod "%s": %s'):format(find.label(mod), reason), 0) end
  end
end

---@param mod tyche.FoundMod
---@return table
local function entry_of(mod)
  local function ranges(relations)
    local texts = json.object {}
    for id, relation in pairs(relations) do texts[id] = relation.range.text end
    return texts
  end
  return {
    id = find.label(mod), name = mod.name or find.label(mod), version = mod.id and mod.version, path = mod.path,
    description = mod.description, enabled = installed.is_enabled(mod), valid = #mod.faults == 0,
    authors = mod.authors, license = mod.license, homepage = mod.homepage,
    depends = ranges(mod.depends), optional = ranges(mod.optional), conflicts = ranges(mod.conflicts),
  }
end

---@param entries table[]
local function print_table(entries)
  if #entries == 0 then
    print(("No mods are installed. To install one, copy its folder or file into %s"):format(text.line(paths.mods())))
    return
  end
  local rows = { { "ID", "VERSION", "STATE", "NAME" } }
  for _, entry in ipairs(entries) do
    local state = (entry.enabled and "enabled" or "disabled") .. (entry.valid and "" or ", faulty")
    rows[#rows + 1] = { text.line(entry.id), entry.version or "?", state, text.truncate(text.line(entry.name), 40) }
  end
  print(table.concat(text.columns(rows), "\n"))
end

---@type tyche.Command
return {
  summary = "List, enable and disable the installed mods.",

  configure = function(parser)
    parser:argument("action", "What to do; list by default.")
      :choices { "list", "enable", "disable", "set", "unset" }:args("?")
    parser:argument("ids", "The mods to enable or disable; for set, each SETTING=VALUE; for unset, settings.")
      :argname("ID"):args("*")
    options.add_json(parser)
  end,

  run = function(args, parser)
    if settings[args.action] then return settings[args.action](args.ids, args, parser) end
    local listing = (args.action or "list") == "list"
    if listing and #args.ids > 0 then parser:error("list takes no ids") end
    if not listing and #args.ids == 0 then parser:error(args.action .. " needs the id of a mod") end
    local mods, entries = installed.all(), {}
    switch(mods, args.ids, args.action == "enable")
    for index, mod in ipairs(mods) do entries[index] = entry_of(mod) end
    if args.json then
      print(json.encode(entries, { indent = true }))
    elseif listing then
      print_table(entries)
    else
      for _, id in ipairs(args.ids) do print(("%s is %sd."):format(text.line(id), args.action)) end
    end
    -- What would stop the enabled mods from loading together, such as a dependency just disabled.
    io.stdout:flush()
    for _, found in ipairs(select(2, plan { installed = true })) do
      io.stderr:write(text.line(diagnostic.format(found)), "\n")
    end
    return 0
  end,
}
