-- Writes a hero's cards. Each is written once, and defined twice: plain and upgraded.

local PRICES = { common = 35, uncommon = 55, rare = 85 }

---@param id string
---@return string
local function title(id)
  return (id:gsub("_", " "):gsub("%f[%a]%l", string.upper))
end

---Calls `write` twice. Its `up(a, b)` gives `a` the first time, and `b` for the upgrade. Its `card` takes an id, an
---icon, a cost and the other fields. With `power`, the card exhausts and gives `power.value` of a counter of its own
---name, which has the powers in that table until the fight ends.
---@param color string
---@param pool string[]? gets the ids of the plain cards
---@param write fun(card: fun(id: string, icon: string, cost: integer, fields: table), up: fun(a: any, b: any): any)
return function(color, pool, write)
  for _, upgraded in ipairs { false, true } do
    local function card(id, icon, cost, fields)
      local name, power = fields.name or title(id), fields.power
      if power then
        fields.power, fields.exhaust, fields.effect = nil, true, { fields.effect or {}, tyche.fx.gain(id, power.value) }
        power.value, power.id, power.name, power.icon, power.reset = nil, id, name, icon, "scene"
        if not upgraded then tyche.counter(power) end
      end
      fields.icon, fields.color, fields.energy_cost = icon, color, cost
      fields.price = PRICES[fields.rarity or "common"]
      if upgraded then
        fields.id, fields.name = id .. "_plus", name .. "+"
      else
        fields.id, fields.name, fields.upgrades_to = id, name, id .. "_plus"
        if pool then pool[#pool + 1] = id end
      end
      tyche.card(fields)
    end
    write(card, function(plain, better)
      if upgraded then return better end
      return plain
    end)
  end
end
