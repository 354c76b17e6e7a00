-- A save as text: JSON that names its format and version, and carries a checksum.

local digest = require "tyche.save.digest"
local json = require "tyche.json"
local message = require "tyche.message"
local misshapen = require "tyche.save.fields"
local reasons = require "tyche.message.reasons"
local wrong_encoding = require "tyche.wrong_encoding"

local say = message.say

local format = {}

local NAME = "tyche-save"

---`UPGRADES[n]` rewrites a save of version n in place, as one of version n + 1.
---@type fun(save: table)[]
local UPGRADES = {
  -- Versions 2 and 3 only add fields that may be left out.
  function() end,
  function() end,
}

local VERSION = #UPGRADES + 1

format.MAX_BYTES = 2 << 20

local OTHER_COPY = say "use another copy of it"

---@param save table
---@return string
local function seal(save)
  save.checksum = digest.data(save)
  local text = json.encode(save)
  if #text <= format.MAX_BYTES or not save.steps[1] then return text end
  -- Better a save without its past than one that cannot be opened.
  save.origin, save.steps, save.checksum = save.position, {}, nil
  return seal(save)
end

---@param save table a save, to which this adds its format, version and checksum
---@return string
function format.encode(save)
  save.format, save.version, save.checksum = NAME, VERSION, nil
  return seal(save)
end

---@param cause tyche.Text
---@return string
function format.damaged(cause)
  return reasons.advised(say("the save is damaged ({cause})", { cause = cause }), OTHER_COPY)
end

---JSON does not tell 2.0 from 2, so a tool that rewrites a save may write either.
---@param value any
---@return any
local function with_integers(value)
  if type(value) ~= "table" then return math.type(value) and math.tointeger(value) or value end
  for key, item in pairs(value) do value[key] = with_integers(item) end
  return value
end

---@param save any
---@return string? reason
local function unreadable(save)
  if type(save) ~= "table" or save.format ~= NAME then
    return reasons.advised(
      say("this is not a Tyche save: it has no {field}", { field = ('"format": "%s"'):format(NAME) }),
      say("give what {call} wrote", { call = "run:save()" }))
  end
  if math.type(save.version) ~= "integer" or save.version < 1 then
    return format.damaged(say "it has no valid version")
  end
  if save.version > VERSION then
    return reasons.advised(say("the save is from a newer Tyche (format version {version}; this one reads up to {most})",
      { version = save.version, most = VERSION }), say "upgrade Tyche")
  end
end

---Takes the checksum out of a save, and tells whether it matched. What cannot be digested does not.
---@param save table
---@return boolean
local function unseal(save)
  local checksum = save.checksum
  save.checksum = nil
  local digested, actual = pcall(digest.data, save)
  return digested and actual == checksum
end

---Gives a save of any version its steps. A damaged one stays as it is, for `decode` to refuse.
---@param text string
---@param steps table[]
---@return string
function format.with_steps(text, steps)
  local save = json.decode(text)
  if type(save) ~= "table" or not unseal(save) then return text end
  save.steps = steps
  return seal(save)
end

---Reads a save of any version up to the current one.
---@param text string
---@return tyche.Save? save
---@return string? reason
function format.decode(text)
  if wrong_encoding(text) then
    return nil, reasons.of(say 'this file is saved as UTF-16 ("Unicode"); save it as UTF-8')
  end
  if #text > format.MAX_BYTES then
    local parts = { size = format.MAX_BYTES >> 20 }
    return nil, reasons.of(say("this is not a Tyche save: a save is at most {size} MiB", parts))
  end
  local save, fault = json.decode(text)
  if fault then
    local cause = say("the save is damaged, or is not a save ({cause})", { cause = reasons.garbled(fault) })
    return nil, reasons.advised(cause, OTHER_COPY)
  end
  local reason = unreadable(with_integers(save))
  if reason then return nil, reason end
  local intact = unseal(save)
  for version = save.version, intact and #UPGRADES or 0 do UPGRADES[version](save) end
  fault = misshapen(save)
  if fault then return nil, format.damaged(reasons.misshapen(fault)) end
  if not intact then return nil, format.damaged(say "it does not match its checksum, so it was edited or corrupted") end
  return save
end

return format
