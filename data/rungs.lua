-- Rungs that suit any world. A mod can use them too: require "base:rungs".

local fx = tyche.fx

local rungs = {}

---@param hp integer
---@return table rung
function rungs.frail(hp)
  return { name = "Frail", effect = { kind = "starting_stat", stat = "hp", amount = -hp } }
end

---@param amount integer
---@return table rung
function rungs.lean_times(amount)
  return { name = "Lean Times", effect = { kind = "rarity_bonus", amount = -amount } }
end

---@param damage integer
---@return table rung
function rungs.toll(damage)
  return { name = "Toll", effect = { kind = "trigger", on = "act_advanced", effect = fx.damage(damage) } }
end

---@return table rung
function rungs.blunt()
  return { name = "Blunt", effect = { kind = "keyword_damage_bonus", amount = -1 } }
end

---Hazards cost 1 more in one act.
---@param act integer from 1
---@return table rung
function rungs.uphill(act)
  local during = { "act_index", "==", act - 1 }
  return { name = "Uphill", effect = { kind = "card_modifier", among = "hazards", condition = during, add_cost = 1 } }
end

return rungs
