-- A scoring game: lay down a hand of cards, pass its score along a row of charms, and reach ever higher goals.

local fx = tyche.fx

tyche.game {
  title = "$NAME", tagline = "Three things in a pot, and five judges to please.",
  theme = { color = "tomato", icon = "cooking-pot" },
  rules = {
    "Please five judges. For each, you have 3 dishes in which to reach the Goal.",
    { title = "A dish", text = "Cook up to 3 cards. Their Flavour adds up, and three of a kind triple it." },
    { title = "Charms", text = "They then change the Taste from left to right. You may reorder them at any time." },
  },
}
-- The engine's own terms can be renamed.
tyche.words { item = { "charm", "charms" }, act = { "round", "rounds" } }

-- A counter is a resource of your own. These return to their start with each scene.
tyche.counter { id = "taste", reset = "scene", text = "What the last dish came to." }
tyche.counter { id = "score", reset = "scene", text = "The Taste of this round's dishes." }
tyche.counter { id = "goal", reset = "scene", text = "The Score that this judge asks for." }
tyche.counter { id = "dishes", reset = "scene", start = 3, text = "Left to cook in this round." }

-- The cards are never played one by one, so they have keywords and no effect: a kind, and a value.
local KINDS = { root = { "turnip", "carrot" }, herb = { "parsley", "thyme" }, fruit = { "apple", "plum" } }
tyche.keyword { id = "flavour", text = "What a card adds to a dish." }
local larder, three_alike = {}, {}
for kind, cards in pairs(KINDS) do
  tyche.keyword { id = kind, text = "A kind of card." }
  table.insert(three_alike, { { count = "pot", with = kind }, "==", 3 })
  for index, id in ipairs(cards) do
    tyche.card { id = id, keywords = { kind, flavour = 1 + 2 * index } }
    larder[id] = 4
  end
end
tyche.deck { id = "larder", cards = larder }

-- Emitting an event runs the intercepts on it at once, in the order of their row.
tyche.event { id = "cooked" }
tyche.row { id = "charms", size = 4, lasting = true, reorder = true }

local charms = {}
local function charm(id, icon, effect, condition)
  table.insert(charms, id)
  tyche.card {
    id = id, icon = icon, item = true, playable = false, unique = true,
    intercepts = { { on = "cooked", condition = condition, effect = effect } },
  }
end
local function multiply(factor) return fx.set("taste", { per = "taste", each = factor }) end

-- Add a line here, and the charm is in the game.
charm("salt", "salt-shaker", fx.gain("taste", 25))
charm("butter", "butter", fx.gain("taste", { each = 15, per = { count = "pot", with = "root" } }))
charm("ladle", "ladle", multiply(2))
charm("mortar", "bubbling-bowl", multiply(3), { { count = "pot", with = "herb" }, ">", 0 })
charm("honey", "honey-jar", multiply(4), { { count = "pot", with = "fruit" }, ">", 1 })
charm("egg_timer", "hourglass", multiply(5), { "dishes", "==", 1 })
tyche.pool { id = "charms", cards = charms }

tyche.pile { id = "pot", spread = true }
local refill = fx.draw { base = 6, each = -1, per = { count = "hand" } }
local cook = {
  fx.move { min = 1, count = 3, to = "pot", prompt = "Choose up to 3 cards to cook." },
  fx.set("taste", 0),
  fx.each { from = "pot", pick = "all", effect = fx.gain("taste", { per = { target = "flavour" } }) },
  fx.when { condition = { any = three_alike }, effect = multiply(3) },
  fx.emit "cooked",
  fx.gain("score", { per = "taste" }),
  fx.move { from = "pot", pick = "all", to = "discard" },
  fx.lose("dishes", 1),
  refill,
}

-- A setting is a number that `tyche sweep` and `tyche tune` may change for you.
local growth = tyche.setting { id = "growth", default = 190, min = 150, max = 400 }

-- Each round is a scene with one command, and each but the first begins with a choice of charms.
local PLEASED = { "score", ">=", { per = "goal" } }
local rounds, goal = { "neighbour", "vicar", "innkeeper", "mayor", "queen" }, 60
for index, id in ipairs(rounds) do
  tyche.scene {
    id = id, text = "Reach the Goal in 3 dishes.", can_play = false, can_end_turn = false,
    on_enter = { fx.gain("goal", goal), index > 1 and fx.offer { pool = "charms", to = "charms" } or {} },
    turn_start = refill,
    commands = { { id = "cook", text = "Score up to 3 cards.", effect = cook } },
    ends_when = { any = { PLEASED, { "dishes", "==", 0 } } },
    on_leave = fx.when { condition = { none = { PLEASED } }, effect = fx.defeat { text = "The judge frowned." } },
  }
  goal = goal * growth // 100
end

-- The run is won when its last act is over.
tyche.world { id = "contest", deck = "larder", acts = rounds }

-- Each win opens a rung, which adds to those below it.
local pickier = { kind = "intercept", on = "gain", resource = "goal", percent = 125 }
tyche.ladder { id = "contest", rungs = { pickier, pickier, pickier } }
