-- What the game's words mean, and those of its mods.

local english = require "tyche.text.english"
local explain = require "tyche.ui.explain"
local names = require "tyche.ui.names"
local text = require "tyche.ui.text"

local glossary = {}

local RESOURCES = {
  hp = "Your health. The run is lost when it reaches 0.",
  energy = "Pays for cards. You gain 1 each turn, and keep what you do not spend.",
  light = "Reveals concealed hazards. It fades by 1 each turn.",
  heat = "Pays for thawing frozen cards.",
  brace = "Each point saves one card from forced destruction.",
}

local TERMS = {
  { "Progress", "A hazard is cleared when it takes its whole cost in progress within one turn." },
  { "Crowding", explain.loss("no_player_cards") },
  { "Concealed", "A hazard whose depth is more than your Light cannot be seen or targeted. It still acts." },
  { "Exhaust", "Once played, the card goes to the exhausted pile, and is not drawn again." },
  { "Retain", "The card stays in your hand when the turn ends." },
  { "Innate", "The card starts on top of your draw pile." },
  { "Frozen", "The card cannot be played, and stays in your hand until it thaws." },
  { "Destroy", "The card leaves the run." },
  { "Repel", "The hazard is shuffled back into the world deck." },
  { "Exile", "The hazard leaves the world deck before you meet it." },
  { "Recall", "The card moves from your discard pile to the top of your draw pile." },
  { "Item", "A card that stays beside your hand, and takes no room in it." },
  { "Intent", "What a hazard will do when the turn ends. It then moves on to its next." },
  { "Boon", "An offer of cards to choose from." },
}

---What the mods' keywords and counters mean: those that the prose names, and the counters that are not at 0.
---@param game tyche.Game
---@param prose string
---@param resources table<string, integer>
---@param card? table one whose points are to be worked out
---@return tyche.Row[]
function glossary.meanings(game, prose, resources, card)
  local rows, padded = {}, " " .. prose .. " "
  for _, kind in ipairs { "keyword", "counter" } do
    for _, id in ipairs(game:ids(kind)) do
      local name = names.of(game, kind, id)
      local points = (kind == "counter" and resources or card and card.keywords or {})[id] or 0
      if not english.BUILT_IN[id] and (points ~= 0 or padded:find("%W" .. name:gsub("%p", "%%%0") .. "%W")) then
        local definition = game:get(kind, id)
        local meaning = definition.text ~= "" and definition.text or definition.description or "Cards may refer to it."
        local sum = points ~= 0 and explain.points(game, kind, id, points, card and card.kind)
        if sum then meaning = ("%s With %d: %s"):format(meaning, points, sum) end
        rows[#rows + 1] = not definition.hidden and { section = "On the table", name = name, text = text.line(meaning) }
          or nil
      end
    end
  end
  return rows
end

---The words of every game.
---@return tyche.Row[]
function glossary.terms()
  local rows = {}
  for _, id in ipairs(names.RESOURCES) do
    rows[#rows + 1] = { section = "Resources", name = english.BUILT_IN[id], text = RESOURCES[id] }
  end
  for _, term in ipairs(TERMS) do rows[#rows + 1] = { section = "Terms", name = term[1], text = term[2] } end
  return rows
end

return glossary
