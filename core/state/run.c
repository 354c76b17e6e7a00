#include "state/run.h"

#include <stdlib.h>
#include <string.h>

#include "content/validate.h"
#include "state/fields.h"
#include "state/places.h"

TycheRun *tyche_run_new(const TycheSetup *setup) {
  TycheRun *run = malloc(sizeof *run);
  if (!run) return NULL;
  run->setup = setup;
  run->templates = setup->content->templates;
  ty_reset_run(run);
  return run;
}

void tyche_run_free(TycheRun *run) {
  free(run);
}

static void empty_state(TycheState *state) {
#define CLEAR(field, ...) memset(&state->field, 0, sizeof state->field);
#define LEAVE(...)
#define CLOSE(field, ...) state->field.kind = TYCHE_ASKS_NOTHING;
  TY_STATE_FIELDS(CLEAR, CLEAR, LEAVE, CLOSE)
}

void ty_reset_run(TycheRun *run) {
  const TycheContent *content = run->setup->content;
  const TycheStart *start = &run->setup->world.start;
  const TycheModifiers *extra = &run->setup->modifiers;
  TycheState *state = &run->state;
  empty_state(state);
  state->next_id = 1;
  state->resources[TYCHE_HP] = ty_clamp((int64_t)start->hp + extra->extra_start_hp, 1, INT32_MAX);
  state->resources[TYCHE_ENERGY] = ty_saturate(extra->extra_start_energy);
  state->resources[TYCHE_LIGHT] = ty_saturate((int64_t)start->light + extra->extra_start_light);
  state->resources[TYCHE_HEAT] = ty_saturate((int64_t)start->heat + extra->extra_start_heat);
  state->resources[TYCHE_BRACE] = ty_saturate((int64_t)start->brace + extra->extra_start_brace);
  state->counter_count = content->starting_counter_count;
  memcpy(state->counters, content->starting_counters, state->counter_count * sizeof(TycheEntry));
  run->borne = run->setup->minted_bearing;
  run->marked = 0;
  run->blind = NULL;
  run->departed_count = 0;
  state->hand_count = 0; // again, for the static analyser, which loses it in the memset
  run->summary = ty_summarise(run);
}

const TycheState *tyche_run_state(const TycheRun *run) {
  return &run->state;
}

void ty_summarise_powers(const TycheRun *run, Summary *summary) {
  const Powers *powers = &run->setup->powers;
  summary->standing = powers->bearing.moments;
  summary->modified = powers->bearing.modified;
  summary->modifier_count = powers->modifier_count;
  for (uint32_t i = 0; i < run->state.counter_count; i++) {
    if (!run->state.counters[i].value) continue;
    powers = &ty_counter(run->setup->content, run->state.counters[i].id)->powers;
    summary->standing |= powers->bearing.moments;
    ty_join_modified(&summary->modified, &powers->bearing.modified);
    summary->modifier_count += powers->modifier_count;
  }
  // Each may add two parts, and too many of those make a card unplayable.
  if (2 * summary->modifier_count >= TYCHE_MAX_PARTS) summary->modified.hindered = SNAG_MODIFIERS;
  summary->moments = summary->standing | run->borne.moments;
  ty_join_modified(&summary->modified, &run->borne.modified);
}

Summary ty_summarise(const TycheRun *run) {
  Summary summary = {0};
  for (uint32_t place = 0; place < run->state.hand_count; place++) {
    const TycheTemplate *printed = &ty_template_at(run, place)->printed;
    if (printed->hazard) summary.hazards |= ty_bit(place);
    if (printed->item) summary.items |= ty_bit(place);
    if (run->state.hand[place].frozen) summary.frozen |= ty_bit(place);
  }
  ty_summarise_powers(run, &summary);
  return summary;
}

Bearing ty_bearing_of_state(const TycheRun *run) {
  const TycheState *state = &run->state;
  Bearing all = run->setup->minted_bearing;
  for (uint32_t place = 0; place < state->hand_count; place++) {
    ty_join_bearing(&all, &ty_template_at(run, place)->bearing);
  }
  for (TycheZone zone = 0; zone < TYCHE_ZONES; zone++) {
    uint32_t count = 0;
    const TycheCard *cards = tyche_pile(state, zone, &count);
    for (uint32_t i = 0; i < count; i++) {
      ty_join_bearing(&all, &run->templates[cards[i].template_id].bearing);
    }
  }
  for (uint32_t i = 0; i < state->applied_count; i++) {
    ty_join_bearing(&all, &run->setup->content->keywords[state->applied[i].keyword].powers.bearing);
  }
  if (state->applied_count >= MANY_MARKS) all.moments |= ty_bit(AT_MANY_MARKS);
  return all;
}

uint64_t ty_marked_cards(const TycheState *state) {
  uint64_t marked = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) marked |= ty_card_bit(state->applied[i].card);
  for (uint32_t i = 0; i < state->intent_count; i++) marked |= ty_card_bit(state->intents[i].id);
  return marked;
}

void ty_adopt_state(TycheRun *run) {
  run->marked |= ty_marked_cards(&run->state);
  Bearing bearing = ty_bearing_of_state(run);
  ty_join_bearing(&run->borne, &bearing);
  run->summary = ty_summarise(run);
}

TY_INLINE_ACROSS void ty_store_counter(TycheRun *run, uint32_t resource, int32_t value) {
  const Counter *counter = ty_counter(run->setup->content, resource);
  TycheState *state = &run->state;
  uint32_t slot = ty_counter_slot(state, resource);
  TycheEntry *entries = state->counters;
  bool listed = slot < state->counter_count && entries[slot].id == resource;
  if (value != counter->printed.start || counter->acts_from_start) {
    for (uint32_t i = listed ? slot : state->counter_count++; i > slot; i--) {
      entries[i] = entries[i - 1];
    }
    entries[slot] = (TycheEntry){resource, value};
  } else if (listed) {
    for (state->counter_count--; slot < state->counter_count; slot++) {
      entries[slot] = entries[slot + 1];
    }
  }
}

int32_t tyche_resource(const TycheRun *run, uint32_t resource) {
  bool known = ty_known_resource(&run->setup->content->definitions, resource);
  return known ? ty_resource(run, resource) : 0;
}

int32_t tyche_hand_size(const TycheRun *run) {
  return ty_hand_size(run);
}

static double fraction(double value) {
  if (value < 0) return 0;
  return value > 1 ? 1 : value;
}

double tyche_intensity(const TycheRun *run) {
  const TycheWorld *world = &run->setup->world;
  double journey = 0.75 * run->state.act_index / (double)ty_max(world->acts.count, 1);
  double wounds = 0.9 * fraction(1 - run->state.resources[TYCHE_HP] / (double)world->start.hp);
  double crowd = 0.9 * fraction(ty_count_bits(run->summary.hazards) / (double)world->hand_size);
  return fraction(journey + wounds + crowd);
}
