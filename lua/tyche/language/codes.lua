-- Language codes, and what is known of the common languages.

local system = require "tyche.native.system"

local codes = {}

local ONE, TWO, FROM_TWO = "nplurals=1; plural=0;", "nplurals=2; plural=(n != 1);", "nplurals=2; plural=(n > 1);"
local FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
local EAST_SLAVIC = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : " .. FEW
local CZECH = "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"

-- Each one's own name, and its plural rule if that is not as in English.
local KNOWN = {
  ar = {
    "العربية",
    "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
  },
  cs = { "Čeština", CZECH }, da = { "Dansk" }, de = { "Deutsch" }, el = { "Ελληνικά" }, en = { "English" },
  es = { "Español" }, fi = { "Suomi" }, fr = { "Français", FROM_TWO }, hu = { "Magyar" },
  id = { "Bahasa Indonesia", ONE }, it = { "Italiano" }, ja = { "日本語", ONE }, ko = { "한국어", ONE },
  nb = { "Norsk bokmål" }, nl = { "Nederlands" }, pl = { "Polski", "nplurals=3; plural=(n==1 ? 0 : " .. FEW },
  pt = { "Português" }, pt_BR = { "Português do Brasil", FROM_TWO }, ru = { "Русский", EAST_SLAVIC },
  sk = { "Slovenčina", CZECH }, sv = { "Svenska" }, th = { "ไทย", ONE }, tr = { "Türkçe" },
  uk = { "Українська", EAST_SLAVIC }, vi = { "Tiếng Việt", ONE }, zh = { "中文", ONE },
}

---A code as gettext spells it: "pt-br" and "pt_BR.UTF-8" are "pt_BR".
---@param written string
---@return string? code nil if it is none
function codes.normal(written)
  local bare = written:match("^[^.@]*"):gsub("%-", "_")
  local language, rest = bare:match("^(%a%a%a?)%f[%A]([%w_]*)$")
  if not language or #rest > 16 or rest:gsub("_%w+", "") ~= "" then return nil end
  return language:lower() .. rest:gsub("%w+", function(part)
    return #part == 4 and part:sub(1, 1):upper() .. part:sub(2):lower() or part:upper()
  end)
end

---@param code string
---@return string code without a region or a script
function codes.primary(code)
  return code:match("^%l+")
end

---@param code string
---@return string
function codes.name(code)
  local primary = KNOWN[codes.primary(code)]
  return KNOWN[code] and KNOWN[code][1] or primary and ("%s (%s)"):format(primary[1], code:match("_(.*)")) or code
end

---@param code string
---@return string header the value of Plural-Forms
function codes.plural_forms(code)
  return (KNOWN[code] or KNOWN[codes.primary(code)] or {})[2] or TWO
end

---The languages that the environment asks for, as gettext reads it, or else the system, with the best first.
---@return string[]
function codes.of_locale()
  local locale, wanted = "", {}
  for _, name in ipairs { "LC_ALL", "LC_MESSAGES", "LANG" } do
    if locale == "" then locale = os.getenv(name) or "" end
  end
  if locale == "" then locale = system.language() end
  if locale == "" or locale == "C" or locale == "POSIX" then return wanted end
  for written in ((os.getenv("LANGUAGE") or "") .. ":" .. locale):gmatch("[^:]+") do
    wanted[#wanted + 1] = codes.normal(written)
  end
  return wanted
end

return codes
