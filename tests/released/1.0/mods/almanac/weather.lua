-- The Almanac's own Fortune pool. An act's boon offers only the cards that exhaust.

local fx = tyche.fx

tyche.keyword { id = "sodden", cost = -1 }

---@type tyche.mod.Card[]
local WEATHER = {
  { id = "drizzle", effect = fx.apply_keyword { keyword = "sodden", value = 2, pick = "all" } },
  { id = "fair_spell", effect = { fx.heal(2), fx.gain { resource = "light", amount = 2 } } },
  { id = "following_breeze", effect = { fx.gain { resource = "energy", amount = 2 }, fx.draw { player = 1 } } },
  { id = "hailstones", effect = { fx.deal_progress_all(1), fx.deal_progress_all(1), fx.deal_progress_all(1) } },
  { id = "gale", rarity = "uncommon", effect = { fx.repel { pick = "dearest" }, fx.draw { player = 2 } } },
  { id = "chinook", rarity = "uncommon", effect = { fx.thaw { pick = "all" }, fx.heal(3) } },
  { id = "forked_lightning", rarity = "rare", effect = { fx.deal_progress(7), fx.deal_progress_all(2) } },
  { id = "halcyon_days", rarity = "legendary", effect = { fx.exile(2), fx.heal(4) } },
}

local ids = {}
for index, card in ipairs(WEATHER) do
  card.exhaust = true
  tyche.card(card)
  ids[index] = card.id
end
tyche.pool { id = "weather", cards = ids }
