-- What the mods said with `tyche.game` and `tyche.words`.

local diagnostic = require "tyche.diagnostic"
local sorted_keys = require "tyche.sorted_keys"
local suggest = require "tyche.suggest"
local terms = require "tyche.message.terms"

local presentation = {}

---@class tyche.About
---@field id? string the mod that called `tyche.game`, if one did
---@field title string
---@field tagline? string
---@field rules { title: string?, text: string }[] none, if the rules page is the generated one
---@field theme { color: string?, icon: string?, image: string?, music: string? }
---@field unlocks boolean
---@field ladders boolean
---@field feats boolean
---@field daily_runs boolean

---A term by its key, or by that of its plural.
---@param key string
---@return string? id
local function term_of(key)
  if terms[key] then return key end
  for id, term in pairs(terms) do
    if term.many and term.many:lower():gsub(" ", "_") == key then return id end
  end
end

---@param key string
---@param forms string[]
---@return string? fault
local function wrong_words(key, forms)
  local id = term_of(key)
  if not id then
    local closest = suggest(key, sorted_keys(terms))
    return ('"%s" is no term; %s'):format(key, closest and ('did you mean "%s"?'):format(closest)
      or "the terms are " .. table.concat(sorted_keys(terms), ", "))
  end
  if #forms < 1 or #forms > 2 or not forms[1]:find("%S") or not forms[#forms]:find("%S") then
    return ('%s must be a word, or its singular and its plural, as in { "enemy", "enemies" }'):format(key)
  end
end

---The terms that the mods rename. A later call overrides an earlier one.
---@param handle tyche.native.Game
---@param diagnostics tyche.Diagnostic[] to which it adds
---@return table<string, tyche.Term>
function presentation.words(handle, diagnostics)
  local words = {}
  for _, call in ipairs(handle:presentations()) do
    for _, key in ipairs(sorted_keys(call.words or {})) do
      local forms = call.words[key]
      local fault = wrong_words(key, forms)
      if fault then
        diagnostics[#diagnostics + 1] = diagnostic.error(call.file, call.line, "words: " .. fault)
        diagnostics[#diagnostics].path = { key }
      else
        words[term_of(key)] = { one = forms[1], many = forms[2] }
      end
    end
  end
  return words
end

---A feature is there if something of its kind is defined, and the game has not turned it off.
---@param handle tyche.native.Game
---@return tyche.About
function presentation.about(handle)
  local about ---@type table
  about = { title = "Tyche", rules = {}, theme = {}, daily_runs = true }
  for _, call in ipairs(handle:presentations()) do
    if call.game then about, call.game.id = assert(call.game), call.mod end
  end
  for feature, kind in pairs { unlocks = "unlock", ladders = "ladder", feats = "feat" } do
    about[feature] = about[feature] ~= false and handle:ids(kind)[1] ~= nil
  end
  return about
end

return presentation
