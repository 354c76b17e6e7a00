local mods = require "tests.support.mods"
local reference = require "tyche.ui.reference"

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

local function words(rows)
  local found = {}
  for _, row in ipairs(rows) do found[#found + 1] = row.section == "On the table" and row.name or nil end
  return found
end

describe("the words that are explained", function()
  it("are those that a card in hand names, before anything has them", function()
    local run = game:scenario { hand = { "soak" } }
    assert.same({ "Wetter", "Oil (50%)" }, words(reference.keywords(run)))
    assert.same({ "Wetter", "Oil (50%)" }, words(select(2, require("tyche.ui.about").card(run, run:view().hand[1]))))
  end)

  it("include a counter that is held, and those of a boon's offer", function()
    local run = game:scenario { hand = { "wish" }, resources = { luck = 1 } }
    assert(run:play("wish"))
    assert.same({ "Tame", "Luck" }, words(reference.keywords(run)))
  end)

  it("tell nothing of a concealed hazard", function()
    assert.same({}, words(reference.keywords(game:scenario { hand = { "fox", "wish" } })))
    assert.same({ "Sly" }, words(reference.keywords(game:scenario { hand = { "fox" }, resources = { light = 3 } })))
  end)
end)
