local files = require "tests.support.files"
local native = require "tyche.native"
local tyche = require "tyche"

local CAST = [[
local fx = tyche.fx
local function give(keyword, value, pick) return fx.apply_keyword { keyword = keyword, value = value, pick = pick } end
tyche.keyword { id = "exposed" }
tyche.keyword { id = "might", min = -9 }
tyche.counter { id = "gold", decimals = 2 }
tyche.event { id = "rang" }
tyche.pile { id = "stock", spread = true }
tyche.row { id = "charms" }
tyche.card { id = "cut" }
tyche.pool { id = "loot", cards = { "cut" } }
tyche.deck { id = "kit", cards = { cut = 1 } }
tyche.hero { id = "monk", deck = "kit" }
tyche.foe { id = "rat", hp = 3, moves = { { id = "bite" } } }
tyche.scene { id = "shop", commands = { { id = "buy", effect = fx.leave() } } }
]]

local function reads(kind, frame, rows)
  for _, row in ipairs(rows) do
    it(("%s: %s"):format(kind, row[1]), function()
      local source = ('%s tyche.%s { id = "it", %s }'):format(CAST, kind, frame:format(row[1]))
      assert.equal(row[2], files.load(source):get(kind, "it").text)
    end)
  end
end

describe("rules text among foes", function()
  reads("card", "effect = %s", {
    { "{ fx.hit(6), give('exposed', 2, 'target') }", "Deal 6 damage. Apply 2 Exposed." },
    { "fx.loop(2, fx.hit { amount = 5, pick = 'all' })", "Deal 5 damage to every foe twice." },
    { "fx.hit { amount = 2, pick = 'hero', pierce = true }", "Take 2 unblockable damage." },
    { "{ give('might', 2, 'hero'), give('might', -1, 'hero') }", "Gain 2 Might. Lose 1 Might." },
    { "fx.hit { amount = { per = { hero = 'might' } } }", "Deal 1 damage for each Might you have." },
    { "{ fx.hit(1), fx.gain { resource = 'gold', amount = 1, silent = true } }", "Deal 1 damage." },
    { "{ fx.gain('gold', 150), fx.hit(1234567) }", "Gain 1.50 Gold. Deal 1,234,567 damage." },
    { "{ fx.hit(9), fx.when({ { last = 'cleared' }, '>', 0 }, fx.set('energy', 3)) }",
      "Deal 9 damage. If this kills a foe, set your Energy to 3." },
    { "fx.when({ 'gold', '>=', 200 }, fx.intend 'bite')",
      "If you have at least 2.00 Gold, change the next move of the target to Bite." },
    { "fx.add_card { template = 'rat', count = 2, hp = 5 }", "Summon 2 copies of Rat with 5 HP." },
    { "fx.add_card { pool = 'loot', count = 2, copies = 3, to = 'stock' }",
      "Add 2 random Loot cards (3 copies of each) to Stock." },
    { "fx.draw { per = { entered = 'exposed' } }", "Draw 1 card for each Exposed scene entered." },
    { "{ fx.note { per = { target = 'exposed' } }, fx.heal { per = { last = 'noted' } } }",
      "Note the target's Exposed. Heal X HP (X is the noted number)." },
    { "fx.hit { per = { place = 'target' } }", "Deal X damage (X is the target's place in its row)." },
    { "fx.when({ 'gold', '>=', 200, text = 'you are rich' }, fx.hit(2))", "If you are rich, deal 2 damage." },
    { "fx.when({ any = { { 'hp', '<', 3 }, { 'turn', '>', 9 } }, text = 'all is lost' }, fx.hit(2))",
      "If all is lost, deal 2 damage." },
    { "fx.when({ none = { { 'hp', '<', 3, text = 'you are weak' } } }, fx.hit(2))",
      "If you have at least 3 HP, deal 2 damage." },
  })

  reads("foe", "hp = 9, %s", {
    { "moves = { { id = 'gore', effect = { fx.hit(7), give('might', 1, 'self'), give('exposed', 2, 'hero') } } }",
      "Gore: Deal 7 damage. Gain 1 Might. Apply 2 Exposed to you." },
    { "on_cleared = fx.add_card { template = 'rat' }", "On death: Summon Rat." },
    {
      "moves = { { id = 'rob', effect = { fx.lose('gold', 100), give('might', 1, 'self'), fx.gain('heat', 2) } } }",
      "Rob: You lose 1.00 Gold. Gain 1 Might. You gain 2 Heat.",
    },
  })

  reads("unlock", "effect = { kind = 'trigger', on = 'scene_started', effect = fx.heal(1), %s }", {
    { "condition = { { entered = true }, '==', 1 }", "When a run begins, heal 1 HP." },
    { "condition = { { entered = 'exposed' }, '==', 1 }",
      "At the start of each scene, if you have entered exactly 1 Exposed scene, heal 1 HP." },
  })

  reads("keyword", "%s", {
    { "intercepts = { { on = 'attack', mine = true, percent = 150 } }",
      "Whenever the holder is attacked, increase the damage by 50%." },
    { "intercepts = { { on = 'attack', dealer = true, add = 1 } }",
      "Whenever the holder attacks, increase the damage by 1." },
    {
      "absorbs_damage = true, reset = true",
      "Each point absorbs 1 damage. It is lost when its holder's next turn starts.",
    },
  })

  reads("scene", "ends_when = { 'hp', '<', 5 }, commands = { %s }", {
    { "{ id = 'buy', from = 'stock', currency = 'gold', effect = fx.move { pick = 'target', to = 'deck' } }",
      "Buy: Choose 1 card from Stock. Pay its price in Gold. Put it into your deck.\n"
      .. "It ends when you have less than 5 HP." },
  })

  reads("feat", "%s", {
    { "hero = 'monk', on = 'command_used', command = 'buy', times = 3, within = 'run'",
      "Use Buy 3 times in one run as Monk." },
    { "on = 'scene_ended', scene = 'shop'", "Get through Shop." },
  })
end)

describe("there are words, in every language,", function()
  --- Each source that loads must give a text with nothing left unfilled.
  local function check(sources, least)
    local loaded = 0
    for _, source in ipairs(sources) do
      local game = tyche.try_load { files.mod(CAST .. source), base = false }
      for _, code in ipairs(game and { "en", "de", "ja" } or {}) do
        game.language = sources[code] or assert(require("tyche.language").new({}, {}, code))
        sources[code] = game.language
        local worded, definition = pcall(game.get, game, source:match("^tyche%.(%a+)"), "it")
        assert(worded and not definition.text:find("[{}<>_%[]"),
          source .. ": " .. tostring(definition.text or definition))
      end
      loaded = loaded + (game and 1 or 0)
    end
    assert.is_true(loaded >= least, loaded)
  end

  it("for every selection, from every zone and with every pick", function()
    local sources, needs = {}, {
      hit = "amount = 1,", heal = "amount = 1,", move = "to = 'charms',", transform = "pool = 'loot',",
      intend = "move = 'bite',", apply_keyword = "keyword = 'might',", remove_keyword = "keyword = 'might',",
    }
    local frame = "tyche.keyword { id = 'it', intercepts = { { on = 'attack', effect = fx.%s { %s %s } } } }"
    local variants = { "", "with = 'exposed'" }
    for pick in ("player random all self target hero dealer"):gmatch("%a+") do
      table.insert(variants, "pick = '" .. pick .. "'")
    end
    for zone in ("deck items foes hero stock charms"):gmatch("%a+") do
      table.insert(variants, "from = '" .. zone .. "'")
    end
    for _, kind in ipairs(native.schema().effects) do
      for _, variant in ipairs((kind.selection or kind.name == "heal") and variants or {}) do
        sources[#sources + 1] = frame:format(kind.name, needs[kind.name] or "", variant)
      end
    end
    check(sources, 180)
  end)

  it("for every power with every filter, and every feat", function()
    local sources, schema = {}, native.schema().records
    local filters = { "", "mine = true", "dealer = true", "about = 'hero'", "source = 'hero'", "command = 'buy'" }
    for field, record in pairs { triggers = "trigger", intercepts = "intercept" } do
      for _, on in ipairs { "rang", table.unpack(schema[record][1].choices) } do
        for _, filter in ipairs(filters) do
          sources[#sources + 1] = ("tyche.keyword { id = 'it', %s = { { on = '%s', %s, %s } } }"):format(field, on,
            on == "price" and "add = 1" or "effect = fx.hit { amount = { per = 'event_amount', base = 1 } }", filter)
        end
        sources[#sources + 1] = ("tyche.feat { id = 'it', on = '%s', times = 2 }"):format(on)
        sources[#sources + 1] = ("tyche.feat { id = 'it', on = '%s', sum = true, keyword = 'might' }"):format(on)
      end
    end
    check(sources, 300)
  end)

  it("for every quantity, as an amount and in a condition", function()
    local quantities = { "'hp_max'", "'floor'", "'gold'", "{ count = 'charms' }", "{ count = 'hero' }" }
    for key in ("cards_with total scene own target hero dealer"):gmatch("%S+") do
      table.insert(quantities, ("{ %s = 'might' }"):format(key))
    end
    for key in ("cost progress hp price place"):gmatch("%S+") do
      for who in ("self target hero dealer"):gmatch("%S+") do
        table.insert(quantities, ("{ %s = '%s' }"):format(key, who))
      end
    end
    for last in ("selected cleared rolled emitted dealt noted"):gmatch("%S+") do
      table.insert(quantities, ("{ last = '%s' }"):format(last))
    end
    local sources = {}
    for _, quantity in ipairs(quantities) do
      sources[#sources + 1] = ([[tyche.card { id = 'it', effect = {
        fx.hit { amount = { per = Q } }, fx.hit { amount = { per = Q, each = -1 } }, fx.when({ Q, '~=', 2 }, fx.hit(1)),
        fx.set('gold', { per = Q, each = { per = Q } }), fx.destroy { where = { Q, '>', 1 } } } }]]):gsub("Q", quantity)
      sources[#sources + 1] = ("tyche.feat { id = 'it', condition = { %s, '>', 1 } }"):format(quantity)
    end
    check(sources, #quantities)
  end)
end)
