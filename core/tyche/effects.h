// Part of tyche.h: effects.

#ifndef TYCHE_EFFECTS_H
#define TYCHE_EFFECTS_H

// Every kind of effect, in the order of their numbers: PLAIN or SELECTION(constant, name, fields).
// A field is a member of TycheEffect that is OPTIONAL, REQUIRED, or has a DEFAULT when a mod leaves
// it out. A selection also has `count`, `min`, `pick`, `ask`, `with`, `only`, `where` and `top`.
// clang-format off
#define TYCHE_EFFECTS(PLAIN, SELECTION, OPTIONAL, REQUIRED, DEFAULT) \
  TYCHE_PLAIN_EFFECTS(PLAIN, OPTIONAL, REQUIRED, DEFAULT) \
  TYCHE_SELECTIONS(SELECTION, OPTIONAL, REQUIRED, DEFAULT) \
  PLAIN(LOOP, loop, OPTIONAL(times) OPTIONAL(effect)) \
  PLAIN(RANDOM, random, OPTIONAL(branches) OPTIONAL(weights)) \
  PLAIN(OPTION, option, OPTIONAL(text) OPTIONAL(condition) OPTIONAL(effect)) \
  PLAIN(CANCEL, cancel, ) \
  PLAIN(END_TURN, end_turn, ) \
  PLAIN(OFFER, offer, REQUIRED(pool) DEFAULT(offered_count, 3) DEFAULT(count, 1) \
        OPTIONAL(optional) OPTIONAL(currency) OPTIONAL(to)) \
  SELECTION(MOVE, move, OPTIONAL(to) TYCHE_FROM_ANYWHERE(OPTIONAL)) \
  SELECTION(COPY, copy, DEFAULT(to, TYCHE_TO_HOME) TYCHE_FROM_ANYWHERE(OPTIONAL)) \
  SELECTION(TRANSFORM, transform, OPTIONAL(into) OPTIONAL(pool) TYCHE_FROM_ANYWHERE(OPTIONAL)) \
  SELECTION(UPGRADE, upgrade, TYCHE_FROM_ANYWHERE(OPTIONAL)) \
  SELECTION(PLAY, play, TYCHE_FROM_ANYWHERE(OPTIONAL)) \
  SELECTION(EACH, each, OPTIONAL(effect) TYCHE_FROM_ANYWHERE(OPTIONAL))

#define TYCHE_PLAIN_EFFECTS(KIND, OPTIONAL, REQUIRED, DEFAULT) \
  KIND(DEAL_PROGRESS, deal_progress, OPTIONAL(amount) OPTIONAL(bonus)) \
  KIND(DEAL_PROGRESS_ALL, deal_progress_all, OPTIONAL(amount) OPTIONAL(bonus)) \
  KIND(DAMAGE, damage, OPTIONAL(amount) OPTIONAL(pierce)) \
  KIND(HEAL, heal, OPTIONAL(amount)) \
  KIND(GAIN, gain, REQUIRED(resource) OPTIONAL(amount)) \
  KIND(LOSE, lose, REQUIRED(resource) OPTIONAL(amount)) \
  KIND(DRAW, draw, OPTIONAL(player) OPTIONAL(world)) \
  KIND(ADD_CARD, add_card, OPTIONAL(template_id) OPTIONAL(to) OPTIONAL(pool) OPTIONAL(threat)) \
  KIND(OFFER_BOON, offer_boon, REQUIRED(pool) DEFAULT(offered_count, 3) DEFAULT(choose_count, 1) \
       DEFAULT(to, TYCHE_TO_HAND) OPTIONAL(optional)) \
  KIND(FORCE_DESTROY, force_destroy, OPTIONAL(amount)) \
  KIND(DESTROY_SELF, destroy_self, ) \
  KIND(EXILE, exile, OPTIONAL(amount)) \
  KIND(SURVIVE, survive, ) \
  KIND(WHEN, when, REQUIRED(condition) OPTIONAL(effect) OPTIONAL(otherwise)) \
  KIND(CHOOSE, choose, OPTIONAL(branches) OPTIONAL(ask)) \
  KIND(SCRIPT, script, REQUIRED(script) OPTIONAL(text) OPTIONAL(target))

#define TYCHE_SELECTIONS(KIND, OPTIONAL, REQUIRED, DEFAULT) \
  KIND(DISCARD, discard, ) \
  KIND(DESTROY, destroy, TYCHE_FROM_ANYWHERE(OPTIONAL)) \
  KIND(REPEL, repel, ) \
  KIND(RECALL, recall, ) \
  KIND(FREEZE, freeze, DEFAULT(turns, 1)) \
  KIND(THAW, thaw, OPTIONAL(heat)) \
  KIND(APPLY_KEYWORD, apply_keyword, REQUIRED(keyword) DEFAULT(value, 1) \
       DEFAULT(among, TYCHE_AMONG_HAZARDS) OPTIONAL(from) OPTIONAL(refill)) \
  KIND(REMOVE_KEYWORD, remove_keyword, REQUIRED(keyword) DEFAULT(among, TYCHE_AMONG_HAZARDS) \
       OPTIONAL(from) OPTIONAL(refill) OPTIONAL(removed))

#define TYCHE_FROM_ANYWHERE(OPTIONAL) OPTIONAL(among) OPTIONAL(from) OPTIONAL(refill)

#define TYCHE_EFFECT_CONSTANT(constant, ...) TYCHE_FX_##constant,
typedef enum {
  TYCHE_EFFECTS(TYCHE_EFFECT_CONSTANT, TYCHE_EFFECT_CONSTANT, , , )
  TYCHE_EFFECT_KINDS
} TycheEffectKind;

typedef enum {
  TYCHE_TO_DISCARD, TYCHE_TO_DRAW_TOP, TYCHE_TO_HAND, TYCHE_TO_WORLD, TYCHE_TO_WORLD_TOP,
  TYCHE_TO_DRAW_BOTTOM, TYCHE_TO_DRAW, TYCHE_TO_WORLD_BOTTOM, TYCHE_TO_EXHAUSTED,
  TYCHE_TO_HOME, // only for a copy: TYCHE_TO_DISCARD for a card, TYCHE_TO_WORLD for a hazard
  TYCHE_DESTINATIONS
} TycheDestination;

typedef enum {
  TYCHE_AMONG_CARDS, TYCHE_AMONG_HAZARDS, TYCHE_AMONG_HAND, TYCHE_AMONG_ITEMS
} TycheAmong;

typedef enum {
  TYCHE_PICK_PLAYER, TYCHE_PICK_FIRST, TYCHE_PICK_RANDOM, TYCHE_PICK_CHEAPEST, TYCHE_PICK_DEAREST,
  TYCHE_PICK_ALL, TYCHE_PICK_SELF, TYCHE_PICK_LAST, TYCHE_PICK_TARGET
} TychePicker;
// clang-format on

// Whether a hazard, or else a card, may go there.
bool tyche_may_go(TycheDestination to, bool hazard);

typedef TYCHE_LIST(struct TycheEffect) TycheEffects;
typedef TYCHE_LIST(TycheEffects) TycheBranches;

typedef struct {
  uint32_t keyword;
  TycheAmount amount;
} TycheBonus;

// Each kind reads only its own fields. In C nothing is filled in: write `count` and `to`.
typedef struct TycheEffect {
  TycheEffectKind kind;
  TycheAmount amount;
  TycheBonus bonus;
  TycheAmount player, world;
  uint32_t resource, template_id, pool, keyword, with, script;
  TycheDestination to;
  TychePicker pick;
  TycheAmong among;
  int32_t count, min, turns, heat, value, offered_count, choose_count;
  bool threat, target;
  const char *text;
  const TycheCondition *condition;
  TycheEffects effect, otherwise;
  TycheBranches branches; // an `option` is the only effect of its branch
  const void *meta;       // yours, here and below: the engine ignores it

  bool pierce, optional, ask, refill;
  TycheZone from;
  uint32_t only; // the template that a selection's candidates must have
  uint32_t into, currency;
  const TycheCondition *where;
  const TycheAmount *scaled_count; // `min` may then be above the count, and comes down to it
  const TycheAmount *scaled_value, *top, *times;
  const TycheAmount *removed; // how much of a keyword; NULL for all
  TycheIds weights;           // one for each branch, or none
} TycheEffect;

bool tyche_is_selection(TycheEffectKind kind);

// Whether this `choose` or selection is decided before the play, if it stands where that can be.
bool tyche_is_decided_early(const TycheEffect *effect);

#endif
