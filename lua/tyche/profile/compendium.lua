-- The cards, hazards, foes and heroes that a profile has met. A hazard that stayed concealed was not met.

local ledger = require "tyche.profile.ledger"
local sorted_keys = require "tyche.sorted_keys"
local zones = require "tyche.host.position.zones"

local compendium = {}

---@param event tyche.Event or a card, as the player saw it
---@return string[] templates
function compendium.shown_by(event)
  -- The plain hero is no definition.
  return event.offered or { event.template ~= "hero" and event.template or nil }
end

---What the latest step showed, and what is in sight now.
---@param run tyche.Run
---@return table<string, integer> uses of 0, by template
function compendium.in_sight(run)
  local view, met = run:view(), {}
  local question = view.question or {}
  for _, event in ipairs(run:seen_events()) do
    for _, template in ipairs(compendium.shown_by(event)) do met[template] = 0 end
  end
  local shown = { question.cards or {} }
  for _, zone in ipairs(zones.of(run.game)) do
    shown[#shown + 1] = (zone.row or zone.spread) and not zone.secret and zones.cards(view, zone.id) or nil
  end
  for _, cards in ipairs(shown) do
    for _, card in ipairs(cards) do
      for _, template in ipairs(compendium.shown_by(card)) do met[template] = 0 end
    end
  end
  for _, template in ipairs(question.offered or {}) do met[template] = 0 end
  return met
end

---@param database tyche.Database
---@param uses table<string, integer> by template
function compendium.add(database, uses)
  for _, template in ipairs(sorted_keys(uses)) do
    database:rows("INSERT INTO met VALUES (?1, ?2) ON CONFLICT DO UPDATE SET uses = uses + ?2 WHERE ?2 > 0",
      template, uses[template])
  end
end

---@class tyche.CompendiumEntry
---@field id string
---@field kind "card"|"item"|"hazard"|"foe"|"hero"
---@field met boolean
---@field uses integer how often it was played or cleared, in finished runs
---@field name? string this and the rest only once it has been met
---@field text? string
---@field rarity? string

---@param database tyche.Database
---@param game tyche.Game
---@return tyche.CompendiumEntry[] entries for every template, in definition order
function compendium.entries(database, game)
  local uses, entries = {}, {}
  for _, row in ipairs(database:rows("SELECT template, uses FROM met")) do
    local id = ledger.present_id(game, "template", row.template)
    uses[id] = (uses[id] or 0) + row.uses
  end
  for index, id in ipairs(game:ids("template")) do
    local face = uses[id] and game:get("template", id) or game:definition("template", id)
    local entry = {
      id = id, kind = face.item and "item" or select(2, game:resolve("template", id)), met = uses[id] ~= nil,
      uses = uses[id] or 0,
    }
    if entry.met then entry.name, entry.text, entry.rarity = face.name, face.text, face.rarity end
    entries[index] = entry
  end
  return entries
end

return compendium
