-- What the game's things are called on screen. Every name is sanitised.

local english = require "tyche.text.english"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local names = {}

names.CONCEALED = "a concealed hazard"

---The built-in resources, in the order they are drawn.
names.RESOURCES = { "hp", "energy", "light", "heat", "brace" }

-- Each cause, as it has happened and as it would.
local LOSSES = {
  hp = { "your HP ran out", "your HP would run out" },
  no_player_cards = { "your new hand held no card to play", "your new hand would hold no card to play" },
  stuck = { "nothing was left that you could do", "nothing would be left that you could do" },
  no_hazards = { "no hazard was left that could win it", "no hazard would be left that could win it" },
  conceded = { "you conceded" },
}

---@param game tyche.Game
---@param kind string "counter" stands for any resource
---@param id string a full id
---@return string
function names.of(game, kind, id)
  if english.BUILT_IN[id] then return english.BUILT_IN[id] end
  return text.line(game:find(kind, id) and game:definition(kind, id).name or id)
end

---@param game tyche.Game
---@param kind string
---@param ids string[]
---@return string[]
function names.all(game, kind, ids)
  local list = {}
  for index, id in ipairs(ids) do list[index] = names.of(game, kind, id) end
  return list
end

---@param card table an entry of a view's hand
---@return string
function names.in_hand(card)
  return card.concealed and "Concealed hazard" or text.line(card.name)
end

---@param card table a card in hand, or its definition
---@return string
function names.price(card)
  if card.spend_all then return card.energy_cost > 0 and ("all (%d+)"):format(card.energy_cost) or "all energy" end
  return card.energy_cost == 0 and "free" or ("%d energy"):format(card.energy_cost)
end

---Whether a card is an item that works by being held, and is never used.
---@param game tyche.Game
---@param template string
---@return boolean
function names.is_passive(game, template)
  local card = game:definition("template", template)
  return card.item and card.playable == false
end

---A keyword with its points, and what they do to the cost of its holder: "Thinned 2 (cost -2)".
---@param game tyche.Game
---@param id string
---@param points integer
---@param holder? "card"|"hazard"
---@return string
function names.tag(game, id, points, holder)
  local keyword = holder and not english.BUILT_IN[id] and game:definition("keyword", id) or {}
  local change = points * (keyword[holder == "card" and "energy_cost" or "cost"] or 0)
  local sum = change ~= 0 and (" (%s %+d)"):format(holder == "card" and "energy" or "cost", change) or ""
  return names.of(game, "keyword", id) .. (points > 1 and " " .. points or "") .. sum
end

---A card's or hazard's keywords, and then its rules text.
---@param game tyche.Game
---@param card table in hand and in sight, or from `game:get`
---@param rules? string in place of its own text
---@return string
function names.rules(game, card, rules)
  local tags = {}
  for _, id in ipairs(sorted_keys(card.keywords)) do
    local value = card.keywords[id]
    if value > 0 then tags[#tags + 1] = names.tag(game, id, value, card.energy_cost and "card" or "hazard") end
  end
  local keywords = tags[1] and table.concat(tags, ", ") .. ". " or ""
  local fixed = card.discardable == false and "Cannot be discarded. " or ""
  return keywords .. fixed .. text.sanitise(rules or card.text)
end

---A reason as a sanitised sentence. One that begins with a file's name keeps it as it is.
---@param reason any
---@return string
function names.message(reason)
  local safe = text.sanitise(reason)
  return safe:find("^[^\n:]*%.lua:") and safe or english.sentence(safe)
end

---A refusal without its advice, for where there is little room.
---@param reason string?
---@return string?
function names.cause_only(reason)
  return reason and (text.line(reason):gsub("; [^;]*$", ""))
end

---Why a run was lost, as a clause.
---@param cause string
---@return string
function names.loss(cause)
  return LOSSES[cause] and LOSSES[cause][1] or text.line(cause):gsub("_", " ")
end

---@param cause string
---@return string
function names.looming_loss(cause)
  return LOSSES[cause] and LOSSES[cause][2] or names.loss(cause)
end

---Joins words as "A, B and C". Repeats are counted, as "A (x2)" or "2 cards".
---@param words string[]
---@param conjunction? string
---@return string
function names.list(words, conjunction)
  local distinct, counts = {}, {}
  for _, word in ipairs(words) do
    if not counts[word] then distinct[#distinct + 1] = word end
    counts[word] = (counts[word] or 0) + 1
  end
  for index, word in ipairs(distinct) do
    local noun = word:match("^a (%l.*)")
    if counts[word] > 1 then
      distinct[index] = noun and english.count(counts[word], noun) or ("%s (x%d)"):format(word, counts[word])
    end
  end
  return english.list(distinct, conjunction)
end

return names
