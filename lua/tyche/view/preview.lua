-- What an action would do: in sentences, and as marks for the things on the table.

local Cast = require "tyche.view.cast"
local defeats_last_foe = require "tyche.view.last_foe"
local message = require "tyche.message"
local narration = require "tyche.view.narration"
local refusals = require "tyche.view.refusals"

local say, say_in = message.say, message.say_in

local FATES = {
  hazard_cleared = say_in("fate", "Cleared"), hazard_discarded = say_in("fate", "Discarded"),
  hazard_repelled = say_in("fate", "Repelled"), card_destroyed = say_in("fate", "Destroyed"),
  card_frozen = message.term "frozen", card_thawed = say_in("fate", "Thawed"),
  card_transformed = say_in("fate", "Transformed"),
}
local DEFEATED = say_in("fate", "Defeated")

---@param list table[]
---@param id integer|string
---@return table
local function entry_for(list, id)
  for _, entry in ipairs(list) do
    if entry.id == id then return entry end
  end
  list[#list + 1] = { id = id }
  return list[#list]
end

---@param preview tyche.view.Preview
---@param cast tyche.Cast
---@param event table
local function add_mark(preview, cast, event)
  local card = event.from or event.card
  if event.type == "resource_changed" then
    local change = entry_for(preview.changes, event.resource)
    change.delta, change.value = (change.delta or 0) + event.delta, event.value
  elseif card and (event.type == "progress_dealt" or event.type == "hazard_healed") then
    local mark = entry_for(preview.marks, card)
    mark.hp = cast:hp(event)
    mark.progress = not mark.hp and event.total or nil
  elseif card and FATES[event.type] then
    local mark = entry_for(preview.marks, card)
    mark.cleared = event.type == "hazard_cleared" or nil
    mark.fate = mark.cleared and cast:kind(event) == "foe" and DEFEATED or FATES[event.type]
  end
end

---@param run tyche.Run
---@param action tyche.Action
---@param seen? table the run's view, if that is at hand
---@return tyche.view.Preview
return function(run, action, seen)
  local events, reason, outcome, failure = run:preview(action)
  if not events then
    local why = refusals.of_step(run, action, reason --[[@as string]], outcome, failure)
    return { lines = { why }, marks = {}, changes = {} }
  end
  seen = seen or run:view()
  local lines, cast = narration.lines(run.game, events, seen), Cast.new(run.game, events, seen, seen)
  local preview = { lines = lines, marks = {}, changes = {} }
  for _, event in ipairs(events) do
    if event.type == "turn_started" or event.type == "scene_ended" then break end
    add_mark(preview, cast, event)
  end
  if defeats_last_foe(seen, events) then
    lines[#lines + 1] = say "No [foe] would be left."
  elseif events.asks then
    lines[#lines + 1] = say "You would have a choice to make."
  end
  lines[#lines + 1] = events.uncertain and say "What you cannot see may change this." or nil
  lines[1] = lines[1] or say "Nothing else would happen."
  return preview
end
