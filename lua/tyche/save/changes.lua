-- Says in sentences how one set of mods differs from another.

local message = require "tyche.message"
local sorted_keys = require "tyche.sorted_keys"

local say = message.say

local changes = {}

local AND = message.say_in("changes", "{first}, and {second}")

---@param mod { id: string, version: string? }
---@return tyche.Text
function changes.label(mod)
  return (mod.version and say 'mod "{id}" {version}' or say 'mod "{id}"') { id = mod.id, version = mod.version }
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
---@return tyche.Text?
local function changed_settings(old, new)
  local moves, options = {}, {}
  for _, id in ipairs(sorted_keys(old.settings or {})) do
    local before, now = old.settings[id], (new.settings or {})[id]
    if now ~= nil and now ~= before then
      table.insert(moves, say('"{id}" from {old} to {new}', { id = id, old = tostring(before), new = tostring(now) }))
      table.insert(options, ("--set %s=%s"):format(id, before))
    end
  end
  local change = say("has changed its setting {moves}", { moves = message.list(moves, AND) })
  return moves[1] and message.technical(
    say("{change} ({options} goes back)", { change = change, options = table.concat(options, " ") }), change)
end

---Where the old mod has no `digest` or `source`, nothing is known of whether that has changed.
---@param old tyche.ModDigest
---@param new tyche.ModDigest
---@param detail tyche.Text? the definitions that differ
---@return tyche.Text?
local function difference(old, new, detail)
  local found = { changed_settings(old, new) }
  if old.digest and old.digest ~= new.digest then
    -- After an update the ids would fill a small screen, and they mean nothing to a player.
    local change = say "has changed its rules"
    local detailed = detail and say("has changed its rules: {detail}", { detail = detail })
    found[#found + 1] = detailed and message.technical(detailed, change) or change
  elseif old.scripts ~= new.scripts or old.source and new.source and old.source ~= new.source then
    found[#found + 1] = say "has changed its source, so its scripts may act differently"
  end
  if old.version ~= new.version then
    local none = message.say_in("version", "none")
    found[1] = found[1] or old.digest and say "has the same rules"
    table.insert(found, 1,
      say("went from version {old} to {new}", { old = old.version or none, new = new.version or none }))
  end
  return found[1] and say('mod "{id}" {changes}', { id = new.id, changes = message.list(found, AND) })
end

---One sentence for each mod that was added, changed or removed.
---@param old tyche.ModDigest[]
---@param new tyche.ModDigest[]
---@param details? table<string, tyche.Text> by mod, the definitions that differ
---@return tyche.Text[]
function changes.mods(old, new, details)
  local sentences, before, after = {}, changes.by_id(old), changes.by_id(new)
  for _, mod in ipairs(new) do
    if before[mod.id] then
      sentences[#sentences + 1] = difference(before[mod.id], mod, details and details[mod.id])
    else
      sentences[#sentences + 1] = say("{mod} was added", { mod = changes.label(mod) })
    end
  end
  for _, mod in ipairs(old) do
    sentences[#sentences + 1] = not after[mod.id] and say("{mod} is no longer loaded", { mod = changes.label(mod) })
      or nil
  end
  return sentences
end

return changes
