#include "state/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/build.h"
#include "state/places.h"

TycheRun *tyche_run_new(const TycheSetup *setup) {
  TycheRun *run = setup->build == ty_build ? malloc(sizeof *run) : NULL;
  if (run) ty_reset_run(run, setup);
  return run;
}

void tyche_run_free(TycheRun *run) {
  free(run);
}

void ty_start_state(const TycheSetup *setup, TycheState *state) {
  memset(state, 0, offsetof(TycheState, held));
  state->question.kind = TYCHE_ASKS_NOTHING;
  state->next_id = 1;
  state->between_scenes = setup->world.scenes.count;
  state->hero.card = (TycheCard){TYCHE_HERO_ID, setup->world.hero};
  state->hero.row = TYCHE_IN_HERO;
  memcpy(state->resources, setup->resources, sizeof state->resources);
  state->counter_count = setup->counter_count;
  memcpy(state->counters, setup->counters, state->counter_count * sizeof(TycheEntry));
  state->zone_count = setup->content->zone_count;
  memcpy(state->piles, setup->piles, state->zone_count * sizeof(Pile));
  state->piled_size = setup->piled_size;
}

void ty_reset_run(TycheRun *run, const TycheSetup *setup) {
  run->setup = setup;
  run->templates = setup->content->templates;
  run->keywords = setup->content->keywords;
  run->scene = setup->content->scenes;
  ty_start_state(setup, &run->state);
  run->card_powers = setup->minted_powers;
  run->printed_moments = setup->minted_powers.moments;
  run->marked = 0;
  run->blind = NULL;
  run->remembered = NULL;
  run->remembered_count = run->revision = 0;
  ty_recount_marks(run);
  run->summary = ty_summarise(run);
}

TY_INLINE_ACROSS void ty_recount_marks(TycheRun *run) {
  if (run->remembered_count) return;
  memset(run->hero_marks, 0, sizeof run->hero_marks);
  memset(run->other_marks, 0, sizeof run->other_marks);
  for (uint32_t i = 0; i < run->state.applied_count; i++) ty_note_mark(run, &run->state.applied[i]);
}

static inline void add_standing(Summary *summary, const PowerIndex *powers) {
  if (!powers->summary.moments) return;
  summary->standing |= powers->summary.moments;
  ty_join_modified(&summary->modified, &powers->summary.modified);
  summary->modifier_count += powers->modifier_count;
}

void ty_summarise_powers(const TycheRun *run, Summary *summary) {
  summary->standing = summary->modifier_count = 0;
  summary->modified = run->card_powers.modified;
  add_standing(summary, run->setup->world_powers);
  add_standing(summary, run->scene->powers);
  add_standing(summary, run->setup->unlocked_powers);
  for (uint32_t i = 0; i < run->state.counter_count; i++) {
    TycheEntry counter = run->state.counters[i];
    if (counter.value) add_standing(summary, ty_counter(run->setup->content, counter.id)->powers);
  }
  // Each may add two parts, and too many of those make a card unplayable.
  if (2 * summary->modifier_count >= MAX_PARTS) summary->modified.hindered = BLOCKER_MODIFIERS;
  summary->moments = summary->standing | run->card_powers.moments;
}

Summary ty_summarise(const TycheRun *run) {
  Summary summary = {0};
  for (uint32_t place = 0; place < run->state.held_count; place++) {
    const TycheHeld *held = &run->state.held[place];
    TycheSort sort = ty_template_at(run, place)->sort;
    if (sort == TYCHE_SORT_HAZARD) summary.hazards |= ty_bit(place);
    if (sort == TYCHE_SORT_ITEM) summary.items |= ty_bit(place);
    if (held->frozen) summary.frozen |= ty_bit(place);
    if (held->row) summary.beside |= ty_bit(place);
    if (held->row == TYCHE_IN_FOES) summary.foes |= ty_bit(place);
  }
  ty_summarise_powers(run, &summary);
  return summary;
}

static void note_cards(TycheRun *run) {
  const TycheState *state = &run->state;
  for (uint32_t place = 0; place < state->held_count; place++) {
    ty_note_template(run, state->held[place].card.template_id);
  }
  for (TycheZone zone = TYCHE_IN_PLAY; zone < state->zone_count; zone++) {
    const TycheCard *cards = ty_pile_cards(state, zone);
    for (uint32_t i = 0; i < ty_pile_count(state, zone); i++)
      ty_note_template(run, cards[i].template_id);
  }
}

static void note_marks(TycheRun *run) {
  const TycheState *state = &run->state;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    run->marked |= ty_card_bit(state->applied[i].card);
    ty_note_mark(run, &state->applied[i]);
    ty_note_powers(run, &run->keywords[state->applied[i].keyword].summary);
  }
  if (state->applied_count >= MANY_MARKS) run->card_powers.moments |= ty_bit(AT_MANY_MARKS);
}

void ty_adopt_state(TycheRun *run) {
  run->scene = &run->setup->content->scenes[run->state.scene];
  run->revision++;
  note_cards(run);
  note_marks(run);
  run->summary = ty_summarise(run);
}

void ty_adopt_state_afresh(TycheRun *run) {
  run->card_powers = run->setup->minted_powers;
  run->printed_moments = run->card_powers.moments;
  run->marked = 0;
  ty_adopt_state(run);
}

TY_INLINE_ACROSS void ty_store_counter(TycheRun *run, uint32_t resource, int64_t value) {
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

int64_t tyche_resource(const TycheRun *run, uint32_t resource) {
  bool known = resource < TYCHE_FIRST_COUNTER + run->setup->content->definitions.counters.count;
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
  int64_t acts = ty_max(world->acts.count + world->scenes.count, 1);
  double health = (double)run->state.resources[TYCHE_HP] / (double)run->setup->printed_hp;
  double journey = 0.75 * run->state.act_index / (double)acts;
  double crowd = 0.9 * fraction(ty_count_bits(run->summary.hazards) / (double)world->hand_size);
  return fraction(journey + 0.9 * fraction(1 - health) + crowd);
}
