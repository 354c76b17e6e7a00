-- A few statuses, cards and scenes for puzzles about scenes.

local mods = require "tests.support.mods"

local arena = {}

local COMMON = [[
  local function give(keyword, value, pick)
    return fx.apply_keyword { keyword = keyword, value = value, pick = pick }
  end
  tyche.counter { id = "coin" }
  tyche.keyword { id = "shield", absorbs_damage = true, reset = true }
  tyche.keyword { id = "fury", persistent = true, min = -9,
    intercepts = { { on = "attack", dealer = true, add = { per = { own = "fury" } } } } }
  tyche.keyword { id = "dazed", intercepts = { { on = "attack", dealer = true, percent = 75 } } }
  tyche.keyword { id = "open", intercepts = { { on = "attack", mine = true, percent = 150 } } }
  tyche.card { id = "jab", effect = fx.hit(4), price = 3 }
  tyche.card { id = "nap", effect = fx.heal(1), price = 5 }
  tyche.foe { id = "post", hp = 20, moves = { { id = "stand", effect = {} } } }
  tyche.foe { id = "wolf", hp = 10, moves = { { id = "bite", effect = fx.hit(3) } } }
  tyche.deck { id = "pack", cards = { jab = 3, nap = 2 } }
  tyche.scene { id = "bout", turn_start = fx.set("energy", 3), commands = { { id = "yield", effect = fx.leave() } } }
  tyche.scene { id = "porch", commands = { { id = "go", effect = fx.leave() } } }
]]

--- The game of those and some more source.
function arena.load(source)
  return mods.load(COMMON .. (source or ""))
end

--- A scenario in such a game, by default in the scene "bout".
function arena.scenario(source, layout)
  layout.scene = layout.scene or not layout.setting and not layout.map and "bout" or nil
  return arena.load(source):scenario(layout)
end

--- A run of a world whose acts are those scenes.
function arena.run(source, acts, seed)
  local world = ('\ntyche.world { id = "w", deck = "pack", acts = { "%s" } }'):format(table.concat(acts, '", "'))
  return arena.load(source .. world):new_run { world = "w", seed = seed or 1 }
end

--- One field of each item, as words, with the ids bare.
function arena.list(items, field)
  local words = {}
  for _, item in ipairs(items) do
    local value = item
    if field then value = item[field] end
    words[#words + 1] = value ~= nil and (tostring(value):gsub("^m:", "")) or nil
  end
  return table.concat(words, " ")
end

--- The templates in a zone, as words.
function arena.cards(run, zone)
  local state = run:state()
  return arena.list(state.zones[zone] or state.zones["m:" .. zone] or state[zone], "template")
end

--- The events of one type.
function arena.only(events, type)
  local found = {}
  for _, event in ipairs(events) do found[#found + 1] = event.type == type and event or nil end
  return found
end

function arena.resource(run, id)
  local resources = run:state().resources
  return resources[id] or resources["m:" .. id]
end

return arena
