// Features: a position as a sparse vector of amounts, none of them secret. Each has a slot, which
// is its family's first slot plus the id of its subject. Nothing here knows of a network.

#ifndef TYCHE_BOTS_FEATURES_H
#define TYCHE_BOTS_FEATURES_H

#include "bots/features/survey.h"
#include "bots/features/traits.h"

// FAMILY(name, what it has a slot for each of)
// clang-format off
#define TY_FAMILIES(FAMILY) \
  /* What the player owns, and the way ahead */ \
  FAMILY(OWNED, TEMPLATE)      /* copies in the deck, among the items, and in lasting zones */ \
  FAMILY(DEALT, TEMPLATE)      /* copies that this scene's piles have gained or lost */ \
  FAMILY(COMING, TEMPLATE)     /* copies that the next hand can be expected to have */ \
  FAMILY(DECK_TRAIT, TRAIT)    /* in an average hand */ \
  FAMILY(COMING_TRAIT, TRAIT)  /* how far the next hand's differs from that */ \
  FAMILY(ITEM_TRAIT, TRAIT) \
  FAMILY(ARCHETYPE, TRAIT)     /* the different cards of it that are owned, after the first */ \
  FAMILY(DECK_SIZE, RUN) \
  FAMILY(ON_MAP, SCENE)        /* how many a random path from here would meet */ \
  FAMILY(NEXT_ON_MAP, SCENE) \
  /* The run */ \
  FAMILY(IN_PHASE, NUMBER) FAMILY(TURN, RUN) FAMILY(PLAYS, RUN) FAMILY(ACT, RUN) \
  FAMILY(IN_ACT, NUMBER) FAMILY(IN_SCENE, SCENE) FAMILY(IN_LINE, SCENE) FAMILY(FLOOR, RUN) \
  FAMILY(ON_FLOOR, NUMBER) FAMILY(SCENES_ENTERED, RUN) FAMILY(CLOSENESS, RUN) \
  FAMILY(HAZARDS_LEFT, RUN) FAMILY(DOOMED_CARDS, RUN) FAMILY(BOONS, RUN) \
  FAMILY(ASKED, NUMBER)        /* by the kind of effect that asks */ \
  FAMILY(RESOURCE, RESOURCE)   /* for a counter, the change from its start */ \
  /* The hazards in play */ \
  FAMILY(FACED, TEMPLATE) \
  FAMILY(WOUNDED, TEMPLATE)    /* how much less than its printed cost it still needs */ \
  FAMILY(INTENDING, MOVE) \
  FAMILY(HAS_MOVED, MOVE)      /* after a turn, when the next move is luck */ \
  FAMILY(FACED_TRAIT, TRAIT) \
  FAMILY(HAZARDS, RUN) FAMILY(TOTAL_NEED, RUN) FAMILY(LEAST_NEED, RUN) \
  FAMILY(PASSING_PROGRESS, RUN) /* that is lost when the turn ends */ \
  FAMILY(THREAT, RUN)          /* their printed damage, less what absorbs it */ \
  FAMILY(CONCEALED, NUMBER)    /* by depth, and by whether it can be discarded */ \
  /* The other cards */ \
  FAMILY(HELD, TEMPLATE) FAMILY(HELD_TRAIT, TRAIT) FAMILY(FROZEN_TURNS, RUN) \
  FAMILY(IN_ROW, TEMPLATE)     /* of a mod's own, like the next three */ \
  FAMILY(PLACE_IN_ROW, TEMPLATE) \
  FAMILY(IN_SPREAD, TEMPLATE) FAMILY(IN_PILE, TEMPLATE) \
  FAMILY(ON_TOP, TEMPLATE)     /* of a secret pile, and seen */ \
  FAMILY(ZONE_SIZE, ZONE) \
  FAMILY(ON_HERO, KEYWORD) FAMILY(ON_HAZARDS, KEYWORD) FAMILY(ON_CARDS, KEYWORD)

#define TY_FAMILY_CONSTANT(name, subject) FEATURE_##name,
typedef enum { TY_FAMILIES(TY_FAMILY_CONSTANT) FAMILIES } Family;
// clang-format on

typedef struct {
  uint32_t slot;
  float amount;
} Feature;

typedef struct {
  const TycheSetup *setup;
  Traits traits;
  uint32_t first_slot[FAMILIES + 1]; // the last is how many there are
  uint64_t *codes;                   // by template, for hashing a set of cards by adding them up

  // The features that have been noted since the last were taken.
  uint32_t count;
  Feature *features;
  uint32_t *position; // by slot: its index in `features`, if it is there
} Extractor;

// Returns false when memory runs out. Free it either way.
bool ty_init_extractor(Extractor *extractor, const TycheSetup *setup);
void ty_free_extractor(Extractor *extractor);

// The features come in two parts with no slot in common. The holdings take longer to work out and
// seldom change, so they have a hash to be cached by. Each call replaces `features` and `count`.
uint64_t ty_hash_holdings(const Extractor *extractor, const TycheRun *run, const Survey *survey);
void ty_extract_holdings(Extractor *extractor, const TycheRun *run, const Survey *survey);
void ty_extract_situation(Extractor *extractor, const TycheRun *run, const Survey *survey);

Family ty_family_of(const Extractor *extractor, uint32_t slot);

// What a slot means, as a hash that is the same in any content which has that subject.
uint64_t ty_feature_key(const Extractor *extractor, uint32_t slot);

enum { MOST_NUMBER = 63 }; // as a subject

// Adds to a feature's amount.
static inline void ty_note(Extractor *extractor, Family family, uint32_t subject, float amount) {
  uint32_t slot = extractor->first_slot[family] + subject;
  uint32_t at = extractor->position[slot];
  if (at < extractor->count && extractor->features[at].slot == slot) {
    extractor->features[at].amount += amount;
  } else if (amount != 0) {
    extractor->position[slot] = extractor->count;
    extractor->features[extractor->count++] = (Feature){slot, amount};
  }
}

static inline void ty_note_traits(Extractor *extractor, Family family, const TraitList *list,
                                  float copies) {
  for (uint32_t i = 0; i < list->count; i++) {
    ty_note(extractor, family, list->items[i].trait, list->items[i].amount * copies);
  }
}

#endif
