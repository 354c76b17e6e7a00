-- Shard files. Damaged ones are refused with a reason, or merge into a report that can be shown in every form.

local command = require "tests.support.command"
local damage = require "tests.fuzz.damage"
local gates = require "tyche.simulator.gates"
local html = require "tyche.simulator.html"
local json = require "tyche.json"
local merge = require "tyche.simulator.merge"
local new_choices = require "tests.fuzz.choices"
local plain = require "tyche.simulator.plain"
local publish = require "tyche.simulator.publish"

local KILN, LAIR = "tests/fixtures/pinned/kiln.lua", "tests/fixtures/lair.lua"
local STUDIES = { sim = true, balance = true, sweep = true, tune = true }

local function shards_of(study, mod, count, ...)
  local texts = {}
  for index = 1, count do
    local result = command.tyche { study, "--no-base", "--mod", mod, "--policy", "random",
      "--runs", 12, "--shard", index .. "/" .. count, ... }
    assert(result.status == 0, result.stderr)
    texts[index] = result.stdout
  end
  return texts
end

local sets = {}
for count = 1, 2 do
  table.insert(sets, shards_of("sim", KILN, count))
  table.insert(sets, shards_of("balance", KILN, count, "--compare", "luck"))
end
table.insert(sets, shards_of("balance", LAIR, 2, "--compare", "cards", "--pairs", "--expect", "10..20"))
table.insert(sets, shards_of("balance", LAIR, 1, "--against", LAIR, "--fail-on", "any"))
table.insert(sets, shards_of("sweep", LAIR, 2, "boss=8..10", "bite"))
table.insert(sets, shards_of("tune", LAIR, 1, "boss=8,9", "--target", 50))

-- Works the totals out again from the damaged counts, which lets them through to the deeper checks.
local function make_consistent(report)
  local study = require("tyche.simulator." .. report.study)
  for key, value in pairs(study.report(report.options, study.shape.read(report, ""))) do report[key] = value end
end

local function damaged(text, choices)
  if choices:one_in(5) then return damage.text(text, choices) end
  local report = damage.tree(json.decode(text), choices)
  if STUDIES[report.study] and choices:one_in(2) then pcall(make_consistent, report) end
  return json.encode(report)
end

return function(bytes)
  local choices = new_choices(bytes)
  local texts = { table.unpack(choices:of(sets)) }
  local index = choices:number(#texts)
  texts[index] = damaged(texts[index], choices)
  local merged, report = pcall(merge.join, texts, function(text) return merge.parse("shard.json", text) end)
  if not merged then return assert(not report:find "%.lua:%d+:", report) end
  assert(json.decode(json.encode(report)))
  report.unmet = gates.unmet(report.options, require("tyche.simulator." .. report.study).findings(report))
  local document = publish.document(report)
  assert(not plain(document):find "\27", "a report holds a control code")
  html(document)
end
