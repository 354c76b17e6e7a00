-- The last screen of a run, as plain data: what decided it, what it earned and opened, and its deck.

local lobby = require "tyche.protocol.lobby"
local looks = require "tyche.view.looks"
local progress = require "tyche.view.progress"
local recap = require "tyche.view.recap"
local standings = require "tyche.view.standings"
local title_of = require "tyche.view.title"

---@param run tyche.ProfileRun
---@param ending table
local function add_earnings(run, ending)
  local summary, counted = assert(run:summary()), {}
  for _, ids in ipairs { summary.feats, summary.advanced } do
    for _, id in ipairs(ids) do counted[id] = true end
  end
  for _, feat in ipairs(title_of(run.game).feats and progress.feats(run.profile) or {}) do
    if counted[feat.id] then table.insert(ending.feats, feat) end
  end
  for index, opening in ipairs(progress.opened(run)) do
    local kind = opening.kind == "unlock" and "unlock" or "world"
    ending.opened[index] = { text = opening.text, look = looks.of(run.game, kind, opening.id or summary.world) }
  end
  local climbs = summary.status == "won" and not summary.daily
  local above = climbs and lobby.rungs(run.profile, summary.world)[summary.rung + 1]
  ending.id, ending.daily, ending.next_rung = run.id, summary.daily ~= nil, above and above.open and above or nil
  ending.earned = {
    score = summary.score, parts = standings.score(run.game, summary), fragments = summary.fragments,
    assisted = summary.assisted,
  }
end

---@param run tyche.Run one that has ended
---@return table
return function(run)
  local told = recap.of(run)
  local ending = { hero = run.options.hero, decided = told.decided, deck = told.deck, feats = {}, opened = {} }
  if run --[[@as tyche.ProfileRun]].profile then add_earnings(run --[[@as tyche.ProfileRun]], ending) end
  return ending
end
