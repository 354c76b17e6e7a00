-- The game is one scene, of twelve days.

local fx = tyche.fx

local DAYS, KINDS_A_PRICE, COPIES = 12, 3, 3
local head_start = tyche.setting {
  id = "head_start", default = 5, min = 0, max = 60, description = "The Renown that the rival begins with.",
}

local open_market = {}
for _, pool in ipairs { "dear", "middling", "cheap" } do
  table.insert(open_market, fx.add_card { pool = pool, count = KINDS_A_PRICE, copies = COPIES, to = "market" })
end

local turn_tide = fx.when {
  condition = { "tide", "==", 3 }, effect = fx.set("tide", 1), otherwise = fx.gain("tide", 1),
}

local reckoning = fx.when {
  condition = { "renown", ">", { per = "rival" } },
  effect = fx.survive(), otherwise = fx.defeat { text = "Harrow & Sons has the better name, and the harbour." },
}

tyche.scene {
  id = "harbour", icon = "harbor-dock", color = "steelblue",
  text = ("Have more Renown than the rival after day %d."):format(DAYS),
  on_enter = open_market,
  turn_start = {
    turn_tide,
    fx.add_card { pool = "orders", count = 3, to = "orders" },
    fx.add_card { pool = "plans", to = "plan" },
    fx.draw(5),
  },
  played_to = "quay",
  turn_end = { fx.discard_hand(), fx.move { from = "quay", pick = "all", to = "discard", silent = true } },
  foe_turn = {
    fx.act { from = "plan" },
    fx.destroy { from = "plan", pick = "all", silent = true },
    fx.when { condition = { "turn", ">=", DAYS }, effect = reckoning },
  },
  commands = {
    {
      id = "hire", from = "market", currency = "coin", text = "Crew go to your discard pile. A building works at once.",
      effect = fx.when {
        condition = { { target = "building" }, ">", 0 },
        effect = fx.move { pick = "target", to = "items" }, otherwise = fx.move { pick = "target", to = "discard" },
      },
    },
    { id = "buy_cargo", currency = "coin", price = 3, text = "Gain 1 Cargo.", effect = fx.gain("cargo", 1) },
    {
      id = "ship", from = "orders", currency = "cargo", condition = { { count = "hand" }, ">", 0 },
      text = "Fill an order. A card from your hand sails with it.", effect = fx.play { pick = "target" },
    },
  },
}

tyche.world {
  id = "slackwater", icon = "anchor", color = "steelblue", description = "A small port with room for one great house.",
  deck = "small_house", start = { rival = head_start }, acts = { "harbour" },
}
