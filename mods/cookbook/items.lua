-- Items and allies

local fx = tyche.fx

-- A potion
-- An item sits beside the hand, takes no place in it, and is not discarded. With `exhaust` it is used once.
tyche.card { id = "tonic", item = true, exhaust = true, effect = fx.heal(4) }

-- A relic that is found only once
-- A pool never gives a `unique` card to a player who has it. Items stay from one scene to the next.
tyche.card {
  id = "horseshoe", item = true, playable = false, unique = true,
  triggers = { { on = "scene_started", effect = fx.gain("guard", 4) } },
}
tyche.card {
  id = "hip_flask", item = true, playable = false, unique = true,
  triggers = { { on = "hazard_cleared", effect = fx.heal(1) } },
}
tyche.pool { id = "curios", cards = { "horseshoe", "hip_flask" } }
tyche.card { id = "beachcomb", effect = fx.add_card { pool = "curios" } }

-- A queue of charges
-- A row keeps its order, so the first is the oldest. An effect can play a card that the player cannot.
tyche.row { id = "rack", size = 3 }

local function rocket(id, effect)
  tyche.card { id = id, item = true, playable = false, exhaust = true, effect = effect }
  tyche.card {
    id = "load_" .. id,
    effect = {
      fx.when { condition = { { count = "rack" }, "==", 3 }, effect = fx.play { from = "rack", pick = "first" } },
      fx.add_card { template = id, to = "rack" },
    },
  }
end

rocket("red_rocket", fx.hit { amount = 3, pick = "all" })
rocket("blue_rocket", fx.gain("guard", 4))

-- Allies in lanes
-- A lane is a row that allies and foes share, and a command sends an ally there. In each lane the allies strike the
-- first foe. The foes then wound the first ally, or with none there make their moves.
tyche.keyword { id = "clout", text = "What it deals in its lane." }
tyche.keyword { id = "stamina", text = "An ally falls when it has this many Wounds." }
tyche.keyword { id = "wounds", persistent = true }
tyche.card { id = "sheepdog", playable = false, keywords = { clout = 2, stamina = 5 } }
tyche.foe { id = "fox", hp = 6, keywords = { clout = 3 }, moves = { { id = "raid", effect = fx.hit(3) } } }

local CLOUT, FALLEN = { per = { target = "clout" } }, { { target = "wounds" }, ">=", { per = { target = "stamina" } } }
local sends, clashes = {}, {}
for index, lane in ipairs { "uphill", "downhill" } do
  local wound = fx.apply_keyword { keyword = "wounds", value = CLOUT, from = lane, among = "cards", pick = "first" }
  tyche.row { id = lane, size = 4 }
  sends[index] = {
    id = "send_" .. lane, from = "hand", with = "stamina", effect = fx.move { pick = "target", to = lane },
  }
  clashes[index] = {
    fx.each {
      from = lane, among = "cards", pick = "all",
      effect = fx.hit { amount = CLOUT, from = lane, pick = "first" },
    },
    fx.when {
      condition = { { count = lane, with = "stamina" }, "==", 0 }, effect = fx.act { from = lane },
      otherwise = fx.each { from = lane, among = "hazards", pick = "all", effect = wound },
    },
    fx.destroy { from = lane, among = "cards", where = FALLEN, pick = "all" },
  }
end

tyche.scene {
  id = "pasture", commands = sends, turn_start = fx.draw(3), foe_turn = clashes, ends_when = { "hazards", "==", 0 },
  on_enter = { fx.add_card { template = "fox", to = "uphill" }, fx.add_card { template = "fox", to = "downhill" } },
}
tyche.deck { id = "kennel", cards = { sheepdog = 2, jab = 1 } }
tyche.world { id = "hill_farm", deck = "kennel", acts = { "pasture" } }
