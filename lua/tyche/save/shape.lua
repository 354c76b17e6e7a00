-- The fields of a save, and a check that decoded JSON has exactly those.

local sorted_keys = require "tyche.sorted_keys"

---Gives nothing for a value that fits. Otherwise gives what is wrong, and the path to it inside the value.
---@alias tyche.SaveShape fun(value: any): string?, string?

---@param lowest integer
---@param highest integer
---@return tyche.SaveShape
local function integer(lowest, highest)
  return function(value)
    if math.type(value) ~= "integer" or value < lowest or value > highest then
      return ("must be a whole number from %d to %d"):format(lowest, highest), ""
    end
  end
end

---@param pattern string
---@param description string
---@return tyche.SaveShape
local function text(pattern, description)
  return function(value)
    if type(value) ~= "string" or not value:find(pattern) then return "must be " .. description, "" end
  end
end

---@type tyche.SaveShape
local function flag(value)
  if type(value) ~= "boolean" then return "must be true or false", "" end
end

---@param shape tyche.SaveShape
---@return tyche.SaveShape
local function optional(shape)
  return function(value)
    if value ~= nil then return shape(value) end
  end
end

---@param item tyche.SaveShape
---@return tyche.SaveShape
local function list(item)
  return function(value)
    if type(value) ~= "table" then return "must be a list", "" end
    local index = 0
    for _ in pairs(value) do
      index = index + 1
      if value[index] == nil then return "must be a list", "" end
      local fault, path = item(value[index])
      if fault then return fault, ("[%d]%s"):format(index, path) end
    end
  end
end

local ID = text("^[%w_:-]+$", "an id")

---@param item tyche.SaveShape
---@return tyche.SaveShape
local function by_id(item)
  return function(value)
    if type(value) ~= "table" then return "must be an object", "" end
    for key in pairs(value) do
      if ID(key) then return "must have ids for its keys", "" end
    end
    for _, key in ipairs(sorted_keys(value)) do
      local fault, path = item(value[key])
      if fault then return fault, (".%.80s%s"):format(key, path) end
    end
  end
end

---@param fields table<string, tyche.SaveShape>
---@return tyche.SaveShape
local function record(fields)
  local names = sorted_keys(fields)
  return function(value)
    if type(value) ~= "table" then return "must be an object", "" end
    for key in pairs(value) do
      if ID(key) then return "must have names for its keys", "" end
      if not fields[key] then return "is not a field of a save", (".%.80s"):format(key) end
    end
    for _, name in ipairs(names) do
      local fault, path = fields[name](value[name])
      if fault then return value[name] == nil and "is missing" or fault, "." .. name .. path end
    end
  end
end

local COUNT, WORD = integer(0, 0x7fffffff), integer(0, 0xffffffff)
local DIGEST = text("^" .. ("%x"):rep(16) .. "$", "16 hex digits")
local VERSION = text("^[%w.+-]+$", "a version")
local CARDS, PILE = list(COUNT), list(record { id = COUNT, template = ID })

---A branch's number, or a set of cards.
---@type tyche.SaveShape
local function pick(value)
  return (type(value) == "table" and CARDS or COUNT)(value)
end

local STEP = record {
  type = ID, card = optional(COUNT), target = optional(COUNT), picks = optional(list(pick)), template = optional(ID),
  zone = optional(ID), resource = optional(ID), value = optional(COUNT),
}

local POSITION = record {
  status = ID, loss_cause = optional(ID), turn = COUNT, act_index = COUNT, pending_destroy = COUNT,
  resources = by_id(COUNT), plays = COUNT, progress = COUNT, template_plays = by_id(COUNT), rewarded_act = COUNT,
  refilled_without_cards = flag, loss_check_due = flag, next_id = COUNT, future_id = COUNT, future_count = COUNT,
  rng = list(WORD), draw = PILE, discard = PILE, world = PILE,
  hand = list(record { id = COUNT, template = ID, progress = COUNT, frozen = COUNT, applied = by_id(COUNT) }),
  boons = list(record { pool = ID, offered = list(ID), choose_count = COUNT, to = ID, act_index = optional(COUNT) }),
}

---@class tyche.Save
---@field format "tyche-save"
---@field version integer
---@field mods tyche.ModDigest[]
---@field rules table<string, table<string, string>> by kind and id, the digests of what the run can meet
---@field world? string a scenario may have none
---@field seed integer
---@field unlocks string[]
---@field extra_cards? string[]
---@field origin? table the position that the steps start from, if not the opening deal
---@field steps table[]
---@field failed_step? table one that failed after the last of them
---@field position table
---@field assisted boolean

local SAVE = record {
  format = ID, version = COUNT,
  mods = list(record { id = ID, version = optional(VERSION), digest = DIGEST, scripts = optional(DIGEST) }),
  rules = by_id(by_id(DIGEST)),
  world = optional(ID), seed = WORD, unlocks = list(ID), extra_cards = optional(list(ID)),
  origin = optional(POSITION), steps = list(STEP), failed_step = optional(STEP), position = POSITION, assisted = flag,
}

---What keeps a value from being a save of the current version, if anything does.
---@param value table
---@return string?
return function(value)
  local fault, path = SAVE(value)
  return fault and ("%s %s"):format(path == "" and "it" or path--[[@as string]]:sub(2), fault)
end
