-- From what a player calls a card to its id.

local Sight = require "tyche.host.secrets.sight"
local fold_case = require "tyche.fold_case"
local full_id = require "tyche.full_id"
local misuse = require "tyche.host.misuse"
local suggest = require "tyche.suggest"

---@alias tyche.CardName integer|string|{ id: integer } a card's id, its name or its template's id

---@param card table
---@param word string
---@return boolean
local function is_called(card, word)
  local template = card.template
  if template and (template == word or full_id.bare(template) == word) then return true end
  return card.name ~= nil and fold_case(card.name):gsub("%.$", "") == fold_case(word):gsub("%.$", "")
end

---Of several cards of one name, it takes the first that `prefer` accepts, or else the first.
---@param run tyche.Run
---@param cards table[] as the player sees them
---@param name any
---@param where string
---@param prefer? fun(id: integer): any
---@return integer? id
---@return string? reason
return function(run, cards, name, where, prefer)
  if type(name) == "table" then name = name.id end
  if type(name) ~= "string" then
    local id = misuse.typed("run:play", "a card, unless it is a name,", name, "integer")
    for _, card in ipairs(cards) do
      if card.id == id then return id end
    end
    return Sight.of(run):shown(id)
  end
  local first, names = nil, {}
  for _, card in ipairs(cards) do
    names[#names + 1] = card.name
    if is_called(card, name) then
      if not prefer or prefer(card.id) then return card.id end
      first = first or card.id
    end
  end
  if first then return first end
  local closest = suggest(name, names)
  local advice = closest and ('did you mean "%s"?'):format(closest)
    or names[1] and "it holds " .. table.concat(names, ", ") or "nothing there can be named"
  return nil, ('nothing in %s is called "%s"; %s'):format(where, name, advice)
end
