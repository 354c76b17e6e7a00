-- Damages a valid document, as a tree of JSON values or as text.

local damage = {}

local function absurd_values()
  return {
    0, -1, 1, 64, 65, 1024, 0.5, 1e300, (1 << 31) - 1, 1 << 31, 1 << 32, 1 << 53, math.maxinteger, math.mininteger,
    true, false, "", "hp", "gone:thing", ":", "a\0b", "\27[2J", "%s", {}, { {} }, { 1, 2 }, { a = 1 },
  }
end

local function copy(value)
  if type(value) ~= "table" then return value end
  local other = setmetatable({}, getmetatable(value))
  for key, item in pairs(value) do other[key] = copy(item) end
  return other
end

local function keys_of(node)
  local keys = {}
  for key in pairs(node) do keys[#keys + 1] = key end
  table.sort(keys, function(a, b) return tostring(a) < tostring(b) end)
  return keys
end

-- A table within the tree, and a key of it, which is 1 if it has none.
local function place_in(node, choices)
  local keys = keys_of(node)
  local key = keys[1] and choices:of(keys) or 1
  if type(node[key]) == "table" and not choices:one_in(5) then return place_in(node[key], choices) end
  return node, key
end

local EDITS = {
  function(node, key, choices)
    if type(node[key]) == "number" then node[key] = node[key] + choices:number(7) - 4 end
  end,
  function(node, key, choices) node[key] = choices:of(absurd_values()) end,
  function(node, key, choices) node[key] = choices:text(8) end,
  function(node, key)
    if math.type(key) and key <= #node then table.remove(node, key) else node[key] = nil end
  end,
  function(node, key, choices)
    for _ = 1, math.type(key) and choices:of { 1, 2, 70 } or 0 do node[#node + 1] = copy(node[key]) end
  end,
  function(node, key, choices, root)
    local from, from_key = place_in(root, choices)
    node[choices:one_in(4) and from_key or key] = copy(from[from_key])
  end,
}

--- Makes up to three edits, in place.
function damage.tree(root, choices)
  for _ = 1, choices:number(3) do
    local node, key = place_in(root, choices)
    choices:of(EDITS)(node, key, choices, root)
  end
  return root
end

--- Cuts the text short, or replaces a few of its bytes.
function damage.text(text, choices)
  local at = (choices:number(256) * 256 + choices:number(256)) % #text
  local rest = choices:one_in(4) and "" or text:sub(at + choices:number(16))
  return text:sub(1, at) .. choices:text(40) .. rest
end

return damage
