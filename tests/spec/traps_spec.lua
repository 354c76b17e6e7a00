local command = require "tests.support.command"
local files = require "tests.support.files"
local traps = require "tyche.lint.traps"

local CAST = [[
local fx = tyche.fx
tyche.keyword { id = "icy" }
tyche.keyword { id = "honed", lasting = true }
tyche.counter { id = "sparks" }
tyche.card { id = "axe" }
tyche.card { id = "flask", item = true }
tyche.hazard { id = "smoke", cost = 1 }
]]

--- One test for each row: what goes in the gap of `frame`, then a part of the only warning, or nothing for a near miss.
local function warns(kind, frame, rows)
  for _, row in ipairs(rows) do
    it(("%s %s: %s"):format(row[2] and "a" or "but not a", kind, row[1]), function()
      local source = ("tyche.%s { id = 'it', %s }"):format(kind, frame:format(row[1]))
      local game = files.load(CAST .. source .. (row.also or ""))
      local messages = traps(game, { kind = kind, definition = game:definition(kind, "it") })
      assert.equal(row[2] and 1 or 0, #messages, table.concat(messages, "\n"))
      if row[2] then assert.matches(row[2], messages[1], 1, true) end
    end)
  end
end

describe("a pick before the play that follows a draw is a trap for", function()
  warns("card", "effect = { %s }", {
    { "fx.draw(2), fx.discard()",
      "discard in effect[2] is picked before the play, so it cannot take what the draw before it brings; "
      .. "give it ask = true" },
    { "fx.draw { world = 1 }, fx.repel()", "repel in effect[2]" },
    { "fx.loop { times = 2, effect = fx.draw(1) }, fx.choose { {}, fx.freeze() }", "freeze in effect[2][2][1]" },
    { "fx.choose { fx.draw(1), {} }, fx.destroy { among = 'hand' }", "destroy in effect[2]" },
    { "fx.draw(2), fx.discard { ask = true }" },
    { "fx.discard(), fx.draw(2)" },
    { "fx.draw(2), fx.discard { pick = 'random' }" },
    { "fx.draw(2), fx.repel()" },
    { "fx.draw(2), fx.thaw()" },
    { "fx.draw(2), fx.move { to = 'draw_top' }" },
    { "fx.draw(2), fx.discard { count = { per = 'heat' } }" },
    { "fx.draw(2), fx.when { condition = { 'heat', '>', 0 }, effect = fx.discard() }" },
    { "fx.choose { fx.draw(2), fx.discard() }" },
    { "fx.draw(2), fx.choose { ask = true, {}, fx.discard() }" },
  })
  warns("card", "%s", { { "on_draw = { fx.draw(2), fx.discard() }" } })
  warns("counter", "card_modifiers = { { %s } }", {
    { "append = { fx.draw(1), fx.discard() }", "discard in card_modifiers[1].append[2]" },
  })
end)

describe("a pick of self that finds no card is a trap for", function()
  warns("card", "%s", {
    { "on_end_of_turn = fx.apply_keyword { keyword = 'icy', pick = 'self' }",
      'apply_keyword in on_end_of_turn does nothing: there it acts on self, and that is a card, but among is '
      .. '"hazards"; give it among = "cards"' },
    { "on_end_of_turn = fx.apply_keyword { keyword = 'icy', pick = 'self', among = 'cards' }" },
    { "on_end_of_turn = fx.apply_keyword { keyword = 'honed', pick = 'self' }" },
    { "item = true, effect = fx.apply_keyword { keyword = 'icy', pick = 'self' }" },
    { "item = true, exhaust = true, effect = fx.destroy { pick = 'self' }" },
    { "item = true, exhaust = true, effect = fx.apply_keyword { keyword = 'icy', pick = 'self' }", "not in hand" },
    { "item = true, effect = fx.discard { pick = 'self' }", "that is an item; use move or destroy" },
    { "on_draw = fx.destroy { pick = 'self', from = 'discard' }", 'that is in hand, but from is "discard"' },
    { "on_draw = fx.destroy { pick = 'self', from = 'deck' }" },
    { "effect = fx.copy { pick = 'self' }" },
    { "effect = fx.play { pick = 'self' }", "that is being played" },
    { "effect = fx.upgrade { pick = 'self' }", "give it upgrades_to" },
    { "upgrades_to = 'axe', effect = fx.upgrade { pick = 'self' }" },
    { "effect = fx.transform { into = 'smoke', pick = 'self' }", "that is a card, not a hazard" },
    { "effect = fx.move { to = 'world', pick = 'self' }", "change its to" },
  })
  warns("card", "triggers = { { on = 'card_discarded', mine = true, effect = { %s } } }", {
    { "fx.freeze { pick = 'self' }", "that is not in hand then; first move it to the hand" },
    { "fx.move { pick = 'self', to = 'hand' }, fx.freeze { pick = 'self' }" },
    { "fx.recall { pick = 'self' }" },
  })
  warns("hazard", "cost = 1, %s", {
    { "on_draw = fx.destroy { pick = 'self' }", 'give it among = "hazards"' },
    { "on_draw = fx.repel { pick = 'self' }" },
    { "on_cleared = fx.copy { pick = 'self' }", "that has left the game by then" },
    { "intents = { {}, fx.discard { pick = 'self' } }", "discard in intents[2] does nothing" },
  })
  warns("counter", "triggers = { { %s } }", {
    { "on = 'turn_ended', effect = fx.copy { pick = 'self' }", "turn_ended has no card" },
    { "on = 'card_exhausted', effect = fx.move { pick = 'self', to = 'hand' }" },
  })
end)

describe("a card_played trigger that runs for the card that grants it is a trap for", function()
  local function power(fields) return "tyche.counter { id = 'p', " .. fields .. " }" end
  local function trigger(filters)
    return power("triggers = { { on = 'card_played', effect = fx.heal(1), " .. filters .. " } }")
  end
  warns("card", "effect = fx.gain('p', 1), %s", {
    { "exhaust = true", 'gain in effect grants the counter "m:p", whose triggers[1] on card_played then runs for this '
      .. 'card too; to count only later cards, make it an intercept with on = "play"', also = trigger "" },
    { "keywords = { 'icy' }", "runs for this card too", also = trigger "keyword = 'icy'" },
    { "name = 'Heated'", "runs for this card too", also = trigger "condition = { 'heat', '>', 0 }" },
    { "name = 'Untagged'", also = trigger "keyword = 'icy'" },
    { "name = 'No axe'", also = trigger "template = 'axe'" },
    { "name = 'Guarded'", also = trigger "condition = { { own = 'icy' }, '==', 0 }" },
    { "item = true", also = trigger "" },
    { "name = 'Mended'", also = power "intercepts = { { on = 'play', effect = fx.heal(1) } }" },
  })
end)

describe("a progress intercept without mine is a trap for", function()
  warns("keyword", "intercepts = { { percent = 150, %s } }", {
    { "on = 'progress'", "intercepts[1] has no mine, so it changes the progress to every hazard" },
    { "on = 'progress', mine = true" },
    { "on = 'progress', mine = false" },
    { "on = 'heal'" },
  })
  warns("hazard", "cost = 1, intercepts = { { %s } }", { { "on = 'progress', add = -1" } })
end)

describe("a power that can never match is a trap for", function()
  warns("card", "%s", {
    { "triggers = { { on = 'turn_started', mine = true } }",
      "triggers[1] can never match: turn_started is about no card; remove mine" },
    { "triggers = { { on = 'turn_started', mine = false } }" },
    { "intercepts = { { on = 'progress', mine = true, add = 1 } }", "only about hazards, and the holder is a card" },
    { "item = true, triggers = { { on = 'card_played', mine = true } }", "the holder is an item" },
    { "item = true, triggers = { { on = 'item_used', mine = true } }" },
    { "item = true, card_modifiers = { { mine = true, add_cost = 1 } }", "change among" },
    { "item = true, card_modifiers = { { mine = true, among = 'items', add_cost = 1 } }" },
    { "triggers = { { on = 'card_drawn', mine = true, template = 'axe' } }", "remove one of them" },
  })
  warns("counter", "triggers = { { %s } }", {
    { "on = 'card_drawn', template = 'smoke'", 'card_drawn is only about cards, and "m:smoke" is a hazard' },
    { "on = 'card_destroyed', template = 'smoke'" },
    { "on = 'item_used', template = 'axe'", "only about items" },
    { "on = 'card_drawn', template = 'flask'" },
    { "on = 'card_drawn', applied = 'icy'", "card_drawn applies no keyword; remove applied" },
    { "on = 'keyword_removed', applied = 'icy'" },
    { "on = 'turn_ended', by_effect = true", "never happens by an effect" },
    { "on = 'card_discarded', by_effect = true" },
    { "on = 'turn_ended', condition = { 'event_amount', '>', 0 }", "its condition cannot hold" },
    { "on = 'damage_dealt', condition = { 'event_amount', '>', 0 }" },
    { "on = 'turn_ended', condition = { 'sparks', '<', 0 }", "its condition cannot hold" },
    { "on = 'turn_ended', condition = { 'debt', '<', 0 }", also = "tyche.counter { id = 'debt', min = -1 }" },
    { "on = 'turn_ended', condition = { all = { { 'hp', '>', 3 }, { 'hp', '<', 4 } } }", 'leaves "hp" no value' },
    { "on = 'turn_ended', condition = { all = { { 'hp', '>=', 3 }, { 'hp', '<', 4 } } }" },
    { "on = 'turn_ended', condition = { any = { { 'hp', '>', 3 }, { 'hp', '<', 2 } } }" },
    { "on = 'turn_ended', condition = { 'it', '==', 0 }", "while its powers are active" },
    { "on = 'turn_ended', condition = { 'few', '>', 2 }", "no value", also = "tyche.counter { id = 'few', max = 2 }" },
    { "on = 'turn_ended', condition = false" },
  })
  warns("unlock", "effect = { kind = 'intercept', %s }", {
    { "on = 'damage', resource = 'heat'", "effect[1] can never match: damage has no resource" },
    { "on = 'gain', resource = 'hp'", 'use on = "heal"' },
    { "on = 'gain', resource = 'heat'" },
    { "on = 'damage', by_effect = false", "always happens by an effect" },
    { "on = 'draw', by_effect = false" },
    { "on = 'draw', by_effect = false, source = 'card'", "only an effect has a source" },
    { "on = 'damage', source = 'card', template = 'smoke'", 'source = "card" is only about cards' },
    { "on = 'progress', source = 'card', template = 'smoke'" },
    { "on = 'end_turn', keyword = 'icy'", "end_turn is about no card; remove keyword" },
  })
end)

describe("progress aimed at a card is a trap for", function()
  warns("card", "%s", {
    { "on_draw = fx.deal_progress(1)", "that is a card, not a hazard; use deal_progress_all" },
    { "effect = fx.each { effect = fx.deal_progress(1) }", "acts on the target, and that is a card" },
    { "effect = fx.each { among = 'hazards', effect = fx.deal_progress(1) }" },
    { "effect = fx.each { from = 'world', effect = fx.deal_progress(1) }", "not in hand then; use deal_progress_all" },
    { "triggers = { { on = 'turn_ended', effect = fx.deal_progress(1) } }", "that is a card" },
    { "triggers = { { on = 'hazard_drawn', effect = fx.deal_progress(1) } }" },
  })
  warns("counter", "%s", {
    { "triggers = { { on = 'card_played', effect = fx.deal_progress(1) } }", "in triggers[1].effect does nothing" },
    { "intercepts = { { on = 'play', effect = fx.deal_progress(1) } }", "that is a card" },
    { "intercepts = { { on = 'damage', source = 'hazard', effect = fx.deal_progress(1) } }" },
    { "card_modifiers = { { append = fx.deal_progress(1) } }" },
  })
  warns("keyword", "%s", { { "triggers = { { on = 'turn_ended', effect = fx.deal_progress(1) } }" } })
end)

describe("powers on a keyword that only modifiers add are a trap for", function()
  local ADDED = "tyche.counter { id = 'p', card_modifiers = { { add_keywords = { 'it' } } } }"
  warns("keyword", "card_modifiers = { { mine = true, retain = true } }, name = '%s'", {
    { "Added", "card_modifiers[1] is never active: only card modifiers add this keyword", also = ADDED },
    { "Printed too", also = ADDED .. "tyche.card { id = 'c', keywords = { 'it' } }" },
    { "Applied too", also = ADDED .. "tyche.card { id = 'c', effect = fx.apply_keyword { keyword = 'it' } }" },
    { "Perhaps scripted", also = ADDED .. "tyche.card { id = 'c', effect = function() end }" },
    { "Left to other mods" },
  })
  warns("keyword", "%s", { { "cost = 1", also = ADDED } })
  warns("counter", "card_modifiers = { { add_keywords = { 'icy' } }, { %s } }", {
    { "keyword = 'icy', exhaust = true", "a modifier does not see what they add" },
  })
end)

describe("tyche check", function()
  it("gives a trap at its definition's line", function()
    local mod = files.mod "\ntyche.card { id = 'c', effect = { tyche.fx.draw(1), tyche.fx.discard() } }"
    local result = command.tyche { "check", "--no-base", "--runs", "1", mod }
    assert.matches('m.lua:2: warning: card "c": discard in effect[2] is picked', result.stderr, 1, true)
  end)
end)
