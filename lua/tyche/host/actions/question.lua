-- The question that a run has stopped at, with all that an interface needs to put it.

local Sight = require "tyche.host.secrets.sight"
local message = require "tyche.message"
local names = require "tyche.text.names"
local rules = require "tyche.text.rules"
local trees = require "tyche.text.trees"
local zones = require "tyche.host.position.zones"

local question = {}

---@class tyche.Face
---@field id integer
---@field zone string
---@field template? string unless it is concealed
---@field name? string
---@field applied? table<string, integer>
---@field concealed? true

---@class tyche.Question
---@field kind "cards"|"choose"
---@field text string
---@field min? integer
---@field max? integer
---@field candidates? integer[]
---@field cards? tyche.Face[] one for each candidate
---@field ordered? true they are the top of a pile, in its order
---@field branches? integer[] the numbers that may be given; 0 declines an offer
---@field labels? table<integer, string> by number
---@field offered? string[] templates, by number
---@field prices? integer[] by number, if there is a currency
---@field currency? string
---@field target_for? integer the card that an effect is playing, if this asks for its target
---@field source? integer
---@field source_template? string
---@field source_concealed? true
---@field source_scene? string
---@field source_command? string
---@field owner_kind? string
---@field owner_id? string
---@field effect string the kind of effect that asks

---@param whole table the state
---@param candidates integer[]
---@return tyche.Face[]
local function faces_of(whole, candidates)
  local index_of, faces = {}, {}
  for index, id in ipairs(candidates) do index_of[id] = index end
  for zone, cards in zones.each(whole) do
    for _, card in ipairs(cards) do
      local index = index_of[card.id]
      if index then
        faces[index] = { id = card.id, template = card.template, name = card.name, applied = card.applied, zone = zone }
      end
    end
  end
  return faces
end

---@param game tyche.Game
---@param asked tyche.native.Question
---@param put tyche.Question
local function label_offer(game, asked, put)
  put.offered, put.currency, put.prices = asked.offered, asked.currency, asked.prices
  for number, template in ipairs(asked.offered) do
    trees.put(game, put.labels, number, names.of(game, "template", template))
  end
end

---@param game tyche.Game
---@param asked tyche.native.Question
---@param put tyche.Question
local function label_branches(game, asked, put)
  local generated = rules.branches(game, asked.effect, put.source_template)
  for _, number in ipairs(asked.branches) do
    local own = asked.labels[number]
    trees.put(game, put.labels, number,
      generated[number] or own and message.authored(own) or message.say("Option {number}", { number = number }))
  end
end

---@param run tyche.Run
---@param whole table its state, but for the question
---@return tyche.Question?
function question.of(run, whole)
  local asked = run.handle:question()
  if not asked then return nil end
  local cause = asked.cause or {}
  local put = {
    kind = asked.kind, effect = asked.effect.kind, source = cause.card, source_template = cause.template,
    owner_kind = cause.power and cause.kind, owner_id = cause.power and cause.id,
    source_scene = cause.kind == "scene" and not cause.power and cause.id or nil, source_command = cause.command,
  }
  if asked.kind == "choose" then
    put.branches, put.labels = asked.branches, {}
    local label = asked.offered and label_offer or label_branches
    label(run.game, asked, put)
  else
    put.min, put.max, put.candidates, put.ordered = asked.min, asked.max, asked.candidates, asked.ordered or nil
    put.cards, put.target_for = faces_of(whole, asked.candidates), asked.aimed and asked.aimed.id
  end
  local aimed = asked.aimed and names.of(run.game, "template", asked.aimed.template)
  return trees.put(run.game, put, "text", aimed and message.say("Choose a target for {card}.", { card = aimed })
    or asked.prompt and message.authored(asked.prompt) or rules.prompt(run.game, asked.effect, put))
end

---Takes what would identify a concealed hazard out of a question.
---@param run tyche.Run
---@param put tyche.Question
function question.mask(run, put)
  local sight = Sight.of(run)
  if put.source and sight:hides(run, put.source, put.source_template) then
    put.source, put.source_concealed = sight.stand_ins[put.source], true
    put.source_template, put.owner_kind, put.owner_id = nil, nil, nil
  end
  local faces, masked = put.cards or {}, false
  for index, face in ipairs(faces) do
    local stand_in = sight.stand_ins[face.id]
    if stand_in then faces[index], masked = { id = stand_in, zone = face.zone, concealed = true }, true end
  end
  if not masked then return end
  -- Their rank among the true ids would tell of them too.
  if not put.ordered then table.sort(faces, function(a, b) return a.id < b.id end) end
  for index, face in ipairs(faces) do put.candidates[index] = face.id end
end

return question
