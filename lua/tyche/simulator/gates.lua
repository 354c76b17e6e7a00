-- `--expect` and `--fail-on`: what a report must show for its command to succeed.

local numbers = require "tyche.simulator.numbers"
local scale = require "tyche.simulator.scale"

local gates = {}

---Something that a report says, for a gate to look at.
---@class tyche.Observation
---@field subject? string
---@field level? number the win rate, or the mean of what is measured
---@field flags? string[]
---@field unmet? string why the command fails, whatever the gates

---@param options tyche.StudyOptions
---@param word string
---@param parser table
---@return number[] range
local function read_range(options, word, parser)
  local low, high = word:match("^(.-)%.%.(.*)$")
  local lowest, highest = options.measure and -numbers.LARGEST or 0.0, options.measure and numbers.LARGEST or 1.0
  local from = low and (low == "" and numbers.rounded(lowest) or scale.parse(options, low))
  local to = high and (high == "" and numbers.rounded(highest) or scale.parse(options, high))
  if not (from and to and from <= to and word ~= ".." and not word:find("%.%.%.")) then
    parser:error(("--expect takes LOW..HIGH, two %s as in 50..60, not '%s'")
      :format(options.measure and "numbers" or "win rates from 0 to 100", word))
  end
  return { from, to }
end

---@param parser table
function gates.configure(parser)
  parser:option("--expect", "Exit with 1 unless each world's win rate in percent, or --measure, is within this range.")
    :argname("LOW..HIGH")
  parser:option("--fail-on", "Exit with 1 if anything has this flag, such as fails or stalls. May be repeated.")
    :argname("FLAG"):count("*")
end

---Puts the gates that were asked for into the options. A flag that the study cannot raise is a wrong call, since that
---gate could never close.
---@param options tyche.StudyOptions
---@param flags string[] those that the study can raise
---@param args { expect: string?, fail_on: string[] }
---@param parser table
function gates.read(options, flags, args, parser)
  options.expect = args.expect and read_range(options, args.expect, parser) or options.expect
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
---@param subject string
---@param level number
---@param range number[] the least and the most that was expected
---@return string sentence
local function out_of_range(options, subject, level, range)
  if not options.measure then
    return ("%s is won in %g%% of runs, and %g%% to %g%% was expected")
      :format(subject, math.floor(level * 1e4 + 0.5) / 100, 100 * range[1], 100 * range[2])
  end
  local measured, is_low = scale.of(options), level < range[1]
  return ("%s has a %s of %s, and at %s %g was expected")
    :format(subject, measured.name, measured.write(level), is_low and "least" or "most", range[is_low and 1 or 2])
end

---@param options tyche.StudyOptions
---@param findings tyche.Observation[]
---@return string[] sentences one for each reason to fail
function gates.unmet(options, findings)
  -- A run that fails is never to be passed over.
  local range, barred, unmet = options.expect, { fails = true }, {}
  for _, flag in ipairs(options.fail_on or {}) do barred[flag] = true end
  for _, finding in ipairs(findings) do
    local rate = finding.level
    unmet[#unmet + 1] = finding.unmet
    if rate and range and (rate < range[1] or rate > range[2]) then
      table.insert(unmet, out_of_range(options, finding.subject, rate, range))
    end
    for _, flag in ipairs(finding.flags or {}) do
      if barred[flag] then table.insert(unmet, ('%s has the flag "%s"'):format(finding.subject, flag)) end
    end
  end
  return unmet
end

return gates
