-- The kinds of definition.
return {
  "card", "hazard", "foe", "hero", "keyword", "counter", "pool", "deck", "row", "pile", "event", "scene", "world",
  "unlock", "feat", "ladder",
}
