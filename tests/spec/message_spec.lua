local message = require "tyche.message"
local plural_rule = require "tyche.language.plural_rule"

local say, plural = message.say, message.plural

--- A language whose catalog is a map from English to translations.
local function speaking(code, catalog, words)
  local function look_up(english) return catalog[english] end
  return {
    code = code, words = words or {}, translate_authored = look_up,
    translate = function(_, english) return look_up(english) end,
  }
end

describe("a message", function()
  it("keeps its numbers, terms and names marked", function()
    local tree = say("Deal {amount} [damage] to {foe}.", { amount = 6, foe = message.mark("foe", "m:rat", "Rat") })
    assert.same({
      { text = "Deal " }, { text = "6", mark = "number", value = 6 }, { text = " " },
      { text = "damage", mark = "term", id = "damage" }, { text = " to " },
      { text = "Rat", mark = "foe", id = "m:rat" },
      { text = "." },
    }, message.spans(tree))
  end)

  it("takes its plural from its count, and for a letter", function()
    local draw = plural("a [card]", "{count} [cards]")
    assert.same({ "a card", "0 cards", "X cards" },
      { tostring(draw { count = 1 }), tostring(draw { count = 0 }), tostring(draw { count = "X" }) })
  end)

  it("never reads a part, or an author's text, as a pattern", function()
    assert.equal("<{b} [card] %1>", tostring(say("<{a}>", { a = "{b} [card] %1", b = "no" })))
    assert.equal("{T}: [card] {hit} {=no} 6", tostring(message.authored("{T}: [card] {hit} {=no} {=hit}", { hit = 6 })))
  end)

  it("raises when a part is missing", function()
    assert.error_matches(function() return tostring(say "Take {amount}.") end, "lacks its part {amount}")
  end)

  it("follows renamed terms, with their capitals and articles", function()
    local renamed = speaking("en", {}, { foe = { one = "enemy", many = "enemies" } })
    assert.equal("Enemies wait for an enemy.", message.text(say "[Foes] wait for a [foe].", renamed))
    assert.equal("an enemy", message.text(message.recast(say "a [hazard]", { hazard = "foe" }), renamed))
  end)

  it("lets a translation agree in gender and case", function()
    local german = speaking("de", {
      card = "<:f>Karte", foe = "<:m>Gegner", ["every {noun}"] = "<jede|m dat:jedem|m:jeden|dat:jeder> {noun}",
      ["hit {it}"] = "triff {it}", ["help {it}"] = "hilf {it:dat}", ["over"] = "über",
    })
    local function said(verb, term)
      return message.text(verb { it = say("every {noun}", { noun = message.term(term) }) }, german)
    end
    assert.same({ "triff jede Karte", "triff jeden Gegner", "hilf jeder Karte", "hilf jedem Gegner" }, {
      said(say "hit {it}", "card"), said(say "hit {it}", "foe"), said(say "help {it}", "card"),
      said(say "help {it}", "foe"),
    })
    assert.equal("Über.", message.text(message.sentence(say "over"), german))
  end)

  it("writes large numbers and decimals", function()
    for expected, number in pairs {
      ["9999"] = message.number(9999), ["9,007,199,254,740,991"] = message.number((1 << 53) - 1),
      ["1.50"] = message.number(150, { decimals = 2 }), ["-0.05"] = message.number(-5, { decimals = 2 }),
      ["+12,345.6"] = message.number(123456, { decimals = 1, signed = true }),
    } do
      assert.equal(expected, tostring(number))
    end
  end)
end)

describe("a plural rule", function()
  it("is read as C reads it", function()
    local polish = assert(plural_rule(require("tyche.language.codes").plural_forms("pl")))
    local forms = {}
    for index, n in ipairs { 0, 1, 2, 5, 12, 22, 112 } do forms[index] = polish(n) end
    assert.same({ 2, 0, 1, 2, 2, 1, 2 }, forms)
  end)

  it("is refused if it is malformed, or names a form that there is not", function()
    for _, header in ipairs { "", "nplurals=2; plural=os.exit();", "nplurals=2; plural=(n;",
      "nplurals=2; plural=n;" } do
      assert.is_nil((plural_rule(header)), header)
    end
  end)
end)
