#include "run.h"

#include <stdlib.h>
#include <string.h>

#include "validate.h"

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

void ty_reset_run(TycheRun *run) {
  const TycheContent *content = run->setup->content;
  const TycheStart *start = &run->setup->world.start;
  const TycheModifiers *extra = &run->setup->modifiers;
  TycheState *state = &run->state;
  memset(state, 0, offsetof(TycheState, hand));
  state->next_id = 1;
  state->resources[TYCHE_HP] = ty_clamp((int64_t)start->hp + extra->extra_start_hp, 1, INT32_MAX);
  state->resources[TYCHE_ENERGY] = ty_saturate(extra->extra_start_energy);
  state->resources[TYCHE_LIGHT] = ty_saturate((int64_t)start->light + extra->extra_start_light);
  state->resources[TYCHE_HEAT] = ty_saturate((int64_t)start->heat + extra->extra_start_heat);
  state->resources[TYCHE_BRACE] = ty_saturate((int64_t)start->brace + extra->extra_start_brace);
  state->counter_count = content->starting_counter_count;
  memcpy(state->counters, content->starting_counters, state->counter_count * sizeof(TycheEntry));
  run->beyond_reach = false;
  run->summary = ty_summarise(run);
}

#define COPY_USED(list, count) \
  if (source->count) memcpy(target->list, source->list, source->count * sizeof *source->list)

void tyche_run_copy(TycheRun *to, const TycheRun *from) {
  if (to == from) return;
  const TycheState *source = &from->state;
  TycheState *target = &to->state;
  memcpy(to, from, offsetof(TycheRun, state.hand) + source->hand_count * sizeof(TycheHeld));
  COPY_USED(draw, draw_count);
  COPY_USED(discard, discard_count);
  COPY_USED(world, world_count);
  COPY_USED(applied, applied_count);
  COPY_USED(counters, counter_count);
  COPY_USED(tallies, tally_count);
  COPY_USED(boons, boon_count);
}

const TycheState *tyche_run_state(const TycheRun *run) {
  return &run->state;
}

void ty_summarise_counters(const TycheRun *run, Summary *summary) {
  summary->event_mask = run->setup->event_mask;
  summary->modified = run->setup->modified;
  summary->modifier_count = run->setup->modifiers.player_card_modifiers.count;
  for (uint32_t i = 0; i < run->state.counter_count; i++) {
    if (!run->state.counters[i].value) continue;
    const Counter *counter = ty_counter(run->setup->content, run->state.counters[i].id);
    summary->event_mask |= counter->event_mask;
    summary->modified.any |= counter->modified.any;
    summary->modified.hindered |= counter->modified.hindered;
    summary->modified.discounted |= counter->modified.discounted;
    summary->modifier_count += counter->printed.card_modifiers.count;
  }
  // Each may add two parts, and too many of those make a card unplayable.
  if (2 * summary->modifier_count >= TYCHE_MAX_PARTS) summary->modified.hindered = SNAG_MODIFIERS;
}

Summary ty_summarise(const TycheRun *run) {
  Summary summary = {0};
  for (uint32_t place = 0; place < run->state.hand_count; place++) {
    if (ty_template_at(run, place)->printed.hazard) summary.hazards |= ty_bit(place);
    if (run->state.hand[place].frozen) summary.frozen |= ty_bit(place);
  }
  ty_summarise_counters(run, &summary);
  return summary;
}

uint32_t ty_counter_slot(const TycheState *state, uint32_t resource) {
  uint32_t low = 0;
  uint32_t high = state->counter_count;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (state->counters[middle].id < resource) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

void ty_store_counter(TycheRun *run, uint32_t resource, int32_t value) {
  const Counter *counter = ty_counter(run->setup->content, resource);
  TycheState *state = &run->state;
  uint32_t slot = ty_counter_slot(state, resource);
  TycheEntry *entry = &state->counters[slot];
  bool listed = slot < state->counter_count && entry->id == resource;
  if (value != counter->printed.start || counter->acts_from_start) {
    if (!listed) memmove(entry + 1, entry, (state->counter_count++ - slot) * sizeof *entry);
    *entry = (TycheEntry){resource, value};
  } else if (listed) {
    memmove(entry, entry + 1, (--state->counter_count - slot) * sizeof *entry);
  }
}

int32_t tyche_resource(const TycheRun *run, uint32_t resource) {
  const TycheState *state = &run->state;
  if (resource < TYCHE_FIRST_COUNTER) return state->resources[resource];
  if (!ty_known_resource(&run->setup->content->definitions, resource)) return 0;
  uint32_t slot = ty_counter_slot(state, resource);
  if (slot < state->counter_count && state->counters[slot].id == resource) {
    return state->counters[slot].value;
  }
  return ty_counter(run->setup->content, resource)->printed.start;
}

int32_t tyche_hand_size(const TycheRun *run) {
  int64_t bonus = (int64_t)run->state.act_index * run->setup->modifiers.hand_size_bonus_per_act;
  return ty_clamp(run->setup->world.hand_size + bonus, 1, TYCHE_MAX_HAND);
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
