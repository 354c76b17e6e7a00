-- The benchmark's mods: foundry with something added, and packs of many templates.

local variants = {}

local function read(path)
  local file <close> = assert(io.open(path))
  return file:read("a")
end

local foundry = read((arg[0]:gsub("[^/]*$", "foundry.lua")))

local POWERS = [[
tyche.unlock { id = "powers", effect = {
  { kind = "card_modifier", %s },
  { kind = "trigger", on = "hazard_cleared", effect = fx.gain { resource = "heat", amount = 1 } },
} }
]]

-- Three of the deck's ten cards do just what they did, through a script.
local function scripted()
  local source = foundry
  for _, edit in ipairs {
    { 'effect = fx%.heal { amount = 2 } }', "effect = function(ctx) ctx:apply(fx.heal(2)) end }" },
    { "{ fx%.deal_progress { amount = 2 }, ", [[{ fx.script { target = true, run = function(ctx)
        ctx:apply(fx.deal_progress(math.min(2, ctx:get "hp" + 1)))
      end }, ]] },
  } do
    local edited, count = source:gsub(edit[1], edit[2])
    assert(count == 1, "foundry.lua no longer has " .. edit[1])
    source = edited
  end
  return source
end

function variants.templates(count)
  local lines = { "local fx = tyche.fx" }
  for i = 1, count // 2 do
    lines[#lines + 1] = ('tyche.card { id = "card_%d", name = "Card %d", energy_cost = %d, rarity = "uncommon", '
      .. "effect = { fx.deal_progress { amount = %d }, fx.draw { player = 1 } } }"):format(i, i, i % 3, i % 5 + 1)
    lines[#lines + 1] = ('tyche.hazard { id = "hazard_%d", cost = %d, keywords = { concealed = 1 }, '
      .. 'on_cleared = fx.add_card { template = "card_%d" }, on_end_of_turn = fx.damage(1) }'):format(i, i % 4 + 1, i)
  end
  return table.concat(lines, "\n")
end

local COUNTERS = [[

for i = 1, 1000 do
  tyche.counter { id = "counter_" .. i, triggers = { { on = "card_played", effect = fx.heal(1) } } }
end
]]

variants.foundry = {
  plain = foundry,
  appending = foundry .. POWERS:format('append = fx.gain { resource = "heat", amount = 1 }'),
  pricing = foundry .. POWERS:format('template = "shove", add_energy_cost = -1'),
  pricing_all = foundry .. POWERS:format('condition = { "plays", "==", 0 }, add_energy_cost = -1'),
  scripted = scripted(),
  crowded = variants.templates(20000) .. COUNTERS .. foundry,
}

return variants
