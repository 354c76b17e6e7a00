-- The last screen of a run, as plain data: what decided it, what it earned and opened, and its deck.

local english = require "tyche.text.english"
local lobby = require "tyche.web.lobby"
local looks = require "tyche.web.looks"
local names = require "tyche.ui.names"
local progress = require "tyche.ui.progress"
local recap = require "tyche.ui.recap"
local tabletop = require "tyche.web.table"

---@param run tyche.ProfileRun
---@param ending table
local function add_earnings(run, ending)
  local summary, counted = assert(run:summary()), {}
  for _, ids in ipairs { summary.feats, summary.advanced } do
    for _, id in ipairs(ids) do counted[id] = true end
  end
  for _, feat in ipairs(lobby.feats(run.profile)) do
    if counted[feat.id] then table.insert(ending.feats, feat) end
  end
  for index, opening in ipairs(progress.opened(run)) do
    local kind = opening.kind == "unlock" and "unlock" or "world"
    ending.opened[index] = { text = opening.text, look = looks.of(run.game, kind, opening.id or summary.world) }
  end
  ending.id, ending.daily = run.id, summary.daily ~= nil
  ending.earned = {
    score = summary.score, parts = summary.score_parts, best = summary.best, fragments = summary.fragments,
    assisted = summary.assisted,
  }
end

---@param run tyche.Run one that has ended
---@return table
return function(run)
  local view = run:view()
  local ending = {
    how = view.loss_cause and english.sentence(names.loss(view.loss_cause)), decided = recap.of(run).decided,
    deck = tabletop.deck(run.game, view), feats = {}, opened = {},
  }
  if run --[[@as tyche.ProfileRun]].profile then add_earnings(run --[[@as tyche.ProfileRun]], ending) end
  return ending
end
