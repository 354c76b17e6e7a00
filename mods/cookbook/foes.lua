-- Foes

local fx = tyche.fx

-- A foe with rolled health
-- `hp` is a number, or a range that is rolled for each copy.
tyche.foe { id = "ogre", hp = { 5, 7 }, moves = { { id = "thump", effect = fx.hit(1) } } }
tyche.scene {
  id = "den", on_enter = fx.add_card { template = "ogre", count = 2 },
  turn_start = { fx.set("energy", 3), fx.draw(5) }, ends_when = { { count = "foes" }, "==", 0 },
}
tyche.world { id = "ogre_hunt", deck = "basics", acts = { "den" } }

-- A foe that cycles through moves
-- `first` and `next` fix the order. The player sees the next move, with its numbers after intercepts.
tyche.foe {
  id = "ram", hp = 14, first = "butt",
  moves = {
    { id = "butt", next = "back_up", effect = fx.hit(1) },
    { id = "back_up", next = "charge", effect = {} },
    { id = "charge", next = "butt", effect = fx.hit(5) },
  },
}

-- A foe that rolls its moves
-- The next move is rolled by `weight`, among those whose `condition` holds and that have not just been made `at_most`
-- times in a row.
tyche.foe {
  id = "stoat", hp = 10,
  moves = {
    { id = "nip", weight = 3, at_most = 2, effect = fx.hit(1) },
    { id = "pounce", at_most = 1, effect = fx.loop(2, fx.hit(2)) },
    { id = "lick_wounds", condition = { { hp = "self" }, "<=", 5 }, effect = fx.heal { amount = 3, pick = "self" } },
  },
}

-- A foe with armour
-- `absorbs_damage` makes a keyword armour. With `reset` it is emptied just before its holder acts, so a foe's armour
-- stands through the player's turn.
tyche.keyword { id = "plates", absorbs_damage = true, reset = true }
tyche.foe {
  id = "woodlouse", hp = 9, first = "curl",
  moves = {
    { id = "curl", next = "nibble", effect = fx.apply_keyword { keyword = "plates", value = 5, pick = "self" } },
    { id = "nibble", next = "curl", effect = fx.hit(2) },
  },
}

-- A foe that splits
-- `on_partial_clear` runs after each hit that it survives, and `intend` replaces its next move. A move of weight 0 is
-- never rolled. `add_card` can set the health of what it adds.
tyche.foe { id = "droplet", hp = 2, moves = { { id = "drip", effect = fx.hit(1) } } }
tyche.foe {
  id = "quicksilver", hp = 12,
  on_partial_clear = fx.when { condition = { { hp = "self" }, "<=", 6 }, effect = fx.intend { move = "split" } },
  moves = {
    { id = "splash", effect = fx.hit(3) },
    {
      id = "split", weight = 0,
      effect = { fx.add_card { template = "droplet", count = 2, hp = { per = { hp = "self" } } }, fx.destroy_self() },
    },
  },
}

-- A foe that grows stronger
-- It keeps its strength in a keyword, so that two copies grow apart.
local bristle = fx.apply_keyword { keyword = "hackles", pick = "self" }

tyche.keyword {
  id = "hackles", persistent = true,
  intercepts = { { on = "attack", dealer = true, add = { per = { own = "hackles" } } } },
}
tyche.foe {
  id = "badger", hp = 10, moves = { { id = "claw", effect = { fx.hit(1), bristle } } },
  triggers = { { on = "card_played", keyword = "attack", effect = bristle } },
}

-- A leader whose followers flee
-- `on_enter` runs as the foe arrives, and `on_cleared` when it falls.
tyche.foe { id = "duckling", hp = 3, moves = { { id = "peck", effect = fx.hit(1) } } }
tyche.foe {
  id = "drake", hp = 4, moves = { { id = "flap", effect = fx.hit(2) } },
  on_enter = fx.add_card { template = "duckling", count = 2 },
  on_cleared = fx.destroy { from = "foes", template = "duckling", pick = "all" },
}
tyche.scene {
  id = "pond", on_enter = fx.add_card { template = "drake" },
  turn_start = { fx.set("energy", 3), fx.draw(5) }, ends_when = { { count = "foes" }, "==", 0 },
}
tyche.world { id = "millpond", deck = "basics", acts = { "pond" } }
