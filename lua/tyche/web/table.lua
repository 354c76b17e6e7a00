-- The table of a run, as plain data for the page. It comes of the view, so it holds nothing that is secret.

local cards = require "tyche.web.cards"
local english = require "tyche.text.english"
local explain = require "tyche.ui.explain"
local forecast = require "tyche.ui.forecast"
local full_id = require "tyche.full_id"
local glossary = require "tyche.ui.glossary"
local looks = require "tyche.web.looks"
local names = require "tyche.ui.names"
local outcome_of = require "tyche.web.outcome"
local prompts = require "tyche.web.prompts"
local recap = require "tyche.ui.recap"
local reference = require "tyche.ui.reference"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"
local worlds = require "tyche.web.worlds"

local tabletop = {}

---HP and energy always; the others while there is some, or while they are what a shop takes.
---@param game tyche.Game
---@param view table
---@return table[]
local function resources_of(game, view)
  local ids, shown, always = text.append({}, names.RESOURCES), {}, { hp = true, energy = true }
  for _, id in ipairs(sorted_keys(view.resources)) do ids[#ids + 1] = full_id.mod(id) and id or nil end
  for _, id in ipairs(ids) do
    local value = view.resources[id]
    if value ~= 0 or always[id] or id == (view.question or {}).currency then
      shown[#shown + 1] = {
        id = id, value = value, name = names.of(game, "counter", id), look = looks.of(game, "counter", id),
        text = glossary.meaning(game, "counter", id, value),
      }
    end
  end
  return shown
end

---@param run tyche.Run
---@param view table
---@return table[]
local function hand_of(run, view)
  local hand, reasons = {}, {}
  for _, entry in ipairs(view.status == "playing" and not view.waiting and run:available() or {}) do
    reasons[entry.id] = entry.reason and names.message(entry.reason)
  end
  for index, card in ipairs(view.hand) do
    hand[index] = cards.in_hand(run, card)
    hand[index].refusal = reasons[card.id]
  end
  return hand
end

---@param run tyche.Run
---@param view table
---@return table
local function ending_of(run, view)
  local foreseen, action = forecast.of(run, view), { type = "end_turn" }
  return {
    text = foreseen.brief and english.sentence(foreseen.brief) or "No harm in sight.", level = foreseen.level,
    outcome = outcome_of(run, action),
  }
end

---@param run tyche.Run
---@param moment tyche.Moment the one that it is at
---@param watched? boolean whether it is only a replay, where no move can be made
---@return table
function tabletop.of(run, moment, watched)
  local game, view = run.game, moment.view
  local data = {
    world = worlds.of(game, view.world_id), finales = worlds.finales(game, view), status = view.status,
    seed = run.options.seed, rung = run.options.rung, turn = view.turn, act = view.act_index + 1, acts = view.acts,
    hand_size = view.hand_size, hand = hand_of(run, view), resources = resources_of(game, view),
    piles = { draw = #view.draw, discard = #view.discard, exhausted = #view.exhausted, world = view.world_count },
    account = moment.account, assisted = run.assisted, numbers = {},
    capacity = explain.capacity(view) .. " " .. explain.loss("no_player_cards"),
  }
  for number = 1, moment.hand.last do data.numbers[number] = (moment.hand.cards[number] or { id = 0 }).id end
  if watched or view.status ~= "playing" then return data end
  local _, reason = run:can_take_back()
  data.no_undo = reason and names.message(reason)
  data.prompt = view.waiting and prompts.after(run, nil, {}).prompt
  data.ending = not view.waiting and ending_of(run, view) or nil
  return data
end

---@class tyche.Shelf
---@field title string
---@field note? string
---@field cards tyche.CardFace[]

---All the player's cards, wherever they are.
---@param game tyche.Game
---@param view table
---@return tyche.Shelf[]
function tabletop.deck(game, view)
  local shelves, deck = {}, recap.deck(game, view)
  for _, place in ipairs { "deck", "items", "exhausted" } do
    local faces, count = {}, 0
    for _, entry in ipairs(deck) do
      if entry.place == place then
        faces[#faces + 1], count = cards.printed(game, entry.template, entry.applied), count + entry.copies
        faces[#faces].copies = entry.copies
      end
    end
    shelves[#shelves + 1] = faces[1] and { title = ("%s (%d)"):format(reference.PLACES[place], count), cards = faces }
  end
  return shelves
end

local TITLES = { draw = "Draw pile", discard = "Discard pile", exhausted = "Exhausted" }

---One pile in no telling order, after the top cards that the player has seen; or the whole deck.
---@param run tyche.Run
---@param pile "draw"|"discard"|"exhausted"|"world"|"deck"
---@return tyche.Shelf[]
function tabletop.pile(run, pile)
  local game, view, top, shelves = run.game, run:view(), {}, {}
  if pile == "deck" then return tabletop.deck(game, view) end
  for index, card in ipairs(view[pile .. "_top"] or {}) do top[index] = cards.elsewhere(game, card) end
  shelves[1] = top[1] and { title = "On top, in this order", cards = top }
  if pile == "world" then
    local brief, full = explain.world_deck(view)
    table.insert(shelves, { title = english.sentence(brief):sub(1, -2), note = full, cards = {} })
    local finales = worlds.finales(game, view)
    shelves[#shelves + 1] = finales[1] and { title = "The finale", cards = finales }
  else
    local title = ("%s: %s"):format(TITLES[pile], english.count(#view[pile], "card"))
    table.insert(shelves, { title = title, cards = cards.counted(game, view[pile]) })
  end
  return shelves
end

return tabletop
