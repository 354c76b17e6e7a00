-- Makes the cookbook's page from mods/cookbook. Each file that its init.lua requires begins with a comment that is its
-- heading. A recipe begins with a line "-- Title" after a blank one, and the comment goes on with its description.
-- The file of the same name in its tests folder has the recipe's tests, under the same title.

local text = require "tyche.ui.text"

local cookbook = {}

local FOLDER = "mods/cookbook"
local KINDS = { "card", "hazard", "foe", "hero", "keyword", "counter", "scene", "world", "unlock" }

local INTRODUCTION = [[
# Cookbook

Things that deckbuilders do, each as a recipe to copy. [Rules](rules.md) explains the ideas, and the
[mod reference](mod-reference.md) every field. A recipe needs only `local fx = tyche.fx` and the staples. Under it is
the rules text that Tyche writes for it.

This page is made from `mods/cookbook` by `make generate`. The mod's `tests` folder has a test for each recipe, under
its title. To try one:

```console
$ tyche --mod mods/cookbook
> game:get("card", "winnow").text
Draw 2 cards. Discard 1 card.
```
]]

---@class tyche.Recipe
---@field number? integer its place in the book; the staples have none
---@field title string
---@field description string[] lines
---@field code string[] lines
---@field tests? string their source
---@field first integer the line of its title
---@field last integer

---@class tyche.Chapter
---@field path string
---@field title string
---@field recipes tyche.Recipe[]
---@field helpers? string the source that its tests share

---@param path string
---@return tyche.Recipe[] sections
---@return string[] preamble the lines before the first
local function sections_of(path)
  local sections, preamble, number, previous = {}, {}, 0, ""
  for line in io.lines(path) do
    local comment, section = line:match("^%-%- (.*)"), sections[#sections]
    number = number + 1
    if comment and previous == "" then
      table.insert(sections, { title = comment, description = {}, code = {}, first = number })
    elseif not section then
      table.insert(preamble, line)
    elseif comment and not section.code[1] then
      table.insert(section.description, comment)
    else
      table.insert(section.code, line)
      section.last = number
    end
    previous = line
  end
  return sections, preamble
end

---@param chapter tyche.Chapter
local function attach_tests(chapter)
  local sections, preamble = sections_of((chapter.path:gsub("[^/]*$", "tests/%0")))
  local by_title = {}
  for _, section in ipairs(sections) do by_title[section.title] = table.concat(section.code, "\n") end
  for _, recipe in ipairs(chapter.recipes) do recipe.tests = by_title[recipe.title] end
  chapter.helpers = table.concat(preamble, "\n")
end

---@param folder? string the cookbook's, by default as seen from the top of a checkout
---@return tyche.Chapter[] chapters of which the first is the staples
function cookbook.chapters(folder)
  folder = folder or FOLDER
  local chapters, count = {}, 0
  for line in io.lines(folder .. "/init.lua") do
    local name = line:match('^require "(.*)"$')
    if name then
      local path = ("%s/%s.lua"):format(folder, name)
      local recipes = sections_of(path)
      chapters[#chapters + 1] = { path = path, title = table.remove(recipes, 1).title, recipes = recipes }
    end
  end
  for index = 2, #chapters do
    attach_tests(chapters[index])
    for _, recipe in ipairs(chapters[index].recipes) do
      count = count + 1
      recipe.number = count
    end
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
