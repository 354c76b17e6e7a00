-- The cases of allocation_test.c.

local name, with_failures = ...

package.path = "lua/?.lua"
local tyche = require "tyche"

local function load()
  return tyche.load { "tests/fixtures/tiny.lua", base = false, installed = false }
end

local function start(game)
  return (game:new_run { world = "shed", seed = 1, unlocks = { "luck" } })
end

-- Calls `try(first, last)` for each allocation in turn, until it says that there was none left to fail. Lua asks
-- twice before it gives up, so two fail together; then the same again, with memory that never comes back.
local function for_each_allocation(try)
  for _, length in ipairs { 2, 1 << 40 } do
    local first = 1
    while try(first, first + length - 1) do first = first + 1 end
    assert(first > 20, "hardly any allocation was made to fail")
  end
end

local function expect_blame_on_memory(reason, first)
  assert(tostring(reason):find("memory"), ("allocation %d gave another error: %s"):format(first, reason))
end

local cases = {}

function cases.load()
  local expected = start(load()):hash()
  for_each_allocation(function(first, last)
    local starved, succeeded, result = with_failures(first, last, function() return start(load()) end)
    if succeeded then
      assert(result:hash() == expected, ("allocation %d gave another game"):format(first))
    else
      expect_blame_on_memory(result, first)
    end
    return starved
  end)
end

-- `prepare` makes a run, and `act` takes a step in it.
local function check_step(prepare, act)
  local model = prepare()
  local before, step_count = model:hash(), #model:steps()
  local event_count = #assert(act(model))
  for_each_allocation(function(first, last)
    local run = prepare()
    local starved, succeeded, events, reason = with_failures(first, last, function() return act(run) end)
    if not (succeeded and events) then
      expect_blame_on_memory(reason or events, first)
      assert(run:hash() == before and #run:steps() == step_count, ("allocation %d changed the run"):format(first))
      events = assert(act(run))
    end
    assert(run:hash() == model:hash() and #events == event_count and #run:steps() == step_count + 1,
      ("allocation %d changed the action"):format(first))
    return starved
  end)
end

function cases.action()
  check_step(function() return start(load()) end, function(run) return run:play "whittle" end)
end

local function load_fair()
  return tyche.load { "tests/fixtures/fair.lua", base = false, installed = false }
end

local function before_question(game)
  return game:scenario { hand = { "sleight", "toss", "toss", "strongman" }, exhausted = { "bow" } }
end

local function at_question(game)
  local run = before_question(game)
  assert(run:dispatch { type = "play", card = 1 } and run:state().question)
  return run
end

function cases.question()
  check_step(function() return before_question(load_fair()) end,
    function(run) return run:dispatch { type = "play", card = 1 } end)
  check_step(function() return at_question(load_fair()) end,
    function(run) return run:dispatch { type = "answer", pick = { 3 } } end)
end

function cases.reading()
  local handle = at_question(load_fair()).handle
  local before = handle:hash()
  for_each_allocation(function(first, last)
    local starved, succeeded, result = with_failures(first, last, function()
      return handle:question() and handle:before() and handle:outlook(4) and handle:hand() and handle:actions(9)
    end)
    if succeeded then assert(#result == 2) else expect_blame_on_memory(result, first) end
    assert(handle:hash() == before, ("allocation %d changed the run"):format(first))
    return starved
  end)
end

cases[name]()
