-- Exercises what some mods define in random games, and collects what goes wrong.

local Stage = require "tyche.authoring.check.stage"
local diagnostic = require "tyche.diagnostic"
local full_id = require "tyche.full_id"
local goals_of = require "tyche.authoring.check.goals"
local play_trial = require "tyche.authoring.check.trial"
local text = require "tyche.ui.text"
local unused = require "tyche.authoring.check.unused"
local warning_at = require "tyche.lint.warning"

-- Each gives warnings about one subject, apart from its random games.
local INSPECTIONS = {
  (require "tyche.lint.traps"),
  (require "tyche.authoring.check.empty_pools"),
  (require "tyche.authoring.check.inert_world"),
  (require "tyche.authoring.check.lost_scenes"),
}

-- Games for each subject: fewer in a large mod, and more for one that has yet to reach a goal.
local USUAL_GAMES, USUAL_TOTAL, MOST_GAMES = 24, 2400, 400

-- These do nothing themselves, so the games of the others exercise them.
local PASSIVE = { row = true, pile = true, event = true }

local STUCK = "in a random game it left no legal action, which loses the run; give it a command that can always be "
  .. "used, or end the run on purpose with fx.defeat"

-- A runaway script takes its whole budget each time, so a subject is given up after this many failures.
local MOST_FAILURES = 3

-- An audit looks at all that scripts can reach, so in a large mod several games share one.
local AUDIT_WORK = 250000

---@class tyche.CheckOptions
---@field seed integer of each subject's first game
---@field runs? integer games for each subject; by default, as many as it takes
---@field only? string the id of the subjects to play, full or bare
---@field tell? fun(line: string) hears of each game and action
---@field command fun(id: string?, seed: integer?): string the command that plays one game again, or all

---@class tyche.Check
---@field game tyche.Game
---@field options tyche.CheckOptions
---@field findings tyche.Finding[]
---@field exercised table<string, integer> how many subjects of each kind reached all their goals
---@field games integer
---@field actions integer
---@field private stage tyche.Stage
---@field private seen table<string, boolean>
---@field private unseen table<string, true> the signs of use that matter, and that no game has shown yet
---@field private changes fun(): tyche.Diagnostic[]
---@field private audit_every integer
---@field private usual_games integer
local Check = {}
Check.__index = Check

---@param finding tyche.Finding
---@param reproduce string?
---@param key? string what makes it the same fault as another
function Check:add(finding, reproduce, key)
  key = key or diagnostic.format(finding)
  if self.seen[key] then return end
  self.seen[key], finding.reproduce = true, reproduce
  table.insert(self.findings, finding)
end

---A script's failure has a line of its own. A loop is put down to the first definition that it names.
---@param reason string
---@param failure tyche.Failure? nil if the game could not be staged
---@param subject tyche.Subject
---@return tyche.Diagnostic
function Check:locate(reason, failure, subject)
  if failure and failure.file then
    local place = ("%s:%d: "):format(failure.file, failure.line)
    if reason:sub(1, #place) == place then reason = reason:sub(#place + 1) end
    return diagnostic.error(failure.file, failure.line, reason)
  end
  local culprit = subject ---@type tyche.Subject|tyche.native.Cause
  for _, cause in ipairs(failure and failure.causes or {}) do
    if self.stage.under_test[cause.kind .. " " .. cause.id] then
      culprit = cause
      break
    end
  end
  local origin = self.game:origin(culprit.kind, culprit.id)
  return diagnostic.error(origin.file, origin.line, reason)
end

---@param reproduce string
function Check:audit(reproduce)
  for _, change in ipairs(self.changes()) do self:add(change, reproduce) end
end

---@param subject tyche.Subject
---@param seed integer
---@param goals tyche.Goal[]
---@return boolean failed
function Check:play(subject, seed, goals)
  local tell = self.options.tell
  if tell then tell(('== %s "%s", seed %d'):format(subject.kind, subject.id, seed)) end
  local result = play_trial {
    stage = self.stage, subject = subject, seed = seed, goals = goals, tell = tell, unseen = self.unseen,
    brief = self.usual_games == 1 and not self.options.runs,
  }
  local reason = result.reason
  self.games, self.actions = self.games + 1, self.actions + result.actions
  if result.stuck_in then
    self:add(warning_at(self.game, "scene", result.stuck_in, STUCK), self.options.command(subject.id, seed))
  end
  if reason then
    local finding = self:locate(reason, result.failure, subject)
    self:add(finding, self.options.command(subject.id, seed), ("%s:%s"):format(finding.file, finding.line))
  end
  if self.audit_every == 1 then
    self:audit(self.options.command(subject.id, seed))
  elseif self.games % self.audit_every == 0 then
    self:audit(self.options.command())
  end
  return reason ~= nil
end

---@param subject tyche.Subject
---@param goals tyche.Goal[]
---@param company boolean which half of its seeds to play
---@return boolean failed
function Check:exercise(subject, goals, company)
  local failures, runs = 0, self.options.runs
  for game = 1, PASSIVE[subject.kind] and 0 or runs or MOST_GAMES do
    if failures == MOST_FAILURES or not runs and game > self.usual_games and not goals[1] then break end
    local seed = (self.options.seed + game - 1) & 0xffffffff
    if Stage.has_company(seed) == company and self:play(subject, seed, goals) then failures = failures + 1 end
  end
  return failures > 0
end

---@param subject tyche.Subject
---@param goals tyche.Goal[] those that it did not reach
---@param excused boolean whether it had no fair chance to
function Check:conclude(subject, goals, excused)
  local is_unseen = self.unseen[unused.sign(subject)] or false
  local is_exercised = not goals[1] and not (PASSIVE[subject.kind] and is_unseen)
  if is_exercised then self.exercised[subject.kind] = (self.exercised[subject.kind] or 0) + 1 end
  local has_seen_all = not (self.options.runs or self.options.only)
  local messages = { unused.why(self.game, subject, is_unseen and has_seen_all) }
  for _, inspect in ipairs(INSPECTIONS) do text.append(messages, inspect(self.game, subject)) end
  for _, goal in ipairs(excused and {} or goals) do messages[#messages + 1] = "in random games, " .. goal.missed end
  for _, message in ipairs(messages) do self:add(warning_at(self.game, subject.kind, subject.id, message)) end
end

---Every subject plays alone before any plays in company, so that a fault is first met in its own games.
---@param subjects tyche.Subject[]
function Check:run(subjects)
  local goals, failed = {}, {}
  for _, subject in ipairs(subjects) do
    if PASSIVE[subject.kind] or unused.why(self.game, subject, true) then self.unseen[unused.sign(subject)] = true end
  end
  for index, subject in ipairs(subjects) do
    goals[index] = goals_of(self.game, subject)
    failed[index] = self:exercise(subject, goals[index], false)
  end
  for index, subject in ipairs(subjects) do self:exercise(subject, goals[index], true) end
  for index, subject in ipairs(subjects) do
    self:conclude(subject, goals[index], failed[index] or self.options.runs ~= nil)
  end
  self:audit(self.options.command())
end

---@param game tyche.Game with the practice mod loaded
---@param subjects tyche.Subject[]
---@param options tyche.CheckOptions
---@return tyche.Check
return function(game, subjects, options)
  local check = setmetatable({
    game = game, options = options, findings = {}, exercised = {}, games = 0, actions = 0, seen = {},
    unseen = {}, stage = Stage.new(game, subjects), changes = game:watch_scripts(),
    audit_every = options.only and 1 or 1 + #subjects * #subjects // AUDIT_WORK,
    usual_games = math.max(1, math.min(USUAL_GAMES, USUAL_TOTAL // math.max(1, #subjects))),
  }, Check)
  local chosen, only = {}, options.only
  for _, subject in ipairs(subjects) do
    chosen[#chosen + 1] = (not only or only == subject.id or only == full_id.bare(subject.id)) and subject or nil
  end
  check:run(chosen)
  return check
end
