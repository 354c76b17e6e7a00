-- The kinds of definition.
return { "card", "hazard", "keyword", "counter", "pool", "deck", "world", "unlock", "feat", "ladder" }
