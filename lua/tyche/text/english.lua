-- The grammar that rules text needs: plurals, articles, lists and sentences.

local english = {}

---The display names of the built-in resources and keyword.
english.BUILT_IN = {
  hp = "HP", energy = "Energy", light = "Light", heat = "Heat", brace = "Brace", concealed = "Concealed",
}

---@param game tyche.Game
---@param kind string "counter" stands for any resource
---@param id string a full id, or a built-in
---@return string
function english.name(game, kind, id)
  return english.BUILT_IN[id] or game:definition(kind, id).name
end

---@param count integer|string a number, or a letter that stands for one
---@param noun string
---@return string
function english.count(count, noun)
  return ("%s %s%s"):format(count, noun, count == 1 and "" or "s")
end

---@param count integer|string
---@return string
function english.times(count)
  return ({ "once", "twice" })[count] or ("%s times"):format(count)
end

---Fills a pattern. Of each `[singular|plural]` it keeps one, and a `{gap}` becomes its word.
---@param pattern string
---@param words table<string, any>
---@param plural? boolean
---@return string
function english.fill(pattern, words, plural)
  return (pattern:gsub("%[(.-)|(.-)%]", plural and "%2" or "%1"):gsub("{(%a+)}", words))
end

---@param phrase string
---@return boolean
function english.is_plural(phrase)
  return phrase:find("[^siu']s$") ~= nil
end

-- Beginnings that do not sound as their first letter looks.
local ARTICLES = { hour = "an", hone = "an", hono = "an", heir = "an", unio = "a", uniq = "a", unit = "a", usef = "a" }

---"a Smoke", "an Ember". A plural, and a name that has an article already, get none.
---@param phrase string
---@return string
function english.indefinite(phrase)
  local lower = phrase:lower()
  if lower:find("^the ") or lower:find("^an? ") or english.is_plural(lower) then return phrase end
  return (ARTICLES[lower:sub(1, 4)] or lower:find("^[aeiou]") and "an" or "a") .. " " .. phrase
end

---@param name string
---@return string
function english.possessive(name)
  return name == "it" and "its" or name .. "'s"
end

local NEGATIONS = {
  { "^you have (%l+) {", "you have not %1 {" }, { "^you ", "you do not " }, { " has had ", " has not had " },
  { " has ", " does not have " }, { " clears ", " does not clear " }, { " is ", " is not " },
}

---Denies the pattern of a clause, whose gaps are still empty.
---@param pattern string
---@return string
function english.negate(pattern)
  for _, negation in ipairs(NEGATIONS) do
    if pattern:find(negation[1]) then return (pattern:gsub(negation[1], negation[2], 1)) end
  end
  error("no verb to deny in: " .. pattern)
end

---Joins words as "A, B and C".
---@param words string[]
---@param conjunction? string
---@return string
function english.list(words, conjunction)
  if #words < 2 then return words[1] or "" end
  return ("%s %s %s"):format(table.concat(words, ", ", 1, #words - 1), conjunction or "and", words[#words])
end

---Makes a sentence of a clause.
---@param clause string
---@return string
function english.sentence(clause)
  local ended = clause:find("[.!?][\"')]?$") or clause:find("。$")
  return clause:gsub("^%l", string.upper) .. (ended and "" or ".")
end

---Makes a clause of a sentence. A word in capitals keeps them.
---@param sentence string
---@return string
function english.clause(sentence)
  return (sentence:gsub("^%u%l", string.lower):gsub("%.%s*$", ""))
end

return english
