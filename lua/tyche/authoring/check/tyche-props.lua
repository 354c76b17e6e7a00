-- The mod that `tyche check` loads beside the ones it checks. Its cards and hazards cause every type of event and
-- interception, so that there is something to target, to trigger and to be cleared by, even without the base game.

local fx = tyche.fx

local function every_resource(change)
  local effects = {}
  for index, resource in ipairs { "energy", "light", "heat", "brace" } do
    effects[index] = change { resource = resource, amount = 1 }
  end
  return effects
end

local EFFECTS = {
  strike = fx.deal_progress(2),
  feint = fx.deal_progress_all(0),
  sweep = fx.deal_progress_all(1),
  wound = { fx.heal(1), fx.damage(1) },
  gain = every_resource(fx.gain),
  loss = every_resource(fx.lose),
  draw = fx.draw { player = 2, world = 1 },
  shuffle = { fx.recall { pick = "random" }, fx.discard { pick = "random" } },
  destroy = fx.destroy { among = "hand" },
  banish = { fx.exile(1), fx.repel { pick = "random" } },
  frost = { fx.thaw { pick = "all" }, fx.freeze { pick = "random" } },
  mark = fx.apply_keyword { keyword = "marked", among = "hand" },
  gift = { fx.add_card { template = "strike" }, fx.offer_boon { pool = "cards", optional = true } },
  rummage = { fx.move { from = "deck", to = "hand" }, fx.move { among = "hand", to = "hand", min = 0 } },
  burn = fx.move { to = "exhausted" },
  change = { fx.transform { into = "strike", pick = "random" }, fx.transform { into = "target", pick = "random" } },
  mend = { fx.deal_progress_all(1), fx.heal { amount = 1, pick = "all" } },
  parry = fx.apply_keyword { keyword = "guard", pick = "hero" },
  echo = { fx.copy { min = 0 }, fx.play { min = 0 } },
}

-- All that an intercept may ask the source of.
local EVERYTHING = {
  fx.heal(1), fx.damage(2), every_resource(fx.gain), fx.draw(1), fx.deal_progress_all(0),
  fx.apply_keyword { keyword = "marked", among = "hand", pick = "random" },
}

local cards = {}
for id, effect in pairs(EFFECTS) do
  tyche.card { id = id, name = "Practice " .. id, exhaust = id == "gift", effect = effect }
  cards[#cards + 1] = id
end
tyche.card { id = "charm", name = "Practice charm", item = true, exhaust = true, effect = EVERYTHING }
tyche.card { id = "flurry", name = "Practice flurry", effect = EVERYTHING }
tyche.hazard { id = "brute", name = "Practice brute", cost = 3, intents = { EVERYTHING } }
tyche.pool { id = "cards", cards = cards }
tyche.keyword { id = "marked" }
tyche.keyword { id = "guard", absorbs_damage = true }

tyche.hazard { id = "target", name = "Practice target", cost = 2 }
tyche.hazard { id = "exit", name = "Practice exit", cost = 4, discardable = false, on_cleared = fx.survive() }

local acts = {}
for act = 1, 8 do acts[act] = { target = 2 } end
acts[#acts].exit = 1
tyche.deck { id = "deck", cards = { strike = 4, sweep = 2, wound = 1, gain = 1, draw = 1 } }
tyche.world { id = "world", deck = "deck", threat = "target", acts = acts }

tyche.foe {
  id = "rival", name = "Practice rival", hp = 6,
  moves = {
    { id = "lunge", effect = EVERYTHING },
    { id = "duck", effect = { fx.hit(1), fx.apply_keyword { keyword = "guard", pick = "self" } } },
  },
}
tyche.scene {
  id = "bout", name = "Practice bout", on_enter = fx.add_card "rival",
  turn_start = { fx.recharge(), fx.draw { player = 3, world = 1 } },
  commands = {
    { id = "buy", from = "discard", currency = "energy", price = 1, effect = fx.move { pick = "target", to = "hand" } },
    { id = "leave", condition = { "turn", ">", 1 }, effect = { fx.leave(), fx.enter "bout" } },
    { id = "rest", currency = "energy", price = 1, effect = EVERYTHING },
  },
}
tyche.world { id = "tour", deck = "deck", threat = "target", acts = { "bout" } }
