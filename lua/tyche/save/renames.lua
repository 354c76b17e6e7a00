-- Brings the ids in a save up to date, where a mod has renamed something and lists the old id in `formerly`.

local KINDS = require "tyche.host.content.kinds"
local settings = require "tyche.host.content.settings"

-- Wherever they stand in a save: the fields that hold an id or a list of ids, and those whose keys are ids.
local HOLDS = {
  template = "template", world = "world", pool = "pool", resource = "counter", ladder = "ladder",
  unlocks = "unlock", extra_cards = "card", offered = "card", hero = "hero", scene = "scene", line = "scene",
  zone = "zone",
}
local KEYED_BY = {
  applied = "keyword", hero_keywords = "keyword", resources = "counter", template_plays = "card", visits = "scene",
  zones = "zone", seen = "zone",
}

---@param game tyche.Game
---@param kind string?
---@param id string
---@return string
local function present(game, kind, id)
  return kind and id:find("^[^:]+:") and game.handle:find(kind, id) or id
end

---@generic T
---@param game tyche.Game
---@param kind string
---@param map table<string, T>
---@return table<string, T>
local function with_present_keys(game, kind, map)
  local updated = {}
  for id, value in pairs(map) do
    local now = present(game, kind, id)
    -- If two definitions were merged into one, the value of the one that kept its id stands.
    if now == id or map[now] == nil then updated[now] = value end
  end
  return updated
end

---@param game tyche.Game
---@param value any
---@param field string? that which holds it
---@return any
local function updated(game, value, field)
  if type(value) == "string" then return present(game, HOLDS[field], value) end
  if type(value) ~= "table" then return value end
  if KEYED_BY[field] then value = with_present_keys(game, KEYED_BY[field], value) end
  for key, item in pairs(value) do value[key] = updated(game, item, type(key) == "string" and key or field) end
  return value
end

---@param declared tyche.Setting[]
---@param values table<string, tyche.SettingValue> changed in place
local function update_settings(declared, values)
  for _, setting in ipairs(declared) do
    for _, id in ipairs(settings.ids(setting)) do
      if values[setting.id] == nil then values[setting.id] = values[id] end
    end
  end
end

---@param game tyche.Game
---@param save tyche.Save changed in place
return function(game, save)
  for _, mod in ipairs(save.mods) do
    if mod.settings then update_settings(game:settings(), mod.settings) end
  end
  if not game.handle:has_renames() then return end
  updated(game, save)
  for _, kind in ipairs(KINDS) do
    save.rules[kind] = save.rules[kind] and with_present_keys(game, kind, save.rules[kind])
  end
end
