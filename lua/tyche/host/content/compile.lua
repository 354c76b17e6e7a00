-- Runs the planned mods through the compiler, and gathers what it finds wrong.

local diagnostic = require "tyche.diagnostic"
local field_lines = require "tyche.host.content.field_lines"
local ids = require "tyche.loader.ids"
local native = require "tyche.native"
local own_game = require "tyche.loader.own_game"
local presentation = require "tyche.host.content.presentation"
local settings = require "tyche.host.content.settings"

---@param mod tyche.Mod
---@return { id: string, version: string? }[]
local function dependencies_of(mod)
  local list = {}
  for _, id in ipairs(ids.sorted(mod.dependencies)) do list[#list + 1] = { id = id, version = mod.dependencies[id] } end
  for _, id in ipairs(ids.sorted(mod.optional)) do
    list[#list + 1] = not mod.dependencies[id] and { id = id } or nil
  end
  return list
end

---A mod whose dependency was cut short would only repeat that fault in other words, so it is left out.
---@param handle tyche.native.Game
---@param mods tyche.Mod[]
---@param chosen tyche.Chosen
---@return tyche.Diagnostic[] stops why each mod that was cut short was
local function load_each(handle, mods, chosen)
  local whole, stops = {}, {}
  for _, mod in ipairs(mods) do
    local ready = true
    for id in pairs(mod.dependencies) do ready = ready and whole[id] end
    if ready then
      local digest, stop = handle:load_mod(mod, dependencies_of(mod), settings.for_mod(chosen, mod.id))
      mod.source_digest, whole[mod.id], stops[#stops + 1] = digest, digest ~= nil, stop
      if stop then stop.file = stop.file or mod.entry end
    end
  end
  return stops
end

---@param handle tyche.native.Game
---@param mods tyche.Mod[]
---@return string[] paths of all that ran
local function files_of(handle, mods)
  local all = {}
  for _, mod in ipairs(mods) do
    local _, paths = handle:source(mod.id)
    table.move(paths, 1, #paths, #all + 1, all)
  end
  return all
end

---The compiler finds unknown ids last. This puts each file's diagnostics together, from its top down.
---@param found tyche.Diagnostic[]
local function sort_by_place(found)
  local rank = {}
  for index, item in ipairs(found) do
    rank[item], rank[item.file or ""] = index, rank[item.file or ""] or index
  end
  table.sort(found, function(a, b)
    if a.file ~= b.file then return rank[a.file or ""] < rank[b.file or ""] end
    if a.line ~= b.line then return (a.line or 0) < (b.line or 0) end
    return rank[a] < rank[b]
  end)
end

---Loads the mods, and again without those that a game of its own leaves out.
---@param mods tyche.Mod[]
---@param chosen tyche.Chosen
---@return tyche.native.Game handle
---@return tyche.Mod[] mods
---@return tyche.Diagnostic[] stops
local function load_game(mods, chosen)
  local handle = native.new_game()
  local stops = load_each(handle, mods, chosen)
  local kept, fault = own_game(mods, handle:presentations())
  if #kept < #mods then return load_game(kept, chosen) end
  stops[#stops + 1] = fault
  return handle, mods, stops
end

---@param planned tyche.Mod[]
---@param diagnostics tyche.Diagnostic[] those so far, to which it adds
---@param chosen tyche.Chosen
---@return tyche.native.Game? handle nil if any of them is an error
---@return tyche.Mod[] mods those that are in the game
---@return table<string, tyche.Term> words
return function(planned, diagnostics, chosen)
  local handle, mods, stops = load_game(planned, chosen)
  local finished, stop = handle:finish()
  local found, cut_short = handle:diagnostics()
  local words = presentation.words(handle, found)
  field_lines(found, files_of(handle, mods))
  stops[#stops + 1] = stop
  local whole = finished
  for _, item in ipairs(diagnostics) do whole = whole and item.severity ~= "error" end
  for _, fault in ipairs(settings.faults(handle:settings(), chosen, whole)) do stops[#stops + 1] = fault end
  table.move(stops, 1, #stops, #found + 1, found)
  sort_by_place(found)
  found[#found + 1] = cut_short and diagnostic.warning(nil, nil, "only the first 1,000 diagnostics are listed") or nil
  table.move(found, 1, #found, #diagnostics + 1, diagnostics)
  for _, item in ipairs(diagnostics) do finished = finished and item.severity ~= "error" end
  return finished and handle or nil, mods, words
end
