-- Ten shows, with a fair after each but the last.

local volley = require "volley"

local fx = tyche.fx

local HAND = 7
local goals = tyche.setting {
  id = "goals", default = 100, min = 10, max = 1000, description = "Every Goal, as a percentage.",
}

tyche.counter { id = "goal", icon = "bullseye", text = "The Applause that this show, or the next, needs." }
tyche.counter {
  id = "volleys", singular = "Volley", start = 3, reset = "scene", icon = "firework-rocket",
  text = "Left to fire tonight.",
}
tyche.counter {
  id = "swaps", singular = "Swap", start = 2, reset = "scene", icon = "card-exchange", text = "Left to make tonight.",
}
tyche.keyword { id = "show", text = "A night with a crowd to please." }

local SHOWS = {
  { id = "back_garden", goal = 50 },
  { id = "village_green", goal = 400 },
  { id = "harvest_supper", goal = 3000 },
  { id = "windy_pier", goal = 20000, hand = HAND - 1, twist = "The wind leaves you a hand of 6." },
  { id = "county_show", goal = 250000 },
  { id = "regatta", goal = 2500000 },
  { id = "rainy_wedding", goal = 15000000, weather = fx.lose("volleys", 1), twist = "The rain spoils one volley." },
  { id = "exhibition", goal = 200000000 },
  { id = "coronation", goal = 800000000 },
  { id = "turn_of_the_century", name = "Turn of the Century", goal = 2200000000 },
}

local PLEASED = { "applause", ">=", { per = "goal" } }

-- It is set before the fair, so that the player can shop for it. A rung raises what is gained.
local function announce(show)
  return { fx.set { resource = "goal", amount = 0, silent = true }, fx.gain("goal", show.goal * goals // 100) }
end

local acts = {}
for night, show in ipairs(SHOWS) do
  local refill = fx.draw { base = show.hand or HAND, each = -1, per = { count = "hand" } }
  local next_show = SHOWS[night + 1]
  local move_on = next_show
    and { fx.gain("shillings", { base = 5 + night, per = "volleys" }), announce(next_show), fx.enter { "fair" } }
  acts[night] = show.id
  tyche.scene {
    id = show.id, name = show.name, keywords = { "show" }, icon = "firework-rocket", color = "darkorchid",
    text = show.twist or "Win as much Applause as the Goal.",
    can_play = false, can_end_turn = false,
    on_enter = night == 1 and announce(show) or show.weather, turn_start = refill,
    commands = {
      { id = "fire", text = "Fire 1 to 4 rockets.", effect = { volley.fire, fx.lose("volleys", 1), refill } },
      {
        id = "swap", currency = "swaps", price = 1, text = "Swap 1 to 4 rockets for new ones.",
        effect = { fx.discard { min = 1, count = volley.SIZE, prompt = "Choose 1 to 4 rockets to swap." }, refill },
      },
    },
    ends_when = { any = { PLEASED, { "volleys", "==", 0 } } },
    on_leave = fx.when {
      condition = PLEASED, effect = move_on or fx.survive(),
      otherwise = fx.defeat { text = "The crowd went home before the end." },
    },
  }
end

tyche.world {
  id = "touchpaper", name = "The Grand Tour", icon = "firework-rocket", color = "darkorchid",
  description = "From a back garden to the turn of the century.", deck = "crate", acts = acts,
}
