-- A market game: buy cards from a supply that changes with each run, and reach a goal before the clock runs out.

local fx = tyche.fx

local WEEKS = 10
-- A setting is a number that `tyche sweep` and `tyche tune` may change for you.
local goal = tyche.setting { id = "goal", default = 16, min = 10, max = 80 }

tyche.game {
  title = "$NAME", tagline = "Ten weeks of summer, and a winter to lay in for.",
  theme = { color = "goldenrod", icon = "beehive" },
  rules = {
    ("Store %d Honey by the end of week %d."):format(goal, WEEKS),
    { title = "A week", text = "Play your 5 cards. Spend their Nectar on new cards, some of which make Honey." },
  },
}
-- The engine's own terms can be renamed.
tyche.words { turn = { "week", "weeks" } }

-- A counter is a resource of your own. With `reset`, it is emptied each turn.
tyche.counter { id = "nectar", reset = true, icon = "water-drop", text = "Spend it this week, or lose it." }
tyche.counter { id = "honey", icon = "honey-jar", text = ("You need %d."):format(goal) }

-- A keyword can be a plain tag, and a pile is a place for cards.
tyche.keyword { id = "bee", text = "Other cards count these." }
tyche.pile { id = "supply", spread = true }
tyche.pile { id = "field", text = "The cards that you have played this week." }

-- Cards. Their names and rules text are written for you. An amount can scale with almost anything.
local BEES_OUT = { count = "field", with = "bee" }
tyche.card {
  id = "forager", keywords = { "bee" }, icon = "bee",
  effect = { fx.gain("nectar", 1), fx.when { condition = { "plays", "==", 1 }, effect = fx.gain("nectar", 1) } },
}
tyche.card { id = "drone", keywords = { "bee" }, icon = "sleepy", text = "Does nothing, but counts as a Bee." }
tyche.deck { id = "swarm", cards = { forager = 7, drone = 3 } }

tyche.card { id = "clover", price = 4, icon = "clover", effect = fx.gain("nectar", { per = BEES_OUT }) }
tyche.card { id = "ivy", price = 3, icon = "vine-leaf", effect = fx.gain("nectar", { per = "turn", divide = 2 }) }
tyche.card {
  id = "waxwright", price = 4, keywords = { "bee" }, icon = "honeycomb",
  effect = fx.gain("honey", { base = 1, per = "nectar", divide = 2 }),
}
tyche.card {
  id = "scout", price = 3, keywords = { "bee" }, icon = "compass",
  effect = { fx.gain("nectar", 1), fx.move { from = "draw", top = 3, refill = true, to = "hand" } },
}
tyche.card {
  id = "nurse", price = 3, keywords = { "bee" }, icon = "raw-egg",
  effect = { fx.gain("nectar", 2), fx.transform { template = "drone", into = "forager", pick = "first" } },
}
tyche.card {
  id = "lime_blossom", price = 5, exhaust = true, icon = "flowers", effect = { fx.gain("nectar", 8), fx.draw(1) },
}
tyche.card {
  id = "young_queen", price = 7, keywords = { "bee" }, icon = "crown", effect = fx.gain("honey", { per = BEES_OUT }),
}

-- The supply is drawn from a pool. Add a card to it, and it is in the game.
tyche.pool { id = "meadow", cards = { "clover", "ivy", "scout", "nurse", "lime_blossom", "young_queen" } }

-- The whole game is one scene. Its steps say what a turn is, and its commands what the player can do beside playing.
tyche.scene {
  id = "summer", text = ("Store %d Honey by the end of week %d."):format(goal, WEEKS),
  on_enter = {
    -- Four copies each of the Waxwright and of three other kinds.
    fx.add_card { template = "waxwright", count = 4, to = "supply" },
    fx.add_card { pool = "meadow", count = 3, copies = 4, to = "supply" },
  },
  turn_start = fx.draw(5),
  played_to = "field",
  turn_end = { fx.discard_hand(), fx.move { from = "field", pick = "all", to = "discard" } },
  -- The clock. A rival would make its move here.
  foe_turn = fx.when { condition = { "turn", ">=", WEEKS }, effect = fx.defeat { text = "Winter came too soon." } },
  commands = {
    { id = "buy", from = "supply", currency = "nectar", effect = fx.move { pick = "target", to = "discard" } },
  },
  -- The run is won when its last scene ends.
  ends_when = { "honey", ">=", goal },
}

tyche.world { id = "hive", deck = "swarm", acts = { "summer" } }

-- Each win opens a rung, which adds to those below it.
tyche.ladder {
  id = "hive",
  rungs = {
    { kind = "trigger", on = "scene_started", effect = fx.add_card { template = "drone", to = "draw" } },
    { kind = "intercept", on = "price", command = "buy", add = 1 },
    { kind = "trigger", on = "deck_shuffled", effect = fx.lose("honey", 1) },
  },
}
