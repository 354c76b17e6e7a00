-- The Destiny screen: buying unlocks, and choosing which are active.

local Screen = require "tyche.play.screen"
local message = require "tyche.message"
local names = require "tyche.view.names"
local unlocks = require "tyche.view.unlocks"

local say = message.say

local KEYS = say "A number buys, activates or deactivates. Enter goes back, q quits."
local OUTCOMES = { activate = say "{name} is active in new [runs].", deactivate = say "{name} is no longer active." }

---@param profile tyche.Profile
---@param place integer?
---@return tyche.view.Unlock?
local function unlock_at(profile, place)
  for _, entry in ipairs(unlocks.all(profile)) do
    if entry.place == place then return entry end
  end
end

---Buys an unlock once the player confirms, and activates it if it fits.
---@param screen tyche.Screen
---@param profile tyche.Profile
---@param entry tyche.view.Unlock
local function buy(screen, profile, entry)
  local name, price = entry.name, unlocks.fragments(entry.unlock.price)
  local question = message.sentences {
    say("Buy {name} for {price}?", { name = name, price = price }),
    say("You have {amount}.", { amount = unlocks.fragments(profile:balance()) }),
  }
  if not screen:confirm(Screen.paragraphs(question, entry.text --[[@as tyche.Text]], entry.story)) then return end
  local bought, reason = profile:buy(entry.unlock.id)
  if not bought then return screen:tell(reason --[[@as string]]) end
  local sequel = entry.unlock.passive and entry.text
    or profile:activate(entry.unlock.id) and OUTCOMES.activate { name = name }
    or assert(unlock_at(profile, entry.place)).refusal
  screen:tell(message.sentences { say("{name} is yours.", { name = name }), sequel })
end

---Does the next thing that can be done with an unlock.
---@param screen tyche.Screen
---@param profile tyche.Profile
---@param entry tyche.view.Unlock
local function advance(screen, profile, entry)
  local action, parts = entry.unlock.action, { name = entry.name }
  if not action then return screen:tell(say("{name} takes no slot: owning it is enough.", parts)) end
  if entry.refusal then return screen:tell(names.labelled(entry.name, entry.refusal)) end
  if action == "buy" then return buy(screen, profile, entry) end
  local done, reason = profile[action](profile, entry.unlock.id)
  screen:tell(done and OUTCOMES[action](parts) or reason)
end

---@param screen tyche.Screen
---@param profile tyche.Profile
return function(screen, profile)
  while true do
    local standing = message.sentences { unlocks.standing(profile), say "Only active [unlocks] shape a [run]." }
    local rows = unlocks.all(profile) --[=[@as table[]]=]
    -- An unlock keeps its number as it moves from section to section.
    for _, row in ipairs(rows) do row.label, row.style = row.place, "cyan" end
    local words = screen:ask(Screen.body(message.lines { say "[Destiny] and shop", standing }, rows), KEYS)
    if Screen.is_back(words) then return end
    local entry = unlock_at(profile, math.tointeger(tonumber(words[1]:match("^%d+$") or "")))
    if entry then advance(screen, profile, entry) else screen:tell(Screen.range(1, #rows)) end
  end
end
