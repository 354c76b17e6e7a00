-- The tables of `tyche sim` on a world's scenes, and on what was chosen in it.

local numbers = require "tyche.simulator.numbers"
local scale = require "tyche.simulator.scale"
local sorted_keys = require "tyche.sorted_keys"

local HP_COLUMN = 4

---A row of a table of choices, which may add up several of the report's.
---@class tyche.ChoiceRow
---@field name string
---@field sources string[]
---@field offered integer
---@field chosen integer
---@field uses integer

-- `has_sources` adds a first column, and `has_uses` a last one.
local CHOICE_TABLES = {
  { id = "node", columns = { "node", ">offered at a fork", ">taken" } },
  {
    id = "command", has_sources = true, has_uses = true,
    columns = { "in the scene", "command", ">visits open", ">used in", ">uses" },
  },
  { id = "ware", has_uses = true, columns = { "command and card", ">visits open", ">used in", ">uses" } },
  { id = "option", has_sources = true, columns = { "asked by", "option", ">offered", ">chosen" } },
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

---@param choice table
---@return string? id of its table in CHOICE_TABLES
local function table_of(choice)
  if choice.owned then return nil end
  return choice.kind == "command" and choice.name:find(" ") and "ware" or choice.kind
end

---Nodes and commands of one name share a row, wherever they are. An option is its asker's own.
---@param world table
---@param id string
---@return tyche.ChoiceRow[]
local function choice_rows(world, id)
  local by_key, rows = {}, {}
  for _, choice in ipairs(world.choices or {}) do
    if table_of(choice) == id then
      local name = choice.label or choice.name
      local key = id == "option" and choice.source .. " " .. name or name
      local row = by_key[key] or { name = name, sources = {}, offered = 0, chosen = 0, uses = 0 }
      for _, field in ipairs { "offered", "chosen", "uses" } do row[field] = row[field] + choice[field] end
      table.insert(row.sources, choice.source)
      if not by_key[key] then by_key[key], rows[#rows + 1] = row, row end
    end
  end
  return rows
end

---@param blocks tyche.Block[]
---@param world table with its review
---@param has_hp boolean
return function(blocks, world, has_hp)
  table.insert(blocks, scenes(world, has_hp))
  for _, layout in ipairs(CHOICE_TABLES) do
    local rows = {}
    for index, row in ipairs(choice_rows(world, layout.id)) do
      local rate = numbers.ratio(row.chosen, row.offered)
      rows[index] = {
        value = rate, row.name, numbers.whole(row.offered), scale.RATE_AXIS.write(rate),
        layout.has_uses and numbers.whole(row.uses) or nil,
      }
      if layout.has_sources then
        table.insert(rows[index], 1, row.sources[2] and numbers.counted(#row.sources, "scene") or row.sources[1])
      end
    end
    table.insert(blocks, { columns = layout.columns, rows = rows, axis = scale.RATE_AXIS })
  end
end
