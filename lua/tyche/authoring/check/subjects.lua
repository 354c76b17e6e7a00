-- The definitions that `tyche check` exercises, each with the cards and hazards that bear on it.

local full_id = require "tyche.full_id"
local mentions_of = require "tyche.authoring.check.mentions"
local text = require "tyche.ui.text"

local KINDS = { "card", "hazard", "keyword", "counter", "unlock", "world", "ladder" }

-- A keyword that thousands of cards share is exercised as well by a few of them.
local MOST_RELATED = 12

---@class tyche.Subject
---@field kind string
---@field id string
---@field definition table
---@field mentions tyche.Mentions
---@field cast string[] templates that it names, or that share a keyword or a counter with it

---@param game tyche.Game
---@param kind string
---@param id string
---@param mods table<string, boolean>
---@return boolean
local function is_work_of(game, kind, id, mods)
  local origin = game:origin(kind, id)
  for _, patch in ipairs(origin.patches) do
    if mods[patch.mod] then return true end
  end
  return mods[origin.mod] or false
end

---@param game tyche.Game
---@return table<string, table<string, string[]>> users for "keywords" and "resources", the templates that use each
local function index_templates(game)
  local users = { keywords = {}, resources = {} }
  for _, id in ipairs(game:ids("template")) do
    local mentions = mentions_of(game:definition("template", id))
    for list, index in pairs(users) do
      for _, name in ipairs(mentions[list]) do
        local related = index[name] or {}
        if #related < MOST_RELATED and related[#related] ~= id then related[#related + 1] = id end
        index[name] = related
      end
    end
  end
  return users
end

---@param subject tyche.Subject
---@param users table<string, table<string, string[]>>
local function add_related(subject, users)
  for _, keyword in ipairs(subject.mentions.keywords) do text.append(subject.cast, users.keywords[keyword] or {}) end
  for _, resource in ipairs(subject.mentions.resources) do
    if full_id.mod(resource) then text.append(subject.cast, users.resources[resource] or {}) end
  end
end

---A keyword or counter without a power does nothing by itself.
---@param kind string
---@param definition table
---@return boolean
local function acts(kind, definition)
  if kind ~= "keyword" and kind ~= "counter" then return true end
  return (definition.triggers[1] or definition.card_modifiers[1] or definition.intercepts[1]) ~= nil
end

---What the mods define or patch.
---@param game tyche.Game
---@param mods table<string, boolean> by id
---@return tyche.Subject[]
return function(game, mods)
  local subjects, users = {}, index_templates(game)
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      local definition = is_work_of(game, kind, id, mods) and game:definition(kind, id)
      if definition and acts(kind, definition) then
        local mentions = mentions_of(definition)
        if kind == "counter" then table.insert(mentions.resources, id) end
        if kind == "keyword" then table.insert(mentions.keywords, id) end
        local cast = text.append({}, mentions.templates)
        subjects[#subjects + 1] = { kind = kind, id = id, definition = definition, mentions = mentions, cast = cast }
        add_related(subjects[#subjects], users)
      end
    end
  end
  return subjects
end
