-- The keywords and counters that every world uses.

tyche.keyword { id = "heavy", icon = "weight", text = "A dead weight. Some cards deal more progress to it." }
tyche.keyword { id = "wild", icon = "paw-print", text = "A living thing. Some cards deal more progress to it." }

tyche.counter { id = "cover", icon = "shield", color = "steelblue", absorbs_damage = true, reset = true }
tyche.counter {
  id = "dread", icon = "dread-skull", color = "purple",
  text = "It grows while a finale waits, and so does the damage.",
}
tyche.counter {
  id = "hubris", icon = "laurel-crown", color = "gold",
  text = "One for each burden in your Destiny. Some feats ask for it.",
}
