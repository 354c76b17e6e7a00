-- Sets up one game for a subject. The seed decides everything, so that any game can be played again alone.

local dice = require "tyche.authoring.check.dice"
local props = require "tyche.authoring.check.props"
local text = require "tyche.ui.text"
local adjust_position = require "tyche.authoring.check.adjust_position"

---@class tyche.Stage
---@field game tyche.Game
---@field practice string[] the cards of the practice mod
---@field templates string[] those of the mods under test
---@field unlocks string[] the same
---@field under_test table<string, boolean> by kind and id, as "card ember:bucket"
---@field worlds string[] every world that is loaded
local Stage = {}
Stage.__index = Stage

---@param game tyche.Game
---@param subjects tyche.Subject[]
---@return tyche.Stage
function Stage.new(game, subjects)
  local stage = { game = game, templates = {}, unlocks = {}, under_test = {}, worlds = game:ids("world") }
  stage.practice = game:definition("pool", props.pool).cards
  for _, subject in ipairs(subjects) do
    stage.under_test[subject.kind .. " " .. subject.id] = true
    if subject.kind == "card" or subject.kind == "hazard" then table.insert(stage.templates, subject.id) end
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

---A run in the middle of a turn, with the subject and its cast in the hand and in the piles.
---@param subject tyche.Subject
---@param options { world: string, seed: integer, unlocks: string[], ladder: string?, rung: integer? }
---@param company boolean whether unrelated cards of the mod take part
---@return tyche.Run
function Stage:scenario(subject, options, company)
  local own = (subject.kind == "card" or subject.kind == "hazard") and { subject.id } or {}
  local guests = text.append(dice.some_of(subject.cast, 3), dice.some_of(self.templates, company and 3 or 0))
  local cards, hazards = self:divide(text.append(text.append({}, own), guests))
  local hand = text.append(text.append(own, guests), dice.some_of(self.practice, dice.roll(0, 4)))
  text.append(hand, dice.some_of(props.sources, dice.roll(0, 2)))
  local run = self.game:scenario {
    setting = options.world, seed = options.seed, unlocks = options.unlocks,
    ladder = options.ladder, rung = options.rung,
    hand = text.append(hand, dice.some_of({ props.hazard }, dice.roll(0, 2))),
    draw = dice.shuffle(text.append(dice.some_of(self.practice, 5), cards)),
    discard = text.append(dice.some_of(self.practice, dice.roll(0, 2)), dice.some_of(cards, dice.roll(0, 2))),
    exhausted = text.append(dice.some_of(self.practice, dice.roll(0, 1)), dice.some_of(cards, dice.roll(0, 1))),
    world = dice.shuffle(text.append({ props.hazard }, hazards)),
  }
  return adjust_position(run, subject)
end

---Odd seeds keep the subject apart from the rest of its mod, so that one broken card cannot hide another.
---@param seed integer
---@return boolean
function Stage.has_company(seed)
  return seed % 2 == 0
end

---Every fourth seed is a whole run, from its opening deal. It gives what `game:try_new_run` does.
---@param subject tyche.Subject
---@param seed integer
function Stage:deal(subject, seed)
  dice.seed(seed, subject.id)
  local company = Stage.has_company(seed)
  local world = subject.kind == "world" and subject.id or company and dice.one_of(self.worlds) or props.world
  local options = { world = world, seed = seed, unlocks = self:unlocks_for(subject, company) }
  if subject.kind == "ladder" then
    options.ladder, options.rung = subject.id, #subject.definition.rungs
    options.world = company and dice.one_of(subject.definition.worlds) or world
  end
  if seed % 4 ~= 0 then return self:scenario(subject, options, company), {} end
  options.extra_cards = subject.kind == "card" and { subject.id, subject.id } or nil
  return self.game:try_new_run(options)
end

return Stage
