-- Scoring

local fx = tyche.fx

-- Score a set of cards together
-- The scene has no plays, only a command. It lays the chosen cards on a pile, where amounts and conditions can
-- count them.
tyche.counter { id = "points", reset = "scene" }
tyche.counter { id = "tries", start = 2, reset = "scene" }
tyche.keyword { id = "spots", text = "What a shell is worth." }
tyche.keyword { id = "whelk", text = "Three Whelks score 10 more." }
tyche.pile { id = "laid", spread = true }
tyche.card { id = "cockle", keywords = { spots = 4 } }
tyche.card { id = "dog_whelk", keywords = { "whelk", spots = 2 } }

tyche.scene {
  id = "shell_game", can_play = false, can_end_turn = false, turn_start = fx.draw(6),
  commands = {
    {
      id = "lay", text = "Score up to 3 shells.",
      effect = {
        fx.move { min = 1, count = 3, to = "laid", prompt = "Choose up to 3 shells to score." },
        fx.each { from = "laid", pick = "all", effect = fx.gain("points", { per = { target = "spots" } }) },
        fx.when { condition = { { count = "laid", with = "whelk" }, "==", 3 }, effect = fx.gain("points", 10) },
        fx.move { from = "laid", pick = "all", to = "discard" },
        fx.lose("tries", 1),
      },
    },
  },
  ends_when = { "tries", "==", 0 },
  on_leave = fx.when { condition = { "points", "<", 25 }, effect = fx.defeat { text = "You needed 25 Points." } },
}
tyche.deck { id = "shells", cards = { cockle = 3, dog_whelk = 3 } }
tyche.world { id = "seaside", deck = "shells", acts = { "shell_game" } }

-- A row of charms that score from left to right
-- `emit` runs the intercepts on a mod's own event at once, in the order of the row, which `reorder` lets the player
-- change. Each charm's effect works on a counter, since `add` would always come before `percent`.
tyche.row { id = "charms", size = 5, lasting = true, reorder = true }
tyche.event { id = "tallied" }
tyche.counter { id = "score", reset = true, text = "What Tally deals." }

local function charm(id, effect)
  tyche.card { id = id, item = true, playable = false, intercepts = { { on = "tallied", effect = effect } } }
end

charm("acorn", fx.gain("score", 3))
charm("mirror", fx.gain("score", { per = "score" }))
tyche.card { id = "tally", effect = { fx.set("score", 2), fx.emit "tallied", fx.hit { amount = { per = "score" } } } }
tyche.scene {
  id = "jeweller",
  on_enter = { fx.add_card { template = "mirror", to = "charms" }, fx.add_card { template = "acorn", to = "charms" } },
}
tyche.deck { id = "tallies", cards = { tally = 5 } }
tyche.world { id = "charmed_life", deck = "tallies", acts = { "jeweller", "scrap" } }

-- A rule that takes a script
-- What amounts cannot count, a script can. `ctx:apply` asks the player for the cards, and gives their ids.
tyche.keyword { id = "pips", text = "What a tile is worth." }
for pips = 1, 3 do
  tyche.card { id = "tile_" .. pips, keywords = { pips = pips }, playable = false }
end

local function score_tiles(ctx)
  local pips_of, alike, sum, most_alike = {}, {}, 0, 0
  for _, card in ipairs(ctx:hand()) do pips_of[card.id] = card.keywords["cookbook:pips"] end
  for _, id in ipairs(ctx:apply(fx.discard { with = "pips", min = 1, count = 5 })) do
    local pips = pips_of[id]
    alike[pips] = (alike[pips] or 0) + 1
    sum, most_alike = sum + pips, math.max(most_alike, alike[pips])
  end
  ctx:apply(fx.hit(sum * most_alike))
end

tyche.card {
  id = "lay_down", playable = { { count = "hand", with = "pips" }, ">", 0 },
  effect = fx.script {
    text = "Discard 1 to 5 tiles. Deal their Pips in progress, times the most that are alike.",
    target = true, run = score_tiles,
  },
}
