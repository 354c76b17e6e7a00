-- The core says why it refuses an action. This adds the names and numbers, and gives away nothing concealed.

local Sight = require "tyche.host.secrets.sight"
local commands = require "tyche.host.actions.commands"
local misuse = require "tyche.host.misuse"
local message = require "tyche.message"
local rules = require "tyche.text.rules"
local view = require "tyche.host.secrets.view"
local zones = require "tyche.host.position.zones"

local refusal = {}

local MANY_CARDS = 10

-- These refuse any card alike.
local WAITING = { run_over = true, boon_pending = true, question_pending = true, between_scenes = true }

---@param card table an entry of the masked rows
---@return string
function refusal.label(card)
  return ("%s (#%d)"):format(card.name or "a concealed hazard", card.id)
end

---The wanted ones of some cards. Of a long list, only the first of each name.
---@param cards table[]
---@param wanted table<integer, true>
---@return string
function refusal.labels(cards, wanted)
  local labels, named = {}, {}
  for _, card in ipairs(cards) do
    if wanted[card.id] and not (named[card.name] and #cards > MANY_CARDS) then
      labels[#labels + 1], named[card.name or ""] = refusal.label(card), true
    end
  end
  return table.concat(labels, ", ")
end

---@param paths { lane: integer, name: string }[]
---@return string
function refusal.paths(paths)
  local labels = {}
  for index, path in ipairs(paths) do labels[index] = ("%d (%s)"):format(path.lane, path.name) end
  return table.concat(labels, " or ")
end

---@param run tyche.Run
---@param card table an entry of the masked rows
---@param reason string
---@param result string?
---@return string
function refusal.of_card(run, card, reason, result)
  if result == "no_energy" then
    return ("it costs %d energy, and you have %d; end the turn to gain more")
      :format(card.energy_cost, run.handle:position().resources.energy)
  elseif result == "unplayable" then
    local playable = run.game:definition("card", card.template).playable
    if playable == false then return "it can never be played" end
    -- Where its own condition holds, a card modifier has added another.
    if not playable or playable == true then return "a power forbids playing it now" end
    local own = "it can be played only if " .. message.text(rules.condition(run.game, playable, card.template))
    return run.handle:holds(playable) and own .. ", and no power forbids it" or own
  end
  return reason
end

---@param run tyche.Run
---@param step tyche.Step
---@param hand table<integer, table> by true id
---@return string?
local function target_advice(run, step, hand)
  if step.target and hand[step.target] and hand[step.target].concealed then
    return "a concealed hazard cannot be a target; gain light first"
  end
  local labels, seen = {}, {}
  for _, way in ipairs((run.handle:ways(step.card, 64))) do
    for _, id in ipairs(way.targets or {}) do
      labels[#labels + 1], seen[id] = not seen[id] and refusal.label(hand[id]) or nil, true
    end
  end
  return labels[1] and "it needs a legal target: " .. table.concat(labels, " or ")
end

---What a question takes.
---@param asked tyche.Question as the player sees it
---@return string
function refusal.of_answer(asked)
  local choices = {}
  for _, face in ipairs(asked.cards or {}) do choices[#choices + 1] = refusal.label(face) end
  for _, number in ipairs(asked.branches or {}) do
    choices[#choices + 1] = ("%d (%s)"):format(number, asked.labels[number] or "nothing")
  end
  if asked.kind == "choose" then return "answer with one number: " .. table.concat(choices, " or ") end
  local count = asked.min == asked.max and asked.min or ("%d to %d"):format(asked.min, asked.max)
  return ("answer with a list of %s of: %s"):format(count, table.concat(choices, ", "))
end

---@param run tyche.Run
---@param step tyche.Step
---@param reason string
---@param result string
---@return string
local function of_command(run, step, reason, result)
  local shown, ids = view.of(run), {}
  for index, entry in ipairs(shown.commands) do
    if entry.id == step.command then
      local legal = {}
      for _, id in ipairs(entry.targets or {}) do legal[id] = true end
      if result == "bad_target" then
        reason = entry.reason or ("it needs a legal target: " .. refusal.labels(zones.cards(shown, entry.from), legal))
      end
      local command = commands.defined(run.game, shown.scene)[index]
      return ("cannot use %s: %s"):format(entry.name, commands.explain(run, command, step.target, reason, result))
    end
    ids[index] = entry.id
  end
  if not ids[1] then return "this scene has no commands; play a card or end the turn" end
  return ('this scene has no command "%s"; %s'):format(step.command, misuse.advice(step.command, ids))
end

---@param run tyche.Run
---@param step tyche.Step
---@param reason string
---@param result string
---@return string
function refusal.of_step(run, step, reason, result)
  if result == "not_offered" then
    local offered = table.concat(run.handle:position().boons[1].offered, ", ")
    return ('"%s" is not on offer; choose one of %s'):format(step.template, offered)
  end
  local asked = step.type == "answer" and view.of(run).question
  if asked then return refusal.of_answer(asked) end
  if WAITING[result] then return reason end
  if step.type == "command" then return of_command(run, step, reason, result) end
  if result == "no_path" then
    return ("no path leads to lane %d; take %s"):format(step.lane, refusal.paths(view.paths(run)))
  end
  if not step.card then return reason end
  local hand, sight = {}, Sight.of(run)
  for _, card in ipairs(view.rows(run)) do hand[sight:real(card.id)] = card end
  local card = hand[step.card]
  if not card then
    return ("card #%d is not in %s; name one that is"):format(step.card, step.type == "reorder" and "a row" or "hand")
  end
  reason = result == "bad_target" and target_advice(run, step, hand) or refusal.of_card(run, card, reason, result)
  return ("cannot %s %s: %s"):format(step.type, refusal.label(card), reason)
end

return refusal
