-- The pseudo-language, which is English with every letter accented. What still reads as plain English is text that no
-- translator can reach.

local parse = require "tyche.message.pattern"

local PAIRS = "aáAÁbƀBƁcçCÇdðDÐeéEÉfƒFƑgĝGĜhĥHĤiíIÍjĵJĴkķKĶlļLĻmɱMṀ"
  .. "nñNÑoöOÖpþPÞqǫQǪrŕRŔsšSŠtţTŢuüUÜvṽVṼwŵWŴxẋXẊyýYÝzžZŽ"

local LETTERS = {}
for letter, accented in PAIRS:gmatch("(%a)(" .. utf8.charpattern .. ")") do LETTERS[letter] = accented end

local pseudo = { CODE = "qps" }

---@param pattern string
---@return string
function pseudo.message(pattern)
  local pieces = {}
  for index, piece in ipairs(parse(pattern)) do
    pieces[index] = type(piece) == "string" and piece:gsub("%a", LETTERS) or piece.source:gsub("|.*%]$", "]")
  end
  return table.concat(pieces)
end

---@param text string
---@return string
function pseudo.authored(text)
  return (text:gsub("{?=?[%w_]+}?", function(word) return not word:find("^{=.*}$") and word:gsub("%a", LETTERS) end))
end

return pseudo
