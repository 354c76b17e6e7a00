-- `tyche mods set` and `tyche mods unset`.

local json = require "tyche.json"
local kept = require "tyche.loader.kept_settings"
local options = require "tyche.options"
local settings = require "tyche.host.settings"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local actions = {}

---@param declared tyche.Setting[]
local function print_table(declared)
  if #declared == 0 then return print("No installed mod has a setting.") end
  local rows = { { "SETTING", "VALUE", "DEFAULT", "TAKES" } }
  for _, setting in ipairs(declared) do
    local about = setting.description or setting.name
    rows[#rows + 1] = {
      setting.id, text.line(tostring(setting.value)), text.line(tostring(setting.default)),
      text.line(settings.takes(setting) .. (about and ". " .. about or "")),
    }
  end
  print(table.concat(text.columns(rows), "\n"))
end

---Keeps nothing unless the mods load with every value.
---@param words string[] each ID=VALUE; with none, it lists the settings
---@param args { json: boolean? }
---@param parser table
function actions.set(words, args, parser)
  local assignments = {}
  for index, word in ipairs(words) do
    local assignment, reason = options.assignment(word)
    assignments[index] = assignment or parser:error(reason)
  end
  local declared = options.load_game { set = assignments }:settings()
  for _, assignment in ipairs(assignments) do
    local setting = assert(settings.find(declared, assignment.id))
    kept.set(setting.id, setting.value)
    if not args.json then print(text.line(("%s is %s."):format(setting.id, setting.value))) end
  end
  if args.json then
    print(json.encode(declared, { indent = true }))
  elseif #words == 0 then
    print_table(declared)
  end
end

---Loads no mod, so that it can undo a value with which they no longer load.
---@param words string[]
---@param args { json: boolean? }
---@param parser table
function actions.unset(words, args, parser)
  if #words == 0 then parser:error("unset needs the id of a setting") end
  local known, ids = {}, {}
  for index, id in ipairs(sorted_keys(kept.all())) do known[index] = { id = id } end
  for _, word in ipairs(words) do
    local setting, reason, several = settings.find(known, word)
    if several then error(reason, 0) end
    if not setting then error(('no value is kept for "%s"; tyche mods set lists the settings'):format(word), 0) end
    ids[setting.id] = true
  end
  for _, id in ipairs(sorted_keys(ids)) do
    kept.set(id, nil)
    if not args.json then print(("%s has its default."):format(id)) end
  end
  if args.json then print(json.encode(sorted_keys(ids))) end
end

return actions
