-- The definitions that `tyche check` exercises, each with the cards and hazards that bear on it.

local full_id = require "tyche.full_id"
local graph = require "tyche.host.content.graph"
local text = require "tyche.ui.text"
local venues_of = require "tyche.authoring.check.venues"
local walk = require "tyche.host.content.walk"

local KINDS = {
  "card", "hazard", "foe", "hero", "keyword", "counter", "scene", "unlock", "world", "ladder", "row", "pile", "event",
}

-- A keyword that thousands of cards share is exercised as well by a few of them.
local MOST_RELATED = 12

---What a definition names, and what it tests.
---@class tyche.Mentions
---@field templates string[] cards and hazards
---@field keywords string[]
---@field resources string[] counters too
---@field links string[] zones and events
---@field comparisons table[] each `{ quantity, op, value }`

---@class tyche.Subject
---@field kind string
---@field id string
---@field definition table
---@field mentions tyche.Mentions
---@field answers table<string, true> the events and interceptions at which it runs an effect
---@field cast string[] templates that it names, or that share a keyword, or a mod's counter, zone or event, with it
---@field venues tyche.Venue[]

local LISTS = {
  card = "templates", hazard = "templates", foe = "templates", keyword = "keywords", counter = "resources",
  row = "links", pile = "links", event = "links",
}

---@param game tyche.Game
---@param kind string
---@param id string
---@return tyche.Mentions mentions without comparisons
local function mentions_of(game, kind, id)
  local found = { templates = {}, keywords = {}, resources = {}, links = {}, comparisons = {} }
  for _, edge in ipairs(graph.edges(game, kind, id)) do
    -- A world's acts are met by playing it.
    if LISTS[edge.kind] and edge.field ~= "acts" then table.insert(found[LISTS[edge.kind]], edge.id) end
  end
  return found
end

---@param node table any part of a canonical definition
---@param found table[]
local function add_comparisons(node, found)
  if type(node[2]) == "string" and node[2]:find("^[<>=~]") then table.insert(found, node) end
  local fields = {}
  for key, value in pairs(node) do
    fields[#fields + 1] = type(key) == "string" and type(value) == "table" and key ~= "meta" and key or nil
  end
  table.sort(fields)
  for _, field in ipairs(fields) do add_comparisons(node[field], found) end
  for _, item in ipairs(node) do
    if type(item) == "table" then add_comparisons(item, found) end
  end
end

---@param kind string
---@param definition table
---@return table<string, true>
local function answers_of(kind, definition)
  local answers = {}
  for _, list in ipairs(walk.lists(kind, definition)) do
    local power = list.trigger or list.intercept
    if power then answers[power.on] = true end
  end
  return answers
end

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
---@return table<string, table<string, string[]>> users by list of mentions, the templates that use each name
local function index_templates(game)
  local users = { keywords = {}, resources = {}, links = {}, templates = {} }
  local heroes = {}
  for _, id in ipairs(game:ids("hero")) do heroes[id] = true end
  for _, id in ipairs(game:ids("template")) do
    local mentions = mentions_of(game, "template", id)
    for list, index in pairs(users) do
      for _, name in ipairs(heroes[id] and {} or mentions[list]) do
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
  for _, list in ipairs { "resources", "links" } do
    for _, name in ipairs(subject.mentions[list]) do
      if full_id.mod(name) then text.append(subject.cast, users[list][name] or {}) end
    end
  end
end

---The effect of a card that the player cannot play needs the cards that bring it, and the zones that they put it in.
---@param game tyche.Game
---@param subject tyche.Subject
---@param users table<string, table<string, string[]>>
local function add_bringers(game, subject, users)
  local card = subject.definition
  if subject.kind ~= "card" or card.playable ~= false or not card.effect[1] then return end
  for _, id in ipairs(users.templates[subject.id] or {}) do
    table.insert(subject.cast, id)
    text.append(subject.mentions.links, mentions_of(game, "template", id).links)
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
        local mentions = mentions_of(game, kind, id)
        add_comparisons(definition, mentions.comparisons)
        if kind == "counter" then table.insert(mentions.resources, id) end
        if kind == "keyword" then table.insert(mentions.keywords, id) end
        local subject = {
          kind = kind, id = id, definition = definition, mentions = mentions, answers = answers_of(kind, definition),
          cast = text.append({}, mentions.templates), venues = {},
        }
        add_bringers(game, subject, users)
        add_related(subject, users)
        subjects[#subjects + 1], subject.venues = subject, venues_of(game, subject)
      end
    end
  end
  return subjects
end
