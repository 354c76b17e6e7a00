local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

local function check(source, ...)
  local result = command.tyche { "check", files.mod("local fx = tyche.fx\n" .. source), "--no-base", "--json", ... }
  return json.decode(result.stdout), result
end

local BOOM = "function() error 'boom' end"

describe("tyche check", function()
  for what, source in pairs {
    ["a card that needs a target"] = "tyche.card { id = 'c', effect = fx.script { target = true, run = %s } }",
    ["a card that is hard to play"] = [[tyche.card { id = 'c', energy_cost = 90, effect = %s,
      playable = { all = { { 'heat', '>=', 30 }, { 'turn', '==', 9 }, { 'hazards', '>', 6 } } } }]],
    ["a card that needs things to pick"] = [[tyche.card { id = 'c', effect = { %s, fx.thaw {}, fx.recall {},
      fx.deal_progress { bonus = { keyword = 'k', amount = 1 } } } } tyche.keyword { id = 'k' }]],
    ["a card's last branch"] = "tyche.card { id = 'c', effect = fx.choose { {}, {}, %s } }",
    ["a card's draw"] = "tyche.card { id = 'c', on_draw = %s }",
    ["a huge, concealed hazard"] =
      "tyche.hazard { id = 'h', cost = 999, keywords = { concealed = 9 }, on_cleared = %s }",
    ["a partial clear"] = "tyche.hazard { id = 'h', cost = 1, on_partial_clear = %s }",
    ["a discard"] = "tyche.hazard { id = 'h', cost = 1, on_discarded = %s }",
    ["a counter that nothing gains"] = "tyche.counter { id = 'n', triggers = { { on = 'card_thawed', effect = %s } } }",
    ["an unlock's rare trigger"] = [[tyche.unlock { id = 'u', effect = { kind = 'trigger', effect = %s,
      on = 'hazard_exiled', template = 'h' } } tyche.hazard { id = 'h', cost = 1 }]],
    ["a card modifier"] = [[tyche.unlock { id = 'u', effect = { kind = 'card_modifier', keyword = 'k', append = %s } }
      tyche.keyword { id = 'k' }]],
    ["an item"] = "tyche.card { id = 'c', item = true, effect = %s }",
    ["a script's answer"] =
      "tyche.card { id = 'c', effect = function(ctx) if ctx:ask { 'a', 'b', 'c' } == 3 then (%s)() end end }",
    ["a hook's option"] = [[tyche.hazard { id = 'h', cost = 1, on_draw = fx.choose { {}, fx.option { effect = %s,
      condition = { { count = 'exhausted' }, '>=', 9 } } } }]],
    ["a hazard's last intent"] = "tyche.hazard { id = 'h', cost = 1, intents = { {}, {}, {}, {}, {}, {}, {}, %s } }",
    ["a card's held trigger"] =
      "tyche.card { id = 'c', triggers = { { on = 'card_exhausted', mine = true, effect = %s } } }",
    ["a keyword that nothing applies"] =
      "tyche.keyword { id = 'k', intercepts = { { on = 'progress', mine = true, effect = %s } } }",
    ["a lasting keyword in a pile"] =
      "tyche.keyword { id = 'k', lasting = true, triggers = { { on = 'card_drawn', mine = true, effect = %s } } }",
    ["an item's modifier of items"] =
      "tyche.card { id = 'c', item = true, card_modifiers = { { among = 'items', mine = false, append = %s } } }",
    ["a counter below 0"] = [[tyche.counter { id = 'n', min = -9, triggers = { { on = 'turn_ended', effect = %s,
      condition = { 'n', '<', -6 } } } }]],
    ["a pick from a pile"] = "tyche.card { id = 'c', effect = fx.each { from = 'exhausted', effect = %s } }",
    ["an unlock's intercept of death"] =
      "tyche.unlock { id = 'u', effect = { kind = 'intercept', on = 'death', source = 'item', effect = %s } }",
    ["a world's trigger"] = [[tyche.world { id = 'w', triggers = { { on = 'deck_shuffled', effect = %s } },
      deck = 'd', acts = { { h = 1 } } } tyche.deck { id = 'd' } tyche.hazard { id = 'h', cost = 1 }]],
  } do
    it("finds a failing script in " .. what .. ", with no base game", function()
      local report, result = check(source:format(BOOM))
      assert.same({ 1, false, 1 }, { result.status, report.ok, report.errors })
      assert.equal(2, report.diagnostics[1].line)
      assert.matches("^boom", report.diagnostics[1].message)
    end)
  end

  it("can cause every type of event that a trigger can answer", function()
    local source = "tyche.counter { id = '%s', triggers = { { on = '%s', effect = fx.gain('m:tally', 1) } } }\n"
    local lines, rare = { "tyche.counter { id = 'tally' }" }, { run_won = true, run_lost = true, limit_reached = true }
    for _, event in ipairs(require("tyche.native").schema().records.trigger[1].choices) do
      lines[#lines + 1] = not rare[event] and event ~= "resource_changed" and source:format(event, event) or nil
    end
    local report = check(table.concat(lines))
    assert.same({}, report.diagnostics)
    assert.equal(#lines - 1, report.exercised.counter)
  end)

  it("can cause every interception, by every source", function()
    local counter = "tyche.counter { id = 'n%d', intercepts = { { on = '%s', source = %s, effect = fx.heal(1) } } }"
    local lines = {}
    for _, on in ipairs(require("tyche.native").schema().records.intercept[1].choices) do
      for _, source in ipairs((on == "end_turn" or on == "play") and { "nil" } or { "'card'", "'hazard'", "'item'" }) do
        local is_possible = on ~= "price" and not (on == "attack" and source == "'item'")
        lines[#lines + 1] = is_possible and counter:format(#lines, on, source) or nil
      end
    end
    local report = check(table.concat(lines, "\n"))
    assert.same({}, report.diagnostics)
    assert.equal(#lines, report.exercised.counter)
  end)

  it("warns of an intercept that nothing meets", function()
    local report = check [[tyche.counter { id = "n", intercepts = { { on = "gain", resource = "n", add = 1 } } }]]
    assert.equal(1, report.warnings)
    assert.matches("intercepts[1] never applied: no gain passed", report.diagnostics[1].message, 1, true)
  end)

  it("puts each limit down to the definition that passed it", function()
    local report = check [[tyche.card { id = "fine", effect = fx.heal(1) }
      tyche.card { id = "echo", triggers = { { on = "card_moved", effect = fx.move { pick = "self", to = "hand" } } } }
      tyche.card { id = "cancel", effect = function(ctx)
        ctx:apply(fx.cancel()) end }
      local many = {} for i = 1, 65 do many[i] = { on = "heal", add = 1 } end
      tyche.keyword { id = "crowd", intercepts = many }]]
    local found = {}
    for _, fault in ipairs(report.diagnostics) do found[fault.line] = fault.message end
    assert.matches('loop through the card_moved trigger of card "m:echo"', found[3])
    assert.matches("has nothing to cancel", found[5])
    assert.matches("64 intercepts", found[7])
  end)

  it("gives a command that reproduces each failure, from a folder with a space and a quote", function()
    local folder = files.folder { ["it's here/m.lua"] = [[
      tyche.card { id = "a", effect = function(ctx) assert(ctx:random(9) > 1, "unlucky") end }
      tyche.hazard { id = "b", cost = 2, on_cleared = function() error "cleared" end }]] }
    local result, count = command.tyche({ "check", "it's here/m.lua" }, { folder = folder }), 0
    for fault, line in result.stderr:gmatch("([^\n]*)\n  reproduce: ([^\n]*)") do
      local again = command.shell(line, { folder = folder })
      assert.equal(1, again.status)
      assert.matches(fault, again.stderr, 1, true)
      assert.matches("Then playing .* fails", again.stdout)
      count = count + 1
    end
    assert.equal(2, count)
  end)

  it("names a local that a script changes, even if it changes back", function()
    local report = check "local n = 0 tyche.card { id = 'c', effect = function() n = 1 - n end }"
    assert.matches('the local "n".*counter', report.diagnostics[1].message)
  end)

  it("names a loop of damage, though it would end most runs first", function()
    local report = check "\ntyche.counter { id = 'n', triggers = { { on = 'damage_dealt', effect = fx.damage(1) } } }"
    assert.matches('loop through the damage_dealt trigger of counter "m:n"', report.diagnostics[1].message)
    assert.equal(3, report.diagnostics[1].line)
  end)

  it("exercises what a mod patches", function()
    local mod = files.mod(("tyche.patch('card', 'toil', function(card) card.effect = %s end)"):format(BOOM))
    assert.matches("m.lua:1: error: boom", command.tyche({ "check", mod }).stderr)
  end)

  it("warns of what never ran or can do nothing, and still passes", function()
    local report, result = check [[
      tyche.card { id = "c", playable = { "hp", "==", 0 }, effect = fx.heal(1) }
      tyche.counter { id = "n", triggers = { { on = "turn_ended", effect = fx.deal_progress(1) } } }]]
    assert.same({ 0, 2 }, { result.status, report.warnings })
    assert.matches('card "c": in random games, effect never ran', report.diagnostics[1].message)
    assert.matches("does nothing.*use deal_progress_all", report.diagnostics[2].message)
  end)

  it("warns of a pool that holds nothing for an effect", function()
    local report = check [[
      tyche.pool { id = "none", cards = {} } tyche.pool { id = "foes", cards = { "h" } }
      tyche.hazard { id = "h", cost = 1, on_draw = fx.add_card { pool = "foes", to = "world" } }
      tyche.card { id = "a", effect = fx.offer_boon { pool = "none" } }
      tyche.card { id = "b", effect = fx.choose { {}, fx.add_card { pool = "foes" } } }]]
    assert.equal(2, report.warnings)
    assert.matches('"a": offer_boon in effect does nothing: the pool "m:none" has no card',
      report.diagnostics[1].message)
    assert.matches('"b": add_card .* "m:foes" has no card', report.diagnostics[2].message)
  end)

  it("warns of a world where only end_turn is ever legal", function()
    local report = check [[
      tyche.card { id = "c", energy_cost = 99, effect = fx.deal_progress(1) }
      tyche.card { id = "d", energy_cost = 3, effect = fx.deal_progress(1) }
      tyche.hazard { id = "h", cost = 1, discardable = false, on_end_of_turn = fx.damage(1), on_cleared = fx.survive() }
      tyche.deck { id = "dear", cards = { c = 6 } } tyche.deck { id = "slow", cards = { d = 6 } }
      tyche.world { id = "stuck", deck = "dear", acts = { { h = 1 } } }
      tyche.world { id = "fine", deck = "slow", acts = { { h = 1 } } }]]
    assert.equal(1, report.warnings)
    assert.matches('world "stuck": only end_turn was ever legal', report.diagnostics[1].message)
  end)

  it("reports every fault of a load on standard error, and plays nothing", function()
    local result = command.tyche { "check", files.mod "tyche.card { id = 'a', x = 1 }\ntyche.hazard { id = 'b' }" }
    assert.same({ 1, "2 errors, 0 warnings.\n" }, { result.status, result.stdout })
    assert.matches("m.lua:1: error: .*m.lua:2: error: ", result.stderr)
  end)

  it("prints valid JSON whatever bytes a script raises", function()
    local report = check [[tyche.card { id = "c", effect = function() error "caf\xE9" end }]]
    assert.matches("^caf\u{FFFD}", report.diagnostics[1].message)
  end)

  it("plays the same games each time, whatever is installed", function()
    local home = files.folder { ["mods/broken.lua"] = "error 'installed'" }
    local arguments = { "check", "mods/clockwork", "--runs", "4", "--verbose" }
    local first = command.tyche(arguments)
    assert.equal(0, first.status)
    assert.same(first, command.tyche(arguments, { home = home }))
  end)

  it("refuses a wrong call, and a subject that there is not", function()
    assert.equal(2, command.tyche({ "check" }).status)
    assert.equal(2, command.tyche({ "check", "mods/errata", "--runs", "0" }).status)
    assert.matches('no card, .* "nothing"', command.tyche({ "check", "mods/errata", "--only", "nothing" }).stderr)
  end)
end)
