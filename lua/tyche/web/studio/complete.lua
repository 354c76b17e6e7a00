-- What may be typed next in a mod's file.

local full_id = require "tyche.full_id"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"
local tokens_of = require "tyche.host.content.tokens"
local vocabulary = require "tyche.web.studio.vocabulary"

---@class tyche.Completion
---@field label string
---@field type "property"|"function"|"constant"|"variable"
---@field detail? string
---@field info? string
---@field apply? string
---@field boost? integer

---Something that is open at the cursor: a table, a call or a block.
---@class tyche.Bracket
---@field mark string
---@field holds? tyche.Word the field or parameter that it is the value of
---@field given table<string, true> the fields that it has so far

local OPENS = { ["{"] = true, ["("] = true, ["["] = true, ["function"] = true, ["if"] = true, ["do"] = true }
local CLOSES = { ["}"] = true, [")"] = true, ["]"] = true, ["end"] = true }
local DECLARES = { ["local"] = true, ["function"] = true, ["for"] = true, ["goto"] = true }
local NOTHING = { kind = "mark", text = "" }

---@param tokens tyche.Token[]
---@param index integer
---@return string? path such as "tyche.fx", that ends with this token
local function path_at(tokens, index)
  local token, joint = tokens[index] or NOTHING, (tokens[index - 1] or NOTHING).text
  if token.kind ~= "word" then return nil end
  return (joint == "." or joint == ":") and (path_at(tokens, index - 2) or "") .. "." .. token.text or token.text
end

---@param words tyche.Word[]?
---@param name string
---@return tyche.Word?
local function named(words, name)
  for _, word in ipairs(words or {}) do
    if word.name == name then return word end
  end
  return nil
end

---What the function that is named just before `index` takes first, in any of its forms.
---@param tokens tyche.Token[]
---@param index integer
---@return tyche.Word?
local function parameter_before(tokens, index)
  local path = path_at(tokens, index - 1) or ""
  local owner, name = path:match("^(.*)%.(.*)$")
  local forms = (named(vocabulary.members[owner or "tests"], name or path) or {}).parameters or {}
  local types = {}
  for position, form in ipairs(forms) do types[position] = form.type end
  return forms[1] and { name = forms[#forms].name, type = table.concat(types, "|") }
end

---The field or parameter that a value which begins at `index` is for.
---@param tokens tyche.Token[]
---@param index integer
---@param within tyche.Bracket
---@return tyche.Word?
local function expected_at(tokens, index, within)
  local before = tokens[index - 1] or NOTHING
  if before.kind == "word" and before.text ~= "return" then return parameter_before(tokens, index) end
  if before.text ~= "=" or not within.holds then return within.holds end
  return named(vocabulary.fields(within.holds.type), (tokens[index - 2] or NOTHING).text)
end

---@param tokens tyche.Token[]
---@param outermost tyche.Bracket
---@return tyche.Bracket
local function innermost(tokens, outermost)
  local open = { outermost }
  for index, token in ipairs(tokens) do
    local mark, within = token.kind ~= "string" and token.text or "", open[#open]
    if OPENS[mark] then
      local holds = mark == "{" and expected_at(tokens, index, within)
        or mark == "(" and parameter_before(tokens, index)
      open[#open + 1] = { mark = mark, holds = holds or nil, given = {} }
    elseif CLOSES[mark] and open[2] then
      open[#open] = nil
    elseif mark == "=" and index > 1 then
      within.given[tokens[index - 1].text] = true
    end
  end
  return open[#open]
end

---@param word tyche.Word
---@param kind string
---@return tyche.Completion
local function offer(word, kind)
  local detail = word.type:gsub("tyche%.%l+%.", "")
  return {
    label = word.name, type = word.parameters and "function" or kind, info = word.doc ~= "" and word.doc or nil,
    detail = not word.parameters and text.truncate(detail, 28) or nil,
  }
end

---@param game tyche.Game?
---@param mod string?
---@param expected tyche.Word
---@param as_keys? boolean
---@return tyche.Completion[]
local function ids_for(game, mod, expected, as_keys)
  local type, options = vocabulary.expand(expected.type), {}
  local kind = type:find("test%.[CM]a") and "template" or type:find("mod%.Resource") and "counter"
    or (as_keys and vocabulary.key_kinds or vocabulary.id_kinds)[expected.name]
  if not (game and kind) then return options end
  for _, id in ipairs(game:ids(kind)) do
    local is_own = full_id.mod(id) == mod
    local label = (is_own or full_id.mod(id) == "base") and full_id.bare(id) or id
    options[#options + 1] = {
      label = label, type = "constant", detail = kind, boost = is_own and 1 or nil,
      apply = as_keys and (label:find("^[%a_][%w_]*$") and "%s = " or '["%s"] = '):format(label) or nil,
    }
  end
  return options
end

---@param within tyche.Bracket
---@return tyche.Completion[]
local function fields_for(within)
  local options = {}
  for _, field in ipairs(vocabulary.fields(within.holds.type)) do
    if not within.given[field.name] then
      local option = offer(field, "property")
      within.given[field.name], option.apply, option.boost = true, field.name .. " = ", field.required and 1 or nil
      options[#options + 1] = option
    end
  end
  return options
end

---@param owner string?
---@return tyche.Completion[]
local function members_of(owner)
  local options = {}
  for index, word in ipairs(vocabulary.members[owner] or {}) do options[index] = offer(word, "variable") end
  return options
end

local KEYWORDS = "and break do else elseif end false for function goto if in local nil not or repeat return then \z
  true until while"

---The words that need no completing, since a line may end with them: Lua's own, those that the file has, and those
---that an option would leave as they are.
---@param tokens tyche.Token[]
---@param options tyche.Completion[]
---@return string[]
local function whole_words(tokens, options)
  local words = {}
  for word in KEYWORDS:gmatch("%S+") do words[word] = true end
  for _, token in ipairs(tokens) do
    if token.kind == "word" then words[token.text] = true end
  end
  for _, option in ipairs(options) do words[option.label] = words[option.label] or not option.apply or nil end
  return sorted_keys(words)
end

---@param before string the file up to the cursor
---@param path string the file's, within the mod
---@param game tyche.Game? the mod as it last loaded
---@param mod string?
---@return tyche.page.Completions
return function(before, path, game, mod)
  local tokens = tokens_of(before)
  local last = tokens[#tokens] or NOTHING
  if last.kind == "comment" or last.kind == "number" and last.last == #before then
    return { typed = "", options = {}, whole = {} }
  end
  local typing = last.last == #before and (last.kind == "word" or last.open) and table.remove(tokens) or NOTHING
  local manifest = path == "mod.lua" and { name = "", type = "tyche.mod.Manifest" } or nil
  local within = innermost(tokens, { mark = "", holds = manifest, given = {} })
  local previous, options = (tokens[#tokens] or NOTHING).text, {}
  if typing.kind == "string" then
    local expected = expected_at(tokens, #tokens + 1, within) or { name = "", type = "" }
    for choice in vocabulary.expand(expected.type):gmatch('"(.-)"') do
      options[#options + 1] = { label = choice, type = "constant" }
    end
    text.append(options, ids_for(game, mod, expected))
    return { typed = typing.text, options = options, icons = expected.name == "icon", whole = {} }
  elseif previous == "." or previous == ":" then
    options = members_of(path_at(tokens, #tokens - 1))
  elseif within.mark == "{" and within.holds and (previous == "{" or previous == ",") then
    options = within.holds.type:find("^%(?table<") and ids_for(game, mod, within.holds, true) or fields_for(within)
    if not options[1] then options = members_of("_G") end
  elseif not DECLARES[previous] then
    options = text.append(members_of("_G"), path:find("^tests/") and members_of("tests") or {})
  end
  local whole = whole_words(tokens, options)
  if previous ~= "." and previous ~= ":" then whole[#whole + 1] = "" end
  return { typed = typing.text, options = options, whole = whole }
end
