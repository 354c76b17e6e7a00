local listing = require "tyche.ui.listing"
local text = require "tyche.ui.text"

describe("text for the terminal", function()
  it("replaces control codes, direction overrides and invalid UTF-8", function()
    for _, unsafe in ipairs { "\0", "\a", "\b", "\r", "\27", "\127", "\u{9B}", "\u{202E}", "\u{2066}", "\u{200F}",
      "\u{061C}", "\u{2028}", "\x9B", "\xFF", "\xC3" } do
      assert.equal("a\u{FFFD}b", text.sanitise("a" .. unsafe .. "b"))
    end
  end)

  it("keeps accents, other scripts and line breaks", function()
    assert.equal("Žár 火\nνερό ‘x’", text.sanitise("Žár 火\r\nνερό ‘x’"))
    assert.equal("a b c", text.line("a\nb\tc"))
  end)

  it("measures in columns", function()
    assert.same({ 4, 4, 1, 2, 2 },
      { text.width("fire"), text.width("火事"), text.width("e\u{301}"), text.width("🔥"), text.width("\27[1mhp\27[0m") })
  end)

  it("measures the same in a stock Lua with no locale", function()
    local result = require("tests.support.command").stock_lua(
      'print(require("tyche.ui.text").width("火事"))', { env = { LC_ALL = "C" } })
    assert.equal("4\n", result.stdout)
  end)

  it("wraps between words, and inside those that are too long", function()
    assert.same({ "one two", "three", "", "four" }, text.wrap("one two three\n\nfour", 8))
    assert.same({ "火火", "火 a" }, text.wrap("火火火 a", 5))
    assert.same({ "  a  b" }, text.wrap("  a  b", 10))
  end)

  it("wraps Japanese where it runs out of room, but never before a stop", function()
    assert.same({ "HP 10 敵を", "倒した。" }, text.wrap("HP 10 敵を倒した。", 11))
    assert.same({ "敵を倒し", "た。" }, text.wrap("敵を倒した。", 10))
    assert.same({ "火事", "「火」" }, text.wrap("火事「火」", 7))
  end)

  it("marks a cut", function()
    assert.equal("火火...", text.truncate("火火火火火", 8))
    assert.same({ "one two", "three..." }, text.abridge("one two three four five six", 8, 2))
  end)

  it("aligns columns of wide characters", function()
    assert.same({ "火事   7  x", "fir   12  y" },
      text.columns({ { "火事", 7, "x" }, { "fir", 12, "y" } }, { right = { [2] = true } }))
  end)

  it("never loses a character or passes the width, whatever the bytes", function()
    local pieces = { "a", "word", " ", "  ", "\n", "火", "🔥", "e\u{301}", "\27[31m", "\xE2\x80", "\xC2", "\x9B" }
    for seed = 1, 300 do
      local parts, state = {}, seed
      for index = 1, 40 do
        state = (state * 1103515245 + 12345) % 2147483648
        parts[index] = pieces[state // 65536 % #pieces + 1]
      end
      local safe, width = text.sanitise(table.concat(parts)), 2 + seed % 30
      local lines = text.wrap(safe, width)
      for _, line in ipairs(lines) do assert.is_true(text.width(line) <= width) end
      assert.equal(safe:gsub("[ \n]", ""), (table.concat(lines):gsub(" ", "")))
    end
  end)
end)

describe("a listing", function()
  local function rows(count)
    local list = {}
    for index = 1, count do list[index] = { label = index, name = "Card", text = ("word "):rep(12) } end
    return list
  end

  it("shortens texts before it pages", function()
    assert.equal(6, #listing.draw(rows(3), 50))
    local lines = listing.draw(rows(3), 50, 4)
    assert.equal(4, #lines)
    assert.matches("word$", lines[2])
    assert.matches("%.%.%.$", lines[3])
  end)

  it("shows every row on some page, and wraps around", function()
    local pages = {}
    for page = 1, 4 do pages[page] = table.concat(listing.draw(rows(10), 50, 5, page), "\n") end
    assert.matches(" 1  Card.* 4  Card.*page 1 of 3", pages[1])
    assert.matches(" 5  Card.* 8  Card.*page 2 of 3", pages[2])
    assert.matches(" 9  Card.*10  Card.*page 3 of 3", pages[3])
    assert.equal(pages[1], pages[4])
  end)
end)
