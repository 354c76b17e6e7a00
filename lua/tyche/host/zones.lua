-- The zones of a position, by the names of their lists.

local zones = {}

---Those that can be given cards, in the order in which a scenario numbers them.
zones.GIVEN = { "hand", "draw", "discard", "world", "exhausted" }

---The kind of definition that each zone holds.
zones.HOLDS = {
  hand = "template", draw = "card", discard = "card", world = "hazard", exhausted = "card", resolving = "card",
}

zones.ALL = { table.unpack(zones.GIVEN) }
table.insert(zones.ALL, "resolving")

zones.PILES = { table.unpack(zones.ALL, 2) }

return zones
