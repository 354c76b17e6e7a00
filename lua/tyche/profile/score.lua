-- What a finished run scores, and what that pays. docs/progression.md has the table.

local score = {}

local ACT, WIN, SCENE, HAZARD, TURN, HP, HASTE = 100, 300, 20, 5, 2, 10, 10
local RUNG_PERCENT, POINTS_A_FRAGMENT = 10, 250
-- Past these, for each act reached, nothing more is scored. So it never pays to drag a run out.
local MOST_SCENES, MOST_HAZARDS, PAR_TURNS = 15, 15, 10
local MOST_HP = 30

---@class tyche.ScorePart
---@field kind "acts"|"scenes"|"hazards"|"turns"|"win"|"hp"|"haste"|"rung"
---@field label string
---@field count integer
---@field points integer

---@param entry tyche.RunEntry
---@return boolean
local function conceded_at_once(entry)
  if entry.loss_cause ~= "conceded" or entry.scenes > 0 then return false end
  return entry.turns <= 1 or entry.act_index == 0 and (entry.cleared or 0) == 0
end

---@param entry tyche.RunEntry of a finished run
---@return integer total
---@return tyche.ScorePart[] parts that add up to it
function score.of(entry)
  local total, parts, acts = 0, {}, entry.act_index + 1
  if conceded_at_once(entry) then return total, parts end
  local function add(kind, label, count, points)
    if points <= 0 then return end
    parts[#parts + 1], total = { kind = kind, label = label, count = count, points = points }, total + points
  end
  local won, cleared = entry.status == "won", entry.cleared or 0
  local passed, spare = won and acts or acts - 1, PAR_TURNS * acts - entry.turns
  add("acts", "Acts passed", passed, ACT * passed)
  add("scenes", "Scenes passed", entry.scenes, SCENE * math.min(entry.scenes, MOST_SCENES * acts))
  add("hazards", "Hazards cleared", cleared, HAZARD * math.min(cleared, MOST_HAZARDS * acts))
  if won then
    add("win", "The win", 1, WIN)
    add("hp", "HP left", entry.hp, HP * math.min(entry.hp, MOST_HP))
    add("haste", "Turns to spare", spare, HASTE * spare)
  else
    add("turns", "Turns lasted", entry.turns, TURN * math.min(entry.turns, PAR_TURNS * acts))
  end
  add("rung", "Rung", entry.rung, total * entry.rung * RUNG_PERCENT // 100)
  return total, parts
end

---@param total integer
---@return integer fragments
function score.pay(total)
  return (total + POINTS_A_FRAGMENT - 1) // POINTS_A_FRAGMENT
end

return score
