local fx = tyche.fx
local spring = require "spring"

tyche.counter { id = "tension", max = 6 }

tyche.card { id = "ratchet", effect = { fx.deal_progress(1), spring.wind(1) } }
tyche.card { id = "pawl", effect = fx.choose { fx.deal_progress(2), spring.wind(2) } }
tyche.card {
  id = "strike_the_hour", name = "Strike the Hour", energy_cost = 1,
  effect = { fx.deal_progress { amount = { base = 2, per = "tension" } }, spring.let_go() },
}
tyche.card {
  id = "cuckoo", rarity = "uncommon", playable = { "tension", ">=", 2 },
  effect = { spring.spend(2), fx.deal_progress_all(3) },
}

-- A lasting power is a counter: its triggers and card modifiers are active while it is above 0.
tyche.counter { id = "flywheel", triggers = { { on = "hazard_cleared", effect = spring.wind(1) } } }
tyche.card {
  id = "flywheel", rarity = "uncommon", energy_cost = 1, exhaust = true,
  effect = fx.gain { resource = "flywheel", amount = 1 },
}

tyche.counter {
  id = "escapement",
  card_modifiers = { { condition = { "tension", ">=", 4 }, add_energy_cost = -1 } },
}
tyche.card {
  id = "escapement", rarity = "rare", exhaust = true,
  effect = fx.gain { resource = "escapement", amount = 1 },
}

-- No effect passes progress on from one hazard to another, so this card is a script.
local CHAIN_PROGRESS = 5

---@param ctx tyche.mod.Context
---@param wanted fun(card: tyche.mod.HeldCard): boolean
---@return tyche.mod.HeldCard?
local function first_hazard(ctx, wanted)
  for _, card in ipairs(ctx:hand()) do
    if card.kind == "hazard" and not card.concealed and wanted(card) then return card end
  end
end

tyche.card {
  id = "chain_drive", rarity = "uncommon", energy_cost = 1,
  effect = fx.script {
    text = ("Deal %d progress. What the target does not need passes on to the other hazards you can see.")
      :format(CHAIN_PROGRESS),
    target = true,
    run = function(ctx)
      local left, struck = CHAIN_PROGRESS, {}
      local hazard = first_hazard(ctx, function(card) return card.id == ctx.target end)
      while hazard and left > 0 do
        local share = math.min(left, math.max(1, hazard.cost - hazard.progress))
        ctx:apply(fx.deal_progress(share), hazard.id)
        left, struck[hazard.id] = left - share, true
        hazard = first_hazard(ctx, function(card) return not struck[card.id] end)
      end
    end,
  },
}

tyche.pool {
  id = "spare_parts",
  cards = { "pawl", "strike_the_hour", "cuckoo", "chain_drive", "flywheel", "escapement" },
}
tyche.card { id = "tinker", exhaust = true, effect = fx.offer_boon { pool = "spare_parts" } }

tyche.deck {
  id = "clockmaker",
  description = "Wind up Tension while it is safe, and strike when it is not.",
  cards = { ratchet = 3, pawl = 3, strike_the_hour = 2, chain_drive = 1, tinker = 1 },
}
tyche.unlock {
  id = "clockmaker", name = "The Clockmaker", price = 15, slots = 1,
  effect = { kind = "starter_deck", deck = "clockmaker" },
}
