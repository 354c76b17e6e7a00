-- `tyche mods set` and `tyche mods unset`.

local codes = require "tyche.language.codes"
local installed = require "tyche.loader.installed"
local json = require "tyche.json"
local kept = require "tyche.loader.kept_settings"
local language = require "tyche.language"
local message = require "tyche.message"
local options = require "tyche.options"
local settings = require "tyche.host.content.settings"
local shipped = require "tyche.loader.shipped"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local actions = {}

---The settings of all that is installed. A game of its own loads only when asked for, so each is tried alone.
---@return tyche.Setting[] declared
---@return table<string, tyche.Game> games that have them, by the setting's id
local function all_settings()
  local tyche, declared, games, loaded = require "tyche", {}, {}, {}
  local function note(game)
    for _, mod in ipairs(game and game.mods or {}) do loaded[mod.id] = true end
    for _, setting in ipairs(game and game:settings() or {}) do
      if not games[setting.id] then declared[#declared + 1], games[setting.id] = setting, game end
    end
  end
  note((tyche.try_load { installed = true }))
  for _, mod in ipairs(installed.all()) do
    if mod.id and not loaded[mod.id] and installed.is_enabled(mod) then
      note((tyche.try_load { mod.path, installed = true }))
    end
  end
  for _, game in ipairs(shipped.games()) do
    if not loaded[game.id] then note((tyche.try_load { game.path, installed = true })) end
  end
  return declared, games
end

---@param declared tyche.Setting[]
---@param games table<string, tyche.Game>
local function print_table(declared, games)
  if #declared == 0 then return print("No installed mod has a setting.") end
  local rows = { { "SETTING", "VALUE", "DEFAULT", "TAKES" } }
  for _, setting in ipairs(declared) do
    local about, game = setting.description or setting.name, games[setting.id]
    about = about and message.text(message.authored(about, nil, setting.id:match("^[^:]*")), game.language)
    rows[#rows + 1] = {
      setting.id, text.line(tostring(setting.value)), text.line(tostring(setting.default)),
      text.line(settings.takes(setting) .. (about and ". " .. about or "")),
    }
  end
  print(table.concat(text.columns(rows), "\n"))
end

---@param ids string[] in full, of which any may have no value
local function forget(ids)
  local values = kept.all()
  for _, id in ipairs(ids) do
    if values[id] then kept.set(id, nil) end
  end
end

---Loads each game with the values that are meant for it, and raises unless it takes them.
---@param assignments { id: string, text: string }[]
---@param declared tyche.Setting[]
---@param games table<string, tyche.Game>
---@return tyche.Setting[] chosen with their new values
local function tried(assignments, declared, games)
  local loads, chosen = {}, {}
  for _, assignment in ipairs(assignments) do
    local setting, reason, several = settings.find(declared, assignment.id)
    if several then error(reason, 0) end
    -- Where there is no such setting, the plain load says why.
    local mod = setting and games[setting.id].options[1] or ""
    loads[mod] = loads[mod] or { mod = { mod ~= "" and mod or nil }, set = {} }
    table.insert(loads[mod].set, assignment)
  end
  for _, mod in ipairs(sorted_keys(loads)) do
    local taken = options.load_game(loads[mod]):settings()
    for _, assignment in ipairs(loads[mod].set) do chosen[#chosen + 1] = assert(settings.find(taken, assignment.id)) end
  end
  return chosen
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
  -- The faults of a mod that does not load explain why its settings are missing.
  if #words == 0 then options.load_game {} end
  local declared, games = all_settings()
  local chosen = tried(assignments, declared, games)
  for _, setting in ipairs(chosen) do
    kept.set(setting.id, setting.value)
    forget(setting.formerly or {})
    if not args.json then print(text.line(("%s is %s."):format(setting.id, setting.value))) end
  end
  if args.json then
    print(json.encode(chosen[1] and all_settings() or declared, { indent = true }))
  elseif #words == 0 then
    for _, game in pairs(games) do language.switch(game, codes.of_locale()) end
    print_table(declared, games)
  end
end

---The settings that have a kept value under any of their ids. Where no mod declares one, it has only its id.
---@return tyche.Setting[]
local function kept_settings()
  local values, known = kept.all(), {}
  for _, setting in ipairs((all_settings())) do
    for _, id in ipairs(settings.ids(setting)) do
      if values[id] and known[#known] ~= setting then known[#known + 1] = setting end
      values[id] = nil
    end
  end
  for _, id in ipairs(sorted_keys(values)) do known[#known + 1] = { id = id } end
  return known
end

---The mods need not load, so that it can undo a value with which they no longer do.
---@param words string[]
---@param args { json: boolean? }
---@param parser table
function actions.unset(words, args, parser)
  if #words == 0 then parser:error("unset needs the id of a setting") end
  local known, ids = kept_settings(), {}
  for _, word in ipairs(words) do
    local setting, reason, several = settings.find(known, word)
    if several then error(reason, 0) end
    if not setting then error(('no value is kept for "%s"; tyche mods set lists the settings'):format(word), 0) end
    ids[setting.id] = settings.ids(setting)
  end
  for _, id in ipairs(sorted_keys(ids)) do
    forget(ids[id])
    if not args.json then print(("%s has its default."):format(id)) end
  end
  if args.json then print(json.encode(sorted_keys(ids))) end
end

return actions
