---@meta tyche.native.brains

---What the expert has learnt, or is learning. Every thread that opens one key holds the same brain.
---@class tyche.native.Brain
local Brain = {}

---@return number share of its lesson that is done; 1 only when all is
function Brain:progress() end

---Does one task of the lesson, or waits for those of other threads.
---@param pupil tyche.Bot with this brain, and the lesson's setup and budget
---@return boolean ended whether that was the last
function Brain:teach(pupil) end

---@return string
function Brain:text() end

---Lets go of it, without waiting for the collector.
function Brain:close() end

---@return tyche.Learning
function Brain:learning() end

---@class tyche.Learning
---@field runs integer that it practised on
---@field levelled boolean whether it was winning some, and had stopped getting better
---@field curve { runs: integer, wins: integer }[] those of each eighth of the lesson that were played to win

local brains = { BUILD = "" }

---Gives the brain with that key. If no thread has it, it is read from `text`, or failing that its lesson begins.
---@param key string
---@param course tyche.Lesson
---@param from? tyche.native.Brain to adapt
---@param text? string
---@return tyche.native.Brain
---@return boolean is_new whether no thread had it
function brains.open(key, course, from, text) end

return brains
