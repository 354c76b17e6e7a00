-- What the studio asks of the engine. Paths are among the engine's files.

local contents = require "tyche.shipping.contents"
local diagnostic = require "tyche.diagnostic"
local files = require "tyche.files"
local find = require "tyche.loader.find"
local inexact_math = require "tyche.authoring.check.inexact_math"
local text = require "tyche.ui.text"
local tyche = require "tyche"

local studio = {}

local MOST_CARDS = 300

-- The mod as it last loaded, whose ids are completed while it does not.
local latest = {}

---Tests are compiled, but not run, since they are outside the sandbox.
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

---Loads a mod, and gives its faults. If it loads, also its cards and what the simulator can be asked about.
---@param folder string
---@param base boolean
---@return table
function studio.inspect(folder, base)
  local mod = find.at(folder)
  local game, diagnostics = tyche.try_load { folder, base = base }
  local report = { diagnostics = text.append(diagnostics, syntax_of_tests(folder)) }
  if not game then return report end
  latest = { game = game, mod = mod.id }
  text.append(diagnostics, inexact_math(mod))
  local cards, worlds = require("tyche.web.cards").gallery(game, mod.id), {}
  for index, id in ipairs(game:ids("world")) do
    worlds[index] = { id = id, name = text.line(game:definition("world", id).name), own = id:match("^[^:]*") == mod.id }
  end
  report.loaded = {
    id = mod.id, worlds = worlds, settings = game:settings(), more_cards = math.max(0, #cards - MOST_CARDS),
    cards = table.move(cards, 1, math.min(#cards, MOST_CARDS), 1, {}),
  }
  return report
end

---@param before string the file up to the cursor
---@param path string the file's, within the mod
---@return table
function studio.complete(before, path)
  return require("tyche.web.studio.complete")(before, path, latest.game, latest.mod)
end

---Writes a mod as `tyche pack` would, but even if it has faults, so that unfinished work can be kept.
---@param folder string
---@param path string
---@return string name the one that the zip should have
function studio.pack(folder, path)
  local mod = find.at(folder)
  local names, wrapped = contents.wrap(require("tyche.shipping.source")(folder), find.label(mod))
  files.write(path, require("tyche.shipping.zip").encode(names, wrapped))
  return find.label(mod) .. (mod.version and "-" .. mod.version or "") .. ".zip"
end

return studio
