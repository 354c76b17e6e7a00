-- The shop between two shows.

local volley = require "volley"

local fx = tyche.fx

tyche.counter {
  id = "shillings", singular = "Shilling", start = 4, icon = "two-coins", color = "goldenrod",
  text = "Spent at the fair.",
}
tyche.keyword { id = "fair", text = "Where charms are sold." }
tyche.pile { id = "stall", spread = true }

local fill_stall = fx.add_card { pool = "charms", count = 5, to = "stall" }

local commands = {
  {
    id = "buy", from = "stall", currency = "shillings", text = "Hang a charm at the right of your string.",
    effect = fx.move { pick = "target", to = "charms" },
  },
  {
    id = "sell", from = "charms", text = "Sell a charm for half its price.",
    effect = { fx.gain("shillings", { per = { price = "target" }, divide = 2 }), fx.destroy { pick = "target" } },
  },
  {
    id = "browse", currency = "shillings", price = 2, text = "See 5 other charms.",
    effect = { fx.destroy { from = "stall", pick = "all", silent = true }, fill_stall },
  },
  {
    id = "order", currency = "shillings", price = 2, text = "Add 2 copies of one of your rockets to your deck.",
    effect = fx.each { from = "deck", effect = fx.loop(2, fx.copy { pick = "target", to = "deck" }) },
  },
}
-- A Blaze is the hardest figure to make, and copies of a rocket do not help a Rainbow.
local REHEARSED = { rainbow = 4, chorus = 3, blaze = 6 }
for _, figure in ipairs(volley.FIGURES) do
  table.insert(commands, {
    id = "rehearse_" .. figure, currency = "shillings", price = 3, effect = fx.gain(figure, REHEARSED[figure]),
  })
end
table.insert(commands, { id = "leave", effect = fx.leave() })

tyche.scene {
  id = "fair", keywords = { "fair" }, icon = "shop", text = "Spend your Shillings before the next show.",
  on_enter = fill_stall, commands = commands,
}
