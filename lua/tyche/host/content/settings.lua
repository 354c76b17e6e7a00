-- Choosing the values of mods' settings. The compiler decides what a setting can be; this finds whose each value is,
-- and explains a refusal.

local diagnostic = require "tyche.diagnostic"
local installed = require "tyche.loader.installed"
local misuse = require "tyche.host.misuse"
local sorted_keys = require "tyche.sorted_keys"

local settings = {}

---@alias tyche.SettingValue integer|boolean|string

---@class tyche.Setting
---@field id string in full
---@field value tyche.SettingValue
---@field default tyche.SettingValue
---@field min? integer
---@field max? integer
---@field choices? string[]
---@field name? string
---@field description? string
---@field file string
---@field line integer
---@field formerly? string[] in full, the oldest first
---@field refused? string only while its game loads: the bare id under which it was given a value that it cannot have

---The values that a load asks for, as text.
---@class tyche.Chosen
---@field given table<string, string> by bare or full id; one that cannot be had is an error
---@field kept table<string, string> by full id; the player's own, which must never stop a game from loading

---@param options tyche.LoadOptions
---@return tyche.Chosen
function settings.chosen(options)
  local given = {}
  for id, value in pairs(options.settings or {}) do
    local name = ("settings[%s]"):format(misuse.shown(id))
    if type(id) ~= "string" then misuse.raise("tyche.load", "%s must have an id for its key, as in boss = 14", name) end
    if type(value) ~= "boolean" and type(value) ~= "string" then
      value = misuse.typed("tyche.load", name, value, "integer")
    end
    given[id] = tostring(value)
  end
  return { given = given, kept = options.installed and require("tyche.loader.kept_settings").all() or {} }
end

---@param chosen tyche.Chosen
---@param mod string
---@return { id: string, text: string, rank: integer }[] values by bare id, for that mod's settings
function settings.for_mod(chosen, mod)
  local values = {}
  for rank, source in ipairs { { chosen.kept, mod .. ":" }, { chosen.given, "" }, { chosen.given, mod .. ":" } } do
    for id, text in pairs(source[1]) do
      local owner, bare = id:match("^([^:]*:?)([^:]*)$")
      if bare == "" then owner, bare = "", owner end
      if owner == source[2] then table.insert(values, { id = bare, text = text:gsub("%z", "\\0"), rank = rank }) end
    end
  end
  return values
end

---@param setting tyche.Setting
---@return string words for all that it can be
function settings.takes(setting)
  if setting.choices then return "one of " .. table.concat(setting.choices, ", ") end
  if type(setting.default) == "boolean" then return "true or false" end
  return ("a whole number from %d to %d"):format(setting.min or -0x80000000, setting.max or 0x7fffffff)
end

---@param setting tyche.Setting
---@return string[] ids in full: the one that it has, then any that it had
function settings.ids(setting)
  return { setting.id, table.unpack(setting.formerly or {}) }
end

---@param declared tyche.Setting[]
---@param id string bare or full; it may be a former one
---@return tyche.Setting? setting
---@return string? reason
---@return true? several
function settings.find(declared, id)
  local found, full, names = {}, {}, {}
  for index, setting in ipairs(declared) do
    for _, known in ipairs(settings.ids(setting)) do
      local name = id:find(":") and known or known:match("[^:]*$")
      names[index] = names[index] or name
      if name == id and found[#found] ~= setting then found[#found + 1], full[#full + 1] = setting, setting.id end
    end
  end
  if #found == 1 then return found[1] end
  if #found > 1 then
    return nil, ('several mods have a setting "%s"; write %s'):format(id, table.concat(full, " or ")), true
  end
  return nil, ('no loaded mod has a setting "%s"; %s')
    :format(id, names[1] and misuse.advice(id, names) or "a mod declares one with tyche.setting")
end

---@param declared tyche.Setting[]
---@param chosen tyche.Chosen
---@param whole boolean whether every mod loaded, so that no setting is missing from the list
---@return tyche.Diagnostic[]
function settings.faults(declared, chosen, whole)
  local found = {}
  for _, id in ipairs(whole and sorted_keys(chosen.given) or {}) do
    local setting, reason = settings.find(declared, id)
    if not setting then table.insert(found, diagnostic.error(nil, nil, reason --[[@as string]])) end
  end
  for _, setting in ipairs(declared) do
    if setting.refused then
      local id = setting.id:match("^[^:]*:") .. setting.refused
      local given = chosen.given[id] or chosen.given[setting.refused]
      local message = ('setting "%s" takes %s, not "%.80s"')
        :format(setting.id, settings.takes(setting), given or chosen.kept[id])
      table.insert(found, given and diagnostic.error(setting.file, setting.line, message)
        or diagnostic.warning(setting.file, setting.line,
          message .. ", so it has its default; forget that value with: " .. installed.command("unset", setting.id)))
    end
  end
  return found
end

---@param game tyche.Game
---@return table<string, tyche.SettingValue> values by full id, of the settings that are not at their defaults
function settings.changed(game)
  local values = {}
  for _, setting in ipairs(game:settings()) do
    if setting.value ~= setting.default then values[setting.id] = setting.value end
  end
  return values
end

return settings
