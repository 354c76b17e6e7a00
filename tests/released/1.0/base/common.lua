-- The keywords and counters that every world uses.

tyche.keyword { id = "heavy", text = "A dead weight. Some cards deal more progress to it." }
tyche.keyword { id = "wild", text = "A living thing. Some cards deal more progress to it." }

tyche.counter { id = "cover", absorbs_damage = true, reset = true }
tyche.counter { id = "dread", text = "It grows while a finale waits, and so does the damage." }
tyche.counter { id = "hubris", text = "One for each burden in your Destiny. Some feats ask for it." }
