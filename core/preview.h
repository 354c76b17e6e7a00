// Previews play on a copy from which every secret has been erased, so they have none to reveal.
// While the reducer is `blind`, the rules erase the secrets that they make, too.

#ifndef TYCHE_PREVIEW_H
#define TYCHE_PREVIEW_H

#include "run.h"

// The unknown card or the unknown hazard, whichever the template is.
static inline uint32_t ty_unknown_like(const TycheRun *run, uint32_t template) {
  bool hazard = run->templates[template].printed.hazard;
  return hazard ? ty_unknown_hazard(run->setup->content) : UNKNOWN_CARD;
}

static inline void ty_hide_pile(const TycheRun *run, TycheCard *cards, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    cards[i].template_id = ty_unknown_like(run, cards[i].template_id);
  }
}

#endif
