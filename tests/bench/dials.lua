-- Makes a setting of each journey's HP, for `tyche tune` and `tyche sweep`. See docs/base-game.md.

for _, id in ipairs { "drove", "sands", "palace", "city" } do
  tyche.patch("world", "base:" .. id, function(world)
    world.start.hp = tyche.setting { id = id .. "_hp", default = world.start.hp, min = 10, max = 40 }
  end)
end
