-- Writes the source of a mod from choices. It follows the schema, so that it gets past the first checks, but now and
-- then puts something absurd in place of a value.

local schema = require("tyche.native").schema()
local sorted_keys = require "tyche.sorted_keys"

local MOST_DEPTH = 6

local ABSURD = {
  "nil", "true", "-1", "0.5", "4 / 2", "0 / 0", "1 / 0", "1 << 31", "1 << 53", "(1 << 53) - 1",
  "(1 << 31) - 1", "-(1 << 31)", "math.mininteger",
  "''", "'a\\0b'", "'\\xff\\27[2J'", "'%s%n'", "'x:'", "':'", "'tiny:'", "'gone:a'", "('é'):rep(400)", "'hp'", "'a'",
  "'A'", "{}", "{ {} }", "{ nil, 1 }", "{ [0] = 1 }", "{ [1.5] = 1 }", "{ [{}] = {} }", "{ [true] = 1 }", "print",
  "tyche", "tyche.fx", "tyche.fx.heal", "tyche.mods", "_ENV", "string", "loop", "nest(63)", "nest(70)", "wide(40)",
  "{ kind = 'choose' }", "{ kind = 7 }", "setmetatable({}, { __index = error, __len = error, __pairs = error })",
}

local PRELUDE = [[
local fx, loop = tyche.fx, { kind = "when", condition = true }
loop.effect, loop[1], loop.all = loop, loop, loop
local function nest(n) return n == 0 and fx.heal(1) or { nest(n - 1) } end
local function wide(n) if n == 0 then return {} end local half = wide(n - 1) return { half, half } end
tyche.card { id = "a" } tyche.hazard { id = "A", cost = 1 } tyche.keyword { id = "a" } tyche.counter { id = "a" }
tyche.keyword { id = "b", lasting = true } tyche.card { id = "i", item = true, upgrades_to = "a" }
tyche.foe { id = "F", hp = 5, moves = { { id = "m1", effect = fx.hit(1) }, { id = "m2" } } } tyche.event { id = "e" }
tyche.hero { id = "H", hp = 30 } tyche.row { id = "r", size = 2, reorder = true } tyche.pile { id = "p", secret = true }
tyche.scene { id = "s", commands = { { id = "m1", effect = fx.leave() } } }
tyche.scene { id = "t", on_enter = fx.add_card "F", turn_start = fx.draw(3), ends_when = { "turn", ">", 2 } }
]]

local IDS = {
  card = { "a", "i", "tiny:whittle" }, hazard = { "A", "F", "tiny:log" }, template = { "a", "A", "F", "i", "tiny:log" },
  foe = { "F" }, hero = { "H" }, row = { "r" }, pile = { "p" }, event = { "e" }, scene = { "s", "t" }, move = { "m1" },
  keyword = { "a", "b", "concealed", "tiny:knotty" }, resource = { "a", "energy", "heat", "hp_max", "tiny:shavings" },
  pool = { "tiny:bench" }, deck = { "tiny:carver" }, world = { "tiny:shed" }, feat = { "tiny:carved" },
  unlock = { "tiny:luck" }, counter = { "tiny:shavings" }, ladder = { "n1" },
}

-- Most values of these are refused, and then nothing else of the mod is tried.
local LOOKS = { icon = true, color = true, image = true, sound = true }

local writers = {}

local function value(choices, type, depth, field)
  if choices:one_in(120) then return choices:one_in(8) and ("%q"):format(choices:text(12)) or choices:of(ABSURD) end
  local ids = IDS[type:match "^(.*)_id$"] or (type == "choice" or type == "event") and field.choices
  if type == "event" and choices:one_in(8) then ids = IDS.event end
  if ids then return ("%q"):format(choices:of(ids)) end
  return writers[type](choices, depth + 1)
end

-- A field is rarer in a longer list, so that most tables have only a few.
local function fields_of(choices, fields, depth, left_out)
  local parts = {}
  for _, field in ipairs(fields) do
    local is_rare = LOOKS[field.type] or (left_out or {})[field.name]
    local odds = (field.required or is_rare) and 120 or math.max(4, #fields // 2)
    local is_wanted = field.required ~= choices:one_in(odds) and (not LOOKS[field.type] or choices:one_in(4))
    if field.name ~= "id" and is_wanted then
      parts[#parts + 1] = ("%s = %s,"):format(field.name, value(choices, field.type, depth, field))
    end
  end
  return table.concat(parts, " ")
end

local function list_of(type, least)
  return function(choices, depth)
    local items = {}
    for index = 1, least + (depth < MOST_DEPTH and choices:number(3) - 1 or 0) do
      items[index] = value(choices, type, depth)
    end
    return "{ " .. table.concat(items, ", ") .. " }"
  end
end

local function map_of(type)
  return function(choices, depth)
    return ("{ [%s or 1] = %s }"):format(value(choices, type, depth), value(choices, "integer", depth))
  end
end

local function one_of(...)
  local options = { ... }
  return function(choices, depth)
    local option = depth < MOST_DEPTH and choices:of(options) or options[1]
    return (option:gsub("<([%l_]+)>", function(type) return value(choices, type, depth) end))
  end
end

-- Fields that are right only together, as text that stands in for them.
local TOGETHER = {
  add_card = one_of("template = <template_id>,", "pool = <pool_id>,", "threat = true,"),
  transform = one_of("into = <template_id>,", "pool = <pool_id>,"),
  enter = one_of("<scene_id>,", "<scene_id>, <scene_id>,", "one_of = <scene_ids>,"),
  choose = one_of("<effects>, {},", "<effects>, fx.option { text = <string>, condition = <condition> },",
    "fx.option { effect = <effects> }, <effects>,"),
  random = one_of("<effects>, {},", "<effects>, <effects>, weights = { <integer>, 1 },"),
}
local IN_PILE = one_of("", "", "", "from = 'draw', refill = true,", "from = 'world', top = <amount>,",
  "from = 'draw', top = <amount>,", "from = 'p', top = <amount>,")
local FUSSY = { into = true, pool = true, threat = true, weights = true, top = true, refill = true, min = true,
  scenes = true, one_of = true, hp = true }
local TERMS = one_of("effect = <effects>,", "currency = <resource_id>, price = <amount>,",
  "from = <zone>, where = <condition>, currency = 'energy', effect = <effects>,", "from = <zone>, effect = <effects>,")
local IN_TERMS = { currency = true, with = true, where = true, price = true }
local UNHELD = { mine = true, dealer = true }

for name, fields in pairs(schema.records) do
  writers[name] = function(choices, depth)
    return "{ " .. fields_of(choices, fields, depth, not choices.held and UNHELD or nil) .. " }"
  end
end

local function has_field(kind, name)
  for _, field in ipairs(kind.fields) do
    if field.name == name then return true end
  end
  return false
end

local function kind_among(kinds)
  return function(choices, depth)
    local kind = choices:of(kinds)
    -- These belong in one place each, which writes them itself.
    if (kind.name == "option" or kind.name == "cancel") and not choices:one_in(8) then kind = kinds[1] end
    local fields = fields_of(choices, kind.fields, depth, kinds == schema.effects and FUSSY or UNHELD)
    if TOGETHER[kind.name] then fields = fields .. " " .. TOGETHER[kind.name](choices, depth) end
    if has_field(kind, "from") then fields = fields .. " " .. IN_PILE(choices, depth) end
    if kind.selection and choices:one_in(4) then fields = fields .. " min = 0," end
    local form = kinds == schema.effects and choices:one_in(2) and "fx.%s { %s }" or "{ kind = %q, %s }"
    return form:format(kind.name, fields)
  end
end

-- Moves and commands are numbered, so that `first`, `next` and `intend` can name one.
local function parts_of(record)
  return function(choices, depth)
    local parts = {}
    for number = 1, choices:number(3) do
      local fields = fields_of(choices, schema.records[record], depth, IN_TERMS)
      local rest = record == "command" and TERMS(choices, depth) or "effect = " .. value(choices, "effects", depth)
      parts[number] = ("{ id = 'm%d', %s %s }"):format(number, fields, rest)
    end
    return "{ " .. table.concat(parts, ", ") .. " }"
  end
end

writers.effect = kind_among(schema.effects)
writers.unlock_effect = kind_among(schema.unlock_effects)
writers.effect_list = list_of("effect", 0)
writers.effects = one_of("fx.heal(<integer>)", "<effect>", "<effect_list>", "<effect_list>", "<function>")
writers.unlock_effects = list_of("unlock_effect", 1)
writers.triggers = list_of("trigger", 0)
writers.card_modifiers = list_of("card_modifier", 0)
writers.any_intercept = one_of("<intercept>", "<intercept>", "{ on = 'damage', effect = { <effects>, fx.cancel() } }")
writers.intercepts = list_of("any_intercept", 0)
writers.intents = list_of("effects", 1)
writers.integers = list_of("integer", 1)
writers.former_ids = one_of("{}", "{ 'old' }", "{ 'older', <string> }")
writers.world_ids = list_of("world_id", 0)
writers.rungs = list_of("rung", 1)
writers.template_ids = list_of("template_id", 1)
writers.keyword_list = list_of("keyword_id", 0)
writers.keyword_map = map_of "keyword_id"
writers.keywords = one_of("<keyword_list>", "<keyword_map>")
writers.card_copies = map_of "card_id"
writers.act = map_of "hazard_id"
writers.hazard_acts = list_of("act", 1)
writers.scene_ids = list_of("scene_id", 1)
writers.acts = one_of("<hazard_acts>", "<scene_ids>")
writers.hero_ids = one_of("{ <hero_id> }")
writers.floor = one_of("<scene_id>", "{ s = <integer>, t = 1 }")
writers.floors = list_of("floor", 1)
writers.moves = parts_of "move"
writers.commands = parts_of "command"
writers.range = one_of("<integer>", "{ 1, <integer> }", "<wide>")
writers.start = map_of "resource_id"
writers.pool_swaps = one_of("{ [<pool_id>] = <pool_id> }")
writers.switch = one_of("<boolean>", "'scene'")
writers.wide = one_of("1 << 40", "(1 << 53) - 1")
writers.sound = one_of("'a.ogg'", "'../a.ogg'")
writers.integer = one_of("1", "2", "1", "3", "2", "1", "0", "9")
writers.boolean = one_of("true", "false")
writers.string = one_of("'Name'", "'Ünï 名 {amount} %d'")
writers.icon = one_of("'🔥'", "<string>")
writers.color = one_of("'#a03c10'", "<string>")
writers.audio = one_of("'sounds/a.ogg'", "'a.png'")
writers.image = one_of("'art/a.png'", "'../a.png'")
writers.any = one_of("1", "{ a = { 1.5, 'b', false } }", "<string>")
writers.quantity = one_of("'turn'", "<resource_id>", "'event_amount'", "'template_plays'", "{ own = <keyword_id> }",
  "{ total = <keyword_id> }", "{ cards_with = <keyword_id> }", "{ target = <keyword_id> }", "{ cost = <who> }",
  "{ progress = <who> }", "{ count = <zone> }", "{ count = <zone>, with = <keyword_id> }", "{ last = 'selected' }",
  "{ last = 'cleared' }", "{ last = 'spent' }", "{ event = 'value' }", "'floor'", "{ hero = <keyword_id> }",
  "{ scene = <keyword_id> }", "{ dealer = <keyword_id> }", "{ hp = <who> }", "{ price = <who> }", "{ last = 'rolled' }",
  "{ last = 'emitted' }", "{ last = 'dealt' }", "{ last = 'noted' }", "{ place = <who> }", "{ entered = true }",
  "{ entered = <keyword_id> }")
writers.who = one_of("'self'", "'target'", "'hero'", "'dealer'")
writers.zone = one_of("'hand'", "'draw'", "'discard'", "'world'", "'exhausted'", "'deck'", "'items'",
  "'foes'", "'r'", "'p'")
writers.destination = one_of("'hand'", "<zone>", "<zone>", "'draw_top'", "'p_bottom'", "'world_top'")
writers.scaled = writers.amount
writers.amount = one_of("<integer>", "<integer>", "<scaled>", "{ per = 'hp', base = <integer>, each = -1 }",
  "<wide>")
writers.conditions = list_of("condition", 0)
writers.condition = one_of("{ 'hp', '>', 1 }", "{ <quantity>, '~=', <amount> }", "{ all = <conditions> }",
  "{ none = <conditions> }", "{ any = <conditions> }")
writers["function"] = one_of("function(ctx) ctx:hand() end", "function(ctx) ctx:apply(<effects>) end",
  "function(ctx) ctx:apply(<effect>, <integer>) end", "function(ctx) pcall(ctx.apply, ctx, <effects>) end",
  "function(ctx) ctx:get(<quantity>) ctx:random(<integer>) return ctx.event end",
  "function(ctx) ctx:apply(<effects>, ctx:apply(<effect>)[1]) end", "function(ctx) ctx:pile(<zone>) end",
  "function(ctx) if ctx:ask { <string>, <string> } == 2 then ctx:apply(<effects>) end end")

local KINDS = sorted_keys(schema.definitions)

-- A scene must be able to end, and some of its fields need turns.
local SCENE = one_of("on_enter = <effects>,", "commands = <commands>, ends_when = { 'hp', '<', 9 },", "map = <map>,",
  "turn_start = <effects>, turn_end = <effects>, commands = <commands>, ends_when = { 'turn', '>', 3 },",
  "on_enter = fx.add_card 'F', turn_start = fx.draw(3), foe_turn = <effects>, played_to = <destination>, "
    .. "on_leave = <effects>, ends_when = { 'turn', '>', 2 },")
local IN_SCENE = { turn_start = true, turn_end = true, foe_turn = true, map = true, commands = true, first = true }
local FOE = one_of("moves = <moves>,", "moves = <moves>, first = 'm1', on_enter = <effects>,",
  "intents = <intents>,", "")

local function statement(choices, number)
  local kind = choices:one_in(2) and choices:of { "card", "scene", "card", "foe" } or choices:of(KINDS)
  local fields = schema.definitions[kind]
  choices.held = kind == "card" or kind == "hazard" or kind == "keyword" or kind == "foe" or kind == "hero"
  local id = IDS[kind][#IDS[kind]]
  if choices:one_in(id:find ":" and 6 or 60) then
    local field = choices:of(fields)
    local change = field.name == "id" and "" or ("it.%s = %s"):format(field.name, value(choices, field.type, 0, field))
    return ("tyche.patch(%q, %q, function(it) %s end)"):format(kind, id, change)
  end
  id = choices:one_in(120) and choices:of(ABSURD) or ("'n%d'"):format(number)
  local rest = kind == "scene" and SCENE(choices, 0) or kind == "foe" and FOE(choices, 0) or ""
  return ("tyche.%s { id = %s, %s %s }"):format(kind, id, fields_of(choices, fields, 0, IN_SCENE), rest)
end

return function(choices)
  local lines = { PRELUDE }
  for number = 1, choices:number(6) do lines[#lines + 1] = statement(choices, number) end
  if choices:one_in(60) then lines[#lines + 1] = choices:text(200) end
  return table.concat(lines, "\n")
end
