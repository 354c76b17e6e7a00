-- The steps of an unfinished run. They are kept apart from the rest of its save, so that a step only adds a row.

local format = require "tyche.save.format"
local json = require "tyche.json"

local step_log = {}

---@param database tyche.Database
---@param run integer
---@return integer
function step_log.count(database, run)
  return database:value("SELECT max(reached) FROM steps WHERE run = ?", run) or 0
end

---@param database tyche.Database
---@param run integer
function step_log.clear(database, run)
  database:rows("DELETE FROM steps WHERE run = ?", run)
end

---@param database tyche.Database
---@param run integer
---@param steps tyche.Step[]
function step_log.append(database, run, steps)
  if not steps[1] then return end
  database:rows("INSERT INTO steps (run, reached, steps) VALUES (?, ?, ?)",
    run, step_log.count(database, run) + #steps, json.encode(steps))
end

---The whole save of a run.
---@param database tyche.Database
---@param row tyche.RunRow
---@return string
function step_log.save_of(database, row)
  local all = {}
  for _, part in ipairs(database:rows("SELECT reached, steps FROM steps WHERE run = ? ORDER BY reached", row.id)) do
    local steps = json.decode(part.steps)
    if type(steps) ~= "table" or #all + #steps ~= part.reached then
      database:fail(("the steps of run %d of %s are damaged; restore the profile from a backup, or abandon the run")
        :format(row.id, database.path))
    end
    table.move(steps, 1, #steps, #all + 1, all)
  end
  return all[1] and format.with_steps(row.save, all) or row.save
end

return step_log
