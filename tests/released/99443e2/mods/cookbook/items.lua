-- Items

local fx = tyche.fx

-- 72. A potion
-- An item sits beside the hand, takes no place in it, and is not discarded. With `exhaust` it is used once.
tyche.card { id = "tonic", item = true, exhaust = true, effect = fx.heal(4) }

-- 56. A queue of charges
-- Items keep their order, so the first is the oldest. An effect can play one that the player cannot.
tyche.keyword { id = "rocket", text = "You can hold 3. A fourth fires the oldest." }

local function rocket(id, effect)
  tyche.card { id = id, item = true, keywords = { "rocket" }, playable = false, exhaust = true, effect = effect }
  tyche.card {
    id = "load_" .. id,
    effect = {
      fx.when {
        condition = { { count = "items", with = "rocket" }, ">=", 3 },
        effect = fx.play { among = "items", with = "rocket", pick = "first" },
      },
      fx.add_card { template = id, to = "hand" },
    },
  }
end

rocket("red_rocket", fx.deal_progress_all(3))
rocket("blue_rocket", fx.gain("guard", 4))

-- 79. Allies in lanes
-- A lane is a keyword that allies and hazards share. An ally takes the damage from its lane as wounds, and hits back
-- at the end of each turn.
tyche.keyword { id = "wounds", persistent = true }

local function ally(id, lane, health)
  tyche.keyword { id = lane, text = "A lane." }
  tyche.card {
    id = id, item = true, playable = false, keywords = { lane },
    intercepts = {
      {
        on = "damage", source = "hazard", source_keyword = lane,
        effect = {
          fx.cancel(),
          fx.apply_keyword { keyword = "wounds", value = { per = "event_amount" }, pick = "self" },
          fx.when { condition = { { own = "wounds" }, ">=", health }, effect = fx.destroy_self() },
        },
      },
    },
    triggers = {
      {
        on = "turn_ended",
        effect = fx.each { among = "hazards", with = lane, pick = "first", effect = fx.deal_progress(2) },
      },
    },
  }
end

ally("sheepdog", "uphill", 5)
ally("gander", "downhill", 2)
tyche.hazard { id = "fox", cost = 6, keeps_progress = true, keywords = { "uphill" }, on_end_of_turn = fx.damage(3) }

-- 80. A row of charms that score from left to right
-- Intercepts always add before they multiply. For the order to matter, each charm works on a counter, and the card
-- plays them in the order of the row. Moving one within the hand puts it last.
tyche.keyword { id = "charm", text = "Tally uses your charms from left to right." }
tyche.counter { id = "score", text = "What Tally is about to deal." }

local function charm(id, amount)
  tyche.card { id = id, item = true, keywords = { "charm" }, playable = false, effect = fx.gain("score", amount) }
end

charm("acorn", 3)
charm("mirror", { per = "score" })
tyche.card {
  id = "tally",
  effect = {
    fx.gain("score", 2),
    fx.play { among = "items", with = "charm", pick = "all" },
    fx.deal_progress { amount = { per = "score" } },
    fx.lose("score", { per = "score" }),
  },
}
tyche.card {
  id = "bracelet", item = true, playable = { "template_plays", "<", 5 },
  effect = fx.move { among = "items", with = "charm", to = "hand" },
}
