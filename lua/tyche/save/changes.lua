-- Says in sentences how one set of mods differs from another.

local sorted_keys = require "tyche.sorted_keys"

local changes = {}

---@param mod { id: string, version: string? }
---@return string
function changes.label(mod)
  return ('mod "%s"%s'):format(mod.id, mod.version and " " .. mod.version or "")
end

---@generic T
---@param mods T[]
---@return table<string, T>
function changes.by_id(mods)
  local index = {}
  for _, mod in ipairs(mods) do index[mod.id] = mod end
  return index
end

---@param old tyche.ModDigest
---@param new tyche.ModDigest
---@return string?
local function changed_settings(old, new)
  local moves, options = {}, {}
  for _, id in ipairs(sorted_keys(old.settings or {})) do
    local before, now = old.settings[id], (new.settings or {})[id]
    if now ~= nil and now ~= before then
      table.insert(moves, ('"%s" from %s to %s'):format(id, before, now))
      table.insert(options, ("--set %s=%s"):format(id, before))
    end
  end
  return moves[1] and ("has changed its setting %s (%s goes back)")
    :format(table.concat(moves, ", and "), table.concat(options, " "))
end

---@param old tyche.ModDigest
---@param new tyche.ModDigest
---@param detail string? the definitions that differ
---@return string?
local function difference(old, new, detail)
  local what
  if old.digest ~= new.digest then
    what = "has changed its rules" .. (detail and ": " .. detail or "")
  elseif old.scripts ~= new.scripts then
    what = "has changed its source, so its scripts may act differently"
  end
  local settings = changed_settings(old, new)
  what = settings and what and settings .. ", and " .. what or settings or what
  if old.version == new.version then return what and ('mod "%s" %s'):format(new.id, what) end
  return ('mod "%s" went from version %s to %s, and %s'):format(
    new.id, old.version or "none", new.version or "none", what or "has the same rules")
end

---One sentence for each mod that was added, changed or removed.
---@param old tyche.ModDigest[]
---@param new tyche.ModDigest[]
---@param details? table<string, string> by mod, the definitions that differ
---@return string[]
function changes.mods(old, new, details)
  local sentences, before, after = {}, changes.by_id(old), changes.by_id(new)
  for _, mod in ipairs(new) do
    if before[mod.id] then
      sentences[#sentences + 1] = difference(before[mod.id], mod, details and details[mod.id])
    else
      sentences[#sentences + 1] = changes.label(mod) .. " was added"
    end
  end
  for _, mod in ipairs(old) do
    if not after[mod.id] then sentences[#sentences + 1] = changes.label(mod) .. " is no longer loaded" end
  end
  return sentences
end

return changes
