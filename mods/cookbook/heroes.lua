-- Heroes

local fx = tyche.fx

-- A choice of heroes
-- Each has a deck, health and powers of its own. The first that a world lists is its default.
tyche.deck { id = "brawler", cards = { jab = 9, nap = 1 } }
tyche.hero {
  id = "drover", deck = "basics", hp = 20, triggers = { { on = "turn_started", effect = fx.gain("guard", 1) } },
}
tyche.hero { id = "brawler", deck = "brawler", hp = 14, intercepts = { { on = "attack", dealer = true, add = 1 } } }
tyche.world { id = "county", heroes = { "drover", "brawler" }, acts = { "scrap" } }

-- Rewards for each hero
-- A hero's `pools` puts one pool in another's place, wherever content draws from it.
tyche.pool { id = "lessons", cards = { "jab" } }
tyche.pool { id = "quiet_lessons", cards = { "duck", "nap" } }
tyche.hero { id = "pupil", deck = "basics", hp = 10 }
tyche.hero { id = "dreamer", deck = "basics", hp = 10, pools = { lessons = "quiet_lessons" } }
tyche.scene { id = "classroom", on_enter = fx.offer { pool = "lessons", optional = true } }
tyche.world { id = "academy", heroes = { "pupil", "dreamer" }, acts = { "classroom", "scrap" } }
