#include "preview.h"

#include "effective.h"
#include "marks.h"
#include "reducer.h"

// Ids follow the order of templates, so a hidden card gets a new one, above any that is minted.
static uint32_t erase_pile(const TycheRun *run, TycheCard *cards, uint32_t count, uint32_t id) {
  ty_hide_pile(run, cards, count);
  for (uint32_t i = 0; i < count; i++) cards[i].id = ++id;
  return id;
}

// Returns whether a hazard in hand was concealed.
static bool erase_secrets(TycheRun *run) {
  TycheState *state = &run->state;
  uint32_t last_id = erase_pile(run, state->draw, state->draw_count, INT32_MAX);
  erase_pile(run, state->world, state->world_count, last_id);
  state->rng = tyche_rng(0);
  uint64_t concealed = run->summary.hazards & ~ty_visible_hazards(run);
  for (uint64_t rest = concealed; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    TycheHeld *held = &state->hand[place];
    int32_t depth = ty_marked_keyword(run, place, TYCHE_CONCEALED);
    ty_forget_applied(state, held->card.id);
    ty_insert_applied(state, (TycheApplied){held->card.id, TYCHE_CONCEALED, depth});
    ty_hide_pile(run, &held->card, 1);
    held->progress = 0;
  }
  return concealed != 0;
}

// Blanks the card if it is an unknown, keeping its id only if the player sees that in `run`'s hand.
// Returns whether it was known.
static bool scrub(const TycheRun *run, TycheCard *card) {
  if (!card->id || card->template_id != ty_unknown_like(run, card->template_id)) return true;
  card->template_id = 0;
  if (ty_place_in_hand(run, card->id) == NOWHERE) card->id = 0;
  return false;
}

// Returns whether every event was about known things.
static bool scrub_events(TycheReducer *reducer, const TycheRun *run) {
  bool known = !reducer->offer_count;
  for (uint32_t i = 0; i < reducer->offer_count; i++) reducer->offers[i].offered_count = 0;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < ty_event_count(reducer) && i < reducer->known_events; i++) {
    TycheEvent event = reducer->events[i];
    bool about_known = scrub(run, &event.card);
    known &= about_known;
    // An unknown's depth is all applied, and would seem to wear off where a printed one does not.
    if (about_known || event.type != TYCHE_KEYWORD_REMOVED) reducer->events[kept++] = event;
  }
  reducer->event_end = reducer->events + kept;
  return known && reducer->known_events == UINT32_MAX;
}

TycheResult tyche_preview(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                          bool *certain) {
  ty_begin(reducer, &reducer->spare);
  *certain = true;
  TycheResult result = tyche_check(run, action);
  if (result) return result;
  tyche_run_copy(&reducer->spare, run);
  bool concealed = erase_secrets(&reducer->spare);
  reducer->blind = true;
  ty_perform(reducer, action);
  *certain = scrub_events(reducer, run) && !concealed;
  // A failure that may have come of an unknown is no forecast of the real action.
  if (!reducer->failed || !*certain) return TYCHE_OK;
  ty_forget_events(reducer);
  return TYCHE_FAILED;
}
