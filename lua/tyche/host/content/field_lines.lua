-- Moves the compiler's diagnostics from the line of a call to that of the field that they are about. A table does not
-- remember its lines, so this follows the field's path through the source, as far as it is written out there.

local Constructors = require "tyche.host.content.constructors"

-- A larger file, or a line with more brackets, was made by a program, and would take seconds to search.
local MOST_BYTES, MOST_BRACKETS = 2 << 20, 200

---The keys that lead to a field, from the table that a call was given.
---@class tyche.FieldPath
---@field [integer] string|integer
---@field id? string of that table, if it is a definition

---Follows a path, from its step `first` on, through the last of the constructors that has the most of it.
---@param source tyche.Constructors
---@param tables integer[]
---@param path tyche.FieldPath
---@param first integer
---@return integer? at the last key that was found
local function follow(source, tables, path, first)
  local at
  for step = first, #path do
    local inner, seen = {}, {}
    for _, open in ipairs(tables) do
      local field = not seen[open] and source:fields_of(open)[path[step]]
      if field then
        at, seen[open] = field.at, true
        source:tables_in(field.value, inner)
      end
    end
    tables = inner
  end
  return at
end

---A field that is set by a statement: in the function of a patch, or on a local before it is passed.
---@param source tyche.Constructors
---@param open integer the round bracket of the call
---@param path tyche.FieldPath
---@return integer? at
local function assigned(source, open, path)
  local code, close = source.code, source.close[open] or open
  local first, fits, last_step = open, function() return true end, #path
  if close == open + 2 then
    first, last_step = source:tables_in(open)[1] or close, 1
    fits = function(at) return code[at - 1] == "." and code[at - 2] == code[open + 1] end
  elseif code[open - 1] ~= "patch" then
    return nil
  end
  for step = last_step, 1, -1 do
    local field = source:assignment(path[step], first, close, fits)
    if field then return follow(source, source:tables_in(field.value), path, step + 1) or field.at end
  end
end

---@param source tyche.Constructors
---@param line integer of the call
---@param path tyche.FieldPath
---@return integer? at
---@return boolean? is_written_there whether the call has the definition's own table, with its id
local function in_call(source, line, path)
  local tables, is_named, named = {}, {}, {}
  local brackets = source.on_line[line] or {}
  if #brackets > MOST_BRACKETS then return nil, true end
  for _, open in ipairs(brackets) do
    local at = source.code[open] == "(" and assigned(source, open, path)
    if at then return at end
    if source.tokens[open - 1] and source.tokens[open - 1].kind == "word" then source:tables_in(open, tables) end
  end
  -- An argument of an fx call is a field whose name is not written.
  if not path.id then return follow(source, tables, path, 1) or follow(source, tables, path, 2) end
  for _, open in ipairs(source.with_id[path.id] or {}) do is_named[open] = true end
  for _, open in ipairs(tables) do named[#named + 1] = is_named[open] and open or nil end
  return follow(source, named[1] and named or { tables[1] }, path, 1), named[1] ~= nil
end

---A definition that reaches its call through a loop or a function is known by its id, if only one table fits.
---@param sources table<string, tyche.Constructors>
---@param files string[]
---@param path tyche.FieldPath
---@return string? file
---@return integer? at
local function by_id(sources, files, path)
  local fitting = {}
  for _, file in ipairs(files) do
    for _, open in ipairs(sources[file].with_id[path.id] or {}) do
      local at = follow(sources[file], { open }, path, 1)
      fitting[#fitting + 1] = at and { file, at }
    end
  end
  if #fitting == 1 then return fitting[1][1], fitting[1][2] end
end

---@param sources table<string, tyche.Constructors>
---@param name string
---@return tyche.Constructors
local function read_source(sources, name)
  local file <close> = io.open(name, "rb")
  local text = file and file:read(MOST_BYTES + 1) or ""
  sources[name] = Constructors.new(#text <= MOST_BYTES and text or "")
  return sources[name]
end

---@param found tyche.Diagnostic[] changed in place
---@param files string[] all that the mods ran
return function(found, files)
  local sources = setmetatable({}, { __index = read_source })
  for _, item in ipairs(found) do
    local path, file = item.path, item.file
    item.path = nil
    if path and file and item.line then
      local at, is_written_there = in_call(sources[file], item.line, path)
      if not at and path.id and not is_written_there then file, at = by_id(sources, files, path) end
      if at then item.file, item.line = file, sources[file].tokens[at].line end
    end
  end
end
