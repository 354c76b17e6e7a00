local files = require "tests.support.files"
local system = require "tyche.native.system"

-- From the bottom up, as in docs/architecture.md. A folder may use itself and those before it.
local ORDER = {
  "tyche", "base", "definitions", "content", "state", "queries", "rules", "reducer", "bots", "api", "environment",
}

local rank = {}
for index, folder in ipairs(ORDER) do rank[folder] = index end

local function rank_of(path)
  return rank[path:match("^[%w_]+")]
end

-- Each file's code, by its path within the core.
local sources = {}
local function gather(prefix)
  for _, name in ipairs(assert(system.list("core/" .. prefix))) do
    if name:find("%.[ch]$") then
      sources[prefix .. name] = files.read("core/" .. prefix .. name):gsub("//[^\n]*", "")
    elseif not name:find("%.") then
      gather(prefix .. name .. "/")
    end
  end
end
gather("")

local function includes_of(path)
  return sources[path]:gmatch('#include "([^"]+)"')
end

describe("the layers of the core", function()
  it("hold every file", function()
    assert.is_string(sources["rules/turn.c"])
    for path in pairs(sources) do
      assert(rank_of(path), "core/" .. path .. " is in no layer; add its folder to ORDER in this file")
    end
  end)

  it("include only those below them, by their full paths", function()
    local upward, seen = {}, 0
    for path in pairs(sources) do
      for header in includes_of(path) do
        seen = seen + 1
        if not sources[header] or rank_of(header) > rank_of(path) then
          upward[#upward + 1] = path .. " includes " .. header
        end
      end
    end
    assert.same({}, upward)
    assert.is_true(seen > 100)
  end)

  -- Every file sees tyche.h, so the includes alone would let a low layer call a high one.
  it("call only those below them", function()
    local homes, upward = {}, {}
    for path, code in pairs(sources) do
      for name in code:gmatch("\n%a[^\n(;]-(ty%a*_[%w_]+)%b() {") do homes[name] = path end
    end
    assert.equal("reducer/reducer.c", homes.tyche_dispatch)
    for path, code in pairs(sources) do
      for name in (rank_of(path) > rank.tyche and code or ""):gmatch("[%w_]+") do
        if homes[name] and rank_of(homes[name]) > rank_of(path) then
          upward[#upward + 1] = ("%s uses %s of %s"):format(path, name, homes[name])
        end
      end
    end
    assert.same({}, upward)
  end)

  it("have no cycle of headers", function()
    local done = {}
    local function visit(path, trail)
      assert(done[path] ~= false, "a cycle: " .. trail)
      if done[path] then return end
      done[path] = false
      for header in includes_of(path) do visit(header, trail .. " > " .. header) end
      done[path] = true
    end
    for path in pairs(sources) do visit(path, path) end
  end)
end)
