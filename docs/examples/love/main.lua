-- Tyche in LÖVE: click a line to choose it, and press Escape to take a half-made move back. See docs/love.md.
---@diagnostic disable: undefined-global

local json = require "dkjson"
local play = require "play"

local MARGIN, TOP, ROW = 20, 170, 36

local trouble, scrolled = "", 0

---Chooses the first open option until the run ends, and prints what it did.
---@param seed string
local function autoplay(seed)
  function play.on_action(action) print("action " .. json.encode(action)) end
  play.start(seed)
  while play.table.status == "playing" do
    local index = 1
    while not play.options[index].choose do index = index + 1 end
    play.options[index].choose()
  end
  print("hash " .. play.table.hash)
end

function love.load()
  local seed = os.getenv("TYCHE_AUTOPLAY")
  if not seed then return play.start() end
  autoplay(seed)
  love.event.quit()
end

---@param y number
---@return example.Option?
local function option_at(y)
  return y >= TOP and play.options[math.floor((y - TOP) / ROW) + scrolled + 1] or nil
end

function love.mousepressed(_, y)
  local option = option_at(y)
  if not (option and option.choose) then return end
  local done, reason = pcall(option.choose)
  trouble, scrolled = done and "" or reason, 0
  if not done then play.cancel() end
end

function love.wheelmoved(_, rows)
  scrolled = math.max(0, math.min(scrolled - rows, #play.options - 1))
end

function love.keypressed(key)
  if key ~= "escape" then return end
  scrolled = 0
  play.cancel()
end

function love.draw()
  local graphics = love.graphics
  local width = graphics.getWidth() - 2 * MARGIN
  graphics.setColor(1, 1, 1)
  graphics.printf(table.concat(play.lines, "\n\n"), MARGIN, MARGIN, width)
  graphics.print(play.heading .. "  " .. trouble, MARGIN, TOP - 24)
  for index = scrolled + 1, #play.options do
    local option = play.options[index]
    local y, is_aimed = TOP + (index - scrolled - 1) * ROW, option == option_at(love.mouse.getY())
    graphics.setColor(0.2, 0.3, 0.5, not option.choose and 0.2 or is_aimed and 1 or 0.6)
    graphics.rectangle("fill", MARGIN, y, width, ROW - 3, 4)
    graphics.setColor(1, 1, 1, option.choose and 1 or 0.6)
    graphics.printf((option.label:gsub("\n", " ")), MARGIN + 8, y + 3, width - 16)
  end
end
