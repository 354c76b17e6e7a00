local files = require "tests.support.files"
local system = require "tyche.native.system"

-- From the bottom up, as in docs/architecture.md. A part may use itself and those before it.
local ORDER = {
  "modules", "native", "platform", "valid_utf8", "wrong_encoding", "fold_case", "sorted_keys", "full_id", "shell_line",
  "suggest", "deep_equal", "diagnostic", "paths", "json", "shape", "files",
  "message", "language", "loader", "text", "host", "lint", "save", "profile", "expert", "run", "game", "tyche",
  "helper_main", "view", "ui", "options",
  "shipping", "simulator", "transcript", "authoring", "play", "repl", "protocol", "web",
  "commands", "cli", "page_main",
}

-- These draw for a player, so they must get by on what a player may know.
local FRONT_ENDS = { view = true, ui = true, play = true, repl = true, web = true, protocol = true }

local rank = {}
for index, part in ipairs(ORDER) do rank[part] = index end

local function part_of(module)
  return module:match("^tyche%.([%w_]+)") or module
end

-- Each module's source. The practice mod, the starts and the editors' definitions are no modules.
local sources = { tyche = files.read("lua/tyche.lua") }
local function gather(folder, prefix)
  for _, name in ipairs(assert(system.list(folder))) do
    local stem = name:match("^([%w_]+)%.lua$")
    if stem then
      sources[prefix .. stem] = files.read(folder .. "/" .. name)
    elseif not name:find("%.") and name ~= "definitions" and name ~= "starts" then
      gather(folder .. "/" .. name, prefix .. name .. ".")
    end
  end
end
gather("lua/tyche", "tyche.")

local function required_by(module)
  local modules, code = {}, ("\n" .. (sources[module] or "")):gsub("\n%s*%-%-[^\n]*", "")
  for name in code:gmatch("require[%s(,]*[\"'](tyche[%w_.]*)[\"']") do
    modules[#modules + 1] = name
  end
  return modules
end

describe("the layers of the Lua side", function()
  it("hold every module", function()
    assert.is_string(sources["tyche.host.actions.steps"])
    for module in pairs(sources) do
      assert(rank[part_of(module)], module .. " is in no layer; add it to ORDER in this file")
    end
  end)

  it("use only those below them, even lazily", function()
    local upward, seen = {}, 0
    for module in pairs(sources) do
      for _, needed in ipairs(required_by(module)) do
        seen = seen + 1
        if (rank[part_of(needed)] or 0) > (rank[part_of(module)] or #ORDER) then
          upward[#upward + 1] = module .. " requires " .. needed
        end
      end
    end
    assert.same({}, upward)
    assert.is_true(seen > 200)
  end)

  it("have no cycle within one", function()
    local done = {}
    local function visit(module, path)
      assert(done[module] ~= false, "a cycle: " .. path)
      if done[module] then return end
      done[module] = false
      for _, needed in ipairs(required_by(module)) do visit(needed, path .. " > " .. needed) end
      done[module] = true
    end
    for module in pairs(sources) do visit(module, module) end
  end)

  it("keep the front ends away from a run's secrets", function()
    local prying = {}
    for module, source in pairs(sources) do
      local code = FRONT_ENDS[part_of(module)] and source:gsub("%[%[.-%]%]", "") or ""
      for _, secret in ipairs { ":state(", ":position(", ".handle" } do
        if code:find(secret, 1, true) then prying[#prying + 1] = module .. " uses " .. secret end
      end
    end
    assert.same({}, prying)
  end)
end)
