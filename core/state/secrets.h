// What the player cannot know. A preview plays on a copy from which all of that has been erased, so
// it has none to reveal. While such a run is `blind`, the rules erase the secrets that they make.

#ifndef TYCHE_SECRETS_H
#define TYCHE_SECRETS_H

#include "state/applied.h"
#include "state/places.h"

struct Blindness {
  TycheEvent *const *next_event;
  TycheEvent *first_unknown; // the first event after a secret decided something, or NULL
  bool doubtful;             // something erased may change what happens

  // The player knows which cards the draw pile holds, though not in what order.
  uint32_t drawable_count;
  TycheCard drawable[TYCHE_MAX_CARDS];
};

// Ids follow the order of templates, so an erased card gets a new one, above any that is minted.
#define FIRST_ERASED_ID ((uint32_t)INT32_MAX + 1)

// Erases the secrets, but for the cards that `answer` picks if it is not NULL.
void ty_erase_secrets(TycheRun *run, Blindness *blindness, const TycheAction *answer);

// Called where a secret decides what happens next, which a preview must not go past.
static inline void ty_meet_secret(const TycheRun *run) {
  Blindness *blind = run->blind;
  if (TY_RARELY(blind) && !blind->first_unknown) blind->first_unknown = *blind->next_event;
}

// The unknown card or the unknown hazard, whichever the template is.
static inline uint32_t ty_unknown_like(const TycheRun *run, uint32_t template) {
  bool hazard = run->templates[template].printed.hazard;
  return hazard ? ty_unknown_hazard(run->setup->content) : UNKNOWN_CARD;
}

static inline bool ty_is_unknown(const TycheRun *run, TycheCard card) {
  return card.template_id == ty_unknown_like(run, card.template_id);
}

void ty_hide_cards(TycheRun *run, TycheCard *cards, uint32_t count);

// Printed plus applied. Nothing adds keywords to a hazard, so for one this is the whole value.
static inline int32_t ty_marked_keyword(const TycheRun *run, TycheCard card, uint32_t keyword) {
  int32_t printed = ty_printed_keyword(&run->templates[card.template_id], keyword);
  if (!ty_may_be_marked(run, card.id)) return printed;
  return ty_saturate((int64_t)printed + ty_applied_value(&run->state, card.id, keyword));
}

uint64_t ty_concealed_by_marks(const TycheRun *run);

// The hazards in hand that are not concealed.
static inline uint64_t ty_visible_hazards(const TycheRun *run) {
  int32_t light = run->state.resources[TYCHE_LIGHT];
  uint64_t visible = run->summary.hazards;
  if (run->state.applied_count && run->state.applied[0].keyword == TYCHE_CONCEALED) {
    return visible & ~ty_concealed_by_marks(run);
  }
  for (uint64_t rest = visible; rest; rest &= rest - 1) {
    if (ty_template_at(run, ty_lowest_bit(rest))->concealed > light) visible ^= rest & -rest;
  }
  return visible;
}

#endif
