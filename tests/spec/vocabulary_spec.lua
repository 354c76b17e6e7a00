-- Every event, zone and destination that the core has must be known to all that lies above it. These cases are made
-- from the schema, so a new one is tried without a line being added here. docs/architecture.md has the recipes.

local command = require "tests.support.command"
local contexts = require "tyche.text.contexts"
local files = require "tests.support.files"
local mods = require "tests.support.mods"
local narration = require "tyche.ui.narration"
local pending = require "tyche.ui.pending"
local schema = require("tyche.native").schema()

local function choices_of(kind, name)
  for _, effect in ipairs(schema.effects) do
    for _, field in ipairs(effect.name == kind and effect.fields or {}) do
      if field.name == name then return field.choices end
    end
  end
end

local EVENTS, SOURCES = schema.records.trigger[1].choices, choices_of("move", "from")
local CAST = [[ tyche.keyword { id = "kept", lasting = true }
  tyche.card { id = "pebble" } tyche.hazard { id = "stump", cost = 9 } tyche.pool { id = "bag", cards = { "pebble" } }]]

describe("the page of rules", function()
  it("names every effect, event, interception, zone and destination", function()
    local page, missing = files.read "docs/rules.md", {}
    local effects, interceptions = {}, schema.records.intercept[1].choices
    for index, effect in ipairs(schema.effects) do effects[index] = effect.name end
    for _, words in ipairs { effects, EVENTS, interceptions, SOURCES, choices_of("move", "to") } do
      for _, word in ipairs(words) do
        if not page:find('`"?' .. word .. '"?`') then missing[#missing + 1] = word end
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
      assert.equal(not report:find("never runs"), contexts.subject({ on = on }, "trigger") ~= nil, on)
    end
  end)

  it("is narrated", function()
    local run = mods.load(CAST):scenario { hand = { "pebble" } }
    local view = run:view()
    for _, type in ipairs(EVENTS) do
      local event = {
        type = type, by_effect = true, card = view.hand[1].id, template = "m:pebble", to = "hand", keyword = "m:kept",
        amount = 1, total = 1, resource = "heat", value = 1, delta = 1, turn = 1, act_index = 1, pool = "m:bag",
        cause = "hp", limit = "live_cards", from = view.hand[1].id,
      }
      assert.is_string(narration.lines(run.game, { event }, view, view)[1], type)
    end
  end)
end)

describe("the destination", function()
  for _, to in ipairs(choices_of("move", "to")) do
    it(to .. " has words, and takes a card or a hazard there", function()
      local card = ("tyche.card { id = 'send', effect = fx.move { to = %q, pick = 'all' } }"):format(to)
      local game = mods.load(card .. CAST)
      local run = game:scenario { hand = { "send", "pebble", "stump" } }
      local before = run:view()
      assert.matches("^%u[^{}_]+%.$", game:get("card", "send").text)
      assert(run:play("send"))
      local told = narration.lines(game, run:seen_events(), before, run:view())
      assert.equal(2, #told)
      assert.not_matches("nil", told[2])
      assert.equal(to == "hand" and 2 or 1, #run:state().hand)
    end)
  end
end)

for _, zone in ipairs(SOURCES) do
  if zone ~= "hand" and zone ~= "deck" then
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
        assert.is_string(pending(game, run:view()).rows[1].section)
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
end
