-- Runs a test file in a sandbox, which is lent the part of the Lua API that touches nothing but games and runs.

local Game = require "tyche.game"
local Run = require "tyche.run"
local find = require "tyche.loader.find"
local native = require "tyche.native.guest"
local platform = require "tyche.platform"
local system = require "tyche.native.system"
local tyche = require "tyche"

local TRUST = "tests run in the sandbox, unless you have read them and give --trust"

-- Work in the sandbox's units, and memory in bytes.
local CALL_COST, LOAD_COST = 1000, 1000000
local SIZES = { [Game] = 4 << 20, [Run] = 32 << 10 }

-- The sandbox cuts a message short somewhere after this many bytes.
local MESSAGE_KEPT = 1000

---@param words string
---@return table<string, true>
local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do set[word] = true end
  return set
end

local LENT = {
  [Game] = set_of [[warnings mods settings ids get definition find resolve origin build_modifiers rungs new_run
    try_new_run scenario run_at restore]],
  [Run] = set_of [[game options assisted dispatch play discard end_turn choose_boon skip_boon answer action_for
    answer_for command travel reorder command_for travel_for reorder_for
    concede undo take_back can_take_back give set state view seen_events actions available preview outlook
    check random_action clone hash intensity steps step replay position save]],
}

local WITHHELD_GLOBALS = set_of "io os debug coroutine package load loadfile dofile collectgarbage"

---A test may load mods, but may not read any other file by loading it as one.
---@param folder string of the mod under test
---@param path any
local function check_path(folder, path)
  if type(path) ~= "string" then return end
  local own, plain = assert(system.realpath(folder)), platform.plain_path(path)
  local own_share = own:match("^//[^/]*/[^/]*/")
  if platform.is_remote(plain) and not (own_share and plain:sub(1, #own_share) == own_share) then
    error(("%s is not on this machine's drives; %s"):format(path, TRUST), 0)
  end
  local real = system.realpath(plain)
  if not real or find.has_manifest(real) then return end
  local is_near = real:sub(1, #own + 1) == own .. "/" or find.split(real) == find.split(own)
  if is_near and real:find("%.lua$") then return end
  error(("%s is not a folder with mod.lua, nor a one-file mod in or beside this one; %s"):format(path, TRUST), 0)
end

---@param folder string
---@param load function `tyche.load` or `tyche.try_load`
---@return function
local function checked(folder, load)
  return function(options)
    for key, value in pairs(type(options) == "table" and options or { options }) do
      if key == "installed" and value then error("a test cannot load the installed mods; " .. TRUST, 0) end
      if math.type(key) then check_path(folder, value) end
    end
    return load(options)
  end
end

---@param path string
---@param folder string the mod's
---@return tyche.TestRunner
return function(path, folder)
  local guest ---@type tyche.native.Guest
  local raised = "" -- the latest error of a lent function, whole
  local lend

  local function lend_results(finished, ...)
    if not finished then
      raised = tostring((...))
      error(raised, 0)
    end
    local results = table.pack(...)
    for index = 1, results.n do results[index] = lend(results[index]) end
    return table.unpack(results, 1, results.n)
  end

  function lend(value, cost)
    if SIZES[getmetatable(value)] then return guest:lend(value, SIZES[getmetatable(value)]) end
    if type(value) ~= "function" then return value end
    return guest:lend(function(...) return lend_results(pcall(value, ...)) end, cost or CALL_COST)
  end

  guest = native.open(path, folder, function(object, key)
    local class = getmetatable(object)
    if LENT[class][key] then return lend(object[key]) end
    if class[key] then error(("a test cannot use %s; %s"):format(key, TRUST), 0) end
  end)
  guest:define("tyche", {
    version = tyche.version, constants = tyche.constants, seed = lend(tyche.seed),
    load = lend(checked(folder, tyche.load), LOAD_COST), try_load = lend(checked(folder, tyche.try_load), LOAD_COST),
  })

  local runner = { function_type = "userdata" }
  function runner.check_path(mod) check_path(folder, mod) end
  function runner.define(name, value) guest:define(name, lend(value, name == "also_load" and LOAD_COST or nil)) end
  function runner.call(body)
    local message, file, line = guest:call(body)
    if not message then return nil end
    local global = message:match('^undefined global "(%a+)"')
    if WITHHELD_GLOBALS[global] then message = ("a test cannot use %s; %s"):format(global, TRUST) end
    if message:sub(1, MESSAGE_KEPT) == raised:sub(1, MESSAGE_KEPT) then message = raised end
    return { message = message, file = file or path, line = line ~= 0 and line or nil }
  end
  return setmetatable(runner, { __close = function() local _ <close> = guest end })
end
