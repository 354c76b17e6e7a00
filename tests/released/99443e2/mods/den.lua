-- A world with a setting of each kind: a number, a flag and a choice.
local fx = tyche.fx
local boss = tyche.setting { id = "boss", default = 9, min = 6, max = 20 }
local cruel = tyche.setting { id = "cruel", default = false }
local bite = tyche.setting { id = "bite", default = "mild", choices = { "mild", "sharp" } }

tyche.card { id = "poke", effect = fx.deal_progress(1) }
tyche.card { id = "swing", energy_cost = 1, effect = fx.deal_progress(4) }
tyche.hazard { id = "cub", cost = 3, discardable = not cruel, on_end_of_turn = fx.damage(bite == "mild" and 1 or 2) }
tyche.hazard { id = "bear", cost = boss, discardable = false, on_end_of_turn = fx.damage(3), on_cleared = fx.survive() }
tyche.deck { id = "hunter", cards = { poke = 8, swing = 3 } }
tyche.world { id = "den", deck = "hunter", start = { hp = 12 }, acts = { { cub = 4 }, { cub = 2, bear = 1 } } }
