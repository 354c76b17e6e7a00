-- Whether the intervals and flags of `tyche balance` are honest, over changes whose true effect is known.
-- usage: make calibration [BALANCE_OPTIONS=...]
-- The aim: about 95% of the intervals hold the truth or come within 2 points of it, and no flag is false.

local cases = require "tests.bench.known_changes"
local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

local SLACK = 0.02

---Each gives whether the flag is true of a change, by its definition in docs/simulation.md.
local TRUE_FLAGS = {
  hurts = function(truth) return truth.change < 0 end,
  ["does nothing"] = function(truth) return math.abs(truth.change) <= SLACK end,
  dominates = function(truth) return truth.change >= math.min(0.25, math.max(0.05, (1 - (truth.without or 0)) / 2)) end,
  ["never played"] = function(truth) return truth.change == 0 end,
}

local home, totals = files.folder(), { changes = 0, held = 0, near = 0, false_flags = 0, unplayed = 0, width = 0 }

local function judge(name, change, truth)
  local miss = math.max(0, change.interval[1] - truth.change - 1e-6, truth.change - change.interval[2] - 1e-6)
  local notes = { miss > SLACK and "MISSED" or miss > 0 and "near" or nil }
  for _, flag in ipairs(change.flags) do
    local is_true = TRUE_FLAGS[flag] and TRUE_FLAGS[flag](truth)
    notes[#notes + 1], totals.false_flags =
      is_true and flag or "FALSE: " .. flag, totals.false_flags + (is_true and 0 or 1)
  end
  for field, counts in pairs { changes = true, held = miss == 0, near = miss <= SLACK,
    unplayed = change.same or false } do
    totals[field] = totals[field] + (counts and 1 or 0)
  end
  totals.width = totals.width + change.interval[2] - change.interval[1]
  print(("%-30s %+6.1f %+6.1f  %+6.1f to %+6.1f  %s"):format(name, 100 * truth.change, 100 * change.change,
    100 * change.interval[1], 100 * change.interval[2], table.concat(notes, ", ")))
  io.stdout:flush()
end

print(("%-30s %6s %6s  %16s"):format("change", "truth", "found", "95% interval"))
for _, case in ipairs(cases) do
  local words = { "balance", "--json", "--no-base", "--mod", files.mod(case.source, "m"), table.unpack(arg) }
  if case.old then table.move({ "--against", files.mod(case.old, "m") }, 1, 2, #words + 1, words) end
  for id in pairs(case.truths) do table.move({ "--compare", id }, 1, 2, #words + 1, words) end
  local result = command.tyche(words, { home = home })
  for _, change in ipairs(assert(json.decode(result.stdout), result.stderr).changes) do
    local id = change.id:match("[^:]*$")
    judge(case.name .. (case.old and "" or " +" .. id), change, case.truths[id])
  end
end
print(("\n%d changes: %d intervals hold the truth, and %d come within 2 points. %d flags are false.")
  :format(totals.changes, totals.held, totals.near, totals.false_flags))
print(("%d were shown to be renames without playing. The others' intervals are %.1f points wide on average.")
  :format(totals.unplayed, 100 * totals.width / (totals.changes - totals.unplayed)))
