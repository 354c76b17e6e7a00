-- Three shapes in four colours, and three copies of each.

local rockets = { COLOURS = { "red", "gold", "green", "blue" }, SHAPES = { "comet", "willow", "peony" } }

local SPARKS = { comet = 3, willow = 4, peony = 6 }
local ICONS = { comet = "burning-meteor", willow = "willow-tree", peony = "bright-explosion" }

tyche.keyword { id = "sparks", text = "What a rocket adds to the Dazzle." }
for _, colour in ipairs(rockets.COLOURS) do tyche.keyword { id = colour, color = colour, text = "A colour." } end

local crate = {}
for _, shape in ipairs(rockets.SHAPES) do
  tyche.keyword { id = shape, text = "A shape." }
  for _, colour in ipairs(rockets.COLOURS) do
    local id = colour .. "_" .. shape
    tyche.card { id = id, keywords = { colour, shape, sparks = SPARKS[shape] }, icon = ICONS[shape], color = colour }
    crate[id] = 3
  end
end
tyche.deck { id = "crate", cards = crate }

return rockets
