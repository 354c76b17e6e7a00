// The one check of legality, which serves dispatch, listing, bots and the loss check.

#ifndef TYCHE_LEGALITY_H
#define TYCHE_LEGALITY_H

#include "queries/commands.h"
#include "queries/ways.h"

// What the rows have to offer to any card that is played.
typedef struct {
  uint64_t visible; // the unconcealed hazards
  unsigned offers;  // the NEED_ flags that it meets
} HandSummary;

static inline HandSummary ty_summarise_hand(const TycheRun *run) {
  uint64_t cards = ty_cards_in_hand(run);
  HandSummary hand = {ty_visible_hazards(run), 0};
  if (hand.visible) hand.offers |= NEED_TARGET;
  if (run->summary.hazards) hand.offers |= NEED_HAZARD;
  if (cards & (cards - 1)) hand.offers |= NEED_OTHER_CARD;
  return hand;
}

static inline Terms ty_begin_play(Play *play, const TycheRun *run, const HandSummary *hand,
                                  uint32_t place) {
  play->run = run;
  play->place = place;
  play->visible = hand->visible;
  return ty_effective(run, place, &play->card);
}

// Those of some places that pass the full check.
TY_APART uint64_t ty_check_places(const TycheRun *run, const HandSummary *hand, uint64_t places,
                                  int64_t energy);

// The cards that the scene lets the player play, whatever they cost. Items are apart from this.
static inline uint64_t ty_playable_cards(const TycheRun *run) {
  return run->scene->is_plain || ty_holds_now(run, run->scene->printed.can_play)
             ? ~run->summary.beside
             : 0;
}

// The places of the cards that can be played with this much energy, and of the hazards that can be
// discarded. A bot asks before every move, so one test without a branch settles most cards.
TY_INLINE uint64_t ty_usable_places(const TycheRun *run, const HandSummary *hand, int64_t energy) {
  uint64_t present = (BLOCKER_NEEDS & ~hand->offers) | ty_energy_blockers(energy) | BLOCKER_DOUBT |
                     BLOCKER_ALWAYS | ty_modified_blockers(run, run->summary.modified.hindered);
  uint64_t usable = 0;
  uint64_t met = 0;
  for (const TycheHeld *held = run->state.held + run->state.held_count; held != run->state.held;) {
    uint64_t blockers = run->templates[(--held)->card.template_id].blockers & present;
    met |= blockers;
    usable += usable + (blockers == 0);
  }
  if (TY_RARELY((met & (BLOCKER_DOUBT | BLOCKER_MODIFIERS)) ||
                (run->summary.modified.discounted && (met & BLOCKER_ENERGY)))) {
    usable |= ty_check_places(run, hand, ty_bits_below(run->state.held_count) & ~usable, energy);
  }
  return usable & ~run->summary.frozen &
         (ty_playable_cards(run) | run->summary.hazards | run->summary.items);
}

// Whether the run is going on and waits for no answer and no boon.
static inline TycheResult ty_free_to_act(const TycheRun *run) {
  if (run->state.status != TYCHE_PLAYING) return TYCHE_RUN_OVER;
  if (run->state.question.kind) return TYCHE_QUESTION_PENDING;
  if (run->state.between_scenes) return TYCHE_BETWEEN_SCENES;
  return run->state.boon_count ? TYCHE_BOON_PENDING : TYCHE_OK;
}

// Whether a player who is free to act has any action but reordering.
bool ty_has_action(const TycheRun *run);

// Whether the picks of a play suit its card, which is in a row, whatever else may bar it.
bool ty_picks_fit(const TycheRun *run, const TycheAction *play);

// Whether a pick answers the question. `picked` has the ids of its set.
TycheResult ty_check_answer(const Question *question, TychePick pick, const uint32_t *picked);

#endif
