// Hits, on the hero and on hazards alike; healing; and what happens when either runs out.

#ifndef TYCHE_RULES_HITS_H
#define TYCHE_RULES_HITS_H

#include "rules/reducer.h"

// What an effect would deal, before any intercept.
typedef struct {
  int64_t plain, with_bonus;
  uint32_t keyword;
} Blow;

static inline Blow ty_blow(const TycheRun *run, const Scope *scope, const TycheEffect *effect) {
  int64_t amount = ty_amount(run, scope, &effect->hit.amount);
  const TycheBonus *bonus = effect->hit.bonus;
  if (!bonus) return (Blow){amount, 0, 0};
  int64_t extra =
      ty_amount(run, scope, &bonus->amount) + run->setup->modifiers.keyword_damage_bonus;
  return (Blow){amount, ty_saturate(amount + extra), bonus->keyword};
}

static inline int64_t ty_blow_against(const TycheRun *run, Blow blow, TycheCard victim) {
  return blow.keyword && ty_marked_keyword(run, victim, blow.keyword) > 0 ? blow.with_bonus
                                                                          : blow.plain;
}

// The id of the dealer, if a hit with this cause is an attack; or else 0.
static inline uint32_t ty_dealer(const TycheCause *cause, bool on_hero) {
  if (on_hero) return cause->origin == TYCHE_ORIGIN_MOVE ? cause->card.id : 0;
  return cause->origin == TYCHE_ORIGIN_PLAY ? TYCHE_HERO_ID : 0;
}

// Each is for the hero, or a hazard in a row. The first returns what was dealt.
int64_t ty_hit(TycheReducer *reducer, Frame *frame, uint32_t place, Blow blow, bool pierce);
void ty_heal(TycheReducer *reducer, TycheCard patient, int64_t amount);

// Loses the run if HP is 0, and no `death` intercept raises it.
void ty_check_death(TycheReducer *reducer);

// Clears the first hazard whose cost has come down to its progress. Returns whether there was one.
bool ty_clear_full_hazard(TycheReducer *reducer);

#endif
