-- Every event, zone and destination that the core has must be known to all that lies above it. These cases are made
-- from the schema, so a new one is tried without a line being added here. docs/architecture.md has the recipes.

local command = require "tests.support.command"
local contexts = require "tyche.text.contexts"
local files = require "tests.support.files"
local mods = require "tests.support.mods"
local narration = require "tyche.view.narration"
local stage = require "tyche.view.stage"
local schema = require("tyche.native").schema()

local EVENTS = schema.records.trigger[1].choices
local CAST = [[ tyche.keyword { id = "kept", lasting = true }
  tyche.card { id = "pebble" } tyche.hazard { id = "stump", cost = 9 } tyche.pool { id = "bag", cards = { "pebble" } }
  tyche.scene { id = "hut", commands = { { id = "go", effect = tyche.fx.leave() } } }]]

-- The zones that an effect can name, and the destinations that today's turn has a use for.
local SOURCES, PILES, DESTINATIONS = {}, {}, { "hand" }
for _, zone in ipairs(require("tyche.host.position.zones").of(mods.load(CAST))) do
  SOURCES[#SOURCES + 1] = zone.id ~= "resolving" and zone.id or nil
  if not zone.row and zone.id ~= "resolving" and zone.id ~= "deck" then
    table.insert(PILES, zone.id)
    for _, side in ipairs { "", "_top", "_bottom" } do table.insert(DESTINATIONS, zone.id .. side) end
  end
end

describe("the page of rules", function()
  it("names every effect, event, interception and zone", function()
    local page, missing = files.read "docs/rules.md", {}
    local effects, interceptions = {}, schema.records.intercept[1].choices
    for index, effect in ipairs(schema.effects) do effects[index] = effect.name end
    for _, words in ipairs { effects, EVENTS, interceptions, SOURCES } do
      for _, word in ipairs(words) do
        if not page:find('`"?' .. word .. '"?[` ]') then missing[#missing + 1] = word end
      end
    end
    assert.same({}, missing)
  end)
end)

describe("every event", function()
  it("is about a card in rules text exactly if it is in the core", function()
    for _, on in ipairs(EVENTS) do
      local source = "tyche.counter { id = 'c', triggers = { { on = '%s', keyword = 'kept', effect = fx.heal(1) } } }"
      local _, report = mods.try(source:format(on) .. CAST)
      -- The filter of a scene's event tests the scene's keywords.
      local has_subject = on:find("^scene_") ~= nil or contexts.subject({ on = on }, "trigger") ~= nil
      assert.equal(not report:find("never runs"), has_subject, on)
    end
  end)

  it("is narrated", function()
    local run = mods.load(CAST):scenario { hand = { "pebble" } }
    local view = run:view()
    for _, type in ipairs(EVENTS) do
      local event = {
        type = type, by_effect = true, card = view.hand[1].id, template = "m:pebble", to = "hand", keyword = "m:kept",
        amount = 1, total = 1, resource = "heat", value = 1, delta = 1, turn = 1, act_index = 1, pool = "m:bag",
        cause = "hp", limit = "live_cards", from = view.hand[1].id, scene = "m:hut",
        command = type == "command_used" and "go",
      }
      assert.matches("^%u.*[.!]$", tostring(narration.lines(run.game, { event }, view, view)[1]), nil, nil, type)
    end
  end)
end)

describe("the destination", function()
  for _, to in ipairs(DESTINATIONS) do
    it(to .. " has words, and takes a card or a hazard there", function()
      local card = ("tyche.card { id = 'send', effect = fx.move { to = %q, pick = 'all' } }"):format(to)
      local game = mods.load(card .. CAST)
      local run = game:scenario { hand = { "send", "pebble", "stump" } }
      local before = run:view()
      assert.matches("^%u[^{}_]+%.$", game:get("card", "send").text)
      assert(run:play("send"))
      local told = narration.lines(game, run:seen_events(), before, run:view())
      assert.equal(2, #told)
      assert.not_matches("nil", tostring(told[2]))
      assert.equal(to == "hand" and 2 or 1, #run:state().hand)
    end)
  end
end)

for _, zone in ipairs(PILES) do
  describe("the pile " .. zone, function()
    local thing = zone == "world" and "stump" or "pebble"
    local source = CAST .. ([[
      tyche.card { id = "count", effect = fx.heal { amount = { per = { count = "$", with = "kept" } } } }
      tyche.card { id = "fetch", effect = fx.move { from = "$", to = "hand" } }
      tyche.card { id = "pry", effect = function(ctx) ctx:apply(fx.heal(#ctx:pile "$")) end }]]):gsub("%$", zone)
    local game = mods.load(source)

    local function laid_out()
      local run = game:scenario {
        hand = { "count", "fetch", "pry" }, [zone] = { { template = thing, applied = { kept = 2 } } },
      }
      assert(run:give(thing, zone))
      return run
    end

    it("is laid out, given to, counted and read", function()
      local run = laid_out()
      assert.same({ ["m:kept"] = 2 }, run:state()[zone][2].applied)
      assert(run:play("count"))
      assert.equal(11, run:state().resources.hp)
      local size = #run:state()[zone]
      assert(run:play("pry"))
      assert.equal(11 + size, run:state().resources.hp)
    end)

    it("has words", function()
      for _, id in ipairs { "count", "fetch" } do assert.matches(zone, game:get("card", id).text) end
    end)

    it("shows its cards at a question, under a heading", function()
      local run = laid_out()
      assert(run:play("fetch"))
      assert.equal(zone, run:view().question.cards[1].zone)
      assert.matches(zone, tostring(stage(run, {}).prompt.choices[1].place):lower())
    end)

    it("is saved", function()
      local run = laid_out()
      assert.same(run:state()[zone], assert(game:restore(run:save())):state()[zone])
    end)

    it("is given and expected in a mod's test", function()
      local test = ("test('t', function() given { %s = { %q } } expect { %s = 1 } end)"):format(zone, thing, zone)
      local mod = files.folder { ["mod.lua"] = "return { id = 'm' }", ["init.lua"] = CAST, ["tests/a.lua"] = test }
      assert.equal(0, command.tyche({ "test", mod }).status)
    end)
  end)
end
