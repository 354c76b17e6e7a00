-- Times how soon each runaway is stopped, while loading and in an action: tyche run tests/bench/runaways.lua

local runaways = dofile "tests/support/runaways.lua"
local tyche = require "tyche"

local scratch = os.tmpname()
local options = { scratch .. ".lua", base = false }

local function write_mod(source)
  local file <close> = assert(io.open(options[1], "w"))
  assert(file:write(source))
end

--- The processor time that a call takes to fail, and whether it was the clock that stopped it.
local function time_failure(action, ...)
  collectgarbage()
  local start = os.clock()
  local result, reason = action(...)
  assert(not result, "it was not stopped")
  local message = type(reason) == "table" and reason[1].message or reason
  return os.clock() - start, message:find("unusually slow") and "clock" or ""
end

local loads, actions = {}, {}
print(("%-34s %13s %13s"):format("seconds", "loading", "an action"))
for index, case in ipairs(runaways) do
  local definition = ("%s local function runaway() %s end "):format(case.setup or "", case[2])
  write_mod(definition .. "runaway()")
  local loading, loading_cause = time_failure(tyche.try_load, options)
  write_mod(definition .. "tyche.card { id = 'c', effect = runaway }")
  local run = tyche.load(options):scenario { hand = { "c" } }
  local playing, playing_cause = time_failure(run.play, run, "c")
  print(("%-34s %7.2f %-5s %7.3f %-5s"):format(case[1], loading, loading_cause, playing, playing_cause))
  loads[index], actions[index] = loading, playing
end
table.sort(loads)
table.sort(actions)
for _, row in ipairs { { "median", (#loads + 1) // 2 }, { "worst", #loads } } do
  print(("%-34s %7.2f %13.3f"):format(row[1], loads[row[2]], actions[row[2]]))
end
os.remove(options[1])
os.remove(scratch)
