-- The methods of a player's profile. Each step of its runs is on the disk before the reply.

local Replay = require "tyche.protocol.replay"
local Seat = require "tyche.protocol.seat"
local faults = require "tyche.protocol.faults"
local journal = require "tyche.profile.journal"
local lobby = require "tyche.protocol.lobby"
local message = require "tyche.message"
local names = require "tyche.view.names"
local start = require "tyche.protocol.start"
local transfer = require "tyche.protocol.transfer"

local accept, say = faults.accept, message.say

local PROFILE, ID = "profile string a profile's handle", "id integer the run's number in the profile"

---@param name string of a function of the lobby
---@param summary string
---@param result string
---@return tyche.Method
local function listing(name, summary, result)
  return {
    name = "profile." .. name, summary = summary, params = { PROFILE }, result = result,
    call = function(params) return lobby[name](params.profile.profile) end,
  }
end

---@param profile tyche.Profile
---@param action tyche.UnlockAction
---@param id string
---@return tyche.Text news
local function change_unlock(profile, action, id)
  local done, reason = profile[action](profile, id)
  for _, unlock in ipairs(done and {} or lobby.destiny(profile).unlocks) do
    reason = unlock.id == id and unlock.action == action and unlock.refusal or reason
  end
  accept(done, reason)
  local parts = { name = names.of(profile.game, "unlock", id) }
  if action == "deactivate" then return say("{name} is set aside.", parts) end
  if action == "activate" then return say("{name} is active in new [runs].", parts) end
  return profile:activate(id) and say("{name} is yours, and active in new [runs].", parts)
    or say("{name} is yours. To activate it, take another out.", parts)
end

---@param holdings tyche.Holdings
---@param held tyche.Held a profile's
---@param id integer?
---@return tyche.rpc.Update
local function resume(holdings, held, id)
  local run, warnings = accept(held.profile:resume(id))
  return Seat.open(holdings, held, run):update(warnings)
end

---@type tyche.Method[]
return {
  {
    name = "profile.open", summary = "Open a profile, or make it.", opens = true, result = "{ profile: string }",
    params = { "game string a game's handle", "path? string of its file; by default the one that tyche play uses" },
    call = function(params, holdings)
      local profile = accept(params.game.game:open_profile(params.path))
      return { profile = (holdings:open("profile", { profile = profile }, params.game) --[[@as tyche.Held]]).name }
    end,
  },
  {
    name = "profile.reload", params = { PROFILE }, result = "true",
    summary = "Read a file that was replaced. Open runs go back to what it has of them, or are closed.",
    call = function(params, holdings)
      local held = params.profile
      held.profile:close()
      held.profile = accept(held.game:open_profile(held.profile.path))
      for _, seat in ipairs(holdings:of(held) --[[@as tyche.Seat[] ]]) do
        if not seat:reload(held.profile) then holdings:close(seat) end
      end
      return true
    end,
  },
  listing("home", "List the worlds, the unfinished runs and the daily run.", "Home"),
  {
    name = "profile.setup", summary = "List a world's heroes and rungs.", params = { PROFILE, "world string" },
    result = "Setup",
    call = function(params)
      return lobby.setup(params.profile.profile, faults.known(params.profile.game, "world", params.world))
    end,
  },
  listing("destiny", "List the unlocks.", "Destiny"),
  listing("feats", "List the feats, those still to earn first.", "Feat[]"),
  listing("history", "List the finished runs, the newest first.", "PastRun[]"),
  listing("statistics", "Give the totals, in all and by world.", "Records"),
  listing("compendium", "List the cards, hazards and foes that the player has met.", "Chapter[]"),
  {
    name = "profile.unlock", summary = "Buy, activate or deactivate an unlock. What is bought is activated if it fits.",
    params = { PROFILE, 'action "buy"|"activate"|"deactivate"', "unlock string its id" }, result = "Text the news",
    call = function(params)
      local profile = params.profile.profile
      return change_unlock(profile, params.action, faults.known(profile.game, "unlock", params.unlock))
    end,
  },
  {
    name = "profile.start", summary = "Begin a run, with the active unlocks.", opens = true, result = "Update",
    params = {
      PROFILE, "world? string by default the first", "seed? integer|string a number or any words; by default random",
      "hero? string", "rung? integer",
    },
    call = function(params, holdings)
      local profile = params.profile.profile
      local run = accept(profile:new_run(start.options(profile.game, params)))
      return Seat.open(holdings, params.profile, run):update()
    end,
  },
  {
    name = "profile.daily", summary = "Go on with a day's unfinished run, or else begin it.", opens = true,
    params = {
      PROFILE, "date? string as 2027-01-31; by default today's in UTC",
      "seed? integer from game.daily; without it the expert first looks for one, which is slow",
    },
    result = "Update",
    call = function(params, holdings, on_progress)
      local profile = params.profile.profile
      local day = accept(profile:daily(params.date))
      local unfinished = lobby.daily_run(profile, day.date)
      if unfinished then return resume(holdings, params.profile, unfinished) end
      local seed = params.seed or accept(profile.game:daily { date = day.date, on_progress = on_progress }).seed
      local run = accept(journal.begin(profile, { world = day.world, seed = seed }, day.date))
      return Seat.open(holdings, params.profile, run):update()
    end,
  },
  {
    name = "profile.resume", summary = "Go on with an unfinished run.", opens = true, result = "Update",
    params = { PROFILE, "id? integer its number in the profile; by default the one played last" },
    call = function(params, holdings) return resume(holdings, params.profile, params.id) end,
  },
  {
    name = "profile.replay", summary = "Open one of its runs, to step through it.", opens = true, result = "Recording",
    params = { PROFILE, ID },
    call = function(params, holdings)
      local profile = params.profile.profile
      local saved = accept(profile:export(params.id))
      return Replay.open(holdings, params.profile.owner, accept(profile.game:restore(saved)))
    end,
  },
  {
    name = "profile.abandon", summary = "Delete an unfinished run.", params = { PROFILE, ID }, result = "true",
    call = function(params) return accept(params.profile.profile:abandon(params.id)) end,
  },
  {
    name = "profile.export", summary = "Write the whole profile as text, or one of its runs as run.save does.",
    params = { PROFILE, "id? integer the run's number in the profile" }, result = "string",
    call = function(params)
      if params.id then return accept(params.profile.profile:export(params.id)) end
      return accept(transfer.export(params.profile.profile, params.profile.main))
    end,
  },
  {
    name = "profile.import", summary = "Make this profile one that was exported, unless that is another game's.",
    params = {
      PROFILE, "text? string", "replace? boolean true allows that for a profile that is in use",
      "path? string of a file with the text, which may then be longer than a message",
    },
    result = "Text the news",
    call = function(params)
      if (params.text == nil) == (params.path == nil) then faults.raise("params", "give either a text or a path") end
      local file <close> = params.path and accept(io.open(params.path, "rb"))
      local text = params.text or accept(file:read("a"))
      return transfer.import(params.profile.profile, params.profile.main, text, params.replace)
    end,
  },
  {
    name = "profile.close", summary = "Close a profile, with its runs.", params = { PROFILE }, result = "true",
    call = function(params, holdings) return holdings:close(params.profile) or true end,
  },
}
