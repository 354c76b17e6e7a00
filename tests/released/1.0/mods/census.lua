-- Every kind of definition and of effect in 1.0: once with its defaults, and once with every field given.
local fx = tyche.fx

tyche.keyword { id = "bare" }
tyche.keyword { id = "full", cost = 1, persistent = true }
tyche.counter { id = "bare" }
tyche.card { id = "bare" }
tyche.hazard { id = "plain", cost = 1 }
tyche.pool { id = "bare" }
tyche.pool { id = "full", cards = { "bare", "plain" } }
tyche.deck { id = "bare" }
tyche.deck { id = "full", cards = { bare = 3 } }
tyche.world { id = "bare", deck = "full", acts = { { plain = 1 } } }
tyche.unlock { id = "bare" }
tyche.feat { id = "bare" }

local heal, holds = fx.heal(1), { all = { { "hp", ">", 1 }, { any = { { "turn", "<=", 2 }, true } }, { none = { false } } } }
local scaled = { per = { cards_with = "full" }, base = 1, each = 2 }
local function selection(fields)
  fields.count, fields.min, fields.pick, fields.with = 2, 1, "player", "full"
  return fields
end

local effects = {
  { "deal_progress", {}, { amount = scaled, bonus = { keyword = "full", amount = { per = "plays" } } } },
  { "deal_progress_all", { bonus = { keyword = "bare" } }, { amount = { per = { total = "full" } } } },
  { "damage", {}, { amount = { per = { own = "full" } } } },
  { "heal", {}, { amount = { per = "bare" } } },
  { "gain", { resource = "energy" }, { resource = "bare", amount = 2 } },
  { "lose", { resource = "heat" }, { resource = "bare", amount = 2 } },
  { "draw", {}, { player = 1, world = scaled } },
  { "add_card", { template = "bare" }, { pool = "full", to = "hand" }, { template = "plain" }, { threat = true } },
  { "offer_boon", { pool = "full" }, { pool = "full", offered_count = 4, choose_count = 2, to = "discard" } },
  { "force_destroy", {}, { amount = 1 } },
  { "destroy_self", {} },
  { "exile", {}, { amount = 1 } },
  { "survive", {} },
  { "when", { condition = true }, { condition = holds, effect = heal, otherwise = { heal, heal } } },
  { "choose", { heal, { heal, heal } } },
  { "script", { run = function() end }, { run = function() end, text = "Nothing.", target = true } },
  { "discard", {}, selection {}, { pick = "random" }, { pick = "all" } },
  { "destroy", {}, selection { among = "hand" }, { pick = "cheapest" } },
  { "repel", {}, selection {}, { pick = "dearest" } },
  { "recall", {}, selection {}, { pick = "first" } },
  { "freeze", {}, selection { turns = 2 }, { min = 0 } },
  { "thaw", {}, selection { heat = 1 } },
  { "apply_keyword", { keyword = "full" }, selection { keyword = "full", value = 2, among = "cards" } },
  { "remove_keyword", { keyword = "full" }, selection { keyword = "full", among = "cards" } },
}
for _, forms in ipairs(effects) do
  for index = 2, #forms do
    forms[index].kind = forms[1]
    tyche.card { id = forms[1] .. "-" .. index - 1, effect = forms[index] }
  end
end

local function trigger(kind)
  return { kind = kind, on = "card_played", template = "bare", keyword = "full", condition = holds, effect = heal }
end
local function modifier(kind)
  return { kind = kind, template = "bare", keyword = "full", condition = holds, energy_cost = 0, add_energy_cost = -1,
    exhaust = false, name = "Other", prepend = heal, replace = {}, append = heal, add_keywords = { full = 2 } }
end

tyche.card { id = "full", energy_cost = 1, exhaust = true, retain = true, innate = true, playable = holds,
  rarity = "rare", keywords = { "bare", full = 2 }, effect = heal, on_draw = heal, on_end_of_turn = heal }
tyche.card { id = "never", playable = false }
tyche.hazard { id = "fancy", cost = 2, discardable = false, exilable = false, rarity = "signature",
  keywords = { concealed = 1 }, on_draw = heal, on_end_of_turn = heal, on_partial_clear = heal, on_cleared = heal,
  on_discarded = heal }
tyche.counter { id = "full", start = 1, max = 2, reset = true, absorbs_damage = true,
  triggers = { trigger(), { on = "resource_changed", resource = "heat" } }, card_modifiers = { modifier(), {} } }
tyche.world { id = "full", deck = "full", acts = { { plain = 1 }, { fancy = 2 } }, threat = "fancy", hand_size = 5,
  start = { hp = 3, light = 1, heat = 1, brace = 1 }, triggers = { trigger() } }
tyche.feat { id = "full", reward = 1, world = "full", outcome = "won", condition = holds, times = 2 }
tyche.unlock { id = "defaults", effect = {
  { kind = "starting_stat", stat = "hp" }, { kind = "hand_size_bonus" }, { kind = "resource_floor", resource = "light" },
  { kind = "keyword_damage_bonus" }, { kind = "rarity_bonus" }, { kind = "act_reward", pool = "full" },
  { kind = "card_modifier" }, { kind = "trigger", on = "turn_started" },
} }
tyche.unlock { id = "full", price = 1, slots = 1, requires = "full", effect = {
  { kind = "starting_stat", stat = "heat", amount = 1 }, { kind = "hand_size_bonus", amount = 1 },
  { kind = "resource_floor", resource = "energy", amount = 1 }, { kind = "keyword_damage_bonus", amount = 1 },
  { kind = "rarity_bonus", amount = 1 }, { kind = "act_reward", pool = "full", offered_count = 4, choose_count = 2 },
  modifier "card_modifier", trigger "trigger", { kind = "starter_deck", deck = "full" },
  { kind = "world_unlock", world = "full" },
} }
