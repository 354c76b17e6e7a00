-- `--expect` and `--fail-on`: what a report must show for its command to succeed.

local numbers = require "tyche.simulator.numbers"

local gates = {}

---Something that a report says, for a gate to look at.
---@class tyche.Observation
---@field subject? string
---@field win_rate? number
---@field flags? string[]
---@field unmet? string why the command fails, whatever the gates

---@param word string
---@return number[]? range
---@return string? reason
local function convert_range(word)
  local low, high = word:match("^(.-)%.%.(.*)$")
  local from = low and (low == "" and 0.0 or numbers.parse_percent(low))
  local to = high and (high == "" and 1.0 or numbers.parse_percent(high))
  if from and to and from <= to and word ~= ".." and not word:find("%.%.%.") then return { from, to } end
  return nil, ("--expect takes LOW..HIGH, two win rates from 0 to 100 as in 50..60, not '%s'"):format(word)
end

---@param parser table
function gates.configure(parser)
  parser:option("--expect", "Exit with 1 unless each world's win rate is within these percentages.")
    :argname("LOW..HIGH"):convert(convert_range)
  parser:option("--fail-on", "Exit with 1 if anything has this flag, such as fails or stalls. May be repeated.")
    :argname("FLAG"):count("*")
end

---Puts the gates that were asked for into the options. A flag that the study cannot raise is a wrong call, since that
---gate could never close.
---@param options tyche.StudyOptions
---@param flags string[] those that the study can raise
---@param args { expect: number[]?, fail_on: string[] }
---@param parser table
function gates.read(options, flags, args, parser)
  options.expect = args.expect or options.expect
  if not args.fail_on[1] then return end
  local known, wanted, names = {}, {}, {}
  for index, flag in ipairs(flags) do known[flag], names[index] = true, flag:gsub(" ", "-") end
  for word in (table.concat(args.fail_on, ",") .. ","):gmatch("%s*(.-)%s*,") do
    local flag = word:lower():gsub("[-_]", " ")
    if not (known[flag] or flag == "any") then
      parser:error(("--fail-on here takes %s or any, not '%s'"):format(table.concat(names, ", "), word))
    end
    wanted[flag] = true
  end
  options.fail_on = {}
  for _, flag in ipairs(flags) do
    if wanted[flag] or wanted.any then table.insert(options.fail_on, flag) end
  end
end

---@param options tyche.StudyOptions
---@param findings tyche.Observation[]
---@return string[] sentences one for each reason to fail
function gates.unmet(options, findings)
  local range, barred, unmet = options.expect or { 0, 1 }, {}, {}
  for _, flag in ipairs(options.fail_on or {}) do barred[flag] = true end
  for _, finding in ipairs(findings) do
    local rate = finding.win_rate
    unmet[#unmet + 1] = finding.unmet
    if rate and (rate < range[1] or rate > range[2]) then
      table.insert(unmet, ("%s is won in %g%% of runs, and %g%% to %g%% was expected")
        :format(finding.subject, math.floor(rate * 1e4 + 0.5) / 100, 100 * range[1], 100 * range[2]))
    end
    for _, flag in ipairs(finding.flags or {}) do
      if barred[flag] then table.insert(unmet, ('%s has the flag "%s"'):format(finding.subject, flag)) end
    end
  end
  return unmet
end

return gates
