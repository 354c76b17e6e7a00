local Terminal = require "tests.support.terminal"
local files = require "tests.support.files"

local YARD = { "--no-base", "--mod", "tests/fixtures/yard.lua" }

describe("the prompt on a terminal", function()
  it("greets, continues a statement, and leaves on Ctrl-D", function()
    local terminal <close> = Terminal.open(YARD)
    terminal:press("6 *", "Enter")
    terminal:expect("help%(%).*\n>>$")
    terminal:press("#'火é' + 2", "Enter")
    terminal:expect("\n32\n>$")
    terminal:press("C-d")
    assert.equal(0, terminal:status())
  end)

  it("drops what is typed on Ctrl-C, and stops code that catches errors", function()
    local terminal <close> = Terminal.open(YARD)
    terminal:press("if true then", "Enter")
    terminal:expect("\n>>$")
    terminal:press("C-c")
    terminal:expect("\n>$")
    terminal:press("print(1 + 1) while true do pcall(function() while true do end end) end", "Enter")
    terminal:expect("\n2$")
    terminal:tmux("send-keys", "C-c")
    assert.matches("interrupted\n>$", terminal:expect("\n>$"))
  end)

  it("leaves the profile in working order when Ctrl-C lands in a transaction", function()
    local terminal <close> = Terminal.open(YARD)
    terminal:press("embark() profile.database:write(function() print(1 + 1) while true do end end)", "Enter")
    terminal:expect("\n2$")
    terminal:tmux("send-keys", "C-c")
    terminal:press('play("sweep")', "Enter")
    assert.matches("Beam +1/3", terminal:expect("sweep.*\n>$"))
  end)

  it("completes functions, methods and the ids in sight", function()
    local terminal <close> = Terminal.open(YARD)
    terminal:press("star", "Tab", '"cel', "Tab", ")", "Enter")
    terminal:expect('> start%("cellar"%).*\n>$')
    terminal:press('play("', "Tab")
    terminal:expect("\nbucket  lamp  sweep\n")
    terminal:press("C-u", "run:has", "Tab")
    assert.matches("run:hash%($", terminal:expect("run:hash"))
  end)

  it("keeps its history from one sitting to the next", function()
    local home = files.folder()
    for _, key in ipairs { "6 * 7", "Up" } do
      local terminal <close> = Terminal.open(YARD, { home = home })
      terminal:press(key, "Enter")
      assert.matches("> 6 %* 7\n42", terminal:expect("\n42\n>$"))
    end
  end)

  it("shares its history with another that is open", function()
    local home = files.folder()
    local one <close> = Terminal.open(YARD, { home = home })
    local other <close> = Terminal.open(YARD, { home = home })
    for number, terminal in ipairs { one, other, one, other } do
      other:expect(">$")
      terminal:press(number .. "*11", "Enter")
      terminal:expect(("\n%d\n>$"):format(number * 11))
    end
    local later <close> = Terminal.open(YARD, { home = home })
    for number = 4, 1, -1 do
      later:press("Up")
      later:expect(("> %d%%*11$"):format(number))
    end
  end)
end)

describe("tyche play on a terminal", function()
  local function table_in_colour(setting)
    local terminal <close> = Terminal.open({ "play", table.unpack(YARD) }, { env = { NO_COLOR = setting } })
    terminal:press("1", "Enter", "1", "Enter", "Enter")
    terminal:expect("turn 1.*\n>$")
    local screen = terminal:screen("-e")
    terminal:press("C-c")
    assert.equal(0, terminal:status())
    return screen:find("\27") ~= nil
  end

  it("catches up with a second copy that has played on", function()
    local home = files.folder()
    local first <close> = Terminal.open({ "play", table.unpack(YARD) }, { home = home })
    first:press("1", "Enter", "1", "Enter", "Enter")
    first:expect("turn 1")
    require("tests.support.command").tyche({ "play", table.unpack(YARD) }, { home = home, input = "2\ne\n" })
    first:press("e", "Enter")
    assert.matches("turn 2", first:expect("another window"))
  end)

  it("redraws when it is resized, and keeps what was being typed", function()
    local terminal <close> = Terminal.open { "play", table.unpack(YARD) }
    terminal:press("1", "Enter", "1", "Enter", "Enter")
    terminal:expect("turn 1")
    terminal:press("d")
    terminal:expect("\n> d$")
    terminal:tmux("resize-window", "-x", 96, "-y", 30)
    terminal:expect("\n%-%- Cards " .. ("%-"):rep(87) .. "\n.*\n> d$")
    terminal:press("1", "Enter")
    assert.matches("You discard", terminal:expect("You discard"))
  end)

  it("is in colour unless NO_COLOR is set, and leaves on Ctrl-C", function()
    assert.same({ true, false }, { table_in_colour(""), table_in_colour("1") })
  end)
end)
