-- What the studio asks of the engine. Paths are among the engine's files.

local axes = require "tyche.simulator.axes"
local contents = require "tyche.shipping.contents"
local diagnostic = require "tyche.diagnostic"
local files = require "tyche.files"
local find = require "tyche.loader.find"
local inexact_math = require "tyche.authoring.check.inexact_math"
local text = require "tyche.ui.text"
local tyche = require "tyche"

local studio = {}

local MOST_CARDS = 300

-- The open mod as it last loaded, whose ids are completed while it does not.
local latest = {}

---Tests are only compiled here, since they may take long to run.
---@param folder string
---@return tyche.Diagnostic[]
local function syntax_of_tests(folder)
  local faults = {}
  for _, path in ipairs(find.paths_in(folder .. "/tests")) do
    local line, message = (select(2, loadfile(path, "t")) or ""):match(":(%d+): (.*)$")
    faults[#faults + 1] = line and diagnostic.error(path, tonumber(line), message)
  end
  return faults
end

---At most five values of a setting, as `tyche sweep` takes them.
---@param setting tyche.Setting
---@return string
local function example_of(setting)
  local axis, words = axes.whole(setting), {}
  if not axis.values then
    local step = (axis.to - axis.from + 3) // 4
    return ("%d..%d%s"):format(axis.from, axis.to, step > 1 and ":" .. step or "")
  end
  for index = 1, math.min(2, #axis.values) do words[index] = tostring(axis.values[index]) end
  return table.concat(words, ",")
end

---@param folder string the mod that is about to be inspected
function studio.open(folder)
  if latest.folder ~= folder then latest = { folder = folder } end
end

---Every template that a mod defines or patches.
---@param game tyche.Game
---@param mod string
---@return tyche.view.Face[]
local function gallery(game, mod)
  local faces = {}
  for _, id in ipairs(game:ids("template")) do
    local touched = id:match("^[^:]*") == mod
    for _, patch in ipairs(touched and {} or game:origin("template", id).patches) do
      touched = touched or patch.mod == mod
    end
    if touched then faces[#faces + 1] = require("tyche.view.faces").printed(game, id) end
  end
  return faces
end

---Loads a mod, and gives its faults. If it loads, also its cards and what the simulator can be asked about.
---@param folder string
---@param base boolean
---@return tyche.page.Report
---@return tyche.Game? game
function studio.inspect(folder, base)
  local mod = find.at(folder)
  local game, diagnostics = tyche.try_load { folder, base = base }
  local report = { diagnostics = text.append(diagnostics, syntax_of_tests(folder)) }
  if not game then return report end
  latest = { folder = folder, game = game, mod = mod.id }
  text.append(diagnostics, inexact_math(mod))
  local cards, worlds = gallery(game, mod.id), {}
  for index, id in ipairs(game:ids("world")) do
    worlds[index] = { id = id, name = text.line(game:definition("world", id).name), own = id:match("^[^:]*") == mod.id }
  end
  local folders, settings = {}, {}
  for index, loaded in ipairs(game.mods) do folders[index] = select(2, find.split(loaded.path)) end
  for index, setting in ipairs(game:settings()) do
    settings[index] = { id = setting.id, choices = setting.choices, example = example_of(setting) }
  end
  report.loaded = {
    id = mod.id, folders = folders, worlds = worlds, settings = settings, more_cards = math.max(0, #cards - MOST_CARDS),
    cards = table.move(cards, 1, math.min(#cards, MOST_CARDS), 1, {}),
  }
  return report, game
end

---@param before string the file up to the cursor
---@param path string the file's, within the mod
---@return tyche.page.Completions
function studio.complete(before, path)
  return require("tyche.web.studio.complete")(before, path, latest.game, latest.mod)
end

---@param path string within a mod
---@return boolean
function studio.is_left_out(path)
  for part in path:gmatch("[^/]+") do
    if contents.leaves_out(part) then return true end
  end
  return false
end

---Writes a mod as `tyche pack` would, but even if it has faults, so that unfinished work can be kept. The zip may
---become the only copy, so it holds every file or is not written.
---@param folder string
---@param path string
---@param held string[] the paths of the mod's files
---@return string name the one that the zip should have
function studio.pack(folder, path, held)
  local mod, shipment, missing = find.at(folder), require("tyche.shipping.source")(folder), {}
  for _, name in ipairs(held) do missing[#missing + 1] = not shipment.files[name] and name or nil end
  if missing[1] then
    error(("Nothing was exported, since a mod's zip would leave out %s. Rename or delete each, and export again.")
      :format(table.concat(missing, ", ")), 0)
  end
  local names, wrapped = contents.wrap(shipment, find.label(mod))
  files.write(path, require("tyche.shipping.zip").encode(names, wrapped))
  return find.label(mod) .. (mod.version and "-" .. mod.version or "") .. ".zip"
end

return studio
