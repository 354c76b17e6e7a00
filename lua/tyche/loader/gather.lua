-- Decides which mods a load takes: those asked for, and what they depend on.

local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local ids = require "tyche.loader.ids"
local installed = require "tyche.loader.installed"
local journal = require "tyche.loader.journal"
local paths = require "tyche.paths"
local suggest = require "tyche.suggest"
local version = require "tyche.loader.version"

local MOST_MODS = 1000

---@class tyche.Gathering
---@field mods table<string, tyche.FoundMod> by id
---@field count integer of the mods other than base
---@field seen table<string, boolean> real paths
---@field broken table<string, boolean> the labels of mods whose id cannot be read
---@field indexes table<string, table<string, tyche.FoundMod[]>> of the folders searched so far
---@field diagnostics tyche.Diagnostic[]
local Gathering = {}
Gathering.__index = Gathering

---@param kind fun(file: string, line: integer?, message: string): tyche.Diagnostic
---@param mod tyche.FoundMod
---@param line integer?
---@param format string
function Gathering:report(kind, mod, line, format, ...)
  self.diagnostics[#self.diagnostics + 1] = kind(mod.file, line, format:format(...))
end

---@return boolean
function Gathering:is_overfull()
  return self.count > MOST_MODS
end

---@param mod tyche.FoundMod
function Gathering:add(mod)
  if self.seen[mod.real_path] or self:is_overfull() then return end
  self.seen[mod.real_path] = true
  table.move(mod.faults, 1, #mod.faults, #self.diagnostics + 1, self.diagnostics)
  local twin = self.mods[mod.id]
  if not mod.id then
    self.broken[find.label(mod)] = true
  elseif twin then
    self:report(diagnostic.error, mod, mod.line,
      'duplicate mod id "%s": both %s and %s have it; remove one, or change its id', mod.id, twin.path, mod.path)
  else
    self.mods[mod.id] = mod
  end
  self.count = self.count + (mod.id == "base" and 0 or 1)
  if self:is_overfull() then
    self:report(diagnostic.error, mod, mod.line, "too many mods: at most 1,000 load together, besides base")
  end
end

---Of two copies of one id, the later is the one reported, and a player would rather disable the older.
---@param mods tyche.FoundMod[]
---@return tyche.FoundMod[]
local function newest_first(mods)
  local first = {}
  for index, mod in ipairs(mods) do
    local label = find.label(mod)
    local twin = mods[first[label]]
    local mine, theirs = version.parse(mod.version or ""), twin and version.parse(twin.version or "")
    if mine and theirs and version.compare(mine, theirs) > 0 then mods[first[label]], mods[index] = mod, twin end
    first[label] = first[label] or index
  end
  return mods
end

---@param mod tyche.FoundMod one in the mods folder that has neither an id nor a manifest
---@return string
local function why_skipped(mod)
  for _, inner in ipairs(find.paths_in(mod.path)) do
    if find.has_manifest(inner) then
      return ("the mod is one folder too deep; move %s into %s"):format(inner, paths.mods())
    end
  end
  return mod.faults[1].message .. (find.is_lua(mod.path) and "" or "; add one, or move this out")
end

---A mod given by path stands in for its installed copy, so that its author need not disable that.
function Gathering:add_installed()
  local given = {}
  for id, mod in pairs(self.mods) do given[id] = id ~= "base" and mod or nil end
  for _, warning in ipairs(installed.strays()) do table.insert(self.diagnostics, warning) end
  for _, mod in ipairs(newest_first(installed.all())) do
    local twin = given[mod.id]
    if installed.is_enabled(mod) and not self.seen[mod.real_path] then
      if twin then
        self:report(diagnostic.warning, twin, twin.line, 'mod "%s" is loaded from %s, not from the installed %s',
          twin.id, twin.path, mod.path)
      elseif mod.id or mod.folder then
        self:add(mod)
      else
        self:report(diagnostic.warning, mod, nil, "skipped: %s", why_skipped(mod))
      end
    end
  end
end

---@param folder string
---@return table<string, tyche.FoundMod[]>
function Gathering:index(folder)
  self.indexes[folder] = self.indexes[folder]
    or find.index(folder == paths.mods() and installed.paths() or find.paths_in(folder))
  return self.indexes[folder]
end

---The copies of a dependency beside `mod`, and the installed ones that are enabled.
---@param mod tyche.FoundMod
---@param id string
---@return tyche.FoundMod[][]
function Gathering:copies_of(mod, id)
  local places = {}
  for place, folder in ipairs { (find.split(mod.path)), paths.mods() } do
    places[place] = {}
    for _, copy in ipairs(id ~= "base" and self:index(folder)[id] or {}) do
      if folder ~= paths.mods() or installed.is_enabled(copy) then table.insert(places[place], copy) end
    end
  end
  return places
end

---@param mod tyche.FoundMod
---@param id string
---@return string
function Gathering:advice_on_missing(mod, id)
  if id == "base" then return "the base game was left out of this load" end
  if self:index(paths.mods())[id] then return "it is disabled; run: " .. installed.command("enable", id) end
  local known = ids.sorted(self.mods)
  for label in pairs(self:index((find.split(mod.path)))) do known[#known + 1] = label end
  table.sort(known, ids.before)
  local closest = suggest(id, known)
  local advice = ("install it with tyche mods install, put it beside %s, or load it by its path"):format(mod.path)
  return closest and closest ~= mod.id and ('did you mean "%s"? If not, %s'):format(closest, advice) or advice
end

---Takes the nearest copy of a fitting version; failing that any copy, for the error to name.
---@param mod tyche.FoundMod
---@param id string
function Gathering:add_dependency(mod, id)
  local relation, unfit = mod.depends[id], nil
  for _, copies in ipairs(self:copies_of(mod, id)) do
    for _, copy in ipairs(copies) do
      if copy.version and version.is_within(copy.version, relation.range) then self:add(copy) end
      unfit = unfit or copy
    end
    if self.mods[id] or self.broken[id] then return end
  end
  if unfit then return self:add(unfit) end
  self:report(diagnostic.error, mod, relation.line, 'mod "%s" has the missing dependency "%s" (%s); %s',
    mod.id, id, relation.range.text, self:advice_on_missing(mod, id))
end

function Gathering:add_dependencies()
  local queue = ids.sorted(self.mods)
  for _, owner in ipairs(queue) do
    local mod = self.mods[owner]
    for _, id in ipairs(ids.sorted(mod.depends)) do
      if not (self.mods[id] or self.broken[id] or self:is_overfull()) then
        self:add_dependency(mod, id)
        queue[#queue + 1] = self.mods[id] and id
      end
    end
  end
end

---@param options tyche.LoadOptions
---@return table<string, tyche.FoundMod> mods by id; none when there are too many
---@return tyche.Diagnostic[] diagnostics
return function(options)
  local gathering = { mods = {}, count = 0, seen = {}, broken = {}, indexes = {}, diagnostics = {} }
  setmetatable(gathering, Gathering)
  journal.settle()
  if options.base ~= false then gathering:add(find.at(paths.base())) end
  for index, path in ipairs(options) do
    if type(path) ~= "string" then error(("mod %d must be a path, not a %s"):format(index, type(path)), 0) end
    if not gathering:is_overfull() then
      local mod = find.at(path)
      mod.is_given = true
      gathering:add(mod)
    end
  end
  if options.installed then gathering:add_installed() end
  gathering:add_dependencies()
  return gathering:is_overfull() and {} or gathering.mods, gathering.diagnostics
end
