-- What earns Fragments. Together the feats pay for every unlock, with some to spare.

tyche.feat { id = "first_steps", reward = 5, score = 1 }
tyche.feat { id = "so_near", reward = 5, outcome = "lost", condition = { "act_index", "==", 2 } }
tyche.feat { id = "hard_lessons", reward = 10, outcome = "lost", times = 3, score = 1 }
tyche.feat { id = "well_travelled", reward = 20, times = 12, score = 1 }

-- A win in each world opens the next.

tyche.feat { id = "mill_won", name = "Regicide", reward = 20, world = "mill", outcome = "won" }
tyche.feat { id = "fen_won", name = "Dry Land", reward = 25, world = "fen", outcome = "won" }
tyche.feat { id = "express_won", name = "End of the Line", reward = 30, world = "express", outcome = "won" }
tyche.feat { id = "cape_won", name = "Landfall", reward = 35, world = "cape", outcome = "won" }
tyche.feat { id = "market_won", name = "Sold!", reward = 40, world = "market", outcome = "won" }
tyche.feat { id = "loom_won", name = "Uncut", reward = 50, world = "loom", outcome = "won" }

-- A win that masters the world's own way to play.

tyche.feat { id = "clean_sweep", reward = 15, world = "mill", outcome = "won", condition = { "hp", ">=", 8 } }
tyche.feat { id = "false_dawn", reward = 15, world = "fen", outcome = "won", condition = { "light", ">=", 12 } }
tyche.feat { id = "warm_welcome", reward = 15, world = "express", outcome = "won", condition = { "heat", ">=", 8 } }
tyche.feat { id = "wave_rider", reward = 15, world = "cape", outcome = "won", condition = { "brace", ">=", 3 } }
tyche.feat {
  id = "hoarder", reward = 15, world = "market", outcome = "won",
  condition = { { total = "junk" }, ">=", 6 },
}
tyche.feat { id = "quick_stitch", reward = 15, world = "loom", outcome = "won", condition = { "dread", "<=", 1 } }

-- In any world.

tyche.feat { id = "close_call", reward = 10, outcome = "won", condition = { "hp", "<=", 2 } }
tyche.feat { id = "plenty_left", reward = 10, outcome = "won", condition = { "energy", ">=", 3 } }
tyche.feat { id = "flurry", reward = 10, outcome = "won", condition = { "plays", ">=", 7 } }
tyche.feat { id = "overkill", reward = 15, outcome = "won", condition = { "progress", ">=", 25 } }
tyche.feat { id = "favourite", name = "Fortune's Favourite", reward = 30, outcome = "won", times = 10 }
tyche.feat { id = "bold", reward = 15, outcome = "won", condition = { "hubris", ">=", 1 } }
tyche.feat { id = "proud", reward = 20, outcome = "won", condition = { "hubris", ">=", 2 } }
tyche.feat { id = "nemesis", reward = 30, outcome = "won", condition = { "hubris", ">=", 3 } }
