-- Writes an act: its foes, their fights and its map.

local height = require "height"
local s = require "shorthand"

local fx = tyche.fx

local define = {}

---A move that hits only a balloon that is high.
---@param amount overcloud.Amount
function define.high(amount) return s.if_high(fx.hit(amount)) end

---A move that hits only a balloon that is low.
---@param amount overcloud.Amount
function define.low(amount) return s.if_low(fx.hit(amount)) end

---Defines a foe. The table's items, each `{ id, effect }` with any `text`, are moves that it makes in a cycle.
---@param id string
---@param icon string
---@param hp integer|integer[]
---@param fields table
function define.foe(id, icon, hp, fields)
  local foe = { id = id, icon = icon, hp = hp, first = fields[2] and fields[1][1], moves = {} }
  for key, value in pairs(fields) do
    if type(key) == "string" then foe[key] = value end
  end
  for index, move in ipairs(fields) do
    foe.moves[index] = {
      id = move[1], effect = move[2], text = move.text, next = fields[2] and fields[index % #fields + 1][1],
    }
  end
  tyche.foe(foe)
end

local CARD = fx.offer { pool = "cards", optional = true, to = "deck" }
local BOTTLE = fx.random { fx.add_card { pool = "bottles", to = "basket" }, {}, weights = { 1, 2 } }
local SPOILS = {
  fight = { fx.gain("crowns", 15), BOTTLE, CARD },
  elite = {
    fx.gain("crowns", 45), fx.heal(10), fx.offer { pool = "relics", optional = true }, CARD,
    fx.upgrade { from = "deck" },
  },
  boss = {
    fx.gain("crowns", 60), fx.heal(45), fx.offer { pool = "cards", offered_count = 5, optional = true, to = "deck" },
    fx.offer { pool = "prizes", optional = true },
  },
}

---@class overcloud.Act
---@field id string
---@field name string
---@field color string
---@field is_last? boolean
---@field easy string[][] each fight's foes, from the left
---@field hard string[][]
---@field elites string[][]
---@field bosses string[][]

---Defines the fights of one rank.
---@param act overcloud.Act
---@param group string the field of the act that lists them
---@param rank string
---@param name? string of each fight that has none of its own
---@return string[] ids
local function fights(act, group, rank, name)
  local ids = {}
  for index, foes in ipairs(act[group]) do
    ids[index] = "vs_" .. table.concat(foes, "_")
    height.fight({
      id = ids[index], name = foes.name or name, icon = foes.icon, color = act.color,
      image = ("art/%s.svg"):format(act.id), text = foes.text, keywords = { "fight", rank ~= "fight" and rank or nil },
      on_leave = not (rank == "boss" and act.is_last) and SPOILS[rank] or nil,
    }, foes)
  end
  return ids
end

---Defines an act. It has a map for each boss, so that the player sees from the first floor which one waits.
---@param act overcloud.Act
function define.act(act)
  local easy, hard, elite = act.id .. "_easy", act.id .. "_hard", act.id .. "_elite"
  for _, node in ipairs { { "easy", "Skirmish", "slingshot" }, { "hard", "Fight", "crossed-swords" } } do
    local group = node[1]
    tyche.scene {
      id = act.id .. "_" .. group, name = node[2], icon = node[3], text = "Pays Crowns and a card.",
      on_enter = fx.enter { one_of = fights(act, group, "fight", node[2]) },
    }
  end
  tyche.scene {
    id = elite, name = "Elite", icon = "horned-skull", color = "crimson",
    text = "A hard fight that pays a relic and an upgrade, and mends 10 HP.",
    on_enter = fx.enter { one_of = fights(act, "elites", "elite", "Elite") },
  }
  local early = { [easy] = 3, sighting = 2 }
  local middle = { [hard] = 4, sighting = 2, [elite] = 2, trader = 2, mooring = 1 }
  local late = { [hard] = 3, sighting = 1, [elite] = 2, trader = 2 }
  local haven = { wreck = 3, trader = 2, mooring = 1 }
  local maps = {}
  for index, boss in ipairs(fights(act, "bosses", "boss")) do
    maps[index] = ("%s_map_%d"):format(act.id, index)
    tyche.scene {
      id = maps[index], name = act.name, color = act.color, image = ("art/%s.svg"):format(act.id),
      map = {
        lanes = 4,
        floors = {
          easy, early, early, middle, middle, haven, hard, middle, late, "mooring", boss,
        },
      },
    }
  end
  tyche.scene { id = act.id, name = act.name, color = act.color, on_enter = fx.enter { one_of = maps } }
end

return define
