-- How keywords get onto cards, over a whole game.

local full_id = require "tyche.full_id"
local walk = require "tyche.host.content.walk"

local keyword_uses = {}

---@class tyche.KeywordUses
---@field added table<string, boolean> by a card modifier
---@field held table<string, boolean> printed or applied
---@field on_hero table<string, boolean> by an effect that picks the hero
---@field scripted table<string, boolean> the mods that have a script

---@type table<tyche.Game, tyche.KeywordUses>
local known = setmetatable({}, { __mode = "k" })

---@param uses tyche.KeywordUses
---@param kind string
---@param definition table
local function note(uses, kind, definition)
  for keyword in pairs(definition.keywords or {}) do uses.held[keyword] = true end
  for _, placed in ipairs(walk.powers(kind, definition)) do
    for keyword in pairs(placed.power.add_keywords or {}) do uses.added[keyword] = true end
  end
  for _, list in ipairs(walk.lists(kind, definition)) do
    walk.effects(list.effects, function(effect)
      if effect.kind == "apply_keyword" then uses.held[effect.keyword] = true end
      if effect.kind == "apply_keyword" and effect.pick == "hero" then uses.on_hero[effect.keyword] = true end
      if effect.kind == "script" then uses.scripted[full_id.mod(definition.id) or ""] = true end
    end)
  end
end

---@param game tyche.Game
---@return tyche.KeywordUses
function keyword_uses.of(game)
  if not known[game] then
    known[game] = { added = {}, held = {}, on_hero = {}, scripted = {} }
    for _, kind in ipairs { "template", "keyword", "counter", "scene", "world", "unlock", "ladder" } do
      for _, id in ipairs(game:ids(kind)) do note(known[game], kind, game:definition(kind, id)) end
    end
  end
  return known[game]
end

---Whether card modifiers add a keyword, and nothing prints or applies it. A script of its own mod might apply it.
---@param game tyche.Game
---@param keyword string
---@return boolean
function keyword_uses.only_added(game, keyword)
  local uses = keyword_uses.of(game)
  return uses.added[keyword] and not uses.held[keyword] and not uses.scripted[full_id.mod(keyword)] or false
end

return keyword_uses
