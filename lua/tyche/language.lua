-- The language that a game's text is rendered in: the catalogs of its mods over the engine's, and its own words.

local catalog = require "tyche.language.catalog"
local codes = require "tyche.language.codes"
local diagnostic = require "tyche.diagnostic"
local pseudo = require "tyche.language.pseudo"
local sorted_keys = require "tyche.sorted_keys"

local language = {}

---The context of a mod's own text, where that is also a message of the engine.
language.MODS_OWN = "the mod's own"

---@class tyche.CatalogFile
---@field code string
---@field path string
---@field mod? tyche.Mod nil for the engine's
---@field catalog? tyche.Catalog once it has been read

---Every catalog, with those that override the others first.
---@param mods tyche.Mod[]
---@return tyche.CatalogFile[]
local function files_of(mods)
  local found = {}
  for index = #mods, 0, -1 do
    local mod = mods[index]
    local folder = not mod and catalog.engine_folder() or mod.folder and mod.folder .. "/lang"
    for _, file in ipairs(folder and catalog.files_in(folder) or {}) do
      found[#found + 1] = { code = file.code, path = file.path, mod = mod }
    end
  end
  return found
end

---The catalogs to ask, in order: the mods' for the very code, for its language, and for any region of that; then the
---engine's; then those that reword the English.
---@param mods tyche.Mod[]
---@param code string
---@return tyche.CatalogFile[]
local function files_for(mods, code)
  local primary, ranks, chosen = codes.primary(code), {}, {}
  for index, file in ipairs(files_of(mods)) do
    local nearness = file.code == code and 0 or file.code == primary and 1
      or primary ~= "en" and codes.primary(file.code) == primary and 2
    local rank = nearness and nearness + (file.mod and 0 or 3) or file.code == "en" and 6
    if rank then chosen[#chosen + 1], ranks[file] = file, rank << 32 | index end
  end
  table.sort(chosen, function(a, b) return ranks[a] < ranks[b] end)
  return chosen
end

---@param files tyche.CatalogFile[]
---@return tyche.Diagnostic[] faults
local function read_all(files)
  local faults = {}
  for _, file in ipairs(files) do
    local found
    file.catalog, found = catalog.read(file.path, file.code)
    table.move(found, 1, #found, #faults + 1, faults)
  end
  return faults
end

---@param files tyche.CatalogFile[]
---@param wanted fun(mod: tyche.Mod?): any
---@param context string?
---@param english string
---@param count integer?
---@return string?
local function look_up(files, wanted, context, english, count)
  for _, file in ipairs(files) do
    local found = wanted(file.mod) and catalog.look_up(file.catalog --[[@as tyche.Catalog]], context, english, count)
    if found then return found end
  end
end

local function any() return true end

---Whose catalogs to ask for a mod's text, in turn. Two mods may mean different things by one name, so its owner and the
---mods that depend on that come first, and the base game speaks for no other.
---@param owner string?
---@return (fun(mod: tyche.Mod?): any)[]
local function authorities(owner)
  return {
    function(mod) return mod and (mod.id == owner or mod.required[owner] or mod.optional[owner]) end,
    function(mod) return mod and not (owner and mod.id == "base") end,
  }
end

---@param mods tyche.Mod[]
---@param words table<string, tyche.Term>
---@param written string a code; where no catalog has a message, it is English
---@return tyche.Language? language
---@return tyche.Diagnostic[] faults
function language.new(mods, words, written)
  local code = codes.normal(written)
  if not code then
    return nil, { diagnostic.error(nil, nil, ("'%s' is no language code; write one like de or pt_BR"):format(written)) }
  end
  if code == pseudo.CODE then
    return {
      code = code, words = words, translate_authored = pseudo.authored,
      translate = function(_, english) return pseudo.message(english) end,
    }, {}
  end
  local files = files_for(mods, code)
  local faults = read_all(files)
  if faults[1] then return nil, faults end
  return {
    code = code, words = words,
    translate = function(context, english, count) return look_up(files, any, context, english, count) end,
    translate_authored = function(english, count, owner)
      for _, wanted in ipairs(authorities(owner)) do
        local found = look_up(files, wanted, language.MODS_OWN, english, count)
          or look_up(files, wanted, nil, english, count)
        if found then return found end
      end
    end,
  }, {}
end

---The languages that the engine or any mod has, with English first.
---@param mods tyche.Mod[]
---@return { code: string, name: string }[]
function language.list(mods)
  local has, listed = {}, { { code = "en", name = codes.name("en") } }
  for _, file in ipairs(files_of(mods)) do has[file.code] = file.code ~= "en" or nil end
  for _, code in ipairs(sorted_keys(has)) do listed[#listed + 1] = { code = code, name = codes.name(code) } end
  return listed
end

---The first of some wishes that there is a catalog for.
---@param mods tyche.Mod[]
---@param wishes string[] such as a browser's or the locale's
---@return string? code
function language.best(mods, wishes)
  local has = { [pseudo.CODE] = true }
  for _, listed in ipairs(language.list(mods)) do has[codes.primary(listed.code)] = true end
  for _, wish in ipairs(wishes) do
    local code = codes.normal(wish)
    if code and has[codes.primary(code)] then return code end
  end
end

---For a front end, which renders its text as it shows it: puts a game into the first of some languages that it has,
---or else into English. Raises the faults of the catalogs.
---@param game tyche.Game
---@param wishes string[]
function language.switch(game, wishes)
  local code = language.best(game.mods, wishes) or "en"
  local spoken, faults = language.new(game.mods, game.language.words, code)
  game.language = spoken or error(diagnostic.format(faults[1]), 0)
end

---What is wrong with a mod's catalogs, in every language.
---@param mod { folder: string? }
---@return tyche.Diagnostic[]
function language.check(mod)
  return read_all(mod.folder and catalog.files_in(mod.folder .. "/lang") or {})
end

return language
