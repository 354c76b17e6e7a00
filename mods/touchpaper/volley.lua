-- How a volley is scored. Charms and shows are written with what this returns.

local rockets = require "rockets"

local fx = tyche.fx

local volley = { SIZE = 4 }

tyche.pile { id = "sky", spread = true, text = "The last volley." }
tyche.event { id = "fired", text = "A volley passes along the string of charms." }
tyche.counter { id = "dazzle", reset = "scene", icon = "sparkles", text = "What the last volley came to." }
tyche.counter { id = "applause", reset = "scene", icon = "cheerful", text = "The Dazzle of tonight's volleys." }

---How many rockets of the volley have a colour or a shape.
---@param keyword string
function volley.count(keyword) return { count = "sky", with = keyword } end

---@param factor integer|table an amount
function volley.multiply(factor) return fx.set("dazzle", { per = "dazzle", each = factor }) end

local function each_has(keywords, number)
  local conditions = {}
  for index, keyword in ipairs(keywords) do conditions[index] = { volley.count(keyword), "==", number } end
  return conditions
end

-- A figure's id is also that of the counter which holds its factor.
volley.FIGURES = { "rainbow", "chorus", "blaze" }
volley.is = {
  rainbow = { all = each_has(rockets.COLOURS, 1) },
  chorus = { any = each_has(rockets.SHAPES, volley.SIZE) },
  blaze = { any = each_has(rockets.COLOURS, volley.SIZE) },
}
tyche.counter { id = "rainbow", start = 2, icon = "rainbow-star", text = "Four colours multiply a volley by this." }
tyche.counter { id = "chorus", start = 3, icon = "musical-notes", text = "Four of a shape multiply a volley by this." }
tyche.counter { id = "blaze", start = 4, icon = "flame", text = "Four of a colour multiply a volley by this." }

local figures = {}
for index, id in ipairs(volley.FIGURES) do
  figures[index] = fx.when { condition = volley.is[id], effect = volley.multiply { per = id } }
end

volley.fire = {
  fx.move { from = "sky", pick = "all", to = "discard", silent = true },
  fx.move { min = 1, count = volley.SIZE, to = "sky", prompt = "Choose 1 to 4 rockets to fire." },
  fx.set { resource = "dazzle", amount = 0, silent = true },
  fx.each { from = "sky", pick = "all", effect = fx.gain("dazzle", { per = { target = "sparks" } }) },
  fx.emit "fired",
  figures,
  fx.gain("applause", { per = "dazzle" }),
}

return volley
