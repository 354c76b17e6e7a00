-- Each charm intercepts `fired` and works on the Dazzle at once, so they act in the order of their row.

local volley = require "volley"

local fx = tyche.fx
local count, times = volley.count, volley.multiply

tyche.row { id = "charms", size = 10, lasting = true, reorder = true }
tyche.keyword { id = "glow", lasting = true, text = "What this charm has gathered." }

local RARITIES = { [3] = "common", [4] = "common", [5] = "uncommon", [6] = "uncommon", [7] = "rare", [8] = "rare" }
local COLORS = { common = "slategray", uncommon = "teal", rare = "darkorchid" }

local charms = {}

local function charm(id, price, icon, text, effect, triggers)
  charms[#charms + 1] = id
  tyche.card {
    id = id, price = price, icon = icon, text = text, item = true, playable = false, unique = true,
    rarity = RARITIES[price], color = COLORS[RARITIES[price]],
    intercepts = { { on = "fired", effect = effect } }, triggers = triggers,
  }
end

local function add(amount) return fx.gain("dazzle", amount) end
local function only(condition, effect) return fx.when { condition = condition, effect = effect } end
local function multiple_of(number) return { "dazzle", "==", { per = "dazzle", divide = number, each = number } } end
local function glow(value) return fx.apply_keyword { keyword = "glow", value = value, pick = "self" } end
local GLOW = { own = "glow" }

-- These add, and so belong on the left.
charm("tinderbox", 3, "matchbox", "Add 60.", add(60))
charm("moth", 3, "butterfly", "Add 40 for each Comet fired. Then ×3.",
  { add { each = 40, per = count "comet" }, times(3) })
charm("ash_jar", 3, "covered-jar", "Gains 25 Glow. Add its Glow.", { glow(25), add { per = GLOW } })
charm("encore_bell", 5, "ringing-bell", "Add tonight's Applause, up to 900.", add { per = "applause", max = 900 })
charm("slow_match", 3, "match-tip", "Raise the Dazzle to the next hundred. Then ×2.",
  { fx.set("dazzle", { base = 100, each = 100, per = "dazzle", divide = 100 }), times(2) })

-- These read the number that reaches them.
charm("acorn_cup", 4, "acorn", "×8 if the Dazzle is under 100.", only({ "dazzle", "<", 100 }, times(8)))
charm("tall_hat", 5, "top-hat", "×9 if the Dazzle is 10,000 or more.", only({ "dazzle", ">=", 10000 }, times(9)))
charm("odd_sock", 4, "socks", "×9 if the Dazzle is odd.", only({ none = { multiple_of(2) } }, times(9)))
charm("wishbone", 4, "crossed-bones", "If the Dazzle is even, ×5 and add 1.",
  only(multiple_of(2), { times(5), add(1) }))
charm("shamrock", 5, "shamrock", "×8 if the Dazzle divides by 3.", only(multiple_of(3), times(8)))
charm("set_square", 8, "pencil-ruler", "Multiply the Dazzle by itself, or by 16 if that is less.",
  times { per = "dazzle", max = 16 })
charm("knotted_cord", 6, "knot", "Multiply the Dazzle by its number of digits.", function(ctx)
  ctx:apply(times(#tostring(ctx:get "dazzle")))
end)
charm("ninepin", 4, "bowling-pin", "The Dazzle's first digit becomes 9. Then ×2.", function(ctx)
  local raised = tonumber("9" .. tostring(ctx:get "dazzle"):sub(2)) --[[@as integer]]
  ctx:apply { fx.set("dazzle", raised), times(2) }
end)

-- These read their place on the string.
local PLACE = { place = "self" }
charm("kite_tail", 4, "kite", "Multiply by its place on the string, from the left.", times { per = PLACE })
charm("bellwether", 4, "sheep", "Multiply by 3, plus 1 for each charm to its right.",
  times { base = { base = 3, per = { count = "charms" } }, each = -1, per = PLACE })

-- These read the rockets.
charm("garnet", 6, "cut-diamond", "×2 for each Red fired.", fx.loop({ per = count "red" }, times(2)))
charm("jade", 5, "emerald", "Multiply by 3, plus 3 for each Green left in hand.",
  times { base = 3, each = 3, per = { count = "hand", with = "green" } })
charm("lapis", 4, "gem-pendant", "×6 if just one Blue is fired.", only({ count "blue", "==", 1 }, times(6)))
charm("amber", 6, "amber-mosquito", "Gains 1 Glow for each Gold fired. Multiply by 3 plus its Glow.",
  { glow { per = count "gold" }, times { base = 3, per = GLOW } })
charm("catkin", 4, "tree-branch", "Multiply by 2, plus 2 for each Willow fired.",
  times { base = 2, each = 2, per = count "willow" })
charm("thistle", 4, "thorny-vine", "×9 if no Peony is fired.", only({ count "peony", "==", 0 }, times(9)))
charm("hermit_shell", 5, "spiral-shell", "×30 if just one rocket is fired.",
  only({ { count = "sky" }, "==", 1 }, times(30)))
charm("nosegay", 4, "flowers", "×7 if all three shapes are fired.",
  only({ all = { { count "comet", ">", 0 }, { count "willow", ">", 0 }, { count "peony", ">", 0 } } }, times(7)))

-- These reward a figure.
charm("prism", 5, "prism", "A Rainbow gives it 1 Glow. Multiply by 5 plus its Glow.",
  { only(volley.is.rainbow, glow(1)), times { base = 5, per = GLOW } })
charm("tuning_fork", 5, "resonance", "In a Chorus, ×10 and gain 1 Shilling.",
  only(volley.is.chorus, { times(10), fx.gain("shillings", 1) }))
charm("hot_coal", 5, "burning-embers", "×4. In a Blaze, your Blaze also rises by 3.",
  { times(4), only(volley.is.blaze, fx.gain("blaze", 3)) })
charm("programme", 7, "scroll-unfurled", "Multiply by your Rainbow plus your Chorus.",
  times { base = { per = "rainbow" }, per = "chorus" })

-- These read the night and the purse.
charm("candle_end", 4, "candle-light", "×9 on the first of 3 volleys, ×6 on the next, ×3 on the last.",
  times { each = 3, per = "volleys" })
charm("worry_beads", 5, "prayer-beads", "×8 once you have no swaps left.", only({ "swaps", "==", 0 }, times(8)))
charm("toll_ring", 5, "ring", "Pay 1 Shilling, if you can, for ×20.",
  only({ "shillings", ">", 0 }, { fx.lose("shillings", 1), times(20) }))
charm("tree_ring", 6, "stump-regrowth", "Multiply by 5 plus its Glow. It gains 1 Glow at each fair.",
  times { base = 5, per = GLOW }, { { on = "scene_started", keyword = "fair", effect = glow(1) } })
charm("knucklebone", 7, "perspective-dice-six-faces-random", "Multiply by 6 to 14, at random.",
  { fx.roll { min = 6, max = 14 }, times { per = { last = "rolled" } } })

tyche.pool { id = "charms", cards = charms }
