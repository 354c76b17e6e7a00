-- What the page's game calls: one game, its profile, and the run at the table. Every result is plain data, and a
-- refusal is an error whose message is for the player.

local Replay = require "tyche.web.replay"
local beats_of = require "tyche.web.beats"
local diagnostic = require "tyche.diagnostic"
local ending_of = require "tyche.web.ending"
local english = require "tyche.text.english"
local forecast = require "tyche.ui.forecast"
local lobby = require "tyche.web.lobby"
local names = require "tyche.ui.names"
local narration = require "tyche.ui.narration"
local outcome_of = require "tyche.web.outcome"
local play_again = require "tyche.ui.play_again"
local practice = require "tyche.web.practice"
local prompts = require "tyche.web.prompts"
local reference = require "tyche.ui.reference"
local seeds = require "tyche.host.seeds"
local story = require "tyche.ui.story"
local tabletop = require "tyche.web.table"
local text = require "tyche.ui.text"
local tip_for = require "tyche.web.tips"
local tyche = require "tyche"

local play = {}

local profile ---@type tyche.Profile
local run ---@type tyche.ProfileRun without `profile`, if it is for practice
local moments ---@type tyche.Moment[]
local replay ---@type tyche.Replay? while one is watched in place of the run
local practising, is_first_run = false, false

---@generic T
---@param value T?
---@param reason any
---@return T
local function accept(value, reason)
  return value or error(names.message(reason), 0)
end

---The page shows each printed line as how far the expert has come.
---@param share number
local function report(share)
  print(share)
end

---@param moved boolean whether to show how the latest step led here
---@param remarks? string[]
---@return table
local function update(moved, remarks)
  local data, notices = tabletop.of(run, moments[#moments]), {}
  data.tip = is_first_run and tip_for(data) or nil
  for index, remark in ipairs(remarks or {}) do notices[index] = names.message(remark) end
  return {
    table = data, beats = moved and beats_of(run, data.hand) or {}, notice = notices[1] and table.concat(notices, "\n"),
  }
end

---@param taken tyche.Run
---@param remarks? string[]
---@return table update
local function sit_down(taken, remarks)
  run, moments, replay = taken --[[@as tyche.ProfileRun]], story.of(taken), nil
  is_first_run = not practising and profile:statistics().runs == 0
  return update(false, remarks)
end

---Loads the mods, or raises and keeps the game that there was. A run for practice is played again under the new rules.
---@param source { mods: string[], base: boolean, settings: table? }
---@param options { practice: boolean?, profile: string? }
---@return table? update of the run for practice
function play.load(source, options)
  local game, diagnostics = tyche.try_load { base = source.base, settings = source.settings, table.unpack(source.mods) }
  if not game then
    local lines = {}
    for index, found in ipairs(diagnostics) do lines[index] = diagnostic.format(found) end
    error(text.sanitise(table.concat(lines, "\n")), 0)
  end
  local opened = accept(game:open_profile(options.profile))
  if profile then profile:close() end
  profile, practising = opened, options.practice or false
  if not practising then return nil end
  if not run then return sit_down(accept(practice.begin(game, {}))) end
  local carried, again, remarks = pcall(play_again, game, run)
  if carried then return sit_down(again, { "reloaded: " .. remarks[1] }) end
  return sit_down(accept(practice.begin(game, {})), { "the run could not go on, so this is a new one" })
end

---A screen between runs.
---@param name "home"|"world"|"destiny"|"feats"|"history"|"statistics"|"compendium"
---@param id? string
---@return table
function play.lobby(name, id)
  return lobby[name](profile, id)
end

---Buys, activates or deactivates. What is bought is activated if it fits.
---@param action tyche.UnlockAction
---@param id string
---@return string news
function play.unlock(action, id)
  accept(profile[action](profile, id))
  local name = names.of(profile.game, "unlock", id)
  if action ~= "buy" then return name .. (action == "activate" and " is active in new runs." or " is set aside.") end
  local active, reason = profile:activate(id)
  return names.message(("%s is yours, %s"):format(name, active and "and active in new runs" or "but " .. reason))
end

---@param options { world: string?, seed: string?, rung: integer?, daily: boolean? } the seed as it was typed
---@return table update
function play.begin(options)
  if options.daily then return sit_down(accept(profile:new_daily { on_progress = report })) end
  local seed = (options.seed or ""):find("%S") and accept(seeds.typed(options.seed)) or nil
  local wanted = { world = options.world, seed = seed, rung = options.rung }
  if practising then return sit_down(accept(practice.begin(profile.game, wanted))) end
  return sit_down(accept(profile:new_run(wanted)))
end

---@param id integer
---@return table update
function play.resume(id)
  local resumed, warnings = profile:resume(id)
  return sit_down(accept(resumed, warnings), warnings --[[@as string[] ]])
end

---@param id integer
function play.abandon(id)
  accept(profile:abandon(id))
end

---Tells why a change was not made. If another tab has played on, the run is taken up where that left it.
---@param reason string
---@param outcome? tyche.Outcome
---@param failure? tyche.Failure
---@return table update
local function excuse(reason, outcome, failure)
  local saved = outcome == "failed" and run.profile and profile:resume(run.id)
  if saved and saved:hash() ~= run:hash() then
    return sit_down(saved, { "the run went on in another tab, so your move was not made. This is where it stands" })
  end
  return update(false, { narration.refusal(reason, failure) })
end

---@param step tyche.Step
---@return table update
function play.step(step)
  local events, reason, outcome, failure = run:step(step)
  if not events then return excuse(reason --[[@as string]], outcome, failure) end
  table.insert(moments, story.moment(run, step, moments[#moments]))
  return update(true)
end

---Takes an action, unless it loses the run. Then it gives a `warning`, and only `step` takes it.
---@param action tyche.Step
---@return table update_or_warning
function play.act(action)
  local warning = forecast.warning(run, action)
  return warning and { warning = warning.text .. " " .. warning.rule } or play.step(action)
end

---@return table update
function play.undo()
  local done, reason, outcome = run[practising and "undo" or "take_back"](run)
  if not done then return excuse(reason --[[@as string]], outcome) end
  table.remove(moments)
  if not moments[1] then moments = story.of(run) end
  return update(false, { "the move is taken back" })
end

---@param draft { card: integer?, answers: tyche.Answers }
---@return tyche.Stage
function play.stage(draft)
  return prompts.after(run, draft.card, draft.answers)
end

---@return table update with the `hint`, if there is one
function play.hint()
  local hint, reason = run:hint { on_progress = report }
  if not hint then return excuse(reason --[[@as string]], "failed") end
  local result, outcome = update(false), outcome_of(run, hint.action)
  local words = text.append({ narration.choice(run:view().question, hint.action) }, outcome.lines)
  words[#words + 1] = ("It wins about %.0f%% of runs from here."):format(100 * hint.chance)
  result.hint = { action = hint.action, outcome = outcome, text = table.concat(words, " ") }
  return result
end

---@param name "draw"|"discard"|"exhausted"|"world"|"deck"
---@return tyche.Shelf[]
function play.pile(name)
  return tabletop.pile(replay and replay.run or run, name)
end

---@return { turn: integer, lines: string[] }[]
function play.log()
  local turns = {}
  for _, moment in ipairs(moments) do
    if moment.turn ~= (turns[#turns] or {}).turn then table.insert(turns, { turn = moment.turn, lines = {} }) end
    if moment.account ~= "" then table.insert(turns[#turns].lines, moment.account) end
  end
  return turns
end

---@param at_table boolean whether to begin with the words of the run
---@return table
function play.rules(at_table)
  local paragraphs, sections = {}, {}
  for paragraph in reference.RULES:gmatch("[^\n]+") do paragraphs[#paragraphs + 1] = paragraph end
  for _, row in ipairs(reference.keywords(at_table and run or nil)) do
    if row.section ~= (sections[#sections] or {}).title then
      table.insert(sections, { title = row.section, terms = {} })
    end
    table.insert(sections[#sections].terms, { name = row.name, text = row.text })
  end
  return { rules = paragraphs, sections = sections }
end

---@return table
function play.ending()
  return ending_of(run)
end

---@return { id: string, name: string }[]
function play.templates()
  return practice.templates(profile.game)
end

---Opens a finished run, to be stepped through with `seek`.
---@param id integer
---@return table update with its `steps` and `turns`
function play.replay(id)
  local restored, warnings = profile.game:restore(accept(profile:export(id)))
  replay = Replay.new(accept(restored, warnings))
  local result = replay:seek(0)
  result.steps, result.turns = replay.steps, replay.turns
  result.notice = warnings[1] and text.sanitise(table.concat(warnings --[[@as string[] ]], "\n"))
  return result
end

---@param step integer
---@return table update
function play.seek(step)
  return assert(replay):seek(step)
end

---@return string text the whole profile
function play.export()
  return accept(profile:export())
end

---@param path string of a file that an export wrote
---@param replace boolean
---@return string? news nil if the profile is in use, and `replace` was not given
function play.import(path, replace)
  local file <close> = assert(io.open(path, "rb"))
  local done, reason, occupied = profile:import(file:read("a"), { replace = replace })
  if occupied then return nil end
  accept(done, reason)
  return ("The profile is imported, with %s."):format(english.count(profile:statistics().runs, "finished run"))
end

return play
