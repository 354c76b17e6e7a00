-- Rungs that suit any world. A mod can use them too: require "base:rungs".

local fx = tyche.fx

local rungs = {}

---@param name string
---@param stat string
---@param amount integer
---@return table rung
function rungs.short_of(name, stat, amount)
  return { name = name, effect = { kind = "starting_stat", stat = stat, amount = -amount } }
end

---@param hp integer
---@return table rung
function rungs.frail(hp)
  return rungs.short_of("Frail", "hp", hp)
end

---@param amount integer
---@return table rung
function rungs.lean_times(amount)
  return { name = "Lean Times", effect = { kind = "rarity_bonus", amount = -amount } }
end

---@param name string
---@param effect table
---@return table rung
function rungs.each_act(name, effect)
  return { name = name, effect = { kind = "trigger", on = "act_advanced", effect = effect } }
end

---@param damage integer
---@return table rung
function rungs.toll(damage)
  return rungs.each_act("Toll", fx.damage(damage))
end

---@return table rung
function rungs.blunt()
  return { name = "Blunt", effect = { kind = "keyword_damage_bonus", amount = -1 } }
end

---@param name string
---@param hazard string
---@param cost integer
---@return table rung
function rungs.dearer(name, hazard, cost)
  return { name = name, effect = { kind = "card_modifier", among = "hazards", template = hazard, add_cost = cost } }
end

---Hazards cost 1 more in one act.
---@param act integer from 1
---@return table rung
function rungs.uphill(act)
  local during = { "act_index", "==", act - 1 }
  return { name = "Uphill", effect = { kind = "card_modifier", among = "hazards", condition = during, add_cost = 1 } }
end

---No turn has more plays than this, which tells most on the strongest decks.
---@param plays integer
---@return table rung
function rungs.weary(plays)
  return {
    name = "Weary", text = ("You can play at most %d cards a turn."):format(plays),
    effect = { kind = "card_modifier", playable = { "plays", "<", plays } },
  }
end

---No more Energy than this is kept overnight, which tells most on decks that hoard it.
---@param energy integer
---@return table rung
function rungs.fitful(energy)
  return {
    name = "Fitful", text = ("You keep at most %d Energy when a turn ends."):format(energy),
    effect = {
      kind = "trigger", on = "turn_ended", condition = { "energy", ">", energy }, effect = fx.set("energy", energy),
    },
  }
end

---A top rung. It grows with the Destiny, so that unlocks help there but do not carry a run.
---@param finale string
---@param cost integer
---@param per_slot? integer what each slot adds to the finale's cost, beside taking 1 HP
---@return table rung
function rungs.envy(finale, cost, per_slot)
  local rung = rungs.dearer("Fortune's Envy", finale, cost)
  rung.per_slot = { rungs.frail(1).effect, per_slot and rungs.dearer("", finale, per_slot).effect }
  return rung
end

return rungs
