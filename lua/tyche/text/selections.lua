-- The cards that a selection acts on, as a noun phrase.

local english = require "tyche.text.english"

local NOUNS = {
  cards = { "card", "cards" },
  hazards = { "hazard", "hazards" },
  hand = { "card or hazard", "cards or hazards" },
}

-- What a kind without `among` selects, unless it is any card in hand.
local CANDIDATES = {
  repel = { among = "hazards" },
  recall = { adjective = "discarded", first = "last" },
  thaw = { adjective = "frozen" },
}

local SUPERLATIVES = { cheapest = "cheapest", dearest = "costliest" }

---@param context tyche.TextContext
---@param effect table
---@param plural boolean
---@return string
local function noun_of(context, effect, plural)
  local candidates, words = CANDIDATES[effect.kind] or {}, {}
  words[#words + 1] = candidates.adjective
  words[#words + 1] = effect.with and english.name(context.game, "keyword", effect.with)
  words[#words + 1] = NOUNS[effect.among or candidates.among or "cards"][plural and 2 or 1]
  return table.concat(words, " ")
end

---@param effect table
---@return string
local function range_of(effect)
  if effect.min == effect.count then return tostring(effect.count) end
  if effect.min == 0 then return ("up to %d"):format(effect.count) end
  return ("%d %s %d"):format(effect.min, effect.count == effect.min + 1 and "or" or "to", effect.count)
end

---"up to 2 cards", "a random hazard", "the cheapest Junk card".
---@param context tyche.TextContext
---@param effect table
---@return string
return function(context, effect)
  local pick, count = effect.pick, effect.count
  if pick == "self" then
    local keyword = effect.with and english.name(context.game, "keyword", effect.with)
    return context.self .. (keyword and (" (if it has %s)"):format(keyword) or "")
  end
  if pick == "all" then return "every " .. noun_of(context, effect, false):gsub(" or hazard$", " and hazard") end
  local noun = noun_of(context, effect, count ~= 1)
  local number = count == 1 and "" or count .. " "
  if pick == "player" then return range_of(effect) .. " " .. noun end
  if pick == "random" then return (count == 1 and "a " or number) .. "random " .. noun end
  if pick == "first" then return ("the %s %s%s"):format((CANDIDATES[effect.kind] or {}).first or pick, number, noun) end
  return ("the %s%s %s"):format(number, SUPERLATIVES[pick] or pick, noun)
end
