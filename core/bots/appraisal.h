// What effects are worth to the player, guessed from their definitions alone.

#ifndef TYCHE_BOTS_APPRAISAL_H
#define TYCHE_BOTS_APPRAISAL_H

#include "content/setup.h"

// Worth is in hundredths of one HP, in a world of the usual scale. Chances are in hundredths too.
enum {
  WORTH_HP = 100,
  WORTH_CLEARING = 120, // an ordinary hazard
  WORTH_ENERGY = 55,
  WORTH_DRAW = 10,
  WORTH_CARD = 170, // an ordinary card in the deck
  WORTH_WIN = 4000,
  WORTH_LOSS = -2500,
  CERTAIN = 100,
};

// What one of each thing is worth, by id.
typedef struct {
  int32_t *templates; // a card in the deck, or a hazard still to be dealt with
  int32_t *resources, *keywords;
  int32_t *acts;        // by act index: all the hazards of the acts after it
  int32_t hp, progress; // one point of each, on this world's scale
  int32_t filler;       // a card whose play is worth less than this only thins out the better ones
  int32_t enough_cards; // with fewer, the deck is wearing thin
} Prices;

typedef struct {
  const TycheSetup *setup;
  const Prices *prices;
  Prices *credits; // gathers how much the effects gain from each resource and keyword
  int32_t weight;  // the share of that to gather
  int32_t hunch;   // what a counter that they raise is probably worth, since they raise it
} Appraiser;

static inline int32_t ty_bound_worth(int64_t worth) {
  return ty_clamp(worth, -WORTH_WIN, WORTH_WIN);
}

// A credit is bounded only once it is complete, so the order of its parts, which C leaves to the
// compiler, does not matter.
static inline void ty_add_credit(int32_t *credit, int64_t worth) {
  *credit = ty_clamp((int64_t)*credit + ty_bound_worth(worth), -INT32_MAX, INT32_MAX);
}

int32_t ty_typical_amount(const TycheAmount *amount);
int32_t ty_appraise(const Appraiser *appraiser, TycheEffects effects);

// The chance that a condition holds. `stake` is what is gained if it does.
int32_t ty_appraise_chance(const Appraiser *appraiser, const TycheCondition *condition,
                           int32_t stake);

#endif
