// Effects: the list of their kinds, and the tagged union that holds one.

#ifndef TYCHE_EFFECTS_H
#define TYCHE_EFFECTS_H

#include "definitions/measures.h"

// Every kind of effect.
//
//   PLAIN(constant, name)                      rules/effects.c has its function, run_NAME
//   SELECTION(constant, name, handler, ...)    rules/selections.c has handle_HANDLER
//
// The rest of a selection's line fills in its EffectKind. So `repel` is no code of its own, but
// `move` with other candidates, a fixed destination and another event.
// clang-format off
#define TYCHE_EFFECTS(PLAIN, SELECTION) \
  SELECTION(HIT, hit, hit, VICTIMS, TAKES_HERO, .pick = TYCHE_PICK_VICTIM, AMONG(HAZARDS)) \
  SELECTION(DEAL_PROGRESS, deal_progress, hit, VICTIMS, TAKES_HERO | UNCOUNTED, \
            .pick = TYCHE_PICK_TARGET, AMONG(HAZARDS)) \
  SELECTION(DEAL_PROGRESS_ALL, deal_progress_all, hit, VICTIMS, UNCOUNTED, \
            .pick = TYCHE_PICK_ALL, AMONG(HAZARDS)) \
  SELECTION(DAMAGE, damage, hit, VICTIMS, TAKES_HERO | UNCOUNTED, .pick = TYCHE_PICK_HERO) \
  SELECTION(HEAL, heal, heal, VICTIMS, TAKES_HERO | UNCOUNTED, \
            .pick = TYCHE_PICK_HERO, AMONG(HAZARDS)) \
  SELECTION(MOVE, move, move, MAY_GO, 0, AMONG(CARDS)) \
  SELECTION(DISCARD, discard, move, ANY_CARD, SIMPLE | CONFINED, \
            .to = TYCHE_TO_DISCARD, EMITS(CARD_DISCARDED)) \
  SELECTION(REPEL, repel, move, ANY_CARD, SIMPLE | CONFINED, AMONG(HAZARDS), \
            .to = TYCHE_TO_WORLD_BOTTOM | TYCHE_SHUFFLED, EMITS(HAZARD_REPELLED)) \
  SELECTION(RECALL, recall, move, ANY_CARD, SIMPLE | CONFINED, .from = TYCHE_IN_DISCARD, \
            .to = TYCHE_TO_DRAW_TOP, EMITS(CARD_RECALLED)) \
  SELECTION(DESTROY, destroy, remove, DESTROYABLE, SIMPLE, EMITS(CARD_DESTROYED)) \
  SELECTION(DESTROY_SELF, destroy_self, remove, ANY_CARD, CONFINED | UNCOUNTED, \
            .pick = TYCHE_PICK_SELF, AMONG(ALL), EMITS(CARD_DESTROYED)) \
  SELECTION(EXILE, exile, remove, EXILABLE, UNCOUNTED, .pick = TYCHE_PICK_FIRST, \
            .from = TYCHE_IN_WORLD, EMITS(HAZARD_EXILED)) \
  SELECTION(FREEZE, freeze, freeze, ANY_CARD, SIMPLE | CONFINED, AMONG(UNFROZEN)) \
  SELECTION(THAW, thaw, thaw, ANY_CARD, SIMPLE | CONFINED, AMONG(FROZEN)) \
  SELECTION(APPLY_KEYWORD, apply_keyword, apply_keyword, TAKES_KEYWORD, SIMPLE | TAKES_HERO, \
            AMONG(HAZARDS)) \
  SELECTION(REMOVE_KEYWORD, remove_keyword, remove_keyword, HAS_KEYWORD, SIMPLE | TAKES_HERO, \
            AMONG(HAZARDS)) \
  SELECTION(COPY, copy, copy, MAY_GO, 0, AMONG(CARDS)) \
  SELECTION(TRANSFORM, transform, transform, TRANSFORMABLE, 0, AMONG(CARDS)) \
  SELECTION(UPGRADE, upgrade, transform, UPGRADABLE, 0, AMONG(CARDS)) \
  SELECTION(PLAY, play, play, PLAYABLE, 0, AMONG(CARDS)) \
  SELECTION(EACH, each, each, ANY_CARD, TAKES_HERO, AMONG(CARDS)) \
  SELECTION(INTEND, intend, intend, HAS_MOVE, 0, .pick = TYCHE_PICK_ACTOR, AMONG(HAZARDS)) \
  PLAIN(GAIN, gain) PLAIN(LOSE, lose) PLAIN(SET, set) PLAIN(DRAW, draw) PLAIN(SHUFFLE, shuffle) \
  PLAIN(ADD_CARD, add_card) PLAIN(OFFER_BOON, offer_boon) PLAIN(OFFER, offer) \
  PLAIN(FORCE_DESTROY, force_destroy) PLAIN(ROLL, roll) PLAIN(EMIT, emit) \
  PLAIN(WHEN, when) PLAIN(LOOP, loop) PLAIN(RANDOM, random) PLAIN(CHOOSE, choose) \
  PLAIN(OPTION, option) PLAIN(CANCEL, cancel) PLAIN(SCRIPT, script) \
  PLAIN(SURVIVE, survive) PLAIN(DEFEAT, defeat) PLAIN(ENTER, enter) PLAIN(LEAVE, leave) \
  PLAIN(END_TURN, end_turn) PLAIN(ACT, act) PLAIN(DISCARD_HAND, discard_hand) \
  PLAIN(FADE_LIGHT, fade_light) PLAIN(RECHARGE, recharge) PLAIN(REFILL, refill) \
  PLAIN(DESTROY_PENDING, destroy_pending) PLAIN(NOTE, note)

#define TYCHE_EFFECT_CONSTANT(constant, ...) TYCHE_FX_##constant,
typedef enum {
  TYCHE_EFFECTS(TYCHE_EFFECT_CONSTANT, TYCHE_EFFECT_CONSTANT)
  TYCHE_EFFECT_KINDS
} TycheEffectKind;

typedef enum {
  TYCHE_AMONG_CARDS, TYCHE_AMONG_HAZARDS,
  TYCHE_AMONG_HAND, // cards and hazards
  TYCHE_AMONG_ITEMS, TYCHE_AMONG_ALL, TYCHE_AMONG_UNFROZEN, TYCHE_AMONG_FROZEN
} TycheAmong;

typedef enum {
  TYCHE_PICK_PLAYER, TYCHE_PICK_FIRST, TYCHE_PICK_LAST, TYCHE_PICK_RANDOM, TYCHE_PICK_CHEAPEST,
  TYCHE_PICK_DEAREST, TYCHE_PICK_ALL,
  // The rest name one card. The first four are in the order of TycheWho.
  TYCHE_PICK_SELF, TYCHE_PICK_TARGET, TYCHE_PICK_HERO, TYCHE_PICK_DEALER,
  TYCHE_PICK_VICTIM, // the hero if the source is a hazard, or else the target
  TYCHE_PICK_ACTOR,  // `self` if the source is a hazard, or else the target
} TychePicker;

// What a kind of selection requires of a candidate. queries/candidates.c tests it.
typedef enum {
  ANY_CARD, VICTIMS, MAY_GO, DESTROYABLE, EXILABLE, TAKES_KEYWORD, HAS_KEYWORD, TRANSFORMABLE,
  UPGRADABLE, PLAYABLE, HAS_MOVE
} Requirement;
// clang-format on

// The traits of a kind of selection.
enum {
  SIMPLE = 1,     // its pick can be made before the play
  CONFINED = 2,   // `from` and `among` bind even a card that it names
  TAKES_HERO = 4, // the hero can be a candidate
  UNCOUNTED = 8,  // it leaves `{ last = "selected" }` as it was
};

typedef struct {
  const char *name;
  bool selects;
  Requirement requires;
  unsigned traits;
  bool has_event;
  TycheEventType event; // for each card that it moves or removes
  // What an effect of this kind starts with, before its mod's fields.
  TychePicker pick;
  TycheAmong among;
  TycheZone from;
  TycheDestination to;
} EffectKind;

extern const EffectKind ty_effect_kinds[TYCHE_EFFECT_KINDS];

typedef TYCHE_LIST(struct TycheEffect) TycheEffects;
typedef TYCHE_LIST(TycheEffects) TycheBranches;

// Which cards a selection takes. Of this, a draw from a pool uses `where`; `add_card` and the
// offers use `count`; `act` and `shuffle` use `from`; and `choose` uses `ask`.
typedef struct {
  TychePicker pick;
  TycheAmong among;
  TycheZone from; // 0 for the hand, with the hazards of every row
  uint32_t with;  // a keyword that each must have
  uint32_t only;  // the template that each must have
  int32_t min;    // where `count` has a formula this may be above it, and then comes down to it
  bool ask, refill;
  TycheAmount count;
  const TycheAmount *top;
  const TycheCondition *where;
} TycheSelector;

// Each kind uses one member of the union. Zeroes are absent, and pointers to amounts optional.
typedef struct TycheEffect {
  TycheEffectKind kind;
  bool silent;
  TycheSelector select;
  union {
    struct { // hit, deal_progress, deal_progress_all, damage, heal
      TycheAmount amount;
      const struct TycheBonus *bonus;
      bool pierce;
    } hit;
    struct { // gain, lose, set, force_destroy, note; and emit, whose `resource` is the event
      TycheAmount amount;
      uint32_t resource;
    } change;
    struct { // move and its special cases, copy, transform, add_card, offer, offer_boon
      TycheDestination to;        // for a new card, 0 is where its sort goes in the scene
      uint32_t template_id, pool; // the first is also `into`
      uint32_t currency;
      union {
        int32_t offered_count;
        int32_t copies; // of each card that `add_card` draws; 0 counts as 1
      };
      bool threat, optional;
      const TycheAmount *hp;
    } cards;
    struct { // apply_keyword; remove_keyword, for which `value` is TYCHE_MAX_NUMBER by default
      TycheAmount value;
      uint32_t keyword;
    } keyword;
    struct { // when, option, loop, each
      TycheEffects effect;
      union {
        TycheAmount times;
        TycheEffects otherwise;
      };
    } body;
    struct { // choose, random. An `option` is the only effect of its branch.
      TycheBranches branches;
      TycheIds weights; // one for each branch, or none
    } fork;
    struct {
      TycheAmount player, world;
    } draw;
    struct {
      TycheAmount min, max;
    } roll;
    struct {
      TycheIds scenes;
      bool one_of;
    } enter;
    struct {
      uint32_t number;
      bool target;
    } script;
    int32_t turns;    // freeze
    int64_t heat;     // thaw
    const char *move; // intend
  };
  const TycheCondition *condition; // of `when` and `option`
  const char *text;                // of `option`, `script` and `defeat`; a decision's `prompt`
  const void *meta;                // the engine ignores it, here and in the other definitions
} TycheEffect;

typedef struct TycheBonus {
  uint32_t keyword;
  TycheAmount amount;
} TycheBonus;

// An effect of that kind with what the kind's line gives it, and a `count` of 1.
TycheEffect ty_new_effect(TycheEffectKind kind);

// The lists of effects that stand directly inside an effect.
uint32_t ty_nested_count(const TycheEffect *effect);
TycheEffects ty_nested(const TycheEffect *effect, uint32_t index);

// Whether `test` holds of any of the effects, or of any that is nested in them.
bool ty_any_effect(TycheEffects effects, bool (*test)(const void *data, const TycheEffect *effect),
                   const void *data);

#endif
