-- The Destiny screen: buying unlocks, and choosing which are active.

local Screen = require "tyche.play.screen"
local english = require "tyche.text.english"
local progress = require "tyche.ui.progress"
local text = require "tyche.ui.text"

local KEYS = "A number buys, activates or deactivates. Enter goes back, q quits."
local OUTCOMES = {
  buy = "%s is yours.", activate = "%s is active in new runs.", deactivate = "%s is no longer active.",
}

---@param screen tyche.Screen
---@param profile tyche.Profile
---@param unlock table
---@return boolean
local function confirm_purchase(screen, profile, unlock)
  return screen:confirm(("Buy %s for %d of your %s?\n\n%s"):format(text.line(unlock.name), unlock.price,
    english.count(profile:balance(), "Fragment"), text.sanitise(profile.game:get("unlock", unlock.id).text)))
end

---Does the next thing that can be done with an unlock.
---@param screen tyche.Screen
---@param profile tyche.Profile
---@param unlock table an entry of `profile:unlocks()`
---@param number string
local function advance(screen, profile, unlock, number)
  if not unlock.action then return screen:tell(unlock.name .. " takes no slot: owning it is enough") end
  if not unlock.legal then return screen:tell(unlock.reason) end
  if unlock.action == "buy" and not confirm_purchase(screen, profile, unlock) then return end
  local done, reason = profile[unlock.action](profile, unlock.id)
  local next_step = unlock.action == "buy" and not unlock.passive and (" Type %s again to activate it."):format(number)
  screen:tell(done and OUTCOMES[unlock.action]:format(unlock.name) .. (next_step or "") or reason)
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
    if unlock then advance(screen, profile, unlock, words[1]) else screen:tell("Type the number beside an unlock") end
  end
end
