-- The places of every map that are neither a fight nor an event.

local fx = tyche.fx

tyche.pile { id = "wares", spread = true }
tyche.pile { id = "cellar", spread = true }
tyche.counter {
  id = "scrapped", icon = "trash-can", text = "Each card that you have scrapped makes the next cost 20 more.",
}

tyche.scene {
  id = "mooring", icon = "anchor", color = "seagreen", description = "A mast, a kettle and a quiet hour.",
  text = "Mend the balloon, or upgrade a card.", music = "sounds/waltz.wav",
  commands = {
    { id = "mend", effect = { fx.heal(22), fx.leave() } },
    { id = "refit", effect = { fx.upgrade { from = "deck" }, fx.leave() } },
  },
}
tyche.scene {
  id = "trader", icon = "zeppelin", color = "goldenrod", description = "An airship with its shutters up.",
  text = "Buy cards, relics and bottles, or scrap a card.",
  on_enter = {
    fx.add_card { pool = "cards", count = 5, to = "wares" }, fx.add_card { pool = "relics", count = 2, to = "wares" },
    fx.add_card { pool = "bottles", count = 2, to = "cellar" },
  },
  commands = {
    { id = "buy", from = "wares", currency = "crowns", effect = fx.move { pick = "target", to = "deck" } },
    {
      id = "stow", name = "Buy", from = "cellar", currency = "crowns",
      effect = fx.move { pick = "target", to = "basket" },
    },
    {
      id = "scrap", from = "deck", currency = "crowns", price = { base = 40, each = 20, per = "scrapped" },
      condition = { { count = "deck" }, ">", 5 }, effect = { fx.destroy { pick = "target" }, fx.gain("scrapped", 1) },
    },
    { id = "leave", effect = fx.leave() },
  },
}
tyche.scene {
  id = "wreck", icon = "open-treasure-chest", color = "goldenrod", description = "Somebody got this far.",
  text = "Take one of three relics, and patch the balloon with its silk.",
  on_enter = { fx.heal(8), fx.offer { pool = "relics", optional = true } },
}
