local mods = require "tests.support.mods"
local tyche = require "tyche"

local game = mods.load [[
tyche.card { id = "lamp", effect = fx.gain { resource = "light", amount = 5 } }
tyche.card { id = "shove", effect = fx.repel(1) }
tyche.card { id = "churn", effect = { fx.repel { pick = "all" }, fx.draw { world = 1 } } }
tyche.card { id = "net", effect = { fx.draw { world = 1 }, fx.deal_progress_all(9) } }
tyche.card { id = "elan", name = "Élan Vital" }
tyche.card { id = "logos", name = "ΛΟΓΟΣ" }
tyche.hazard { id = "adder", cost = 2, keywords = { concealed = 2 }, on_end_of_turn = fx.damage(1) }
tyche.hazard { id = "badger", cost = 2, keywords = { concealed = 2 }, on_end_of_turn = fx.damage(1) }
tyche.hazard { id = "bomb", cost = 2, keywords = { concealed = 2 }, on_discarded = function() error "boom" end }
tyche.hazard { id = "dud", cost = 2, on_discarded = function() error "boom" end }
]]

local function ids(cards)
  local list = {}
  for index, card in ipairs(cards) do list[index] = card.id end
  return list
end

local function all_shown(run)
  return { run:view(), run:available(), run:actions(), run:random_action(1), run:preview { type = "end_turn" } }
end

describe("a concealed hazard", function()
  it("looks the same as any other of its depth, in every query and event", function()
    local run = game:scenario { hand = { "adder", "shove" }, draw = { "lamp" }, world = { "badger" } }
    local position = run:position()
    local held, waiting = position.hand[1], position.world[1]
    held.id, held.template, waiting.id, waiting.template = waiting.id, waiting.template, held.id, held.template
    local twin = game:run_at(run.options, position)
    assert.same(all_shown(run), all_shown(twin))
    assert.are_not.same(run:end_turn(), twin:end_turn())
    assert.same(run:seen_events(), twin:seen_events())
    assert.same(all_shown(run), all_shown(twin))
  end)

  it("has ids in Wisp Fen that follow only the order of arrival", function()
    local base, met = tyche.load(), 0
    for seed = 1, 12 do
      local run, last = base:new_run { world = "fen", seed = seed }, 9000
      for step = 1, 40 do
        local whole = run:state().hand
        for index, card in ipairs(run:view().hand) do
          assert.equal(not card.concealed, card.id == whole[index].id)
          if card.concealed and card.id > last then
            assert.equal(last + 1, card.id)
            last, met = card.id, met + 1
          end
        end
        local action = run:random_action(step)
        if not action then break end
        assert(run:dispatch(action))
      end
    end
    assert.is_true(met > 20)
  end)

  it("is taken by its stand-in or its true id, and the steps keep the true one", function()
    local run = game:scenario { hand = { "adder", "badger", "adder", "shove" } }
    assert.same({ 9001, 9002, 9003, 4 }, ids(run:view().hand))
    assert.same({ 9001, 9002, 9003 }, run:available()[4].decisions[1].candidates)
    assert.equal(1, run:dispatch { type = "discard", card = 9001 }[1].card)
    assert.same({ { type = "hazard_discarded", card = 9001, concealed = true } }, run:seen_events())
    assert(run:play("shove", 9003))
    assert.same({ 9002 }, ids(run:view().hand))
    assert(run:discard(2))
    assert.same({ { type = "discard", card = 1 }, { type = "play", card = 4, picks = { { 3 } } },
      { type = "discard", card = 2 } }, run:steps())
  end)

  it("keeps its stand-in through a clone, an undo and a save", function()
    local run = game:scenario { hand = { "adder", "badger", "adder" } }
    assert(run:discard(9001))
    local view = run:view()
    assert.same(view, run:clone():view())
    assert.same(view, game:restore(run:save()):view())
    assert(run:discard(9002))
    assert(run:undo())
    assert.same(view, run:view())
  end)

  it("is not known again when it comes back", function()
    local run = game:scenario { hand = { "adder", "churn" } }
    assert(run:play("churn"))
    local seen = run:seen_events()
    assert.same({ "hazard_repelled", 9001, "hazard_drawn", 9002 },
      { seen[2].type, seen[2].card, seen[3].type, seen[3].card })
  end)

  it("has no id at all when it comes and goes in one step", function()
    local run = game:scenario { hand = { "net" }, world = { "adder", "dud" } }
    assert(run:play("net"))
    assert.same({ type = "hazard_drawn", concealed = true, by_effect = true, source = 1, source_template = "m:net" },
      run:seen_events()[2])
  end)

  it("is tied to its stand-in by the light", function()
    local run = game:scenario { hand = { "adder", "lamp" } }
    assert(run:play("lamp"))
    assert.same({ type = "hazard_revealed", card = 1, template = "m:adder", was = 9001 }, run:seen_events()[3])
  end)

  it("never shares a number with a card, however long the run", function()
    local run = game:scenario { hand = { "adder" } }
    local position = run:position()
    position.next_id = 9000
    run = game:run_at(run.options, position)
    assert(run:give("lamp"))
    assert(run:give("lamp"))
    assert.same({ 90001, 9000, 9001 }, ids(run:view().hand))
  end)

  it("is named in no refusal, and marks a failure that names it", function()
    local run = game:scenario { hand = { "bomb", "dud" } }
    assert.matches("a concealed hazard (#9001)", select(2, run:dispatch { type = "play", card = 1 }), 1, true)
    local hidden, open = select(4, run:discard(9001)), select(4, run:discard("dud"))
    assert.same({ true, false, "script", 10 }, { hidden.concealed, open.concealed, open.kind, open.line })
    assert.equal("m:dud", open.causes[1].id)
  end)
end)

describe("a name", function()
  it("is found in either case, in any script", function()
    local run = game:scenario { hand = { "elan", "logos" } }
    assert.equal("m:elan", assert(run:play("élan vital"))[1].template)
    assert.equal("m:logos", assert(run:play("λογος"))[1].template)
    assert.matches("nothing in your hand", select(2, run:play("\xFF")))
  end)
end)

describe("a method that is called with a dot", function()
  it("advises a colon", function()
    for noun, object in pairs { game = game, run = game:scenario {} } do
      for name, method in pairs(getmetatable(object)) do
        if type(method) == "function" and name ~= "new" and not name:find("^__") then
          local advice = ("%s:%s: call it with a colon"):format(noun, name)
          assert.error_matches(method, advice, 1, true)
          assert.error_matches(function() method {} end, advice, 1, true)
        end
      end
    end
    assert.error_matches(function() tyche:load() end, "call it with a dot")
  end)
end)
