-- A run as text, and back. A save holds both the steps taken and the position that they led to: the steps so that
-- it can be verified and undone, the position so that it still opens once the rules have changed.

local digest = require "tyche.save.digest"
local follow_renames = require "tyche.save.renames"
local format = require "tyche.save.format"
local json = require "tyche.json"
local misuse = require "tyche.host.misuse"
local needs = require "tyche.save.needs"
local restore = require "tyche.save.restore"

local save = {}

local STEPS_LOST = "the run's steps no longer lead to where it was saved, so it goes on from there, "
  .. "and cannot be undone or replayed past that point"
local REWOUND = "the run was saved at a question that is no longer asked, so it goes on from before that move"

---@param position table
---@return table position
local function with_objects_marked(position)
  json.object(position.template_plays)
  for _, held in ipairs(position.hand) do json.object(held.applied) end
  return position
end

---@param run tyche.Run
---@param steps tyche.Step[]
---@param failed_step? table
---@return string
local function encode(run, steps, failed_step)
  local options = run.options
  local contents = {
    mods = digest.mods(run.game),
    world = options.world, seed = options.seed, unlocks = options.unlocks, extra_cards = options.extra_cards,
    ladder = options.ladder, rung = options.rung,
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
  local warnings = needs.changed(game, contents)
  local run, fault, rewound = restore.resume(game, contents)
  if run then
    warnings[#warnings + 1] = rewound and REWOUND or nil
    return { contents = contents, run = run, warnings = warnings, rewound = rewound }
  end
  if #warnings == 0 then return nil, format.damaged(fault --[[@as string]]) end
  return nil, ("the save does not fit the mods as they are now (%s); go back to them as they were:\n%s"):format(
    fault, table.concat(warnings, "\n"))
end

---@param game tyche.Game
---@param text string
---@return tyche.Run? run
---@return string[]|string warnings_or_reason
function save.restore(game, text)
  local opened, reason = save.open(game, misuse.typed("game:restore", "the text of a save", text, "string"))
  if not opened then return nil, reason --[[@as string]] end
  local run, _, correction = restore.verify(opened)
  if not run then
    run = opened.run
    opened.warnings[#opened.warnings + 1] = correction
    table.insert(opened.warnings, STEPS_LOST)
  end
  run.assisted = opened.contents.assisted
  return run, opened.warnings
end

return save
