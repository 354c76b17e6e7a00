-- What `tyche mods` prints: the installed mods or what was done to them, and then what stops them from loading.

local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local installed = require "tyche.loader.installed"
local json = require "tyche.json"
local paths = require "tyche.paths"
local text = require "tyche.ui.text"

---@param relations table<string, tyche.Relation>
---@return table
local function ranges(relations)
  local texts = json.object {}
  for id, relation in pairs(relations) do texts[id] = relation.range.text end
  return texts
end

---@param mod tyche.FoundMod
---@param diagnostics tyche.Diagnostic[]
---@return table
local function entry_of(mod, diagnostics)
  return {
    id = find.label(mod), name = mod.name or find.label(mod), version = mod.id and mod.version, path = mod.path,
    description = mod.description, authors = mod.authors, license = mod.license, homepage = mod.homepage,
    enabled = installed.is_enabled(mod), valid = not (mod.faults[1] or find.errors_of(mod, diagnostics)[1]),
    depends = ranges(mod.depends), optional = ranges(mod.optional), conflicts = ranges(mod.conflicts),
  }
end

---@param entries table[]
local function print_table(entries)
  if #entries == 0 then
    return print("No mods are installed. Run tyche mods install with a mod's zip, or copy its folder or file into "
      .. text.line(paths.mods()))
  end
  local rows, copies, enabled = { { "ID", "VERSION", "STATE", "NAME" } }, {}, {}
  for _, entry in ipairs(entries) do
    copies[entry.id] = (copies[entry.id] or 0) + 1
    enabled[entry.id] = (enabled[entry.id] or 0) + (entry.enabled and 1 or 0)
  end
  for _, entry in ipairs(entries) do
    local trouble = entry.enabled and enabled[entry.id] > 1 and ", duplicate" or entry.valid and "" or ", broken"
    local place = copies[entry.id] > 1 and (" (in %s)"):format((select(2, find.split(entry.path)))) or ""
    rows[#rows + 1] = {
      text.line(entry.id), entry.version or "?", (entry.enabled and "enabled" or "disabled") .. trouble,
      text.truncate(text.line(entry.name), 40) .. text.line(place),
    }
  end
  print(table.concat(text.columns(rows), "\n"))
end

---@param lines string[]? what was done, to be told in place of the table
---@param as_json boolean?
return function(lines, as_json)
  local _, diagnostics = require("tyche").try_load { installed = true }
  local entries = {}
  for index, mod in ipairs(installed.all()) do entries[index] = entry_of(mod, diagnostics) end
  if as_json then
    print(json.encode(entries, { indent = true }))
  elseif lines then
    for _, line in ipairs(lines) do print(text.line(line)) end
  else
    print_table(entries)
  end
  io.stdout:flush()
  for _, found in ipairs(diagnostics) do io.stderr:write(text.line(diagnostic.format(found)), "\n") end
end
