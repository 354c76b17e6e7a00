-- Mends what a change to the mods has made impossible in a saved position, where nothing much is lost by it.

local zones = require "tyche.host.position.zones"

---@param game tyche.Game
---@param position table
local function fit_counters(game, position)
  for id, value in pairs(position.resources) do
    local counter = id:find("^[^:]+:") and game:definition("counter", id)
    if counter then position.resources[id] = math.max(counter.min or 0, math.min(value, counter.max or value)) end
  end
  -- A counter that hp_max has replaced may have been below HP. The cap gives way, so that no HP is lost.
  local resources = position.resources
  local cap = resources[":hp_max"] and ":hp_max" or "hp_max"
  if (resources[cap] or 0) > 0 then resources[cap] = math.max(resources[cap], resources.hp or 0) end
end

---@param game tyche.Game
---@param kind string
---@param tally table<string, integer>?
local function forget_what_is_gone(game, kind, tally)
  for id in pairs(tally or {}) do
    if tally and not game.handle:find(kind, id) then tally[id] = nil end
  end
end

---@param game tyche.Game
---@param position table
local function forget_exhausted_that_are_gone(game, position)
  local exhausted, origins, gone = {}, {}, {}
  for _, card in ipairs(position.exhausted) do
    if game:find("card", card.template) then exhausted[#exhausted + 1] = card else gone[card.id] = true end
  end
  for _, origin in ipairs(position.origins or {}) do origins[#origins + 1] = not gone[origin.copy] and origin or nil end
  position.exhausted, position.origins = exhausted, origins
end

---@param game tyche.Game
---@param applied table<string, integer>?
---@param in_row boolean
local function fit_keywords(game, applied, in_row)
  for id, value in pairs(applied or {}) do
    local keyword = id:find(":") and game:find("keyword", id) and game:definition("keyword", id) or {}
    value = math.max(value, keyword.min or 0)
    if applied then applied[id] = (in_row or keyword.lasting) and value ~= 0 and value or nil end
  end
end

---A foe whose next move is gone makes its first one instead.
---@param game tyche.Game
---@param card table in a row
local function fit_plans(game, card)
  if not (card.intent or card.move or card.last_move) then return end
  local template, has_move = game:definition("template", card.template), {}
  local moves = template.moves or {}
  for _, move in ipairs(moves) do has_move[move.id] = true end
  if not (template.intents or {})[card.intent] then card.intent = nil end
  if not has_move[card.last_move] then card.last_move, card.streak = nil, nil end
  if card.move and not has_move[card.move] then card.move = template.first or (moves[1] or {}).id end
end

---Keeps counters and keywords within their bounds. Forgets the plays and exhausted copies of cards that are gone, the
---visits to such scenes, the values of keywords that do not last outside a row, and intents and moves that are gone.
---@param game tyche.Game
---@param position table changed in place
return function(game, position)
  fit_counters(game, position)
  forget_what_is_gone(game, "card", position.template_plays)
  forget_what_is_gone(game, "scene", position.visits)
  if position.exhausted then forget_exhausted_that_are_gone(game, position) end
  fit_keywords(game, position.hero_keywords, true)
  for zone, cards in zones.each(position) do
    local in_row = (zones.of(game)[zone] or {}).row
    for _, card in ipairs(cards) do
      fit_keywords(game, card.applied, in_row)
      if in_row then fit_plans(game, card) end
    end
  end
end
