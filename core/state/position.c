// Putting a run in a state that comes from outside, and checking one for tests.

#include <string.h>

#include "state/applied.h"
#include "state/invariants.h"

// The hand, whose cards have no `row`, comes last.
static uint32_t rank_of(const TycheHeld *held) {
  return held->row ? held->row : MAX_ZONES;
}

static bool is_unnoted(const TycheRun *run, TycheCard card) {
  uint64_t noted = run->printed_moments & run->summary.moments;
  return run->templates[card.template_id].summary.moments & ~noted;
}

static bool is_stale(const TycheRun *run) {
  const TycheState *state = &run->state;
  const TycheContent *content = run->setup->content;
  Summary summary = ty_summarise(run);
  bool stale = memcmp(&summary, &run->summary, sizeof summary) != 0 ||
               run->scene != &content->scenes[state->scene];
  for (const TycheHeld *held = state->held; held < state->held + state->held_count; held++) {
    stale |=
        is_unnoted(run, held->card) || (held > state->held && rank_of(held - 1) > rank_of(held));
  }
  for (TycheZone zone = 0; zone < state->zone_count; zone++) {
    for (uint32_t i = 0; i < ty_pile_count(state, zone); i++) {
      stale |= is_unnoted(run, ty_pile_cards(state, zone)[i]);
    }
  }
  for (const TycheApplied *mark = state->applied; mark < state->applied + state->applied_count;
       mark++) {
    const uint64_t *noted = mark->card == TYCHE_HERO_ID ? run->hero_marks : run->other_marks;
    stale |= !ty_may_be_marked(run, mark->card) ||
             (content->keywords[mark->keyword].by_role[ROLE_SUBJECT] & ~noted[ROLE_SUBJECT]) ||
             (content->keywords[mark->keyword].summary.moments & ~summary.moments);
  }
  return stale;
}

const char *tyche_run_fault(const TycheRun *run) {
  const TycheState *state = &run->state;
  const char *fault = ty_state_fault(run->setup, state);
  if (!fault && state->question.kind) fault = ty_state_fault(run->setup, &run->pending.before);
  if (fault) return fault;
  if (is_stale(run)) return "the summary is stale";
  if (state->turn && state->future_count != ty_hazards_after(run->setup, state->act_index)) {
    return "the acts to come have the wrong size";
  }
  return NULL;
}

static void sort_into_rows(TycheState *state) {
  for (uint32_t end = 1; end < state->held_count; end++) {
    TycheHeld held = state->held[end];
    uint32_t at = end;
    for (; at > 0 && rank_of(&state->held[at - 1]) > rank_of(&held); at--) {
      state->held[at] = state->held[at - 1];
    }
    state->held[at] = held;
  }
}

static void list_counters(TycheRun *run, const TycheState *given) {
  const TycheSetup *setup = run->setup;
  run->state.counter_count = 0;
  for (const TycheEntry *entry = setup->counters; entry < setup->counters + setup->counter_count;
       entry++) {
    ty_store_counter(run, entry->id, ty_counter(setup->content, entry->id)->printed.start);
  }
  for (uint32_t i = 0; i < given->counter_count; i++) {
    ty_store_counter(run, given->counters[i].id, given->counters[i].value);
  }
}

const char *ty_set_state(TycheRun *run, const TycheState *state) {
  const TycheSetup *setup = run->setup;
  if (state->question.kind) return "it is in the middle of an action, at a question";
  const char *fault = ty_state_fault(setup, state);
  if (fault || state == &run->state) return fault;
  uint32_t future_count = ty_hazards_after(setup, state->act_index);
  bool renumber = future_count != state->future_count && !ty_is_undealt(state);
  if (renumber && state->next_id > INT32_MAX - future_count) return "the next id is out of range";

  TycheState *own = &run->state;
  ty_copy_state(own, state);
  own->resources[0] = 0;
  own->hero = (TycheHeld){.card = {TYCHE_HERO_ID, setup->world.hero}, .row = TYCHE_IN_HERO};
  if (renumber) {
    own->future_id = own->next_id;
    own->future_count = future_count;
    own->next_id += future_count;
  }
  sort_into_rows(own);
  ty_sort_applied(own);
  list_counters(run, state);
  ty_adopt_state_afresh(run);
  // Only a position from outside can hold a hazard at its full cost, which the next action clears.
  for (uint32_t place = 0; place < own->held_count; place++) {
    if (own->held[place].progress)
      ty_note_powers(run, &(PowerSummary){.moments = ty_bit(AT_HAZARD)});
  }
  return NULL;
}
