-- Whether a definition's text speaks of foes and damage, as a fight does, or of hazards and progress. The rules are the
-- same, so that is judged by the company that the definition keeps.

local message = require "tyche.message"

local dialect = {}

local AMONG_FOES = { hazard = "foe", progress = "damage" }

-- The values of fields that belong to fights.
local SIGNS = {
  kind = { hit = true, intend = true },
  pick = { hero = true, dealer = true },
  on = { attack = true, wound = true, foe_acted = true, scene_started = true, scene_ended = true },
}

---@type table<tyche.Game, table<string, { foe: boolean?, hazard: boolean?, is_own: boolean? }>>
local censuses = setmetatable({}, { __mode = "k" })

---Which of the two each mod defines, or else the mods that it depends on. "" is the whole game.
---@param game tyche.Game
local function census(game)
  if censuses[game] then return censuses[game] end
  local has = { [""] = {} }
  for _, kind in ipairs { "foe", "hazard" } do
    for _, id in ipairs(game:ids(kind)) do
      local mod = id:match("^[^:]*")
      has[mod] = has[mod] or { is_own = true }
      has[mod][kind], has[""][kind] = true, true
    end
  end
  for _, mod in ipairs(game.mods) do
    local inherited = {}
    for needed in pairs(mod.dependencies) do
      for kind in pairs(has[needed] or {}) do inherited[kind] = true end
    end
    has[mod.id] = has[mod.id] or inherited
  end
  censuses[game] = has
  return has
end

---@param node table
---@return boolean
local function shows_signs(node)
  for key, value in pairs(node) do
    if SIGNS[key] and SIGNS[key][value] or key ~= "meta" and type(value) == "table" and shows_signs(value) then
      return true
    end
  end
  return false
end

---@param game tyche.Game
---@param kind string?
---@param definition table a definition, or any part of one
---@param id? string the full id of the definition, if it is only a part
---@return boolean
function dialect.has_foes(game, kind, definition, id)
  if kind == "foe" or kind == "hazard" then return kind == "foe" end
  local has = census(game)[(id or definition.id or ""):match("^(.*):") or ""] or {}
  if has.foe ~= has.hazard and (has.foe or has.is_own) then return has.foe == true end
  return kind == "hero" or kind == "scene" or shows_signs(definition)
end

---@param text tyche.Text
---@param has_foes boolean?
---@return tyche.Text
function dialect.speak(text, has_foes)
  return has_foes and text ~= "" and message.recast(text, AMONG_FOES) or text
end

return dialect
