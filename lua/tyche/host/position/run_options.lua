---Picks the options of a run out of a record that has other fields too, such as a save.
---@param record table
---@param seed? integer
---@return tyche.RunOptions
return function(record, seed)
  return {
    world = record.world, hero = record.hero, unlocks = record.unlocks, extra_cards = record.extra_cards,
    ladder = record.ladder, rung = record.rung, seed = seed,
  }
end
