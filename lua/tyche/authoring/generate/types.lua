-- Each type that the schema names: how it is annotated for editors, and what the reference calls it.

local types = {}

---@class tyche.SchemaField
---@field name string
---@field type string
---@field doc string
---@field required boolean
---@field default? any as the canonical form has it; nil if that leaves it out
---@field choices? string[]

---@class tyche.SchemaType
---@field written string the annotation of what a mod may write
---@field words string
---@field canonical? string the annotation of what a patch is given, if the engine always fills that in

---@type table<string, tyche.SchemaType>
local TYPES = {
  any = { written = "any", words = "anything" },
  boolean = { written = "boolean", words = "boolean" },
  integer = { written = "integer", words = "integer" },
  integers = { written = "integer[]", words = "list of integers" },
  string = { written = "string", words = "string" },
  setting_value = { written = "integer|boolean|string", words = "integer, boolean or string" },
  ["function"] = { written = "tyche.mod.Script", words = "function" },
  amount = { written = "integer|tyche.mod.Amount", words = "[amount](#amounts)" },
  former_ids = { written = "string[]", words = "[list of ids](composition.md#renaming)" },
  icon = { written = "string", words = "[icon](#looks)" },
  color = { written = "string", words = "[color](#looks)" },
  image = { written = "string", words = "[path](#looks)" },
  audio = { written = "string", words = "[path](#looks)" },
  bonus = { written = "tyche.mod.Bonus", words = "[bonus](#bonuses)" },
  condition = { written = "tyche.mod.Condition", words = "[condition](#conditions)" },
  quantity = { written = "tyche.mod.Quantity", words = "[quantity](#quantities)" },
  resource_id = { written = "tyche.mod.Resource", words = "resource or counter id" },
  effects = { written = "tyche.mod.Effects", words = "[effects](#effects)", canonical = "tyche.mod.Effect[]" },
  unlock_effects = {
    written = "tyche.mod.UnlockEffect|tyche.mod.UnlockEffect[]", words = "[unlock effects](#unlock-effects)",
    canonical = "tyche.mod.UnlockEffect[]",
  },
  keywords = { written = "tyche.mod.Keywords", words = "[keywords](#keywords)", canonical = "table<string, integer>" },
  start = { written = "tyche.mod.Start", words = "[start](#worlds)", canonical = "tyche.mod.Start" },
  zone = { written = "tyche.mod.Zone", words = "[zone](#zones)" },
  destination = { written = "tyche.mod.Destination", words = "[destination](#zones)" },
  range = { written = "integer|integer[]", words = "integer or `{ low, high }`" },
  theme = { written = "tyche.mod.Theme", words = "[theme](#a-game-of-its-own)" },
  sections = { written = "string|(string|tyche.mod.Section)[]", words = "text, or list of texts and sections" },
  map = { written = "tyche.mod.Map", words = "[map](#maps)" },
  hero_ids = { written = "string[]", words = "list of hero ids" },
  scene_ids = { written = "string[]", words = "list of scene ids" },
}

for name, collection in pairs {
  acts = { "(table<string, integer>|string)[]", "list of maps, or of scene ids" },
  commands = { "tyche.mod.Command[]", "list of [commands](#commands)" },
  floors = { "(string|table<string, integer>)[]", "list of scene ids or maps" },
  moves = { "tyche.mod.Move[]", "list of [moves](#foes)" },
  pool_swaps = { "table<string, string>", "map of pool ids" },
  card_copies = { "table<string, integer>", "map" },
  card_modifiers = { "tyche.mod.CardModifier[]", "list of [card modifiers](#card-modifiers)" },
  intents = { "tyche.mod.Effects[]", "list of [effects](#effects)" },
  intercepts = { "tyche.mod.Intercept[]", "list of [intercepts](#intercepts)" },
  rungs = { "(tyche.mod.Rung|tyche.mod.UnlockEffect|tyche.mod.UnlockEffect[])[]", "list of rungs" },
  strings = { "string[]", "list of strings" },
  template_ids = { "string[]", "list of ids" },
  triggers = { "tyche.mod.Trigger[]", "list of [triggers](#triggers)" },
  world_ids = { "string[]", "list of world ids" },
} do
  TYPES[name] = { written = collection[1], words = collection[2], canonical = collection[1] }
end

for _, kind in ipairs { "move", table.unpack((require "tyche.host.content.kinds")) } do
  TYPES[kind .. "_id"] = { written = "string", words = kind .. " id" }
end
TYPES.rungs.canonical = "tyche.mod.Rung[]"
TYPES.template_id = { written = "string", words = "card or hazard id" }

---@param field tyche.SchemaField
---@return tyche.SchemaType
function types.of(field)
  if field.type ~= "choice" and field.type ~= "switch" and field.type ~= "event" then
    return TYPES[field.type]
      or error(('the schema has a new type "%s"; add it to generate/types.lua'):format(field.type))
  end
  local values = {}
  for index, word in ipairs(field.choices) do
    values[index] = field.type == "switch" and (word == "true" or word == "false") and word or '"' .. word .. '"'
  end
  -- A mod's own event may stand beside the built-in ones, which the page lists apart.
  if field.type == "event" then return { written = table.concat(values, "|") .. "|string", words = "string" } end
  return { written = table.concat(values, "|"), words = "`" .. table.concat(values, "`, `") .. "`" }
end

---@param field tyche.SchemaField
---@return string? default as Lua
function types.default_of(field)
  if field.default == nil then return nil end
  return type(field.default) == "string" and ('"%s"'):format(field.default) or tostring(field.default)
end

return types
