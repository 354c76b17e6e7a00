// What the player cannot know. A preview plays on a copy from which all of that has been erased, so
// it has none to reveal. While such a run is `blind`, the rules erase the secrets that they make.

#ifndef TYCHE_SECRETS_H
#define TYCHE_SECRETS_H

#include "state/applied.h"

// A forecast goes on where a preview stops, by supposing how each roll and question turns out. It
// is run again with a longer list of guesses until every way has been followed.
typedef struct {
  const uint32_t *list; // each numbers one way, from 0
  uint32_t count, used;
  bool of_draws; // also guess at the draws that bring a card which acts without being played
  uint32_t ways; // of the first thing that the list had no guess for, or 0
  bool asked;    // it met a question
  bool at_roll;  // that thing is a roll
  uint64_t hash; // of the state at that roll; 0 if an effect under way still holds an earlier one
} Guesses;

struct Blindness {
  TycheEvent *const *next_event;
  TycheEvent *first_unknown; // the first event after a secret decided something, or NULL
  bool doubtful;             // something erased may change what happens
  bool pried;                // what happens would tell the player something of a secret
  Guesses *guesses;          // NULL but in a forecast

  // The player knows which cards the draw pile holds, though not in what order.
  uint32_t drawable_count;
  TycheCard drawable[TYCHE_MAX_CARDS];
};

// Ids follow the order of templates, so an erased card gets a new one, above any that is minted.
#define FIRST_ERASED_ID ((uint32_t)INT32_MAX + 1)

// In a preview, a foe's next move that would have been rolled.
#define UNKNOWN_MOVE UINT32_MAX

// Erases the secrets, but for the cards that `action` names. That may be NULL.
void ty_erase_secrets(TycheRun *run, Blindness *blindness, const TycheAction *action);

// Called where something erased decides what happens next, which a preview must not go past. That
// is no secret if it is only which cards the draw pile holds.
static inline void ty_meet_erased(const TycheRun *run, bool is_secret) {
  Blindness *blind = run->blind;
  if (!TY_RARELY(blind)) return;
  if (!blind->first_unknown) blind->first_unknown = *blind->next_event;
  blind->pried |= is_secret;
}

static inline void ty_meet_secret(const TycheRun *run) {
  ty_meet_erased(run, true);
}

static inline bool ty_is_guessing(const TycheRun *run) {
  return TY_RARELY(run->blind) && run->blind->guesses;
}

// These three are for a run that is guessing. The first gives one of so many ways, from 0.
uint32_t ty_guess(const TycheRun *run, uint32_t ways);

// The index, `from` or later, of the next of `wanted` more things among `count`.
static inline uint32_t ty_guess_next(const TycheRun *run, uint32_t from, uint32_t count,
                                     uint32_t wanted) {
  return from + ty_guess(run, count - from - wanted + 1);
}

// Settles which cards are the top `count` of the draw pile.
void ty_guess_draws(TycheRun *run, uint32_t count);

// The unknown card or the unknown hazard, whichever the template is.
static inline uint32_t ty_unknown_like(const TycheRun *run, uint32_t template) {
  bool hazard = run->templates[template].printed.hazard;
  return hazard ? ty_unknown_hazard(run->setup->content) : UNKNOWN_CARD;
}

static inline bool ty_is_unknown(const TycheRun *run, TycheCard card) {
  return card.template_id == ty_unknown_like(run, card.template_id);
}

// Makes unknowns of some cards of that zone.
void ty_hide_cards(TycheRun *run, TycheZone zone, TycheCard *cards, uint32_t count);

// Printed plus applied. Nothing adds keywords to a hazard, so for one this is the whole value.
static inline int64_t ty_marked_keyword(const TycheRun *run, TycheCard card, uint32_t keyword) {
  int64_t printed = ty_printed_keyword(&run->templates[card.template_id], keyword);
  if (!ty_may_be_marked(run, card.id)) return printed;
  return ty_min(printed + ty_applied_value(&run->state, card.id, keyword), TYCHE_MAX_NUMBER);
}

uint64_t ty_concealed_by_marks(const TycheRun *run);

// The hazards in the rows that are not concealed.
static inline uint64_t ty_visible_hazards(const TycheRun *run) {
  int64_t light = run->state.resources[TYCHE_LIGHT];
  uint64_t visible = run->summary.hazards;
  if (!(run->summary.moments & ty_bit(AT_CONCEALING))) return visible;
  if (run->state.applied_count && run->state.applied[0].keyword == TYCHE_CONCEALED) {
    return visible & ~ty_concealed_by_marks(run);
  }
  for (uint64_t rest = visible; rest; rest &= rest - 1) {
    if (ty_template_at(run, ty_lowest_bit(rest))->concealed > light) visible ^= rest & -rest;
  }
  return visible;
}

#endif
