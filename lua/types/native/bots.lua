---@meta tyche.native.bots

---@class tyche.Bot
local Bot = {}

---Plays `count` runs, whose seeds count up from `seed`.
---@param seed integer
---@param count integer
---@param review? tyche.native.Review that watches them, and has the bot try some of their rewards out
---@return tyche.NativeTally
function Bot:play(seed, count, review) end

---Makes the bot roll as `play` has it do in the run with this seed.
---@param seed integer
function Bot:seed(seed) end

---@param run tyche.native.Run of the bot's setup
---@return table? action nil when the run is over
function Bot:action(run) end

---@class tyche.native.Review
local Review = {}

---Counts the events of the deal or the action that a run has just had.
---@param run tyche.native.Run
function Review:note(run) end

---@return table counts `turns`, `templates` and `other_damage`
function Review:counts() end

---How many times an expert wins from here, each time in another guess at the run's secrets.
---@param run tyche.native.Run of the bot's setup
---@param tries integer
---@return integer
function Bot:wins(run, tries) end

---Has an expert look for a win with the secrets known.
---@param seed integer
---@return table[]? actions nil if it found none
function Bot:solve(seed) end

---@class tyche.NativeTally
---@field endings string a letter for each run: w(on), l(ost), s(talled), stalled in an e(ndless turn), or f(ailed)
---@field reasons table<integer, string> why, by the position in `endings` of a failed run
---@field actions integer
---@field turns integer
---@field longest_turn integer
---@field losses table<integer, table<string, integer>> by act, from 1, and cause
---@field uses table<string, table<string, integer>> by template and use

local bots = {
  DEFAULT_BUDGET = 0,
  EXPERT_BUDGET = 0,
  MAX_BUDGET = 0,
  STALL_ACTIONS = 0,
}

---@param setup tyche.native.Setup
---@param kind "random"|"greedy"|"search"|"restless"|tyche.native.Brain a brain makes an expert
---@param budget? integer
---@return tyche.Bot bot to be closed
function bots.new(setup, kind, budget) end

---@param setup tyche.native.Setup
---@return tyche.native.Review
function bots.review(setup) end

return bots
