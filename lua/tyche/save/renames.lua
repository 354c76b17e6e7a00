-- Brings the ids in a save up to date, where a mod has renamed a definition and lists the old id in `formerly`.

---@param game tyche.Game
---@param kind string
---@param id string?
---@return string?
local function present(game, kind, id)
  return id and id:find(":") and game:find(kind, id) or id
end

---@param game tyche.Game
---@param kind string
---@param list (string|{ template: string? })[]? of ids, or of cards or steps
local function update_list(game, kind, list)
  for index, item in ipairs(list or {}) do
    if type(item) == "table" then
      item.template = present(game, kind, item.template)
    else
      list[index] = present(game, kind, item)
    end
  end
end

---@generic T
---@param game tyche.Game
---@param kind string
---@param map table<string, T>
---@return table<string, T>
local function with_present_keys(game, kind, map)
  local updated = {}
  for id, value in pairs(map) do
    local now = present(game, kind, id) --[[@as string]]
    -- If two definitions were merged into one, the value of the one that kept its id stands.
    if now == id or map[now] == nil then updated[now] = value end
  end
  return updated
end

---@param game tyche.Game
---@param position table
local function update_position(game, position)
  for _, zone in ipairs { "draw", "discard", "world", "hand" } do update_list(game, "template", position[zone]) end
  for _, held in ipairs(position.hand) do held.applied = with_present_keys(game, "keyword", held.applied) end
  position.resources = with_present_keys(game, "counter", position.resources)
  position.template_plays = with_present_keys(game, "card", position.template_plays)
  for _, boon in ipairs(position.boons) do
    boon.pool = present(game, "pool", boon.pool)
    update_list(game, "card", boon.offered)
  end
end

---@param game tyche.Game
---@param step table
local function update_step(game, step)
  step.template, step.resource = present(game, "template", step.template), present(game, "counter", step.resource)
end

local KINDS = { "card", "hazard", "keyword", "counter", "pool", "deck", "world", "unlock", "feat" }

---@param game tyche.Game
---@param save tyche.Save changed in place
return function(game, save)
  if not game.handle:has_renames() then return end
  save.world = present(game, "world", save.world)
  update_list(game, "unlock", save.unlocks)
  update_list(game, "card", save.extra_cards)
  update_position(game, save.position)
  if save.origin then update_position(game, save.origin) end
  for _, step in ipairs(save.steps) do update_step(game, step) end
  if save.failed_step then update_step(game, save.failed_step) end
  for _, kind in ipairs(KINDS) do
    save.rules[kind] = save.rules[kind] and with_present_keys(game, kind, save.rules[kind])
  end
end
