-- Draws a map, with its floors from the top down and its paths between them.

local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local wording = require "tyche.ui.wording"

local MARGIN, WIDEST_LANE = 4, 18

---@param node tyche.view.Node
---@param width integer
---@param reachable boolean
---@return string
local function cell(node, width, reachable)
  local name = wording.line(node.scene.name)
  local label = node.open and text.truncate(node.lane .. " " .. name, width - 1)
    or node.visited and "[" .. text.truncate(name, width - 3) .. "]" or text.truncate(name, width - 1)
  local left = (" "):rep((width - text.width(label)) // 2)
  local style = node.open and "cyan" or node.here and "bold" or not reachable and "dim" or nil
  return text.pad(left .. (style and terminal.paint(style, label) or label), width)
end

---@param nodes tyche.view.Node[]
---@param lanes integer
---@param width integer of a lane
---@return string
local function paths_from(nodes, lanes, width)
  local marks = {}
  for column = 1, MARGIN + lanes * width do marks[column] = " " end
  for _, node in ipairs(nodes) do
    for _, lane in ipairs(node.exits) do
      local middle = MARGIN + (node.lane + lane - 1) * width // 2
      marks[middle] = lane == node.lane and "|" or lane > node.lane and "\\" or "/"
    end
  end
  return table.concat(marks)
end

---@param map tyche.view.Map
---@param width integer
---@param first integer the floor to begin at
---@return string[]
return function(map, width, first)
  local lines, lane_width, reachable = {}, math.min(WIDEST_LANE, (width - MARGIN) // map.lanes), {}
  for number = first, #map.floors do
    local cells, next_reachable = {}, {}
    for lane = 1, map.lanes do cells[lane] = (" "):rep(lane_width) end
    for _, node in ipairs(map.floors[number]) do
      local leads_on = node.here or reachable[node.lane] or map.floor == 0
      cells[node.lane] = cell(node, lane_width, leads_on)
      for _, lane in ipairs(leads_on and node.exits or {}) do next_reachable[lane] = true end
    end
    reachable = next_reachable
    local margin = terminal.paint("dim", text.pad(tostring(number), MARGIN - 1, "right")) .. " "
    lines[#lines + 1] = margin .. table.concat(cells)
    lines[#lines + 1] = map.floors[number + 1] and paths_from(map.floors[number], map.lanes, lane_width)
  end
  for index, line in ipairs(lines) do lines[index] = line:gsub(" +$", "") end
  return lines
end
