-- Exercises each card, hazard, power, unlock and world of some mods in random games, and collects what goes wrong.

local Stage = require "tyche.authoring.check.stage"
local diagnostic = require "tyche.diagnostic"
local goals_of = require "tyche.authoring.check.goals"
local idle_effects = require "tyche.authoring.check.idle"
local play_trial = require "tyche.authoring.check.trial"
local warning_at = require "tyche.authoring.warning"

-- Games for each subject: fewer in a large mod, and more for one that has yet to reach a goal.
local USUAL_GAMES, USUAL_TOTAL, MOST_GAMES = 24, 4000, 300

-- A runaway script takes its whole budget each time, so a subject is given up after this many failures.
local MOST_FAILURES = 3

-- An audit looks at all that scripts can reach, so in a large mod several games share one.
local SUBJECTS_PER_AUDIT = 300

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
---@param failure string
---@param subject tyche.Subject
---@return tyche.Diagnostic
function Check:locate(failure, subject)
  local file, line, message = failure:match("^(.-%.lua):(%d+): (.*)$")
  if file then return diagnostic.error(file, math.tointeger(line), message) end
  local origin = self.game:origin(subject.kind, subject.id)
  for kind, id in failure:gmatch('(%l+) "([%w_-]+:[%w_-]+)"') do
    if self.stage.under_test[kind .. " " .. id] then
      origin = self.game:origin(kind, id)
      break
    end
  end
  return diagnostic.error(origin.file, origin.line, failure)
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
  local actions, failure = play_trial { stage = self.stage, subject = subject, seed = seed, goals = goals, tell = tell }
  self.games, self.actions = self.games + 1, self.actions + actions
  if failure then
    local finding = self:locate(failure, subject)
    local culprit = failure:match("%(in a script of .*$") or ""
    self:add(finding, self.options.command(subject.id, seed), ("%s:%s%s"):format(finding.file, finding.line, culprit))
  end
  if self.audit_every == 1 then
    self:audit(self.options.command(subject.id, seed))
  elseif self.games % self.audit_every == 0 then
    self:audit(self.options.command())
  end
  return failure ~= nil
end

---@param subject tyche.Subject
function Check:exercise(subject)
  local goals, failures, runs = goals_of(self.game, subject), 0, self.options.runs
  for game = 1, runs or MOST_GAMES do
    if failures == MOST_FAILURES or not runs and game > self.usual_games and not goals[1] then break end
    if self:play(subject, (self.options.seed + game - 1) & 0xffffffff, goals) then failures = failures + 1 end
  end
  if not goals[1] then self.exercised[subject.kind] = (self.exercised[subject.kind] or 0) + 1 end
  for _, goal in ipairs(not runs and failures == 0 and goals or {}) do
    self:add(warning_at(self.game, subject.kind, subject.id, ("in %d games, %s"):format(MOST_GAMES, goal.missed)))
  end
  for _, message in ipairs(idle_effects(self.game, subject)) do
    self:add(warning_at(self.game, subject.kind, subject.id, message))
  end
end

---@param game tyche.Game with the practice mod loaded
---@param subjects tyche.Subject[]
---@param options tyche.CheckOptions
---@return tyche.Check
return function(game, subjects, options)
  local check = setmetatable({
    game = game, options = options, findings = {}, exercised = {}, games = 0, actions = 0, seen = {},
    stage = Stage.new(game, subjects), changes = game:watch_scripts(),
    audit_every = options.only and 1 or (1 + #subjects // SUBJECTS_PER_AUDIT) ^ 2 // 1,
    usual_games = math.max(1, math.min(USUAL_GAMES, USUAL_TOTAL // math.max(1, #subjects))),
  }, Check)
  for _, subject in ipairs(subjects) do
    if not options.only or options.only == subject.id or options.only == subject.id:match("[^:]*$") then
      check:exercise(subject)
    end
  end
  check:audit(options.command())
  return check
end
