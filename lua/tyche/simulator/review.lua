-- The closer look that `tyche sim` takes at its first runs: HP by turn, damage by source, what each scene costs, what
-- is chosen, and the worth of rewards.

local edges = require "tyche.simulator.edges"
local json = require "tyche.json"
local numbers = require "tyche.simulator.numbers"
local rewards = require "tyche.simulator.rewards"
local rules = require "tyche.text.rules"
local shape = require "tyche.shape"
local zones = require "tyche.host.position.zones"

local review = {}

---It slows a fast bot down, and more runs would add little.
review.RUNS = 10000

---@param choice { kind: string, source: string, name: string }
---@return string
local function name_of(choice)
  return table.concat({ choice.kind, choice.source, choice.name }, " ")
end

local template_fields = { damage = shape.count, held = shape.count, used = shape.count }
for _, fields in ipairs { rewards.FIELDS, edges.FIELDS } do
  for name, field in pairs(fields) do template_fields[name] = field end
end

review.shape = shape.record {
  runs = shape.count, other_damage = shape.count, offers = shape.optional(shape.count),
  turns = shape.list(shape.record { runs = shape.count, hp = shape.count }),
  templates = shape.map(shape.record(template_fields)),
  scenes = shape.optional(shape.map(shape.record {
    runs = shape.count, visits = shape.count, turns = shape.count, hp_lost = shape.count, hp_gained = shape.count,
    losses = shape.map(shape.count),
  })),
  choices = shape.optional(shape.named(shape.record {
    kind = shape.one_of { "node", "command", "option" }, source = shape.id, name = shape.text,
    offered = shape.count, chosen = shape.count, uses = shape.count,
    label = shape.optional(shape.text), owned = shape.optional(shape.one_of { true }),
  }, name_of)),
}

---An option without a label goes by its rules text, which is in English like the rest of a report.
---@param game tyche.Game
---@param choice table
local function word_option(game, choice)
  local wording = choice.effect and rules.branches(game, choice.effect, choice.source)[choice.branch]
  choice.name, choice.effect, choice.branch = wording and tostring(wording) or choice.name, nil, nil
end

---Whether a command is used on a card that the player owns, as a sale is, and not on one that the scene lays out.
---@param game tyche.Game
---@param choice table
---@return true?
local function is_on_own_card(game, choice)
  local id = choice.kind == "command" and choice.name:match("^(%S+) ")
  for _, command in ipairs(id and game:definition("scene", choice.source).commands or {}) do
    local zone = command.id == id and zones.of(game)[command.from]
    if zone and (zone.lasting or zone.built_in and zone.holds_cards) then return true end
  end
  return nil
end

---@param game tyche.Game
---@param options tyche.StudyOptions
---@param watching tyche.native.Review
---@param runs integer that it watched
---@return table counts
function review.counts(game, options, watching, runs)
  local counts, offers, loans = watching:counts()
  local choices = counts.choices
  counts.runs, counts.offers, counts.choices = runs, #offers, {}
  -- Two options of one source may have the same words.
  for _, choice in ipairs(choices) do
    word_option(game, choice)
    choice.label = choice.kind == "node" and game:definition("scene", choice.name).name or nil
    choice.owned = is_on_own_card(game, choice)
    local same = choices[name_of(choice)]
    for _, field in ipairs(same and { "offered", "chosen", "uses" } or {}) do
      same[field] = same[field] + choice[field]
    end
    if not same then choices[name_of(choice)], counts.choices[#counts.choices + 1] = choice, choice end
  end
  for id in pairs(counts.templates) do rewards.counts_of(counts.templates, id) end
  rewards.count(options, counts.templates, offers)
  edges.count(options, function(id) return rewards.counts_of(counts.templates, id) end, loans)
  return counts
end

---@param seen table a review
---@return table<string, table>
local function scenes_of(seen)
  local scenes = json.object {}
  for id, counted in pairs(json.object(seen.scenes)) do
    local ended = 0
    for _, count in pairs(json.object(counted.losses)) do ended = ended + count end
    scenes[id] = {
      met = numbers.ratio(counted.runs, seen.runs), visits = counted.visits,
      hp = numbers.ratio(counted.hp_lost - counted.hp_gained, counted.visits),
      turns = numbers.ratio(counted.turns, counted.visits), ended = ended, losses = counted.losses,
    }
  end
  return scenes
end

---In some games it never moves, and its tables would say nothing.
---@param world table of a report, with its review
---@return boolean
function review.changes_hp(world)
  local changes = next(world.damage) ~= nil
  for _, hp in ipairs(world.hp_by_turn) do changes = changes or hp ~= world.hp_by_turn[1] end
  for _, scene in pairs(world.scenes or {}) do changes = changes or scene.hp ~= 0 end
  return changes
end

---Gives a world of a report what follows from its `review`, if it has one.
---@param options tyche.StudyOptions
---@param world table
function review.describe(options, world)
  local seen = world.review
  if not seen then return end
  world.hp_by_turn, world.damage = {}, json.object {}
  for turn, reached in ipairs(seen.turns) do world.hp_by_turn[turn] = numbers.ratio(reached.hp, reached.runs) end
  world.damage.other = seen.other_damage > 0 and numbers.ratio(seen.other_damage, seen.runs) or nil
  for id, counted in pairs(json.object(seen.templates)) do
    local uses = world.cards[id] or world.hazards[id]
    if counted.damage > 0 then world.damage[id] = numbers.ratio(counted.damage, seen.runs) end
    if uses and counted.held > 0 then uses.rate = math.min(1.0, numbers.ratio(counted.used, counted.held)) end
  end
  world.rewards, world.scenes, world.choices =
    rewards.describe(options, world), seen.scenes and scenes_of(seen), seen.choices
  table.sort(seen.choices or {}, function(a, b) return name_of(a) < name_of(b) end)
  for _, choice in ipairs(seen.choices or {}) do choice.rate = numbers.ratio(choice.chosen, choice.offered) end
end

return review
