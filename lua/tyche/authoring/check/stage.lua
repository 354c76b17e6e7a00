-- Sets up one game for a subject. The seed decides everything, so that any game can be played again alone.

local dice = require "tyche.authoring.check.dice"
local props = require "tyche.authoring.check.props"
local scene_stage = require "tyche.authoring.check.scene_stage"
local text = require "tyche.ui.text"
local adjust_position = require "tyche.authoring.check.adjust_position"
local walk = require "tyche.host.content.walk"
local zones = require "tyche.host.position.zones"

-- A staged position has shown what it can within a few turns. A whole run gets the time to reach its later acts.
local STAGED_ACTIONS, RUN_ACTIONS = 24, 300

local TEMPLATES = { card = true, hazard = true, foe = true }

-- What a power may wait for that the built-in scene never brings about.
local OF_SCENES = { scene_started = true, scene_ended = true, command_used = true, price = true }

---@class tyche.StagedGame
---@field run? tyche.Run nil if its deal failed
---@field events? table[] those of the deal
---@field reason? string
---@field failure? tyche.Failure
---@field actions integer how many to take at most
---@field adjust? fun(run: tyche.Run): tyche.Run to be called now and then
---@field natural_from? integer a player could be in its positions, once so many actions have been taken

---@class tyche.Stage
---@field game tyche.Game
---@field practice string[] the cards of the practice mod
---@field templates string[] those of the mods under test
---@field unlocks string[] the same
---@field under_test table<string, boolean> by kind and id, as "card ember:bucket"
---@field worlds string[] every world of hazards that is loaded
local Stage = {}
Stage.__index = Stage

---@param game tyche.Game
---@param subjects tyche.Subject[]
---@return tyche.Stage
function Stage.new(game, subjects)
  local stage = { game = game, templates = {}, unlocks = {}, under_test = {}, worlds = {} }
  for _, id in ipairs(game:ids("world")) do
    if type(game:definition("world", id).acts[1]) ~= "string" then table.insert(stage.worlds, id) end
  end
  stage.practice = game:definition("pool", props.pool).cards
  for _, subject in ipairs(subjects) do
    stage.under_test[subject.kind .. " " .. subject.id] = true
    if TEMPLATES[subject.kind] then table.insert(stage.templates, subject.id) end
    if subject.kind == "unlock" then table.insert(stage.unlocks, subject.id) end
  end
  return setmetatable(stage, Stage)
end

---The subject's own unlock, and in company another that can be active with it.
---@param subject tyche.Subject
---@param company boolean
---@return string[]
function Stage:unlocks_for(subject, company)
  local own = { subject.kind == "unlock" and subject.id or nil }
  local other = company and dice.one_of(self.unlocks)
  if not other or other == own[1] then return own end
  local both = { other, own[1] }
  return pcall(self.game.build_modifiers, self.game, both) and both or own
end

---@param templates string[]
---@return string[] cards
---@return string[] hazards
function Stage:divide(templates)
  local cards, hazards = {}, {}
  for _, id in ipairs(templates) do
    table.insert(select(2, self.game:resolve("template", id)) == "card" and cards or hazards, id)
  end
  return cards, hazards
end

---@param subject tyche.Subject
---@return boolean
local function needs_scene(subject)
  local needs = subject.kind == "foe" or subject.kind == "hero"
  for _, placed in ipairs(walk.powers(subject.kind, subject.definition)) do
    needs = needs or OF_SCENES[placed.power.on] or false
  end
  return needs and subject.kind ~= "world"
end

---Cards for some of the mods' zones that the subject has to do with.
---@param subject tyche.Subject
---@param cards string[]
---@return table<string, string[]>
function Stage:fill_zones(subject, cards)
  local lists = {}
  for _, id in ipairs(dice.some_of(subject.mentions.links, 2)) do
    local zone = zones.of(self.game)[id]
    if zone and not zone.built_in then
      lists[id] = dice.some_of({ props.card, table.unpack(cards) }, math.min(dice.roll(0, 4), zone.size or 4))
    end
  end
  return lists
end

---A run in the middle of a turn, with the subject and its cast in the hand and in the piles.
---@param subject tyche.Subject
---@param options tyche.RunOptions
---@param company boolean whether unrelated cards of the mod take part
---@return tyche.Run
function Stage:scenario(subject, options, company)
  local own = TEMPLATES[subject.kind] and { subject.id } or {}
  local guests = text.append(dice.some_of(subject.cast, 3), dice.some_of(self.templates, company and 3 or 0))
  local cards, hazards = self:divide(text.append(text.append({}, own), guests))
  local hand, foes = {}, {}
  for _, id in ipairs(text.append(own, guests)) do table.insert(self.game:find("foe", id) and foes or hand, id) end
  text.append(foes, dice.some_of({ props.foe }, dice.roll(-1, 1)))
  text.append(hand, dice.some_of(self.practice, dice.roll(0, 4)))
  text.append(hand, dice.some_of(props.sources, dice.roll(0, 2)))
  local scene = needs_scene(subject) and dice.one_in(2) and props.scene or nil
  local run = self.game:scenario {
    setting = options.world and (scene and props.tour or options.world), scene = scene, hero = options.hero,
    seed = options.seed, unlocks = options.unlocks, ladder = options.ladder, rung = options.rung, foes = foes,
    zones = self:fill_zones(subject, cards),
    hand = text.append(hand, dice.some_of({ props.hazard }, dice.roll(0, 2))),
    draw = dice.shuffle(text.append(dice.some_of(self.practice, 5), cards)),
    discard = text.append(dice.some_of(self.practice, dice.roll(0, 2)), dice.some_of(cards, dice.roll(0, 2))),
    exhausted = text.append(dice.some_of(self.practice, dice.roll(0, 1)), dice.some_of(cards, dice.roll(0, 1))),
    world = dice.shuffle(text.append({ props.hazard }, hazards)),
  }
  return adjust_position.in_practice(run, subject)
end

---Odd seeds keep the subject apart from the rest of its mod, so that one broken card cannot hide another.
---@param seed integer
---@return boolean
function Stage.has_company(seed)
  return seed % 2 == 0
end

---@param subject tyche.Subject
---@param options tyche.RunOptions
---@param company boolean
---@return tyche.StagedGame
function Stage:in_practice(subject, options, company)
  local kind, seed = subject.kind, options.seed
  options.world = kind == "world" and subject.id or company and dice.one_of(self.worlds) or props.world
  local served = kind == "ladder" and company and dice.one_of(subject.definition.worlds)
  if served and type(self.game:definition("world", served).acts[1]) ~= "string" then options.world = served end
  -- Only a world that lists a hero takes it, but a scenario needs no world.
  if kind == "hero" then options.world, options.hero = nil, subject.id end
  if seed % 4 ~= 0 or kind == "hero" then
    return { run = self:scenario(subject, options, company), events = {}, actions = STAGED_ACTIONS }
  end
  local run, events, _, failure = self.game:try_new_run(options)
  if not run then return { actions = 0, reason = events --[[@as string]], failure = failure } end
  return { run = run, events = events --[[@as table[] ]], actions = RUN_ACTIONS }
end

---@param subject tyche.Subject
---@param options tyche.RunOptions
---@param company boolean
---@return tyche.StagedGame
function Stage:in_venue(subject, options, company)
  local kind, quarter, venue = subject.kind, options.seed % 4, assert(dice.one_of(subject.venues))
  local world = venue.reach.world
  options.world, options.hero = world.id, kind == "hero" and subject.id or dice.one_of(world.heroes or {})
  if world.id ~= props.tour and (quarter == 0 or kind == "world" and quarter == 1) then
    return scene_stage.run(self.game, options)
  end
  local manner = { company = company, plain = kind == "scene" and quarter == 1 }
  return scene_stage.scene(self.game, subject, venue, options, manner)
end

---Every fourth seed is a whole run, from its opening deal. What belongs to a world of scenes is mostly played there.
---@param subject tyche.Subject
---@param seed integer
---@return tyche.StagedGame
function Stage:deal(subject, seed)
  dice.seed(seed, subject.id)
  local kind, company = subject.kind, Stage.has_company(seed)
  local options = { seed = seed, unlocks = self:unlocks_for(subject, company) }
  if kind == "ladder" then options.ladder, options.rung = subject.id, #subject.definition.rungs end
  options.extra_cards = kind == "card" and seed % 4 == 0 and { subject.id, subject.id } or nil
  local is_at_home = subject.venues[1] and (kind == "scene" or kind == "world" or dice.one_in(2))
  return (is_at_home and Stage.in_venue or Stage.in_practice)(self, subject, options, company)
end

return Stage
