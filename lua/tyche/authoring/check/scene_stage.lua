-- Sets up a game in a mod's own world of scenes. The scenes' scripts may count on their own cards, so no practice card
-- takes part.

local Run = require "tyche.run"
local adjust_position = require "tyche.authoring.check.adjust_position"
local definition_of = require "tyche.authoring.check.definition"
local dice = require "tyche.authoring.check.dice"
local props = require "tyche.authoring.check.props"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"
local zones = require "tyche.host.position.zones"

local scene_stage = {}

-- A fight takes longer than a staged hand, and a whole run has many.
local SCENE_ACTIONS, RUN_ACTIONS = 100, 1000

---@param game tyche.Game
---@param world table
---@param hero string?
---@return string[] cards
local function starting_deck(game, world, hero)
  local deck, cards = definition_of(game, "deck", hero and definition_of(game, "hero", hero).deck or world.deck), {}
  for _, id in ipairs(sorted_keys(deck.cards)) do
    for _ = 1, deck.cards[id] do cards[#cards + 1] = id end
  end
  return cards
end

---Where the player may have put a card that was won earlier: with the others of its sort, or in a zone that lasts.
---@param game tyche.Game
---@param position tyche.Position
---@param card string
---@param anywhere boolean
local function own(game, position, card, anywhere)
  local is_item, places = definition_of(game, "card", card).item, {}
  for _, zone in ipairs(anywhere and zones.of(game) or {}) do
    local has_room = #zones.cards(position, zone.id) < (zone.size or math.huge)
    places[#places + 1] = not zone.built_in and zone.lasting and has_room and zone.id or nil
  end
  zones.add(position, dice.one_in(2) and dice.one_of(places) or is_item and "items" or "deck", { template = card })
end

---@param game tyche.Game
---@param subject tyche.Subject
---@param world tyche.Reach
---@param company boolean
---@return string[] cards that the player has won before the scene
local function winnings(game, subject, world, company)
  local cards, is_at_home = {}, world.holds[subject.kind .. " " .. subject.id]
  for _, id in ipairs(dice.some_of(subject.cast, 2)) do
    cards[#cards + 1] = (world.holds["card " .. id] or not is_at_home and game:find("card", id)) and id or nil
  end
  text.append(cards, dice.some_of(world.ids.card, company and 3 or 0))
  return text.append(cards, dice.some_of(world.ids.item, company and 2 or 0))
end

---Deals the scene that is next in line.
---@param run tyche.Run between scenes
---@param game tyche.StagedGame
---@return tyche.StagedGame
local function dealt(run, game)
  local events, reason, _, failure = run.handle:dispatch { type = "deal" }
  game.run, game.events, game.reason = events and run, events, reason
  game.failure = failure --[[@as tyche.Failure?]]
  return game
end

---A scene from its very beginning, as if the run had just come to it.
---@param game tyche.Game
---@param subject tyche.Subject
---@param venue tyche.Venue
---@param options tyche.RunOptions
---@param manner { company: boolean, plain: boolean } `plain` is with the hero as the run begins, and nothing adjusted
---@return tyche.StagedGame
function scene_stage.scene(game, subject, venue, options, manner)
  local world = venue.reach
  local is_near = venue.scenes[1] and (subject.kind == "scene" or not dice.one_in(4))
  local setup, full = game:setup(options)
  local blank = Run.new(game, setup, full, setup:new_run())
  local position, deck = blank:position(), starting_deck(game, world.world, options.hero)
  position.between_scenes, position.seed = true, options.seed
  position.line = { dice.one_of(is_near and venue.scenes or world.ids.scene) }
  for _, card in ipairs(deck) do own(game, position, card, false) end
  local run = adjust_position.place(blank, position)
  if manner.plain then
    return dealt(run, { actions = SCENE_ACTIONS, natural_from = world.world.id ~= props.tour and 1 or nil })
  end
  position = run:position()
  if subject.kind == "card" then own(game, position, subject.id, false) end
  for _, card in ipairs(winnings(game, subject, world, manner.company)) do own(game, position, card, true) end
  -- A deck or a row at its limit takes no more.
  local fits, richer = pcall(adjust_position.place, run, position)
  local supply = {
    card = dice.one_of(deck), item = dice.one_of(world.ids.item),
    hazard = dice.one_of(world.ids.foe) or dice.one_of(world.ids.hazard),
    world = world,
  }
  return dealt(adjust_position.in_scene(fits and richer or run, subject, supply), {
    actions = SCENE_ACTIONS, adjust = function(now) return adjust_position.in_scene(now, subject, supply) end,
  })
end

---A whole run. Half of them are with a hero who outlasts random play, so that they come to the late scenes.
---@param game tyche.Game
---@param options tyche.RunOptions
---@return tyche.StagedGame
function scene_stage.run(game, options)
  local run, events, _, failure = game:try_new_run(options)
  if not run then return { actions = 0, reason = events --[[@as string]], failure = failure } end
  return {
    run = run, events = events --[[@as table[] ]], actions = RUN_ACTIONS,
    natural_from = not options.extra_cards and 0 or nil, adjust = dice.one_in(2) and adjust_position.endure or nil,
  }
end

return scene_stage
