-- How the page draws a definition: as its mod says, or else in a way that suits what it does.

local full_id = require "tyche.full_id"
local walk = require "tyche.host.walk"

local looks = {}

---@class tyche.Look
---@field icon string
---@field spare string the icon to draw if the set has none of that name
---@field color string
---@field image? string the path of a file

local BUILT_IN = {
  hp = { "hearts", "crimson" }, energy = { "power-lightning", "gold" }, light = { "candle-light", "khaki" },
  heat = { "flame", "orangered" }, brace = { "anchor", "steelblue" }, concealed = { "semi-closed-eye", "slateblue" },
}

local BY_EFFECT = {
  deal_progress = { "crossed-swords", "firebrick" }, deal_progress_all = { "sword-spin", "firebrick" },
  damage = { "bleeding-heart", "crimson" }, heal = { "heart-plus", "seagreen" }, draw = { "card-draw", "slateblue" },
  gain = { "crystal-shine", "goldenrod" }, add_card = { "card-play", "teal" }, copy = { "card-play", "teal" },
  discard = { "card-discard", "teal" }, destroy = { "card-burn", "chocolate" }, exile = { "magic-swirl", "orchid" },
  repel = { "magic-swirl", "teal" }, recall = { "card-pickup", "teal" }, move = { "card-exchange", "teal" },
  transform = { "card-exchange", "orchid" }, upgrade = { "upgrade", "goldenrod" }, random = { "rolling-dices", "teal" },
  freeze = { "snowflake-2", "skyblue" }, thaw = { "flame", "orangered" }, apply_keyword = { "rune-stone", "orchid" },
  offer = { "present", "gold" }, offer_boon = { "present", "gold" }, survive = { "laurels", "gold" },
}

-- A definition's id picks among these, so that neighbours differ and each keeps its own.
local ICONS = {
  hazard = { "fangs", "evil-eyes", "tentacles-skull", "thorny-vine", "daemon-skull", "triple-claws" },
  world = { "mountains", "castle-ruins", "forest", "compass", "treasure-map" },
  item = { "gem-pendant" }, feat = { "laurels-trophy" }, other = { "sparkles", "rune-stone", "round-star" },
}
local COLORS = { "teal", "slateblue", "sienna", "seagreen", "orchid", "steelblue", "indianred", "olive" }

---@param list string[]
---@param id string
---@return string
local function pick(list, id)
  local sum = 0
  for _, byte in ipairs { id:byte(1, -1) } do sum = (sum * 31 + byte) % 65521 end
  return list[sum % #list + 1]
end

---Whether clearing a hazard wins the run.
---@param definition table
---@return boolean
function looks.is_finale(definition)
  local wins = false
  walk.effects(definition.on_cleared, function(effect) wins = wins or effect.kind == "survive" end)
  return wins
end

---@param kind string
---@param definition table
---@return string icon
---@return string color
local function suited(kind, definition)
  local found ---@type string[]?
  if looks.is_finale(definition) then return "crowned-skull", "crimson" end
  if definition.absorbs_damage then return "shield", "steelblue" end
  walk.effects(kind == "card" and not definition.item and definition.effect or {}, function(effect)
    found = found or effect.kind == "gain" and BUILT_IN[effect.resource] or BY_EFFECT[effect.kind]
  end)
  if found then return found[1], found[2] end
  return pick(ICONS[definition.item and "item" or kind] or ICONS.other, definition.id), pick(COLORS, definition.id)
end

---@param game tyche.Game
---@param image string? as "mod:path"
---@return string?
local function path_of(game, image)
  if not image then return nil end
  for _, mod in ipairs(game.mods) do
    if mod.id == full_id.mod(image) and mod.folder then return mod.folder .. "/" .. image:sub(#mod.id + 2) end
  end
end

---@param game tyche.Game
---@param kind string "counter" stands for any resource
---@param id string a full id, or a built-in
---@return tyche.Look
function looks.of(game, kind, id)
  local built_in = BUILT_IN[id]
  if built_in then return { icon = built_in[1], spare = built_in[1], color = built_in[2] } end
  -- A profile remembers the worlds of mods that are no longer loaded.
  local definition = game:find(kind, id) and game:definition(kind, id) or { id = id }
  local icon, color = suited(kind, definition)
  return {
    icon = definition.icon or icon, spare = icon, color = definition.color or color,
    image = path_of(game, definition.image),
  }
end

return looks
