// What the Lua host needs of a preview, beyond tyche_preview.

#ifndef TYCHE_PREVIEW_H
#define TYCHE_PREVIEW_H

#include "state/secrets.h"

// Whether the action of the last preview would test a secret, even one that then changes nothing.
// It does not cover concealed hazards in hand.
bool ty_preview_pried(const TycheReducer *reducer);

// A preview that follows the guesses past rolls and questions. Returns whether it reached the end
// of the action. In its events an unknown card has an id, and an unknown hazard none unless it is
// in a row. Those ids and the order of the ways may follow from secrets, so show only their sum.
bool ty_forecast(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                 Guesses *guesses);

typedef struct {
  int64_t plain, intercepted;
} TycheForesight;

// What an amount would come to if a card were played now, or its hook or move ran. `amount` is one
// of `effect`'s. `origin` says where that stands: TYCHE_ORIGIN_PLAY for the card's own effect, even
// an item's. `target` may be 0. It uses only what the player may know, and runs no effect but
// those with which a foe's move changes keywords before it comes to `effect`.
TycheForesight ty_foresee(TycheReducer *reducer, const TycheRun *run, uint32_t card,
                          uint32_t target, TycheOrigin origin, const TycheEffect *effect,
                          const TycheAmount *amount);

// Begins an action on the reducer's own copy of the run, with the secrets erased. Returns the copy.
TycheRun *ty_begin_blind(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                         Guesses *guesses);

#endif
