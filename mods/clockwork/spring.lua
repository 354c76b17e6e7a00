-- Effects on Tension. Its id is written in full, so that other mods can use them too: require "clockwork:spring".

local fx = tyche.fx

local spring = { TENSION = "clockwork:tension" }

---@param amount integer
---@return tyche.mod.Effect
function spring.wind(amount)
  return fx.gain { resource = spring.TENSION, amount = amount }
end

---@param amount integer
---@return tyche.mod.Effect
function spring.spend(amount)
  return fx.lose { resource = spring.TENSION, amount = amount }
end

---@return tyche.mod.Effect
function spring.let_go()
  return fx.set(spring.TENSION, 0)
end

return spring
