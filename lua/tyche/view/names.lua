-- What the things on the table are called.

local message = require "tyche.message"
local places = require "tyche.text.places"
local text_names = require "tyche.text.names"
local zones = require "tyche.host.position.zones"

local say, say_in = message.say, message.say_in

local names = {
  of = text_names.of, amount = text_names.amount, definition = text_names.definition, built_in = text_names.built_in,
  are_items = text_names.are_items,
}

names.CONCEALED = say "a [concealed|concealed] [hazard]"

---@param game tyche.Game
---@param kind string
---@param ids string[]
---@return tyche.Text[]
function names.all(game, kind, ids)
  local list = {}
  for index, id in ipairs(ids) do list[index] = names.of(game, kind, id) end
  return list
end

---A card modifier may have given a card in a row another name than its template's.
---@param game tyche.Game
---@param card table of a run's view
---@return tyche.Text
function names.card(game, card)
  if card.concealed then return say "[Concealed] [hazard]" end
  if not (card.name and game:find("template", card.template)) then return names.of(game, "template", card.template) end
  local definition, kind = names.definition(game, "template", card.template)
  return card.name == definition.name and names.of(game, "template", card.template)
    or message.mark(kind, card.template, message.authored(card.name))
end

---@param game tyche.Game
---@param zone string
---@return tyche.Text title
function names.zone(game, zone)
  if zone == "resolving" then return say "Being played" end
  return message.capital(names.of(game, "zone", zone))
end

---The zone that a destination is in.
---@param game tyche.Game
---@param to string
---@param template? string that of the card which goes there
---@return string
function names.zone_at(game, to, template)
  if to == "hand" and template and names.definition(game, "template", template).item then return "items" end
  return zones.of(game)[to] and to or (places.split(to))
end

---A destination, as in "it goes to the top of your draw pile".
---@param game tyche.Game
---@param to string
---@param template? string
---@return tyche.Text
function names.place(game, to, template)
  local zone = names.zone_at(game, to, template)
  return (zone == to or zone == "items") and places.zone(game, zone) or places.destination(game, to)
end

---"30 Gold".
---@param game tyche.Game
---@param resource string
---@param amount integer
---@param signed? boolean
---@return tyche.Text
function names.quantity(game, resource, amount, signed)
  return names.some(names.amount(game, resource, amount, signed), text_names.counted(game, resource, amount))
end

---@param amount tyche.Text
---@param name tyche.Text of a resource or a keyword
---@return tyche.Text
function names.some(amount, name)
  return say_in("an amount of a resource", "{amount} {name}", { amount = amount, name = name })
end

---@param name tyche.Text
---@param copies integer
---@return tyche.Text
function names.copies(name, copies)
  return copies > 1 and say("{name} (x{copies})", { name = name, copies = copies }) or name
end

---@param name tyche.Text
---@param text tyche.Text
---@return tyche.Text
function names.labelled(name, text)
  return say("{name}: {text}", { name = name, text = text })
end

---@param name tyche.Text
---@param detail tyche.Text
---@return tyche.Text
function names.detailed(name, detail)
  return say("{name} ({detail})", { name = name, detail = detail })
end

---@param part tyche.Text
---@param whole tyche.Text
---@return tyche.Text
function names.fraction(part, whole)
  return message.join({ part, whole }, "/")
end

---"A, B and C", in which repeats are counted: "A (x2)".
---@param items tyche.Text[]
---@param conjunction? "and"|"or"|","
---@return tyche.Text
function names.list(items, conjunction)
  local distinct, counts = {}, {}
  for _, item in ipairs(items) do
    local index = 1
    while distinct[index] and not message.same(distinct[index], item) do index = index + 1 end
    distinct[index], counts[index] = item, (counts[index] or 0) + 1
  end
  for index, item in ipairs(distinct) do distinct[index] = names.copies(item, counts[index]) end
  return message.list(distinct, conjunction)
end

---@param written string? by a mod
---@return tyche.Text?
function names.authored(written)
  return written and message.authored(written)
end

---A scene's command, or a foe's move.
---@param entries table[] all of them, from the definition
---@param id string?
---@return table?
function names.entry(entries, id)
  for _, entry in ipairs(entries or {}) do
    if entry.id == id then return entry end
  end
end

---A point of a run, as a heading: "Camp · Turn 2".
---@param game tyche.Game
---@param scene string?
---@param turn integer
---@return tyche.Text
function names.moment(game, scene, turn)
  local counted = turn > 0 and message.say("[Turn] {turn}", { turn = turn }) or ""
  return message.join({ scene and names.of(game, "scene", scene) or "", counted }, " · ")
end

return names
