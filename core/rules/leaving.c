#include "rules/leaving.h"

#include "state/places.h"

static void empty_zones(TycheRun *run) {
  TycheState *state = &run->state;
  uint32_t kept = 0;
  for (uint32_t place = 0; place < state->held_count; place++) {
    if (ty_zone(run, ty_zone_of(run, place))->lasting) state->held[kept++] = state->held[place];
  }
  state->held_count = kept;
  for (TycheZone zone = TYCHE_IN_PLAY; zone < state->zone_count; zone++) {
    if (!ty_zone(run, zone)->lasting) state->piles[zone].count = state->piles[zone].seen = 0;
  }
  state->origin_count = 0;
}

static void remove_keywords(TycheRun *run) {
  TycheState *state = &run->state;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    TycheApplied mark = state->applied[i];
    bool lasts = run->keywords[mark.keyword].printed.lasting == TYCHE_LASTS_RUN;
    if (lasts && ty_find_place(run, mark.card) != NOWHERE) state->applied[kept++] = mark;
  }
  state->applied_count = kept;
  run->remembered_count = 0;
}

// From the last, since one that is back at its start may leave the list.
static void restore_counters(TycheRun *run) {
  for (uint32_t slot = run->state.counter_count; slot-- > 0;) {
    uint32_t id = run->state.counters[slot].id;
    const TycheCounter *counter = &ty_counter(run->setup->content, id)->printed;
    if (counter->reset) ty_store_counter(run, id, counter->start);
  }
}

void ty_clear_table(TycheRun *run) {
  empty_zones(run);
  remove_keywords(run);
  restore_counters(run);
  run->state.refilled_without_cards = false;
  ty_adopt_state_afresh(run);
}
