-- How to draw a definition: as its mod says, or else in a way that suits what it does.

local full_id = require "tyche.full_id"
local names = require "tyche.view.names"
local sorted_keys = require "tyche.sorted_keys"
local walk = require "tyche.host.content.walk"

local looks = {}

local BUILT_IN = {
  hp = { "hearts", "crimson" }, energy = { "power-lightning", "gold" }, light = { "candle-light", "khaki" },
  heat = { "flame", "orangered" }, brace = { "anchor", "steelblue" }, concealed = { "semi-closed-eye", "slateblue" },
  hp_max = { "hearts", "crimson" },
}

---@type tyche.Look
looks.CONCEALED = { icon = "semi-closed-eye", spare = "semi-closed-eye", color = "slateblue" }
---@type tyche.Look
looks.HERO = { icon = "hooded-figure", spare = "hooded-figure", color = "steelblue" }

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
  hero = { "swordman", "archer", "hooded-figure" },
  foe = { "goblin-head", "orc-head", "spectre", "gargoyle", "minotaur", "imp", "cultist" },
  hit = { "sword-slice", "saber-slash", "broadsword", "bloody-sword", "quick-slash", "crossed-swords" },
  keyword = { "aura", "rune-stone", "spiked-shell", "sparkles", "magic-swirl", "round-star", "triple-claws" },
  counter = { "coins", "token", "round-star", "crystal-shine", "sparkles" },
  item = { "gem-pendant" }, feat = { "laurels-trophy" },
  other = { "sparkles", "rune-stone", "round-star" },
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

---@param scene table its definition
---@return string icon
---@return string color
local function of_scene(scene)
  if scene.map then return "treasure-map", "sienna" end
  if scene.turn_start and (scene.commands[1] or scene.can_play == false) then return "poker-hand", "seagreen" end
  if scene.turn_start then return "crossed-swords", pick(COLORS, scene.id) end
  for _, command in ipairs(scene.commands) do
    if command.currency then return "two-coins", "goldenrod" end
  end
  if scene.commands[1] then return "campfire", "chocolate" end
  return "compass", "teal"
end

---A keyword that changes its holder's attacks, or those on it.
---@param intercept table
---@return string[]?
local function of_attack(intercept)
  local percent = math.type(intercept.percent) and intercept.percent or 100
  if intercept.dealer then return percent < 100 and { "broken-bone", "olive" } or { "biceps", "orangered" } end
  return percent > 100 and { "cracked-shield", "crimson" } or nil
end

---@param game tyche.Game
---@param kind string
---@param definition table
---@return string icon
---@return string color
local function suited(game, kind, definition)
  local found ---@type string[]?
  if looks.is_finale(definition) then return "crowned-skull", "crimson" end
  if definition.absorbs_damage then return "shield", "steelblue" end
  if definition.commands then return of_scene(definition) end
  for _, power in ipairs(kind == "keyword" and definition.intercepts or {}) do
    if power.on == "attack" then found = found or of_attack(power) end
  end
  walk.effects(kind == "card" and not definition.item and definition.effect or {}, function(effect)
    local keyword = effect.kind == "apply_keyword" and not BUILT_IN[effect.keyword] and effect.keyword
    local shields = keyword and names.definition(game, "keyword", keyword).absorbs_damage and { "shield", "steelblue" }
    local hits = effect.kind == "hit" and { pick(ICONS.hit, definition.id), "firebrick" }
    found = found or shields or hits or effect.kind == "gain" and BUILT_IN[effect.resource] or BY_EFFECT[effect.kind]
  end)
  if found then return found[1], found[2] end
  -- A card that does nothing itself, such as a playing card, looks as its suit does.
  for _, id in ipairs(kind == "card" and sorted_keys(definition.keywords or {}) or {}) do
    local suit = definition.keywords[id] == 1 and not names.built_in(id) and names.definition(game, "keyword", id)
    if suit then return pick(ICONS.keyword, id), suit.color or pick(COLORS, id) end
  end
  return pick(ICONS[definition.item and "item" or kind] or ICONS.other, definition.id), pick(COLORS, definition.id)
end

---@param game tyche.Game
---@param file string? as "mod:path"
---@return string?
function looks.path(game, file)
  if not file then return nil end
  for _, mod in ipairs(game.mods) do
    if mod.id == full_id.mod(file) and mod.folder then return mod.folder .. "/" .. file:sub(#mod.id + 2) end
  end
end

---The icon that it names, or else the one that is called as it is, which the set may not have.
---@param definition table
---@return string
function looks.icon(definition)
  return definition.icon or (definition.id:match("[^:]*$"):gsub("_", "-"))
end

---@param game tyche.Game
---@param kind string "counter" stands for any resource
---@param id string a full id, or a built-in
---@return tyche.Look
function looks.of(game, kind, id)
  local built_in = BUILT_IN[names.built_in(id)]
  if built_in then return { icon = built_in[1], spare = built_in[1], color = built_in[2] } end
  -- A profile remembers the worlds of mods that are no longer loaded.
  local definition = game:find(kind, id) and names.definition(game, kind, id) or { id = id }
  local icon, color = suited(game, kind, definition)
  return {
    icon = looks.icon(definition), spare = icon, color = definition.color or color,
    image = looks.path(game, definition.image), sound = looks.path(game, definition.sound),
    music = looks.path(game, definition.music),
    backdrop = (kind == "scene" or kind == "world") and definition.image and definition.icon and true or nil,
  }
end

return looks
