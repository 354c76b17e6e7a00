-- The faces of the view as rows of a listing.

local features = require "tyche.view.features"
local message = require "tyche.message"
local names = require "tyche.view.names"
local standings = require "tyche.view.standings"
local wording = require "tyche.ui.wording"

local say, say_in = message.say, message.say_in

local rows = {}

local STYLES = { hazard = "red", foe = "red", hero = "green" }

---Those that are worth a word.
rows.RARITIES = {
  uncommon = say_in("rarity", "Uncommon."), rare = say_in("rarity", "Rare."),
  legendary = say_in("rarity", "Legendary."),
}

---What it takes to play a card, or to be rid of a hazard or a foe.
---@param game tyche.Game
---@param face tyche.view.Face
---@return tyche.Text?
function rows.detail(game, face)
  if face.concealed then return "?" end
  if face.hp then
    local hp = face.id and face.hp_max and names.fraction(face.hp, face.hp_max) or face.hp
    return names.some(hp --[[@as tyche.Text]], message.term "hp")
  end
  if face.goal then
    return face.progress and names.fraction(face.progress, face.goal) or say("cost {cost}", { cost = face.goal })
  end
  if not face.cost then return face.kind == "item" and say_in("item", "always") or nil end
  if face.spend_all then return face.cost > 0 and say("all ({cost}+)", { cost = face.cost }) or say "all [Energy]" end
  if face.cost > 0 then return names.quantity(game, "energy", face.cost) end
  local used = features.of_game(game)
  return (used.energy or used.built_in_scene) and say_in("price", "free") or nil
end

---@param face tyche.view.Face
---@return tyche.Text[]
function rows.statuses(face)
  local labels = {}
  for index, status in ipairs(face.statuses) do labels[index] = status.label end
  return labels
end

---Its next move, its keywords and its rules.
---@param face tyche.view.Face
---@return tyche.Text
function rows.text(face)
  local move = face.move
  local rules = message.sentences { message.sentence(message.list(rows.statuses(face), ",")), face.text }
  if not move then return rules end
  local what = move.name and message.sentences { message.sentence(move.name), move.text } or move.text
  return message.lines { message.sentences { message.mark("warning", nil, say "Next:"), what }, rules }
end

---@param game tyche.Game
---@param face tyche.view.Face
---@param price? tyche.view.Price which then stands in place of its cost
---@return tyche.Row
function rows.of(game, face, price)
  local row = {
    face = face, name = face.name, style = face.finale and "yellow" or STYLES[face.kind] or "cyan",
    detail = rows.detail(game, face), text = rows.text(face),
  }
  if price and (face.cost or 0) > 0 then
    row.text = message.sentences { message.sentence(row.detail --[[@as tyche.Text]]), row.text }
  end
  row.detail = price and price.text or row.detail
  return row
end

---@param game tyche.Game
---@param groups tyche.view.Group[]
---@return tyche.Row[]
function rows.of_groups(game, groups)
  local listed = {}
  for _, group in ipairs(groups) do
    for place, face in ipairs(group.cards) do
      local row = rows.of(game, face)
      row.section, row.label = group.title, face.copies and face.copies .. "x" or place .. "."
      listed[#listed + 1] = row
    end
    if group.note or not group.cards[1] then
      listed[#listed + 1] = { section = group.title, name = "", wide = true, text = group.note or say "(empty)" }
    end
  end
  return listed
end

---"Jab (x4), Hose".
---@param cards tyche.view.Face[]
---@return tyche.Text
function rows.summary(cards)
  local labels = {}
  for index, face in ipairs(cards) do labels[index] = names.copies(face.name, face.copies or 1) end
  return message.list(labels, ",")
end

---@param game tyche.Game
---@param heroes tyche.view.Hero[]
---@return tyche.Row[]
function rows.of_heroes(game, heroes)
  local listed = {}
  for index, hero in ipairs(heroes) do
    local row, deck = rows.of(game, hero.face), names.labelled(names.zone(game, "deck"), rows.summary(hero.deck))
    row.detail, row.text, row.note = nil, message.lines { hero.face.description or "", row.text, deck }, hero.note
    listed[index] = row
  end
  return listed
end

---@param profile tyche.Profile
---@return tyche.Row[]
function rows.compendium(profile)
  local listed = {}
  for _, group in ipairs(standings.compendium(profile)) do
    for index, face in ipairs(group.cards) do
      local uses = group.uses[index] > 0 and "x" .. group.uses[index] or nil
      listed[#listed + 1] = { section = group.title, name = face.name, detail = uses, text = rows.text(face) }
    end
    listed[#listed + 1] = not group.cards[1] and { section = group.title, name = say "(empty)" } or nil
  end
  return listed
end

---What an upgrade makes of a card, without what stays the same.
---@param game tyche.Game
---@param face tyche.view.Face
---@return tyche.Text?
function rows.upgrade(game, face)
  local better = face.upgrade
  if not better then return nil end
  local detail = rows.detail(game, better)
  local is_same = wording.line(detail) == wording.line(rows.detail(game, face))
  local name = detail and not is_same and names.detailed(better.name, detail) or better.name
  return say("Upgrades to {name}: {text}", { name = name, text = rows.text(better) })
end

return rows
