local arena = require "tests.support.arena"
local help = require "tyche.view.help"
local json = require "tyche.json"
local message = require "tyche.message"
local mods = require "tests.support.mods"
local narration = require "tyche.view.narration"
local story = require "tyche.view.story"
local tips = require "tyche.view.tips"
local tyche = require "tyche"
local view = require "tyche.view"

local inn = tyche.load { "tests/fixtures/inn.lua", base = false }

-- A copy with each message in English, which raises if one lacks a part.
local function worded(value)
  if message.is(value) then return tostring(value) end
  if type(value) ~= "table" then return assert(type(value) ~= "function") and value end
  local copy = {}
  for key, part in pairs(value) do copy[key] = worded(part) end
  return copy
end

local function fields(list, name)
  local values = {}
  for index, entry in ipairs(list) do values[index] = worded(entry[name]) end
  return values
end

local function told(run, method, ...)
  local before = run:view()
  assert(run[method](run, ...))
  local last = { view = before, numbers = { last = 0, of = {} } }
  return tostring(story.moment(run, run:steps()[#run:steps()], last).account)
end

local function cellar()
  local run = inn:new_run { world = "inn", seed = 1 }
  assert(run:travel())
  return run
end

describe("the table", function()
  it("has a foe's HP, armour and next move", function()
    local run = cellar()
    local foe = worded(view.table(run).rows[1].cards[1])
    assert.same({ "foe", 8, 8 }, { foe.kind, foe.hp, foe.hp_max })
    assert.same({
      kind = "attack", kinds = { "attack" }, name = "Gnaw", text = "Deal 3 damage twice.", damage = 3, hits = 2,
    }, foe.move)
    assert(run:end_turn())
    assert.equal("defend", view.table(run).rows[1].cards[1].move.kind)
    assert(run:end_turn() and run:play("brace_up"))
    local tabletop = view.table(run)
    assert.same({ 3, 4, 14, 20 },
      { tabletop.rows[1].cards[1].armour, tabletop.hero.armour, tabletop.hero.hp, tabletop.hero.hp_max })
    assert.equal(2, tabletop.end_turn.damage)
  end)

  it("has the number of a hazard's intent, where that is certain", function()
    local game = mods.load [[
      tyche.hazard { id = "bull", cost = 9, intents = { fx.damage(5) } }
      tyche.hazard { id = "wasp", cost = 9, intents = { fx.loop(3, fx.damage(2)) } }
      tyche.hazard { id = "imp", cost = 9, intents = { { fx.damage(1), fx.random { fx.damage(4), {} } } } }]]
    local shown = {}
    for _, row in ipairs(view.table(game:scenario { hand = { "bull", "wasp", "imp" } }).rows) do
      for _, face in ipairs(row.cards) do table.insert(shown, { face.move.kind, face.move.damage, face.move.hits }) end
    end
    assert.same({ { "attack", 5 }, { "attack", 2, 3 }, { "attack" } }, shown)
  end)

  it("stacks a spread pile, with each price and what stands in its way", function()
    local run = inn:scenario { scene = "stall", zones = { stock = { "lucky_die", "gold_tooth", "lucky_die" } } }
    local piles = worded(view.table(run).piles)
    local die, tooth = table.unpack(piles[#piles].cards)
    assert.same({ 2, { amount = 200, currency = "inn:pence", text = "2.00 Pence" } }, { die.copies, die.price })
    assert.same({ nil, "It costs 9.00 Pence, and you have 5.00." }, { die.uses[1].refusal, tooth.uses[1].refusal })
    assert.same({ refusal = tooth.uses[1].refusal },
      worded(view.stage(run, { command = "buy", answers = { { tooth.id } } })))
  end)

  it("shows a resource at 0 while something in sight needs it, and none that the game has no use for", function()
    local game = mods.load [[
      tyche.card { id = "fig" }
      tyche.hazard { id = "breaker", cost = 9, on_end_of_turn = fx.force_destroy(1) }
      tyche.counter { id = "coin", reset = true }
      tyche.scene { id = "fair", turn_start = fx.draw(1), ends_when = { "coin", ">", 3 } }
      tyche.deck { id = "figs", cards = { fig = 2 } }
      tyche.world { id = "fair", deck = "figs", acts = { "fair" } }]]
    local function shown(run) return fields(view.table(run).resources, "id") end
    assert.same({ "hp", "energy" }, shown(game:scenario { hand = { "fig" } }))
    assert.same({ "hp", "energy", "heat", "brace" },
      shown(game:scenario { hand = { "breaker", { template = "fig", frozen = 1 } } }))
    assert.same({ "m:coin" }, shown(game:new_run { world = "fair" }))
  end)

  it("lists what a scene has made of its copies before the deck itself", function()
    local run = cellar()
    assert.same({ "Deck (3)" }, fields(view.pile(run, "deck"), "title"))
    assert(run:give("shove", "discard"))
    assert.same({ "In play here (4)", "Deck (3)" }, fields(view.pile(run, "deck"), "title"))
  end)
end)

describe("the beats of a step", function()
  it("tell of a foe's move before its hits", function()
    local run = cellar()
    assert(run:play("brace_up"))
    local before, moves = run:view(), {}
    assert(run:end_turn())
    for _, beat in ipairs(view.beats(run, before)) do
      local is_the_foes = beat.source or beat.kind == "act"
      moves[#moves + 1] = is_the_foes and ("%s %s: %s"):format(beat.kind, beat.delta, beat.text) or nil
    end
    assert.same({
      "act nil: Rat King uses Gnaw.", "absorb 3: Guard absorbs 3 damage.", "absorb 1: Guard absorbs 1 damage.",
      "status nil: nil", "hit 2: You take 2 damage from Rat King.", "resource -2: nil",
    }, moves)
  end)
end)

describe("the wording", function()
  local game = mods.load [[
    tyche.counter { id = "silver" }
    tyche.card { id = "fig", price = 7, effect = fx.deal_progress(1) }
    tyche.pool { id = "wares", cards = { "fig" } }
    tyche.hazard { id = "tree", cost = 9, description = "Bees hum.",
      on_draw = { fx.choose { fx.heal(1), fx.damage(1) }, fx.destroy_self() } }
    tyche.hazard { id = "wall", cost = 9, keeps_progress = true }
    tyche.hazard { id = "gate", cost = 9, on_cleared = fx.survive() }
    tyche.deck { id = "figs", cards = { fig = 9 } }
    local function on_turn(turn, effect)
      return { on = "turn_started", condition = { "turn", "==", turn }, effect = effect }
    end
    tyche.world { id = "road", deck = "figs", acts = { { wall = 4 }, { gate = 1 } }, triggers = {
      on_turn(1, { fx.gain("silver", 9), fx.add_card { template = "gate", to = "world_bottom" } }),
      on_turn(2, fx.offer { pool = "wares", currency = "silver", optional = true }),
    } }]]

  it("leaves out a world's set-up, and calls its shop a shop", function()
    local run = game:new_run { world = "road", seed = 1 }
    assert.equal("Turn 1 begins. Wall (x2) appear.", tostring(story.moment(run).account))
    assert(run:end_turn())
    local prompt = worded(view.table(run).prompt)
    assert.same({ "Shop", "Leave" }, { prompt.title, prompt.decline })
    assert.equal("You leave the shop.", told(run:clone(), "answer", 0))
    assert.equal("You pay 7 Silver. Fig is added to your discard pile.", told(run, "answer", 1))
  end)

  it("tells an event's story once, and not how it is cleared away", function()
    local run = game:scenario { hand = { "fig" }, draw = { "fig" }, world = { "tree", "gate" } }
    assert(run:end_turn())
    local prompt = worded(view.table(run).prompt)
    assert.same({ "Tree", "Bees hum.", "Choose one." }, { prompt.title, prompt.story, prompt.text })
    assert.equal("You choose: Heal 1 HP. You heal 1 HP from Tree.", told(run, "answer", 1))
  end)

  it("of a preview is never that of the log", function()
    local run = cellar()
    local preview = worded(view.preview(run, run:action_for("shove")))
    assert.same({ "Rat King would take 4 damage (4 HP left)." }, preview.lines)
    assert.same({ { id = run:view().zones.foes[1].id, hp = 4 } }, preview.marks)
    for _, line in ipairs(view.preview(run, { type = "end_turn" }).lines) do
      assert.is_truthy(tostring(line):find("would") or tostring(line):find("may change"), tostring(line))
    end
  end)

  it("of a tip never says that a hazard loses the progress that it keeps", function()
    local function ids(hazard)
      local run, given = game:scenario { hand = { { template = hazard, progress = 1 }, "fig" } }, {}
      local due = tips.of { profile = { history = function() return {} end } }
      for tip in function() return tips.next(due, run, story.moment(run)) end do given[tip.id] = true end
      return given
    end
    assert.same({ true, nil }, { ids("gate").progress, ids("wall").progress })
  end)
end)

describe("the wording of scenes", function()
  local game = arena.load [[
    tyche.counter { id = "goal" }
    tyche.counter { id = "tide", start = 1 }
    tyche.pile { id = "market", spread = true }
    tyche.card { id = "soot" }
    tyche.card { id = "ring", item = true, playable = false }
    tyche.pool { id = "rings", cards = { "ring" } }
    tyche.card { id = "wave", effect = { fx.gain("tide", 2), fx.gain("tide", 1), fx.gain("coin", 2) } }
    tyche.card { id = "ebb", effect = fx.lose("tide", 1) }
    tyche.card { id = "sweep", effect = fx.destroy { from = "market", pick = "all" } }
    tyche.card { id = "stock", effect = fx.add_card { pool = "rings", to = "market" } }
    tyche.card { id = "gift", effect = fx.offer_boon { pool = "rings", offered_count = 1 } }
    tyche.card { id = "smoke", effect = {
      fx.add_card { template = "soot", to = "hand", count = 2 }, fx.move { pick = "first", to = "exhausted" },
    } }
    tyche.foe { id = "gull", hp = 2, moves = {
      { id = "dive", effect = fx.when { condition = { "tide", ">", 1 }, effect = fx.hit(3) } },
    } }
    tyche.scene { id = "fight", on_enter = fx.set("goal", 50), turn_start = {}, commands = {
      { id = "bribe", currency = "coin", price = 1, effect = fx.leave() },
      { id = "toll", effect = fx.choose { fx.lose("coin", 2), fx.damage(1) } },
    } }
    tyche.scene { id = "raid", turn_start = {}, turn_end = fx.hit { amount = 2, pick = "first" },
      ends_when = { { count = "foes" }, "==", 0 }, on_leave = fx.offer { pool = "rings", optional = true } }
    tyche.world { id = "w", deck = "pack", start = { coin = 1 }, acts = { "fight", "porch" } }]]
  local function scenario(layout)
    layout.scene = layout.scene or "bout"
    return game:scenario(layout)
  end
  local function foretold(run, action) return table.concat(worded(view.preview(run, action).lines), " ") end

  it("fits any name of a scene, and a counter that is set", function()
    local run = game:new_run { world = "w", seed = 1 }
    assert.equal("Next stop: Fight. Goal is now 50. Turn 1 begins.", tostring(story.moment(run).account))
    assert.matches("You pay 1 Coin. You move on. ", told(run, "command", "bribe"), 1, true)
  end)

  it("has a measure rise and fall, where a currency is gained and paid", function()
    local run = scenario { scene = "fight", hand = { "wave", "ebb" } }
    assert.equal("You play Wave. Tide rises by 3, to 4. You gain 2 Coin.", told(run, "play", "wave"))
    assert.equal("Tide would fall by 1, to 3.", foretold(run, run:action_for("ebb")))
    assert(run:command("toll"))
    assert.equal("You choose: Lose 2 Coin. You pay 2 Coin.", told(run, "answer", 1))
  end)

  it("says that the last foe falls, and not that its reward is a choice", function()
    local run = scenario { scene = "raid", zones = { foes = { "gull" } } }
    assert.equal("You defeat the last foe.", tostring(view.table(run).end_turn.brief))
    assert.matches("Gull would be defeated%. No foe would be left%.", foretold(run, { type = "end_turn" }))
    local two = scenario { scene = "raid", zones = { foes = { "gull", "gull" } } }
    assert.is_nil(view.table(two).end_turn.brief)
    assert.not_matches("would be left", foretold(two, { type = "end_turn" }))
  end)

  it("calls an item an item when it is offered", function()
    local run = scenario { scene = "raid", hand = { "gift" }, zones = { foes = { "gull" } } }
    local gifted = run:clone()
    assert(run:end_turn() and gifted:play("gift"))
    assert.equal("Take an item.", tostring(view.table(run).prompt.text))
    assert.equal("Choose an item.", tostring(view.table(gifted).prompt.text))
  end)

  it("tells of a move that misses, and of no other as one", function()
    local run = scenario { hand = { "wave" }, zones = { foes = { "gull", "post" } } }
    assert.matches("^Gull would deal no damage%.", foretold(run, { type = "end_turn" }))
    local before, gull, post = run:view(), table.unpack(view.table(run).rows[1].cards)
    assert.same({ 0, nil }, { gull.move.damage, post.move.damage })
    assert.matches("Gull uses Dive, but deals no damage. Post uses Stand.", told(run, "end_turn"), 1, true)
    assert.equal(1, select(2, json.encode(worded(view.beats(run, before))):gsub('"Miss"', "")))
    assert(run:give("wave") and run:play("wave"))
    assert.matches("Gull uses Dive. You take 3 damage", told(run, "end_turn"), 1, true)
  end)

  it("counts like cards, wherever they end up", function()
    assert.matches("Soot (x2) are added to your hand.", told(scenario { hand = { "smoke" } }, "play", "smoke"), 1, true)
  end)

  it("does not count a scene's stock among the player's cards", function()
    local port = tyche.load { "mods/slackwater", base = false }:new_run { world = "slackwater", seed = 1 }
    assert.same({ ("Deck (%d)"):format(#port:view().zones.deck) }, fields(view.pile(port, "deck"), "title"))
  end)

  it("has wares come and go, which are not the player's cards", function()
    local run = scenario { hand = { "stock", "sweep" } }
    assert.matches("^1 more would be added to Market%.", foretold(run, run:action_for("stock")))
    assert(run:play("stock"))
    assert.equal("You play Sweep. Ring is removed from Market.", told(run, "play", "sweep"))
  end)
end)

describe("any run", function()
  -- Takes a first or a last choice at every prompt.
  local function complete(run, draft, from_the_end)
    draft.answers = {}
    while true do
      local stage = worded(view.stage(run, draft))
      if not stage.prompt then return assert(stage.action, stage.refusal) end
      local open, answer = {}, {}
      for _, choice in ipairs(stage.prompt.choices) do open[#open + 1] = not choice.refusal and choice.value or nil end
      for index = 1, math.min(#open, from_the_end and stage.prompt.max or stage.prompt.min) do
        answer[index] = open[from_the_end and #open + 1 - index or index]
      end
      table.insert(draft.answers, answer)
    end
  end

  local function drafts_of(tabletop)
    local drafts = { tabletop.prompt and {} }
    for _, row in ipairs(tabletop.rows) do
      for _, face in ipairs(row.cards) do
        drafts[#drafts + 1] = face.action and not face.refusal and { card = face.id } or nil
      end
    end
    for _, command in ipairs(tabletop.prompt and {} or tabletop.commands) do
      drafts[#drafts + 1] = not command.refusal and { command = command.id } or nil
    end
    return drafts
  end

  for _, case in ipairs { { "fair", "tour" }, { "inn", "inn" }, { "bazaar", "maze" }, { "yard", "cellar" } } do
    it(("of %s offers what is legal and nothing else, as plain data"):format(case[2]), function()
      local game, completed = tyche.load { ("tests/fixtures/%s.lua"):format(case[1]), base = false }, 0
      for seed = 1, 3 do
        local run = game:new_run { world = case[2], seed = seed }
        for step = 1, 30 do
          local tabletop, action, offered = worded(view.table(run)), run:random_action(step), {}
          assert(json.decode(json.encode { tabletop, worded(help.words(game, run)), worded(view.pile(run, "deck")) }))
          if not action then break end
          for _, draft in ipairs(drafts_of(tabletop)) do
            offered[draft.card or draft.command or "answer"], completed = true, completed + 1
            for _, from_the_end in ipairs { false, true } do
              assert(run:clone():dispatch(complete(run, draft, from_the_end)))
            end
          end
          for _, node in ipairs(tabletop.map and tabletop.map.floors[tabletop.map.floor + 1] or {}) do
            offered["lane " .. node.lane] = node.open
            assert.equal(node.open or false, run:clone():travel(node.lane) ~= nil)
          end
          offered.end_turn = tabletop.end_turn
          for _, legal in ipairs(run:actions()) do
            local key = legal.card or legal.command or legal.lane and "lane " .. legal.lane
            assert.is_truthy(offered[key or legal.type == "end_turn" and "end_turn" or "answer"], legal.type)
          end
          local before = run:view()
          assert(run:dispatch(action))
          local said = {}
          for _, beat in ipairs(worded(view.beats(run, before))) do said[#said + 1] = beat.text end
          assert.same(worded((narration.lines(game, run:seen_events(), before, run:view()))), said)
        end
      end
      assert.is_true(completed > 20)
    end)
  end

  it("looks the same whatever is concealed, and however its piles lie", function()
    local game = mods.load [[
      tyche.keyword { id = "sly" }
      tyche.card { id = "jab", effect = fx.deal_progress(1) }
      tyche.card { id = "peek", effect = fx.draw(1) }
      tyche.hazard { id = "rock", cost = 9 }
      tyche.hazard { id = "shade", cost = 2, keywords = { concealed = 2 } }
      tyche.hazard { id = "ghoul", cost = 9, keywords = { concealed = 2, sly = 1 },
        on_end_of_turn = { fx.damage(3), fx.force_destroy(1) } }]]
    local function seen(hazard, draw, world)
      local run = game:scenario { hand = { "jab", "peek", "rock", hazard }, draw = draw, world = world }
      return worded {
        view.table(run), view.pile(run, "draw"), view.pile(run, "world"), view.stage(run, { card = 2 }),
        view.preview(run, { type = "end_turn" }), help.words(game, run),
      }
    end
    assert.same(seen("shade", { "jab", "peek" }, { "rock", "shade" }),
      seen("ghoul", { "peek", "jab" }, { "ghoul", "rock" }))
  end)
end)
