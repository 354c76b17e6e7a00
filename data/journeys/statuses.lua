-- The keywords and counters that every journey uses.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx

-- What cards put on hazards

tyche.keyword {
  id = "burn", icon = "flame",
  intercepts = { { on = "end_turn", effect = shapes.hit { per = { own = "burn" } } } },
}
tyche.keyword {
  id = "exposed", icon = "cracked-shield",
  intercepts = { { on = "progress", mine = true, percent = 150 } },
}
tyche.keyword {
  id = "shaken", icon = "knocked-out-stars",
  intercepts = { { on = "damage", mine = true, percent = 50 } },
}
tyche.keyword {
  id = "wanted", icon = "wanted-reward", persistent = true,
  triggers = { { on = "hazard_cleared", mine = true, effect = fx.gain("silver", { per = { own = "wanted" } }) } },
}

-- What hazards put on themselves

tyche.keyword {
  id = "fury", icon = "enrage", persistent = true,
  intercepts = { { on = "damage", mine = true, add = { per = { own = "fury" } } } },
}
tyche.keyword {
  id = "plated", icon = "layered-armor",
  intercepts = { { on = "progress", mine = true, source = "card", add = { each = -1, per = { own = "plated" } } } },
}

-- Ranks. Fury outgrows any defence, so no fight can go on for ever.

local GROWS_FURIOUS = { on = "turn_ended", effect = shapes.mark("fury", 1, "self") }

tyche.keyword {
  id = "elite", icon = "horned-helm", triggers = { GROWS_FURIOUS },
  card_modifiers = { { mine = true, among = "hazards", add_cost = { each = 3, per = "act_index" } } },
}
tyche.keyword {
  id = "guardian", icon = "guards",
  text = "It gains 1 Fury each turn. Until it is cleared the act goes on, and lesser hazards keep coming.",
  triggers = {
    GROWS_FURIOUS,
    {
      on = "turn_ended", condition = { { count = "world" }, "==", 0 },
      effect = fx.add_card { threat = true, to = "world_top" },
    },
  },
}
tyche.keyword { id = "finale", icon = "crowned-skull", triggers = { GROWS_FURIOUS } }

-- Tags

tyche.keyword { id = "event", text = "It asks you to choose when it is drawn, and is gone." }
tyche.keyword { id = "relic", text = "An item that stays for the whole journey." }
tyche.keyword { id = "fleeting", text = "Once exhausted, it does not come back with the next act." }
tyche.keyword { id = "omen", text = "It names the finale of your journey." }
tyche.keyword { id = "curse", text = "A card that you would be better off without." }

-- What cards keep on themselves

tyche.keyword {
  id = "poise", persistent = true,
  text = "It builds while the card is held, and is lost when it leaves.",
}
tyche.keyword { id = "readied", persistent = true, energy_cost = -1 }
tyche.keyword { id = "renown", lasting = true }

-- Counters

tyche.formerly("hp_max", "max_hp")

tyche.counter {
  id = "silver", icon = "two-coins",
  text = "Shops, events and some cards take it. Each hazard that you clear pays 1.",
}
tyche.counter(define.for_the_act {
  id = "edge", icon = "saber-slash", intercepts = { { on = "progress", source = "card", add = { per = "edge" } } },
})
tyche.counter {
  id = "zeal", icon = "fist", reset = true,
  intercepts = { { on = "progress", source = "card", add = { per = "zeal" } } },
}
tyche.counter {
  id = "briars", icon = "thorny-vine", reset = true,
  intercepts = { { on = "damage", source = "hazard", effect = shapes.hit { per = "briars" } } },
}
tyche.counter {
  id = "refrain", icon = "echo-ripples",
  intercepts = { { on = "play", add = 1, effect = fx.lose("refrain", 1) } },
}

---A counter that is paid out in a resource when the next turn starts.
---@param id string
---@param resource string
---@return table counter
local function deferred(id, resource)
  return {
    id = id, triggers = { { on = "turn_started", effect = { fx.gain(resource, { per = id }), shapes.lose_all(id) } } },
  }
end

tyche.counter(deferred("breath", "energy"))
tyche.counter(deferred("earthworks", "cover"))
