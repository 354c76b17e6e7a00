-- Relics. Those of a boss are stronger, and each has a cost.

local s = require "shorthand"

local fx = tyche.fx

local PRICES = { common = 90, uncommon = 115, rare = 145 }
local FIRST_TURN = { "turn", "==", 1 }
local pools = { relics = {}, prizes = {} }

tyche.keyword { id = "relic", text = "It stays with you for the whole flight." }

---@param pool string
---@param rarity string
---@return fun(id: string, icon: string, fields: table)
local function maker(pool, rarity)
  return function(id, icon, fields)
    fields.id, fields.icon, fields.rarity, fields.price = id, icon, rarity, PRICES[rarity]
    fields.item, fields.playable, fields.unique, fields.keywords = true, false, true, { "relic" }
    fields.color = pool == "prizes" and "rebeccapurple" or "goldenrod"
    table.insert(pools[pool], id)
    tyche.card(fields)
  end
end

local common, uncommon, rare = maker("relics", "common"), maker("relics", "uncommon"), maker("relics", "rare")
local prize = maker("prizes", "common")

---@param command string
---@param effect table
local function on_command(command, effect) return { on = "command_used", command = command, effect = effect } end

common("launch_spring", "spring", { triggers = { s.each_fight(s.rise(3)) } })
common("brass_nozzle", "gas-stove", { triggers = { on_command("burner", s.hit_any(5)) } })
common("felt_gasket", "valve", { triggers = { on_command("valve", s.guard(5)) } })
common("trail_rope", "rope-coil", { intercepts = { s.at_turn_end(s.guard(4), { "height", "==", 0 }) } })
common("pennant", "flying-flag", { intercepts = { s.at_turn_end(s.hit_all(4), { "height", "==", 5 }) } })
common("darning_egg", "sewing-needle", {
  triggers = { { on = "scene_ended", keyword = "fight", effect = fx.heal(s.per "height") } },
})
common("postbag", "envelope", {
  triggers = { { on = "hazard_cleared", condition = s.HIGH, effect = fx.gain("crowns", 8) } },
})
common("tea_urn", "teapot", { intercepts = { s.at_turn_end(s.guard(s.per("energy", 5)), { "energy", ">", 0 }) } })
common("corkscrew", "corkscrew", {
  triggers = { { on = "item_used", keyword = "bottle", effect = { fx.heal(3), fx.draw(1) } } },
})
common("fowling_piece", "blunderbuss", { triggers = { s.each_turn(s.give_all("snare", 4), FIRST_TURN) } })
uncommon("barometer", "speedometer", { triggers = { s.each_turn(fx.draw(1), s.HIGH) } })
uncommon("plumb_bob", "pendulum-swing", { triggers = { s.on_sink(s.hit_any(3)) } })
uncommon("goldbeaters_skin", "animal-hide", { name = "Goldbeater's Skin", triggers = { s.on_rise(s.guard(2)) } })
uncommon("boathook", "hook", { intercepts = { { on = "attack", about = "hazard", condition = s.LOW, add = 1 } } })
uncommon("grapnel", "grapple", { triggers = { { on = "hazard_cleared", effect = { s.rise(1), s.guard(10) } } } })
uncommon("logbook", "notebook", { triggers = { { on = "deck_shuffled", effect = { s.rise(1), s.hit_all(4) } } } })
uncommon("trade_licence", "scroll-unfurled", {
  triggers = { on_command("buy", { fx.heal(5), fx.gain("crowns", 12) }) },
})
uncommon("storm_glass", "round-bottom-flask", {
  triggers = { s.each_turn(s.give_hero("vigour", 1), { all = { { "turn", ">=", 3 }, s.HIGH } }) },
})
uncommon("picnic_hamper", "basket", {
  triggers = { on_command("refit", { fx.heal(6), fx.add_card { pool = "bottles", to = "basket" } }) },
})
uncommon("lightning_rod", "lightning-helix", {
  triggers = { { on = "damage_dealt", condition = s.HIGH, effect = s.hit_all(4) } },
})
rare("parachute", "parachute", { intercepts = { { on = "hp_loss", condition = { "height", ">=", 4 }, percent = 60 } } })
rare("propeller", "paper-windmill", { triggers = { s.each_turn(s.fuel(1), { "height", "==", 0 }) } })
rare("sextant", "sextant", {
  intercepts = { { on = "attack", about = "hazard", condition = { "height", "==", 3 }, percent = 140 } },
})
rare("double_burner", "flamer", { triggers = { on_command("burner", fx.draw(2)) } })
rare("figurehead", "mermaid", {
  triggers = { { on = "scene_ended", keyword = "elite", effect = fx.upgrade { from = "deck" } } },
})

local MORE_FUEL = s.each_turn(s.fuel(1))

prize("iron_boiler", "furnace", { triggers = { MORE_FUEL, s.each_turn(s.sink(1)) } })
prize("hydrogen", "bubbles", {
  triggers = { MORE_FUEL }, intercepts = { { on = "attack", about = "hero", condition = s.HIGH, add = 1 } },
})
prize("coal_scuttle", "coal-pile", { triggers = { MORE_FUEL, s.each_fight(s.add("soot", 2, "draw")) } })
prize("crows_nest", "crow-nest", {
  name = "Crow's Nest", triggers = { s.each_turn(fx.draw(2)) },
  intercepts = { { on = "price", command = "burner", add = 1 } },
})
prize("ram_prow", "ram-profile", {
  triggers = { s.each_fight(s.give_hero("vigour", 3)) }, intercepts = { { on = "heal", percent = 80 } },
})
prize("tin_envelope", "metal-plate", {
  intercepts = { s.at_turn_end(s.guard(4)), { on = "gain", resource = "height", at_most = 1 } },
})

tyche.pool { id = "relics", name = "Relic", cards = pools.relics }
tyche.pool { id = "prizes", cards = pools.prizes }
