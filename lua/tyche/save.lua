-- A run as text, and back. A save holds both the steps taken and the position that they led to: the steps so that
-- it can be verified and undone, the position so that it still opens once the rules have changed.

local digest = require "tyche.save.digest"
local follow_renames = require "tyche.save.renames"
local format = require "tyche.save.format"
local json = require "tyche.json"
local message = require "tyche.message"
local misuse = require "tyche.host.misuse"
local native = require "tyche.native"
local needs = require "tyche.save.needs"
local reasons = require "tyche.message.reasons"
local restore = require "tyche.save.restore"
local zones = require "tyche.host.position.zones"

local say = message.say

local save = {}

local STEPS_LOST = say "the [run]'s steps no longer lead to where it was saved, so it goes on from there, \z
  and cannot be undone or replayed past that point"
local REWOUND = say "the [run] was saved at a question that is no longer asked, so it goes on from before that move"
local DEALT_AGAIN = say "the [run] was saved at a question that is no longer asked, so its [scene] begins again"

---@param position table
---@return table position
local function with_objects_marked(position)
  json.object(position.template_plays)
  for _, cards in zones.each(position) do
    for _, card in ipairs(cards) do card.applied = card.applied and json.object(card.applied) end
  end
  return position
end

---@param run tyche.Run
---@param steps tyche.Step[]
---@param failed_step? table
---@return string
local function encode(run, steps, failed_step)
  local options = run.options
  local contents = {
    release = native.version, mods = digest.mods(run.game),
    world = options.world, seed = options.seed, unlocks = options.unlocks, extra_cards = options.extra_cards,
    hero = options.hero, ladder = options.ladder, rung = options.rung,
    origin = run.origin and with_objects_marked(run.origin), steps = steps, failed_step = failed_step,
    position = with_objects_marked(run:position()), question = restore.question_of(run), assisted = run.assisted,
  }
  contents.rules = needs.rules(run.game, contents)
  return format.encode(contents)
end

---@param run tyche.Run
---@param failed_step? table an action that failed in this position, for `tyche replay` to try again
---@return string
function save.write(run, failed_step)
  return encode(run, run:steps(), failed_step)
end

---A save that waits for `format.with_steps`. Its cost does not grow with the run.
---@param run tyche.Run
---@return string
function save.without_steps(run)
  return encode(run, {})
end

---@class tyche.OpenedSave
---@field contents tyche.Save
---@field run tyche.Run in the saved position, with no steps behind it
---@field warnings string[] what has changed in the mods
---@field rewound? boolean whether it stands before the action whose question it was saved at

---Reads a save, and checks that the game has all that it needs.
---@param game tyche.Game
---@param text string
---@return tyche.OpenedSave? opened
---@return string? reason
function save.open(game, text)
  local contents, reason = format.decode(text)
  if not contents then return nil, reason end
  follow_renames(game, contents)
  reason = needs.missing(game, contents)
  if reason then return nil, reason end
  local changed, warnings = needs.changed(game, contents), {}
  for index, change in ipairs(changed) do warnings[index] = reasons.of(change) end
  local run, fault, rewound = restore.resume(game, contents)
  if run then
    warnings[#warnings + 1] = rewound and reasons.of(contents.position.between_scenes and DEALT_AGAIN or REWOUND)
      or nil
    return { contents = contents, run = run, warnings = warnings, rewound = rewound }
  end
  local cause = reasons.misshapen(fault --[[@as string]])
  if #warnings == 0 then return nil, format.damaged(cause) end
  local misfit = reasons.advised(say("the save does not fit the mods as they are now ({cause})", { cause = cause }),
    say "go back to them as they were:")
  return nil, reasons.of(message.lines { reasons.text(misfit), table.unpack(changed) })
end

---@param game tyche.Game
---@param text string
---@return tyche.Run? run
---@return string[]|string warnings_or_reason
function save.restore(game, text)
  local opened, reason = save.open(game, misuse.typed("game:restore", "the text of a save", text, "string"))
  if not opened then return nil, reason --[[@as string]] end
  local run, _, explanation = restore.verify(opened)
  if not run then
    run = restore.with_steps_kept(opened)
    opened.warnings[#opened.warnings + 1] = explanation
    table.insert(opened.warnings, reasons.of(STEPS_LOST))
  end
  run.assisted = opened.contents.assisted
  return run, opened.warnings
end

return save
