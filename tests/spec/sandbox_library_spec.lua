-- The sandbox has its own patterns, `#`, `table` and `pcall`. They must behave as Lua's do.

local files = require "tests.support.files"
local manifest = require "tyche.native.manifest"

local SHOW = [[
local function show(...)
  local words = table.pack(...)
  for index = 1, words.n do
    local word = words[index]
    words[index] = type(word) == "table" and "{" .. show(table.unpack(word, 1, 6)) .. "}"
      or type(word) == "function" and "function" or tostring(word)
  end
  return table.concat(words, " ")
end
local function try(...)
  local results = table.pack(pcall(...))
  return results[1] and show(table.unpack(results, 2, results.n)) or "error"
end
]]

--- Runs source that returns a list of lines, both in the sandbox and in plain Lua.
local function assert_agree(source)
  local expected = assert(load(SHOW .. source))()
  local lines = assert(manifest.evaluate(files.mod(SHOW .. source)))
  assert.is_true(#expected > 0)
  for index, line in ipairs(expected) do assert.equal(line, lines[index]) end
end

describe("the sandbox agrees with Lua", function()
  it("on random patterns", function()
    assert_agree [==[
      local state = 7
      local function pick(list)
        state = state * 6364136223846793005 + 1442695040888963407
        return list[(state >> 33) % #list + 1]
      end
      local function random(parts, sizes)
        local text = ""
        for _ = 1, pick(sizes) do text = text .. pick(parts) end
        return text
      end
      local pieces = {
        "a", "b", ".", "%a", "%d", "%S", "[ab]", "[^a]", "[a-c]", "[]]", "[%d-]", "*", "+", "-", "?", "(", ")", "()",
        "(a*)", "(.-)", "^", "$", "%1", "%b()", "%f[%w]", "%", "[", "%(", "\0",
      }
      local function all_matches(text, pattern, start)
        local found = ""
        for first, second in text:gmatch(pattern, start) do found = found .. show(first, second) .. ";" end
        return found
      end
      local lines = {}
      for index = 1, 10000 do
        local text = random({ "a", "a", "b", "1", " ", "(", ")", "]", "-", "\0" }, { 0, 1, 3, 5, 8 })
        local pattern, start = random(pieces, { 0, 1, 2, 3, 4, 5 }), pick { 1, 1, 1, 0, 2, 4, 9, 10, -1, -20 }
        local replacement = pick { "x", "<%0>", "%1%%", "%2", "%", { a = 1, b = false }, string.upper }
        lines[index] = show(text, pattern, start, try(string.find, text, pattern, start),
          try(string.find, text, pattern, start, true), try(string.match, text, pattern, start),
          try(all_matches, text, pattern, start), try(string.gsub, text, pattern, replacement, pick { 0, 1, 9, 9 }))
      end
      return lines]==]
  end)

  it("on the table functions, at every position near a list", function()
    assert_agree [[
      local lines = {}
      local function record(name, ...)
        local list = { "a", "b", "c" }
        lines[#lines + 1] = show(name, show(...), try(table[name], list, ...), list)
      end
      for i = -1, 5 do
        record("insert", i, "x")
        record("remove", i)
        for j = -1, 5 do
          record("unpack", i, j)
          record("concat", "-", i, j)
          for to = 0, 4 do
            record("move", i, j, to)
            record("move", i, j, to, {})
          end
        end
      end
      for _, name in ipairs { "insert", "remove", "unpack", "concat", "sort" } do record(name) end
      record("move", math.mininteger, math.maxinteger, 1)
      record("move", 1, 2, math.maxinteger)
      record("unpack", math.mininteger, math.maxinteger)
      record("unpack", math.maxinteger, math.maxinteger)
      record("sort", function(a, b) return a > b end)
      return lines]]
  end)

  it("on the length operator, wherever # is written", function()
    assert_agree [==[
      local list, sized = { 1, 2, 3 }, setmetatable({}, { __len = function() return "many" end })
      return { show(#list, -#list, #sized, 2 ^ #list, #list + #list, #"#", #[[##]], # --[[#]] list) }
      ]==]
  end)

  it("on protected calls", function()
    assert_agree [[
      local closed
      local function fail()
        local _ <close> = setmetatable({}, { __close = function(_, cause) closed = cause end })
        error("cause", 0)
      end
      return {
        show(pcall(select, 2, "a", "b", nil)), show(pcall(error)), show(pcall(error, { 1 })), show(pcall(fail)), closed,
        show(xpcall(fail, string.upper)), show(xpcall(math.max, error, 1, 5)), try(xpcall, fail),
        show(("%5s|%-3d|%q|%.2f|%%"):format(true, 7, "\n", 0.5), ("ab"):rep(3, "-"), ("x"):rep(-1)),
      }]]
  end)
end)
