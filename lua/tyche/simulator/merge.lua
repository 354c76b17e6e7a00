-- Joining shards. Their files are input like any other, so nothing in them is believed unchecked.

local axes = require "tyche.simulator.axes"
local changes = require "tyche.save.changes"
local first_failure = require "tyche.simulator.first_failure"
local json = require "tyche.json"
local message = require "tyche.message"
local numbers = require "tyche.simulator.numbers"
local plans = require "tyche.simulator.plan"
local shape = require "tyche.shape"
local shards = require "tyche.simulator.shards"
local sorted_keys = require "tyche.sorted_keys"
local wrong_encoding = require "tyche.wrong_encoding"

local merge = {}

local MAX_BYTES, MISSING_NAMED = 64 << 20, 10
-- What an earlier release worked out by rules of its own.
local VERDICTS = { flags = true, troubles = true, reached = true }
local ids, digest = shape.list(shape.id), shape.string("^%x+$", "a digest")

---A win rate, or the mean of what is measured.
---@type tyche.Shape
local level = shape.constant {
  add = math.min,
  read = function(value, path)
    if math.type(value) and math.abs(value) <= numbers.LARGEST then return value + 0.0 end
    error(path:sub(2) .. " must be a number", 0)
  end,
}

local HEADER = shape.record {
  study = shape.one_of { "sim", "balance", "sweep", "tune" },
  options = shape.record {
    policy = shape.text, budget = shape.optional(shape.count), runs = shape.integer(1, 1 << 32), seed = shape.seed,
    worlds = ids, unlocks = ids, cards = ids, copies = shape.optional(shape.integer(1, 1024)),
    heroes = shape.optional(shape.map(ids)), measure = shape.optional(shape.id),
    lessons = shape.optional(shape.integer(1, 1024)),
    rung = shape.optional(shape.count), compare = shape.optional(ids), arguments = shape.list(shape.text),
    pairs = shape.optional(shape.one_of { true }), settings = shape.optional(shape.map(shape.setting)),
    against = shape.optional(shape.record { path = shape.text, mod = shape.id, digest = digest }),
    axes = shape.optional(axes.shape), target = shape.optional(level), tolerance = shape.optional(level),
    expect = shape.optional(shape.list(level)), fail_on = shape.optional(shape.list(shape.text)),
    mods = shape.list(shape.record { id = shape.id, version = shape.optional(shape.text) }),
  },
  failure = first_failure.shape,
  shard = shape.record {
    format = shape.count, index = shape.integer(1, shards.MOST), count = shape.integer(1, shards.MOST),
    tyche = shape.text, policy = shape.optional(digest),
    mods = shape.list(shape.record {
      id = shape.id, version = shape.optional(shape.text), digest = digest, scripts = shape.optional(digest),
      source = shape.optional(digest), settings = shape.optional(shape.map(shape.setting)),
    }),
  },
}

---@class tyche.ShardFile
---@field name string
---@field failure? tyche.FailedRun
---@field study string
---@field options tyche.StudyOptions
---@field shard table
---@field counts table

---@param format string
---@param ... any
local function refuse(format, ...)
  error(format:format(...), 0)
end

---The path of the first thing in `expected` that `found` does not have too.
---@param expected any
---@param found any
---@param path string
---@param is_old boolean whether `found` is of an earlier format, and so has fewer fields
---@return string?
local function first_difference(expected, found, path, is_old)
  if type(expected) ~= "table" or type(found) ~= "table" then return expected ~= found and path or nil end
  if #expected ~= #found then return path end
  for _, key in ipairs(sorted_keys(expected)) do
    local step = math.type(key) and ("[%d]"):format(key) or path == "" and key or "." .. key
    local excused = is_old and (found[key] == nil or VERDICTS[key])
    local difference = not excused and first_difference(expected[key], found[key], path .. step, is_old)
    if difference then return difference end
  end
end

---@param source string
---@return table
local function read_shard(source)
  local complaint = wrong_encoding(source)
  if complaint then refuse("it %s", complaint) end
  local report, reason = json.decode((source:gsub("^\u{FEFF}", "")))
  if reason then refuse("it is not JSON: %s", reason) end
  if type(report) ~= "table" or type(report.shard) ~= "table" then
    refuse("it is not a shard; make one with --shard I/N")
  end
  local is_old = report.shard.format == 1 or report.shard.format == 2
  if not is_old and report.shard.format ~= shards.FORMAT then
    refuse("its format is not one that this version of Tyche knows")
  end
  if report.interrupted then refuse("it was interrupted; run that shard again") end
  local file = HEADER.read(report, "")
  if file.shard.index > file.shard.count then refuse("shard.index is above shard.count") end
  if #file.options.worlds == 0 then refuse("options.worlds is empty") end
  if file.options.expect and #file.options.expect ~= 2 then refuse("options.expect must hold two rates") end
  local study = require("tyche.simulator." .. file.study) --[[@as tyche.Study]]
  if #plans.baselines(file.options) > #file.options.worlds and not study.plays_all_heroes then
    refuse("options.heroes has more than one hero for a world")
  end
  file.counts = study.shape.read(report, "")
  local fault = study.fault(file.options, file.counts, select(2, shards.range(file.options.runs, file.shard)))
  if fault then refuse("%s", fault) end
  local difference = first_difference(study.report(file.options, file.counts), report, "", is_old)
  if difference then refuse("%s does not follow from its counts; run that shard again", difference) end
  return file
end

---@param name string for errors
---@param source string
---@return tyche.ShardFile
function merge.parse(name, source)
  local sound, file = pcall(read_shard, source)
  if not sound then refuse("%s: %s", name, file) end
  file.name = name
  return file
end

---@param path string
---@return tyche.ShardFile
function merge.read(path)
  local file <close>, reason = io.open(path, "rb")
  if not file then refuse("cannot read %s", reason) end
  local source, failure = assert(file):read(MAX_BYTES + 1)
  if failure then refuse("cannot read %s: %s", path, failure) end
  if source and #source > MAX_BYTES then refuse("%s: a shard is at most %d MiB", path, MAX_BYTES >> 20) end
  return merge.parse(path, source or "")
end

---Paths may differ between machines, so the mods and a policy file are compared by their digests.
---@param file tyche.ShardFile
---@return table<string, any>
local function terms_of(file)
  local options, subjects = file.options, require("tyche.simulator." .. file.study).subjects
  local sources = {}
  for _, mod in ipairs(file.shard.mods) do sources[#sources + 1] = mod.source and mod.id end
  return {
    ["mods whose borrowed files count"] = sources[1] and table.concat(sources, ", ") or "none",
    ["versions of Tyche"] = file.shard.tyche, ["numbers of shards"] = file.shard.count,
    ["--policy"] = file.shard.policy and "a file with digest " .. file.shard.policy or options.policy,
    ["--budget"] = options.budget or 0, ["--runs"] = options.runs, ["--seed"] = options.seed,
    ["--rung"] = options.rung or 0, ["--hero"] = options.heroes or {}, ["--lessons"] = options.lessons or 1,
    ["--measure"] = options.measure or "wins",
    ["--world"] = options.worlds, ["--unlock"] = options.unlocks, ["--card"] = options.cards,
    ["--copies"] = options.copies or 0, ["--compare"] = options.compare or {}, ["--pairs"] = options.pairs or false,
    ["--against"] = options.against and "a version with digest " .. options.against.digest or "none",
    ["settings to vary"] = options.axes or {}, ["--target"] = options.target or 0,
    ["--tolerance"] = options.tolerance or 0, ["--expect"] = options.expect or {},
    ["--fail-on"] = options.fail_on or {}, ["formats"] = file.shard.format,
    subjects = subjects and subjects(file.counts) or {},
  }
end

---@param first tyche.ShardFile
---@param file tyche.ShardFile
local function check_alike(first, file)
  local differences = changes.mods(first.shard.mods, file.shard.mods)
  if #differences > 0 then
    refuse("%s and %s played different content: %s", first.name, file.name, message.join(differences, "; "))
  end
  if first.study ~= file.study then
    refuse("%s and %s were made with different commands: %s and %s", first.name, file.name, first.study, file.study)
  end
  local ours, theirs = terms_of(first), terms_of(file)
  for _, term in ipairs(sorted_keys(ours)) do
    local a, b = json.encode(ours[term]), json.encode(theirs[term])
    if a ~= b then refuse("%s and %s were made with different %s: %s and %s", first.name, file.name, term, a, b) end
  end
end

---@param names table<integer, string> by index
---@param count integer
local function check_complete(names, count)
  local missing = {}
  for index = 1, count do missing[#missing + 1] = not names[index] and ("%d/%d"):format(index, count) or nil end
  if #missing == 0 then return end
  local more = #missing > MISSING_NAMED and (" and %d more"):format(#missing - MISSING_NAMED) or ""
  refuse("%s missing: %s%s", #missing == 1 and "a shard is" or "shards are",
    table.concat(missing, ", ", 1, math.min(#missing, MISSING_NAMED)), more)
end

---@param sources any[]
---@param read fun(source: any): tyche.ShardFile
---@return table report the same as without shards
function merge.join(sources, read)
  local first = read(sources[1])
  local study = require("tyche.simulator." .. first.study) --[[@as tyche.Study]]
  local names, options = { [first.shard.index] = first.name }, first.options
  for position = 2, #sources do
    local file = read(sources[position])
    local index = file.shard.index
    check_alike(first, file)
    if names[index] then
      refuse("shard %d/%d is repeated: %s and %s", index, file.shard.count, names[index], file.name)
    end
    first.failure = first_failure.of(first.failure, file.failure)
    first.counts = study.shape.add(first.counts, file.counts)
    -- The first shard's paths are the ones reported, whatever the order of the files.
    names[index], options = file.name, index == 1 and file.options or options
  end
  check_complete(names, first.shard.count)
  local report = study.report(options, first.counts)
  report.failure = first.failure
  return report
end

return merge
