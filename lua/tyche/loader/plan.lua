-- From the options of `tyche.load` to the mods in load order. No mod's content runs here.

local diagnostic = require "tyche.diagnostic"
local gather = require "tyche.loader.gather"
local ids = require "tyche.loader.ids"
local order = require "tyche.loader.order"
local version = require "tyche.loader.version"

---@class tyche.LoadOptions
---@field [integer] string the path of a mod
---@field base? boolean whether to load the base game; true by default
---@field installed? boolean whether to load the enabled installed mods; false by default
---@field settings? table<string, tyche.SettingValue> by bare or full id
---@field lang? string the language of the text, such as "de"; English by default

---@class tyche.Mod
---@field id string
---@field name string
---@field version string
---@field path string
---@field entry string the file that runs
---@field folder? string nil for a one-file mod
---@field dependencies table<string, string> the version of each loaded mod that it may use
---@field required table<string, true> those that its manifest lists in `depends`
---@field is_given? boolean whether it was asked for by its path
---@field optional table<string, true> its optional dependencies, loaded or not
---@field source_digest? integer of the files that it ran, once it has loaded

---@alias tyche.Report fun(mod: tyche.FoundMod, line: integer, format: string, ...: any)

---@param mod tyche.FoundMod
---@param found table<string, tyche.FoundMod>
---@param report tyche.Report
---@return table<string, string>
local function dependencies_of(mod, found, report)
  local dependencies = { base = mod.id ~= "base" and found.base and found.base.version or nil }
  for _, relations in ipairs { mod.depends, mod.optional } do
    for _, id in ipairs(ids.sorted(relations)) do
      local other, relation = found[id], relations[id]
      dependencies[id] = other and other.version
      if dependencies[id] and not version.is_within(dependencies[id], relation.range) then
        report(mod, relation.line, 'mod "%s" needs "%s" at version %s, but %s is version %s; update one of them',
          mod.id, id, relation.range.text, other.path, other.version)
      end
    end
  end
  return dependencies
end

---@param mod tyche.FoundMod
---@param found table<string, tyche.FoundMod>
---@param report tyche.Report
local function check_conflicts(mod, found, report)
  for _, id in ipairs(ids.sorted(mod.conflicts)) do
    local other, relation = found[id], mod.conflicts[id]
    if other and other.version and version.is_within(other.version, relation.range) then
      report(mod, relation.line, 'mod "%s" conflicts with mod "%s" (%s); leave out or disable one of them',
        mod.id, id, other.path)
    end
  end
end

---@param cycle string[]
---@param found table<string, tyche.FoundMod>
---@param report tyche.Report
local function report_cycle(cycle, found, report)
  local mod = found[cycle[1]]
  local relation = mod.depends[cycle[2]] or mod.optional[cycle[2]] or mod
  report(mod, relation.line, 'mods depend on each other in a cycle: "%s" -> "%s"; remove one of these dependencies',
    table.concat(cycle, '" -> "'), mod.id)
end

---@param mod tyche.FoundMod
---@param dependencies table<string, string>
---@return tyche.Mod
local function planned(mod, dependencies)
  local required, optional = {}, {}
  for id in pairs(mod.depends) do required[id] = true end
  for id in pairs(mod.optional) do optional[id] = true end
  return {
    id = mod.id, name = mod.name or mod.id, version = mod.version, path = mod.path, entry = mod.entry,
    folder = mod.folder, dependencies = dependencies, required = required, optional = optional,
    is_given = mod.is_given,
  }
end

---@param mod tyche.FoundMod
---@param found table<string, tyche.FoundMod>
---@param sound table<string, boolean>
---@return boolean
local function has_all_it_uses(mod, found, sound)
  for id in pairs(mod.depends) do
    if not sound[id] then return false end
  end
  for id in pairs(mod.optional) do
    if found[id] and not sound[id] then return false end
  end
  return mod.id == "base" or not found.base or sound.base
end

---After an error the list holds only the mods that it does not touch, so that loading them can
---still report their own faults.
---@param options tyche.LoadOptions
---@return tyche.Mod[] mods
---@return tyche.Diagnostic[] diagnostics
return function(options)
  local found, diagnostics = gather(options)
  local blamed, uses = {}, {}
  local function report(mod, line, format, ...)
    diagnostics[#diagnostics + 1] = diagnostic.error(mod.file, line, format:format(...))
    blamed[mod] = true
  end
  for _, id in ipairs(ids.sorted(found)) do
    uses[id] = dependencies_of(found[id], found, report)
    check_conflicts(found[id], found, report)
  end
  local sequence, cycles = order(uses)
  for _, cycle in ipairs(cycles) do report_cycle(cycle, found, report) end

  local mods, sound = {}, {}
  for _, id in ipairs(sequence) do
    local mod = found[id]
    sound[id] = #mod.faults == 0 and not blamed[mod] and has_all_it_uses(mod, found, sound)
    if sound[id] then mods[#mods + 1] = planned(mod, uses[id]) end
  end
  return mods, diagnostics
end
