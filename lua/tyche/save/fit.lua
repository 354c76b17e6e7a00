-- Mends what a change to the mods has made impossible in a saved position, where nothing much is lost by it.

local zones = require "tyche.host.zones"

---@param game tyche.Game
---@param position table
local function fit_counters(game, position)
  for id, value in pairs(position.resources) do
    local counter = id:find(":") and game:definition("counter", id)
    if counter then position.resources[id] = math.max(counter.min or 0, math.min(value, counter.max or value)) end
  end
end

---@param game tyche.Game
---@param pile table[]?
local function drop_what_does_not_last(game, pile)
  for _, card in ipairs(pile or {}) do
    for id in pairs(card.applied or {}) do
      if not (id:find(":") and game:find("keyword", id) and game:definition("keyword", id).lasting) then
        card.applied[id] = nil
      end
    end
  end
end

---Keeps counters within their bounds, and forgets the plays and exhausted copies of cards that are gone, the values of
---keywords that do not last outside the hand, and an intent past a hazard's last.
---@param game tyche.Game
---@param position table changed in place
return function(game, position)
  fit_counters(game, position)
  for id in pairs(position.template_plays) do
    if not game:find("card", id) then position.template_plays[id] = nil end
  end
  local exhausted = {}
  for _, card in ipairs(position.exhausted or {}) do
    if game:find("card", card.template) then exhausted[#exhausted + 1] = card end
  end
  position.exhausted = exhausted
  for _, pile in ipairs(zones.PILES) do drop_what_does_not_last(game, position[pile] or {}) end
  for _, held in ipairs(position.hand) do
    local intents = held.intent and game:definition("template", held.template).intents or {}
    if not intents[held.intent] then held.intent = nil end
  end
end
