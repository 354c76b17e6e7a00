local help = require "tyche.view.help"
local mods = require "tests.support.mods"
local view = require "tyche.view"

local game = mods.load [[
  for _, id in ipairs { "wet", "wetter", "sly", "tame" } do tyche.keyword { id = id, description = "A word." } end
  tyche.counter { id = "oil", name = "Oil (50%)", description = "It burns." }
  tyche.counter { id = "luck", description = "It runs out." }
  tyche.card { id = "soak", effect = { fx.apply_keyword { keyword = "wetter" }, fx.gain("oil", 1) } }
  tyche.card { id = "calm", keywords = { "tame" }, effect = fx.heal(1) }
  tyche.hazard { id = "fox", cost = 1, keywords = { sly = 1, concealed = 3 } }
  tyche.pool { id = "gifts", cards = { "calm" } }
  tyche.card { id = "wish", effect = fx.offer_boon { pool = "gifts" } }
]]

-- The names of the mods' words among some terms.
local function words(terms)
  local found = {}
  for _, term in ipairs(terms) do found[#found + 1] = term.name.mark and tostring(term.name) or nil end
  return found
end

describe("the words that are explained", function()
  it("are those that a card in hand names, before anything has them", function()
    local run = game:scenario { hand = { "soak" } }
    assert.same({ "Wetter", "Oil (50%)" }, words(help.words(game, run)))
    assert.same({ "Wetter", "Oil (50%)" }, words(view.table(run).rows[1].cards[1].terms))
  end)

  it("include a counter that is held, and those of a boon's offer", function()
    local run = game:scenario { hand = { "wish" }, resources = { luck = 1 } }
    assert(run:play("wish"))
    assert.same({ "Tame", "Luck" }, words(help.words(game, run)))
  end)

  it("tell nothing of a concealed hazard", function()
    assert.same({}, words(help.words(game, game:scenario { hand = { "fox", "wish" } })))
    assert.same({ "Sly" }, words(help.words(game, game:scenario { hand = { "fox" }, resources = { light = 3 } })))
  end)
end)
