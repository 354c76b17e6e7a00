-- The tables of `tyche sim` on a world's scenes, and on what was chosen in it.

local numbers = require "tyche.simulator.numbers"
local scale = require "tyche.simulator.scale"
local sorted_keys = require "tyche.sorted_keys"

local HP_COLUMN = 4
local CHOICE_TABLES = {
  { kind = "node", columns = { "on the map", "node", ">forks", ">taken" } },
  { kind = "command", columns = { "in the scene", "command", ">visits open", ">used in", ">uses" } },
  { kind = "option", columns = { "asked by", "option", ">offered", ">chosen" } },
}

---@param world table
---@param has_hp boolean
---@return tyche.Block
local function scenes(world, has_hp)
  local rows = {}
  for _, id in ipairs(sorted_keys(world.scenes or {})) do
    local scene, causes = world.scenes[id], {}
    for index, cause in ipairs(sorted_keys(scene.losses)) do
      causes[index] = ("%s %s"):format(cause, numbers.whole(scene.losses[cause]))
    end
    local share = numbers.ratio(scene.ended, world.review.runs)
    rows[#rows + 1] = {
      value = share, tone = "bad",
      id, scale.RATE_AXIS.write(scene.met), numbers.whole(scene.visits), ("%.1f"):format(scene.hp),
      ("%.1f"):format(scene.turns), scene.ended > 0 and numbers.percent(share) or "-", table.concat(causes, ", "),
    }
    if not has_hp then table.remove(rows[#rows], HP_COLUMN) end
  end
  local columns = { "scene", ">met in", ">visits", ">HP cost", ">turns", ">ends", "by cause" }
  if not has_hp then table.remove(columns, HP_COLUMN) end
  return { columns = columns, rows = rows, axis = scale.RATE_AXIS }
end

---@param blocks tyche.Block[]
---@param world table with its review
---@param has_hp boolean
return function(blocks, world, has_hp)
  table.insert(blocks, scenes(world, has_hp))
  for _, layout in ipairs(CHOICE_TABLES) do
    local rows = {}
    for _, choice in ipairs(world.choices or {}) do
      rows[#rows + 1] = choice.kind == layout.kind and {
        value = choice.rate, choice.source, choice.name, numbers.whole(choice.offered),
        scale.RATE_AXIS.write(choice.rate),
        layout.columns[5] and numbers.whole(choice.uses),
      } or nil
    end
    table.insert(blocks, { columns = layout.columns, rows = rows, axis = scale.RATE_AXIS })
  end
end
