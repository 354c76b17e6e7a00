-- Makes the cookbook's page from mods/cookbook. Each file that its init.lua requires begins with a comment that is its
-- heading. A recipe begins with a line "-- 14. Title" or "-- Title" after a blank one, and the comment goes on with
-- its description.

local text = require "tyche.ui.text"

local cookbook = {}

local FOLDER = "mods/cookbook"
local KINDS = { "card", "hazard", "keyword", "counter", "world", "unlock" }

local INTRODUCTION = [[
# Cookbook

Eighty things that deckbuilders do, each as a recipe to copy. [Rules](rules.md) explains the ideas, and the
[mod reference](mod-reference.md) every field. A recipe needs only `local fx = tyche.fx` and the staples. Under it is
the rules text that Tyche writes for it.

This page is made from `mods/cookbook` by `make generate`. The mod's `tests` folder has a test for each recipe, under
its number. To try one:

```console
$ tyche --mod mods/cookbook
> game:get("card", "winnow").text
Draw 2 cards. Discard 1 card.
```
]]

---@class tyche.Recipe
---@field number? integer
---@field title string
---@field description string[] lines
---@field code string[] lines
---@field first integer the line of its title
---@field last integer

---@class tyche.Chapter
---@field path string
---@field title string
---@field recipes tyche.Recipe[]

---@param path string
---@return tyche.Chapter
local function chapter_of(path)
  local chapter, number, previous = { path = path, recipes = {} }, 0, nil
  for line in io.lines(path) do
    local comment, recipe = line:match("^%-%- (.*)"), chapter.recipes[#chapter.recipes]
    number = number + 1
    if number == 1 then
      chapter.title = comment
    elseif comment and previous == "" then
      local label = math.tointeger(tonumber(comment:match("^(%d+)%. ") or ""))
      table.insert(chapter.recipes, { number = label, title = comment, description = {}, code = {}, first = number })
    elseif recipe and comment and not recipe.code[1] then
      table.insert(recipe.description, comment)
    elseif recipe then
      table.insert(recipe.code, line)
      recipe.last = number
    end
    previous = line
  end
  return chapter
end

---@param folder? string the cookbook's, by default as seen from the top of a checkout
---@return tyche.Chapter[]
function cookbook.chapters(folder)
  folder = folder or FOLDER
  local chapters = {}
  for line in io.lines(folder .. "/init.lua") do
    local name = line:match('^require "(.*)"$')
    chapters[#chapters + 1] = name and chapter_of(("%s/%s.lua"):format(folder, name))
  end
  return chapters
end

---Each definition's text as a list item, with where it is defined.
---@return { file: string, line: integer, item: string }[]
local function entries()
  local game, found = require("tyche").load { FOLDER, base = false }, {}
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      local definition, origin = game:get(kind, id), game:origin(kind, id)
      local item = ("- **%s** (%s): %s"):format(definition.name, kind, definition.text:gsub("\n", " "))
      if definition.text ~= "" then
        found[#found + 1] = { file = origin.file, line = origin.line, item = item, rank = #found }
      end
    end
  end
  table.sort(found, function(a, b) return a.line < b.line or a.line == b.line and a.rank < b.rank end)
  return found
end

---@param title string
---@return string
local function link(title)
  return ("[%s](#%s)"):format(title, (title:lower():gsub("[^%w -]", ""):gsub(" ", "-")))
end

---@return string
function cookbook.page()
  local chapters, all, contents, body = cookbook.chapters(), entries(), {}, {}
  for index, chapter in ipairs(chapters) do
    contents[index] = link(chapter.title)
    body[#body + 1] = "## " .. chapter.title
    for _, recipe in ipairs(chapter.recipes) do
      local items = {}
      for _, entry in ipairs(all) do
        local is_here = entry.file == chapter.path and entry.line >= recipe.first and entry.line <= recipe.last
        items[#items + 1] = is_here and entry.item or nil
      end
      text.append(body, {
        "### " .. recipe.title, table.concat(recipe.description, "\n"),
        ("```lua skip\n%s\n```"):format((table.concat(recipe.code, "\n"):gsub("\n+$", ""))), table.concat(items, "\n"),
      })
    end
  end
  return ("%s\n%s\n\n%s\n"):format(INTRODUCTION, table.concat(contents, " · "), table.concat(body, "\n\n"))
end

return cookbook
