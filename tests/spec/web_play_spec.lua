local cards = require "tyche.web.cards"
local files = require "tests.support.files"
local json = require "tyche.json"
local mods = require "tests.support.mods"
local prompts = require "tyche.web.prompts"
local tyche = require "tyche"

-- A game of the page's own, called as the page calls it: through JSON.
local function open(mod, practice)
  package.loaded["tyche.web.play"] = nil
  local play, options = require "tyche.web.play", { profile = files.folder() .. "/profile.db", practice = practice }
  local function call(name, ...)
    local values = json.decode(json.encode { ... })
    return json.decode(json.encode { play[name](table.unpack(values)) })[1]
  end
  local function load() return call("load", { mods = { mod }, base = not mod or practice == true }, options) end
  return call, load(), load
end

local function any_answer(prompt)
  local open_values, answer = {}, {}
  for _, choice in ipairs(prompt.choices) do
    if not choice.refused then table.insert(open_values, choice.value) end
  end
  local count = prompt.decline and math.random(3) == 1 and 0 or math.random(math.max(1, prompt.min), prompt.max)
  for index = 1, count do answer[index] = table.remove(open_values, math.random(#open_values)) end
  return answer
end

local function any_action(call, data)
  local card = not data.prompt and data.hand[math.random(#data.hand + 1)] or nil
  if not data.prompt and (not card or card.refusal) then return { type = "end_turn" } end
  local draft = { card = card and card.id, answers = {} }
  local stage = call("stage", draft)
  while stage.prompt do
    table.insert(draft.answers, any_answer(stage.prompt))
    stage = call("stage", draft)
  end
  return assert(stage.action)
end

describe("the page's game", function()
  for mod, world in pairs { fair = "fair", bazaar = "maze" } do
    it("turns any answers to its prompts into a legal action, and replays the run, in " .. world, function()
      local call = open("tests/fixtures/" .. mod .. ".lua")
      math.randomseed(1)
      for seed = 1, 3 do
        local tables = { call("begin", { world = world, seed = tostring(seed) }).table }
        while tables[#tables].status == "playing" do
          local step = #tables < 40 and any_action(call, tables[#tables]) or { type = "concede" }
          local update = call("step", step)
          assert.is_nil(update.notice)
          table.insert(tables, update.table)
        end
        assert.equal(#tables - 1, call("replay", call("ending").id).steps)
        for _, step in ipairs { 1, 2, #tables - 1, 1, 0 } do
          local shown, was = call("seek", step).table, tables[step + 1]
          assert.same({ was.hand, was.resources, was.account }, { shown.hand, shown.resources, shown.account })
        end
      end
    end)
  end

  it("never names a concealed hazard", function()
    local call = open "tests/fixtures/bazaar.lua"
    local concealed = 0
    math.randomseed(2)
    local update = call("begin", { world = "maze", seed = "4" })
    for _ = 1, 30 do
      if update.table.status ~= "playing" then break end
      update.table.world = nil
      local sent = json.encode { update, call("pile", "world"), call("log"), call("rules", true) }:lower()
      assert.is_nil(sent:find("adder") or sent:find("viper"))
      concealed = concealed + (sent:find('"concealed":true') and 1 or 0)
      update = call("step", any_action(call, update.table))
    end
    assert.is_true(concealed > 3)
  end)

  it("previews each target, and tells a step as beats", function()
    local game = tyche.load {}
    local run = game:scenario { hand = { "heave", "barn_rat", "split_sack", "rat_nest" } }
    local marks = {}
    for index, choice in ipairs(prompts.after(run, 1, {}).prompt.choices) do marks[index] = choice.outcome.marks[1] end
    assert.same({ { id = 2, progress = 3, fate = "Cleared" }, { id = 3, progress = 5, fate = "Cleared" },
      { id = 4, progress = 3 } }, marks)
    assert(run:play(1, 4))
    assert.same({
      { kind = "leave", id = 1, pile = "played" },
      { kind = "resource", resource = "energy", value = 0, delta = -1, source = 1 },
      { kind = "progress", id = 4, value = 3, delta = 3, source = 1 },
    }, require "tyche.web.beats"(run, {}))
  end)

  it("explains a card's cost and words, and finds a look for one that has none", function()
    local game = mods.load [[tyche.keyword { id = "sharp", text = "It cuts." }
      tyche.card { id = "salve", energy_cost = 2, keywords = { sharp = 2 }, exhaust = true, effect = fx.heal(1) }]]
    local face = cards.gallery(game, "m")[1]
    assert.same({ "2", { "Sharp 2" }, "heart-plus" }, { face.cost, face.tags, face.look.icon })
    assert.same({ { name = "Cost", text = "Playing it takes 2 energy." }, { name = "Sharp", text = "It cuts." } },
      { face.terms[1], face.terms[2] })
    assert.equal("Exhaust", face.terms[3].name)
  end)

  it("deals a mod's card for practice, and goes on with the run as the mod changes", function()
    local path = files.folder() .. "/m.lua"
    local function write(effect) files.write(path, ("tyche.card { id = 'c', effect = %s }"):format(effect)) end
    write "tyche.fx.gain('heat', 1)"
    local call, update, load = open(path, true)
    local card = update.table.hand[#update.table.hand]
    assert.equal("m:c", card.template)
    call("step", { type = "play", card = card.id })
    write "tyche.fx.gain('heat', 7)"
    assert.equal("You play C. You gain 7 Heat.", load().table.account)
    write "oops("
    assert.matches("m%.lua:1: error: ", (select(2, pcall(load))))
    assert.equal("The move is taken back.", call("undo").notice)
  end)

  it("shows the finale that a journey's run has drawn", function()
    local finales = open()("begin", { world = "drove", seed = "11" }).table.finales
    assert.same({ 1, "Wool Baron" }, { #finales, finales[1].name })
  end)

  it("refuses a bad seed and a locked world in words for the player", function()
    local call = open()
    assert.error_matches(function() call("begin", { world = "mill", seed = "-1" }) end, "^A seed is a whole number")
    assert.error_matches(function() call("begin", { world = "loom" }) end, "^The Loom of Fate is locked")
  end)
end)
