-- Counts what happened in a finished run, by taking the steps of its save again. So nothing has to be kept while it
-- is played, and a move that was taken back counts for nothing.

local compendium = require "tyche.profile.compendium"
local restore = require "tyche.save.restore"
local save = require "tyche.save"
local zones = require "tyche.host.position.zones"

local USES = { card_played = true, item_used = true, hazard_cleared = true }

-- The fields of a feat that must equal the event's.
local FILTERS = { "template", "resource", "scene", "command" }

---@class tyche.RunSurvey
---@field cleared integer hazards
---@field turns? integer of all its scenes; this and the next only in a world of scenes
---@field scenes? integer those that the player acted in and finished
---@field uses table<string, integer> by template, how often it was played or cleared; 0 if it was only met
---@field counts table<string, integer> by feat, its events; in the best turn, if it is counted within one

---Gives the keywords of an event's scene, or of its card: as it was held before the step, or else printed, or as
---applied since.
---@param run tyche.Run
---@param held table[] the cards of the rows
---@return fun(event: tyche.Event): table<string, any> keywords
local function keyword_tracker(run, held)
  local by_card = {}
  for _, card in ipairs(held) do by_card[card.id] = card.keywords end
  return function(event)
    if event.type:find("^scene_%l+$") then return run.game:definition("scene", event.scene).keywords end
    if not event.card then return {} end
    local keywords = by_card[event.card] or event.template and run.game:find("template", event.template)
      and run.game:definition("template", event.template).keywords or {}
    by_card[event.card] = keywords
    if event.keyword then keywords[event.keyword] = event.type == "keyword_applied" or nil end
    return keywords
  end
end

---@param feat table
---@param event tyche.Event of the feat's type
---@param keywords table<string, any>
---@return integer
local function worth(feat, event, keywords)
  local amount = event.delta or event.amount
  -- A mod's own event, whose type is a full id, counts even with an amount of 0.
  local counts = (not feat.keyword or keywords[feat.keyword]) and ((amount or 1) > 0 or feat.on:find(":"))
  for _, filter in ipairs(FILTERS) do counts = counts and (feat[filter] or event[filter]) == event[filter] end
  return not counts and 0 or feat.sum and amount or 1
end

---@param feats table[]
---@param counts table<string, integer>
---@return fun(run: tyche.Run, events: tyche.Event[])
local function feat_counter(feats, counts)
  local by_event, this_turn, held, needs_keywords = {}, {}, {}, false
  for _, feat in ipairs(feats) do
    if feat.on then
      by_event[feat.on], needs_keywords = by_event[feat.on] or {}, needs_keywords or feat.keyword ~= nil
      table.insert(by_event[feat.on], feat)
    end
  end
  return function(run, events)
    local keywords_of = needs_keywords and keyword_tracker(run, held)
    for _, event in ipairs(events) do
      local keywords = keywords_of and keywords_of(event) or {}
      if event.type == "turn_started" or event.type == "scene_started" then this_turn = {} end
      for _, feat in ipairs(by_event[event.type] or {}) do
        local running = feat.within == "turn" and this_turn or counts
        running[feat.id] = math.min((running[feat.id] or 0) + worth(feat, event, keywords), feat.times)
        counts[feat.id] = math.max(counts[feat.id] or 0, running[feat.id])
      end
    end
    held = needs_keywords and zones.in_rows(run.handle) or held
  end
end

---A scene that ends as it begins was not played, so only the one in which a step was taken can count.
---@param survey tyche.RunSurvey
---@return fun(run: tyche.Run, events: tyche.Event[])
local function scene_counter(survey)
  local scene ---@type string?
  survey.turns, survey.scenes = 0, 0
  return function(run, events)
    for _, event in ipairs(events) do
      if event.type == "turn_started" then survey.turns = survey.turns + 1 end
      if event.type == "scene_ended" and event.scene == scene then survey.scenes, scene = survey.scenes + 1, nil end
    end
    scene = run.handle:position().scene
  end
end

---@param game tyche.Game
---@param text string a save
---@param feats table[] the definitions of those to count for
---@return tyche.RunSurvey? survey nil if the save cannot be opened; only of its first steps, if the rest are refused
return function(game, text, feats)
  local opened = save.open(game, text)
  if not opened then return nil end
  local survey = { cleared = 0, uses = {}, counts = {} }
  local count_feats = feat_counter(feats, survey.counts)
  local count_scenes = opened.contents.position.visits and scene_counter(survey)
  restore.verify(opened, function(run, events)
    if count_scenes then count_scenes(run, events) end
    count_feats(run, events)
    for _, event in ipairs(run:seen_events()) do
      if event.type == "hazard_cleared" then survey.cleared = survey.cleared + 1 end
      for _, template in ipairs(compendium.shown_by(event)) do
        survey.uses[template] = (survey.uses[template] or 0) + (USES[event.type] and 1 or 0)
      end
    end
  end)
  return survey
end
