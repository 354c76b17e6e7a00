-- A run as some lines to read and a menu to choose from. It knows no rule of the game.

local call = require "client"

---@class example.Option
---@field label string
---@field choose? function nil while it is refused

local play = { lines = {}, options = {} } ---@type { lines: string[], options: example.Option[], [string]: any }

local game, run, show

---@param label string
---@param choose function
---@param refusal? string|boolean
local function offer(label, choose, refusal)
  table.insert(play.options, { label = label, choose = not refusal and choose or nil })
end

---@param face table
---@return string
local function describe(face)
  local need = face.hp and face.hp .. " HP" or face.goal and face.progress .. "/" .. face.goal or face.cost
  return ("%s%s  %s %s"):format(face.name, need and " (" .. need .. ")" or "", face.text, (face.move or {}).text or "")
end

---@param action table
local function act(action)
  local update = call("run.act", { run = run, action = action })
  if play.on_action then play.on_action(action) end
  show(update)
end

---Asks for the draft's next answer, or takes its action.
---@param draft table
---@param picked? table the values chosen so far for that answer
local function stage(draft, picked)
  local next_step, left_out = call("run.stage", { run = run, draft = draft }), {}
  if next_step.action then return act(next_step.action) end
  local prompt = next_step.prompt or error(next_step.refusal, 0)
  picked, play.options, play.heading = picked or {}, {}, prompt.text
  local function answer()
    table.insert(draft.answers, picked)
    stage(draft)
  end
  for _, value in ipairs(picked) do left_out[value] = "picked" end
  for _, choice in ipairs(prompt.choices) do
    offer(choice.label or describe(choice.face), function()
      table.insert(picked, choice.value)
      if #picked == prompt.max then answer() else stage(draft, picked) end
    end, choice.refusal or left_out[choice.value])
  end
  if #picked >= prompt.min or #picked == 0 and prompt.decline then offer(prompt.decline or "Done", answer) end
end

---@param update table
function show(update)
  local seen, resources = update.table, {}
  for index, resource in ipairs(seen.resources) do resources[index] = resource.name .. " " .. resource.shown end
  run, play.table, play.options, play.heading = update.run, seen, {}, seen.ending or "Your move"
  play.lines = { (seen.scene or seen.world).name, table.concat(resources, "    "), table.concat(seen.account, " ") }
  if seen.status ~= "playing" then return offer("Play again", play.start) end
  if seen.prompt then return stage { answers = {} } end
  for _, row in ipairs(seen.rows) do
    for _, card in ipairs(row.cards) do
      offer(describe(card), function() stage { card = card.id, answers = {} } end, card.refusal or not card.action)
    end
  end
  for _, command in ipairs(seen.commands) do
    offer(command.name, function() stage { command = command.id, answers = {} } end, command.refusal)
  end
  for _, node in ipairs(seen.map and seen.map.choosing and seen.map.floors[seen.map.floor + 1] or {}) do
    offer(node.scene.name, function() act { type = "travel", lane = node.lane } end, not node.open)
  end
  if seen.end_turn then offer("End turn. " .. (seen.end_turn.text or ""), function() act { type = "end_turn" } end) end
end

---Drops any action in the making.
function play.cancel()
  show(call("run.view", { run = run }))
end

---@param seed? string
function play.start(seed)
  game = game or call("game.load", { mods = { os.getenv("TYCHE_MOD") } }).game
  if run then call("run.close", { run = run }) end
  show(call("run.start", { game = game, world = os.getenv("TYCHE_WORLD"), seed = seed }))
end

return play
