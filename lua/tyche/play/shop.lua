-- The Destiny screen: buying unlocks, and choosing which are active.

local Screen = require "tyche.play.screen"
local english = require "tyche.text.english"
local progress = require "tyche.ui.progress"
local text = require "tyche.ui.text"

local KEYS = "A number buys, activates or deactivates. Enter goes back, q quits."
local OUTCOMES = { activate = "%s is active in new runs", deactivate = "%s is no longer active" }

---Buys an unlock once the player confirms, and activates it if it fits.
---@param screen tyche.Screen
---@param profile tyche.Profile
---@param unlock tyche.UnlockEntry
local function buy(screen, profile, unlock)
  local definition = profile.game:get("unlock", unlock.id)
  local price = unlock.price == 0 and "nothing"
    or ("%d of your %s"):format(unlock.price, english.count(profile:balance(), "Fragment"))
  local about = text.sanitise(definition.text .. (definition.description and "\n\n" .. definition.description or ""))
  if not screen:confirm(("Buy %s for %s?\n\n%s"):format(text.line(unlock.name), price, about)) then return end
  local bought, reason = profile:buy(unlock.id)
  if not bought then return screen:tell(reason --[[@as string]]) end
  if unlock.passive then return screen:tell(("%s is yours. %s"):format(unlock.name, definition.text)) end
  local active, why_not = profile:activate(unlock.id)
  screen:tell(("%s is yours, %s"):format(unlock.name, active and "and active in new runs" or "but " .. why_not))
end

---Does the next thing that can be done with an unlock.
---@param screen tyche.Screen
---@param profile tyche.Profile
---@param unlock tyche.UnlockEntry
local function advance(screen, profile, unlock)
  if not unlock.action then return screen:tell(unlock.name .. " takes no slot: owning it is enough") end
  if not unlock.legal then return screen:tell(unlock.reason) end
  if unlock.action == "buy" then return buy(screen, profile, unlock) end
  local done, reason = profile[unlock.action](profile, unlock.id)
  screen:tell(done and OUTCOMES[unlock.action]:format(unlock.name) or reason)
end

---@param screen tyche.Screen
---@param profile tyche.Profile
return function(screen, profile)
  while true do
    local introduction = ("Destiny and shop\n%s Only active unlocks shape a run."):format(progress.standing(profile))
    -- An unlock keeps its number as it moves from shelf to shelf.
    local rows = progress.unlocks(profile, function(index) return index end)
    local words = screen:ask(Screen.body(introduction, rows), KEYS)
    if Screen.is_back(words) then return end
    local unlock = Screen.numbered(profile:unlocks(), words[1])
    if unlock then advance(screen, profile, unlock) else screen:tell("Type the number beside an unlock") end
  end
end
