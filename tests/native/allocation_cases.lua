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

function cases.action()
  local model = start(load())
  local before = model:hash()
  local event_count = #assert(model:play "whittle")
  for_each_allocation(function(first, last)
    local run = start(load())
    local starved, succeeded, events, reason = with_failures(first, last, function() return run:play "whittle" end)
    if not (succeeded and events) then
      expect_blame_on_memory(reason or events, first)
      assert(run:hash() == before and #run:steps() == 0, ("allocation %d changed the run"):format(first))
      events = assert(run:play "whittle")
    end
    assert(run:hash() == model:hash() and #events == event_count and #run:steps() == 1,
      ("allocation %d changed the action"):format(first))
    return starved
  end)
end

cases[name]()
