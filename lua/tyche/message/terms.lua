-- The engine's terms, which `tyche.words` can rename. A pattern names one by its English in brackets: [hazards].

---@class tyche.Term
---@field one string
---@field many? string left out for what is not counted

-- xgettext finds the terms by the name of this function.
---@param context "term"
---@param one string
---@param many? string
---@return tyche.Term
local function term(context, one, many)
  return { context = context, one = one, many = many }
end

---@type table<string, tyche.Term>
return {
  hp = term("term", "HP"),
  hp_max = term("term", "Max HP"),
  energy = term("term", "Energy"),
  light = term("term", "Light"),
  heat = term("term", "Heat"),
  brace = term("term", "Brace"),
  progress = term("term", "progress"),
  damage = term("term", "damage"),

  concealed = term("term", "Concealed"),
  frozen = term("term", "Frozen"),
  exhaust = term("term", "Exhaust"),
  retain = term("term", "Retain"),
  innate = term("term", "Innate"),

  card = term("term", "card", "cards"),
  hazard = term("term", "hazard", "hazards"),
  foe = term("term", "foe", "foes"),
  hero = term("term", "hero", "heroes"),
  item = term("term", "item", "items"),
  boon = term("term", "boon", "boons"),
  intent = term("term", "intent", "intents"),

  hand = term("term", "hand"),
  deck = term("term", "deck", "decks"),
  draw_pile = term("term", "draw pile"),
  discard_pile = term("term", "discard pile"),
  exhausted_pile = term("term", "exhausted pile"),
  world_deck = term("term", "world deck"),

  turn = term("term", "turn", "turns"),
  act = term("term", "act", "acts"),
  floor = term("term", "floor", "floors"),
  scene = term("term", "scene", "scenes"),
  run = term("term", "run", "runs"),
  world = term("term", "world", "worlds"),

  fragment = term("term", "Fragment", "Fragments"),
  destiny = term("term", "Destiny"),
  unlock = term("term", "unlock", "unlocks"),
  feat = term("term", "feat", "feats"),
  ladder = term("term", "ladder", "ladders"),
  rung = term("term", "rung", "rungs"),
  daily_run = term("term", "daily run", "daily runs"),
}
