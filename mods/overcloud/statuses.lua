-- The statuses that both sides have, and the traits that several foes share.

local s = require "shorthand"

local fx = tyche.fx

tyche.keyword { id = "guard", icon = "round-shield", absorbs_damage = true, reset = true }
tyche.keyword {
  id = "vigour", icon = "biceps", persistent = true,
  intercepts = { { on = "attack", dealer = true, add = s.own "vigour" } },
}

tyche.event { id = "spark", icon = "spark-spirit", text = "Sets off a foe's Powder." }
tyche.event { id = "blast", icon = "explosion-rays", sound = "sounds/blast.wav", text = "Powder goes off." }

local CHARGE = s.per { last = "noted" }

-- The Powder goes before the blast, so a holder that the blast kills does not go off a second time.
local blast = {
  fx.note(s.own "powder"), fx.remove_keyword { keyword = "powder", pick = "self" },
  fx.emit("blast", CHARGE), s.hit_all(CHARGE),
}
tyche.keyword {
  id = "powder", icon = "powder", color = "darkorange", persistent = true,
  text = "At a Spark, or when its holder falls, it is spent and deals that much damage to every foe.",
  triggers = {
    { on = "spark", mine = true, effect = blast },
    { on = "hazard_cleared", mine = true, effect = s.hit_all(s.own "powder") },
  },
}
tyche.keyword {
  id = "snare", icon = "fishing-net", color = "seagreen", persistent = true,
  text = "Each of its holder's attacks deals that much less. It is halved after each move.",
  intercepts = { { on = "attack", dealer = true, add = s.per({ own = "snare" }, -1) } },
  triggers = {
    { on = "foe_acted", mine = true, effect = {
      fx.remove_keyword { keyword = "snare", amount = 1, pick = "self" },
      fx.remove_keyword { keyword = "snare", amount = { per = { own = "snare" }, divide = 2 }, pick = "self" },
    } },
  },
}
tyche.keyword {
  id = "leak", icon = "leak", text = "You sink by 1 more as each turn starts. It wears off by 1 each turn.",
  triggers = { s.each_turn(s.sink(1)) },
}

tyche.keyword {
  id = "lofty", icon = "feathered-wing", text = "Attacks on it deal half while you are low.",
  intercepts = { { on = "attack", mine = true, condition = s.LOW, percent = 50 } },
}
tyche.keyword {
  id = "lurking", icon = "fog", text = "Attacks on it deal half while you are high.",
  intercepts = { { on = "attack", mine = true, condition = s.HIGH, percent = 50 } },
}
