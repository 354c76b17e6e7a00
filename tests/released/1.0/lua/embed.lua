-- usage: lua5.4 embed.lua WORLD [MOD...]
-- Plays a run as a front end would: `view` is what it shows, `available` what it offers, and `preview` its tooltips.

local tyche = require "tyche"

---Answers a card's decisions with their first branch and their first candidates.
---@param way table an entry of `available`, or a branch of one
---@param action table
local function decide(way, action)
  action.target = way.targets and way.targets[1] or action.target
  for _, decision in ipairs(way.decisions or {}) do
    if decision.kind ~= "choose" then
      table.insert(action.picks, table.move(decision.candidates, 1, decision.min, 1, {}))
    end
    for number, branch in ipairs(decision.branches or {}) do
      if branch.legal then
        table.insert(action.picks, number)
        return decide(branch, action)
      end
    end
  end
end

---The first card that can be played, or else the end of the turn.
---@param run tyche.Run
---@return table action
---@return string label
local function choose(run)
  local boon = run:view().boons[1]
  if boon then return { type = "choose_boon", template = boon.offered[1] }, "Take " .. boon.offered[1] end
  for _, entry in ipairs(run:available()) do
    if entry.kind == "card" and entry.legal then
      local action = { type = "play", card = entry.id, picks = {} }
      decide(entry, action)
      if run:preview(action) then return action, "Play " .. entry.name end
    end
  end
  return { type = "end_turn" }, "End the turn"
end

---@param events table[]
---@return string
local function types_of(events)
  local types = {}
  for index, event in ipairs(events) do types[index] = event.type end
  return table.concat(types, ", ")
end

local run = tyche.load({ table.unpack(arg, 2) }):new_run { world = arg[1], seed = 7 }
while run:view().status == "playing" do
  local view = run:view()
  local action, label = choose(run)
  print(("Turn %d, %d HP: %s"):format(view.turn, view.resources.hp, label))
  print("  foreseen: " .. types_of(assert(run:preview(action))))
  print("  happened: " .. types_of(assert(run:dispatch(action))))
end
