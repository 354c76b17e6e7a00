-- The pools that the journeys share. A card that crosses two archetypes is in the pool of each.

local callings = require "journeys.items.callings"
local define = require "journeys.define"
local relics = require "journeys.items.relics"
local supplies = require "journeys.items.consumables"

local ARCHETYPES = { "ember", "bulwark", "flurry", "patience", "sleight", "grit", "trade" }
local SERVICES = { "pruning_hook", "oilstone" }

---@param ... string[]
---@return string[]
local function joined(...)
  local all = {}
  for _, ids in ipairs { ... } do table.move(ids, 1, #ids, #all + 1, all) end
  return all
end

local shared, of = {}, {}
for _, archetype in ipairs(ARCHETYPES) do of[archetype] = {} end
for _, file in ipairs(ARCHETYPES) do
  for _, card in ipairs((require("journeys.cards." .. file))) do
    shared[#shared + 1] = card.id
    for _, archetype in ipairs(card.meta.archetypes) do table.insert(of[archetype], card.id) end
  end
end

local treasures = {}
for _, relic in ipairs(relics) do treasures[#treasures + 1] = relic.rarity == "legendary" and relic.id or nil end

for _, archetype in ipairs(ARCHETYPES) do tyche.pool { id = archetype, cards = of[archetype] } end
tyche.pool { id = "journey", cards = shared }
tyche.pool { id = "callings", name = "Calling", cards = define.ids(callings) }
tyche.pool { id = "relics", name = "Relic", cards = define.ids(relics) }
tyche.pool { id = "treasures", name = "Treasure", cards = treasures }
tyche.pool { id = "supplies", name = "Supply", cards = define.ids(supplies) }
tyche.pool { id = "pack", name = "Packman's", cards = joined(define.ids(supplies), SERVICES) }
tyche.pool { id = "shop", cards = joined(shared, define.ids(relics), define.ids(supplies), SERVICES) }
