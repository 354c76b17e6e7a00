---@meta tyche.native.bots

---@class tyche.Bot
local Bot = {}

---Plays `count` runs, whose seeds count up from `seed`.
---@param seed integer
---@param count integer
---@param review? tyche.native.Review that watches them, and has the bot try some of their rewards out
---@param measure? string "turns", or the full id of a resource, to give each run a score
---@return tyche.NativeTally
function Bot:play(seed, count, review, measure) end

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
---@param step? table nil for the deal, which begins a run
function Review:note(run, step) end

---The choices of one offer. One without an `id` declines. `learnt` is an expert's value, and `score` is of a try.
---@alias tyche.NativeOffer { seed: integer, [integer]: { id: string?, learnt: number?, score: integer? } }

---One or two cards that were lent for a turn. Each has its `gain` in the odds of winning, as a share of those, and its
---`edge`, which is that for each turn that it is owned. `together` is the gain with both.
---@alias tyche.NativeLoan { seed: integer, together: number, [integer]: { id: string, gain: number, edge: number } }

---@return table counts `turns`, `templates`, `scenes`, `choices` and `other_damage`
---@return tyche.NativeOffer[]
---@return tyche.NativeLoan[]
function Review:counts() end

---How many times an expert wins from here, each time in another guess at the run's secrets.
---@param run tyche.native.Run of the bot's setup
---@param tries integer
---@return integer
function Bot:wins(run, tries) end

---An expert's chance of winning if it takes the action and plays on, or the counter's final value if it aims at one.
---Until the bot next moves or is seeded, every call uses the same guesses, so moves compare more exactly than that.
---@param run tyche.native.Run of the bot's setup
---@param guesses integer at the run's secrets
---@param action? table by default, its own
---@return number? value nil if the action is illegal, or no secrets were found that fit the run
function Bot:value(run, guesses, action) end

---The same by the expert's network alone, which tries no move: rougher, and far quicker.
---@param run tyche.native.Run of the bot's setup
---@return number
function Bot:estimate(run) end

---Has an expert look for a win with the secrets known.
---@param seed integer
---@return table[]? actions nil if it found none
function Bot:solve(seed) end

---@class tyche.NativeTally
---@field endings string a letter for each run: w(on), l(ost), s(talled), or f(ailed)
---@field reasons table<integer, string> why, by the position in `endings` of a failed run
---@field scores? integer[] with a measure; 0 for a run that failed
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
---@param measure? string
---@param usual_chance? number that an offer is tried out
---@param chances? table<string, number> the same, for the offers of certain rewards
---@return tyche.native.Review
function bots.review(setup, measure, usual_chance, chances) end

---@param run tyche.native.Run
---@param measure string
---@param turns integer that the run has had
---@return integer
function bots.score(run, measure, turns) end

return bots
