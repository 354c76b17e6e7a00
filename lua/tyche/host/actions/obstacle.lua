-- The core's name for what stands in the way of an action, such as "no_energy", so that it can be put in any language.

local Sight = require "tyche.host.secrets.sight"

local obstacle = {}

---@param run tyche.Run
---@param id integer of a card to play or a hazard to discard, as the player knows it
---@return string? result nil if nothing does
function obstacle.of_card(run, id)
  return (select(3, run.handle:usable(Sight.of(run):real(id))))
end

---@param run tyche.Run
---@param command string
---@param target integer?
---@return string? result
function obstacle.of_command(run, command, target)
  return (select(3, run.handle:legal { type = "command", command = command, target = target }))
end

return obstacle
