-- English grammar for modders' tools and diagnostics, which are never translated. Text for players is in tyche.message.

local english = {}

---@param count integer|string
---@param noun string
---@return string
function english.count(count, noun)
  return ("%s %s%s"):format(count, noun, count == 1 and "" or "s")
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

return english
