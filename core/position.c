// The invariants of a state, and putting a run in a state that comes from outside.

#include <stdlib.h>
#include <string.h>

#include "run.h"
#include "validate.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

static const char *numbers_fault(const TycheState *state) {
  if (state->status > TYCHE_LOST || state->loss_cause >= TYCHE_LOSS_CAUSES ||
      (state->status == TYCHE_LOST) != (state->loss_cause != TYCHE_NOT_LOST)) {
    return "the status and the cause of loss disagree";
  }
  if (state->turn < 0 || state->pending_destroy < 0 || state->plays < 0 || state->progress < 0) {
    return "a count is negative";
  }
  if (state->rewarded_act < 0 || state->rewarded_act > state->act_index ||
      state->act_index >= TYCHE_MAX_CARDS) {
    return "the act is out of range";
  }
  for (uint32_t resource = TYCHE_HP; resource < TYCHE_FIRST_COUNTER; resource++) {
    if (state->resources[resource] < 0) return "a resource is negative";
  }
  if (state->status == TYCHE_PLAYING && !state->resources[TYCHE_HP]) return "HP is 0 in a live run";
  if (state->hand_count > TYCHE_MAX_HAND) return "the hand holds more than 64 cards";
  if (state->applied_count > LENGTH(state->applied) || state->boon_count > LENGTH(state->boons) ||
      state->counter_count > LENGTH(state->counters) ||
      state->tally_count > LENGTH(state->tallies)) {
    return "a list is longer than its limit";
  }
  return NULL;
}

static int compare_ids(const void *a, const void *b) {
  uint32_t left = *(const uint32_t *)a;
  uint32_t right = *(const uint32_t *)b;
  return (left > right) - (left < right);
}

typedef struct {
  const TycheDefinitions *definitions;
  uint32_t count, ids[TYCHE_MAX_CARDS];
} Census;

static bool count_pile(Census *census, const TycheCard *cards, uint32_t count, bool hazards) {
  for (uint32_t i = 0; i < count; i++) {
    if (!ty_names_template(census->definitions, cards[i].template_id, hazards)) return false;
    census->ids[census->count++] = cards[i].id;
  }
  return true;
}

static const char *cards_fault(const TycheSetup *setup, const TycheState *state) {
  uint64_t live = (uint64_t)state->hand_count + state->draw_count + state->discard_count +
                  state->world_count + ty_hazards_after(setup, state->act_index);
  if (live > TYCHE_MAX_CARDS) return "there are more than 1,024 live cards";
  Census census;
  census.definitions = &setup->content->definitions;
  census.count = 0;
  for (uint32_t i = 0; i < state->hand_count; i++) {
    const TycheHeld *held = &state->hand[i];
    bool hazard = ty_names_template(census.definitions, held->card.template_id, true);
    if (!count_pile(&census, &held->card, 1, hazard)) return "a card in hand has no template";
    if (held->progress < 0 || held->frozen < 0 || (hazard ? held->frozen : held->progress)) {
      return "a card in hand has an impossible mark";
    }
  }
  if (!count_pile(&census, state->draw, state->draw_count, false) ||
      !count_pile(&census, state->discard, state->discard_count, false) ||
      !count_pile(&census, state->world, state->world_count, true)) {
    return "the draw and discard piles hold only cards, and the world pile only hazards";
  }
  if (!state->next_id || state->next_id > INT32_MAX ||
      (uint64_t)state->future_id + state->future_count > state->next_id ||
      (state->future_count && !state->future_id)) {
    return "the next id is out of range";
  }
  qsort(census.ids, census.count, sizeof *census.ids, compare_ids);
  for (uint32_t i = 0; i < census.count; i++) {
    uint32_t id = census.ids[i];
    if (!id || id >= state->next_id) return "a card's id is out of range";
    if ((i && id == census.ids[i - 1]) || id - state->future_id < state->future_count) {
      return "two cards have the same id";
    }
  }
  return NULL;
}

static const char *applied_fault(const TycheDefinitions *definitions, const TycheState *state) {
  for (uint32_t i = 0; i < state->applied_count; i++) {
    const TycheApplied *mark = &state->applied[i];
    bool held = false;
    for (uint32_t place = 0; place < state->hand_count; place++) {
      held |= state->hand[place].card.id == mark->card;
    }
    if (!held || !mark->keyword || !ty_known_keyword(definitions, mark->keyword) ||
        mark->value < 1) {
      return "an applied keyword is invalid";
    }
    uint32_t on_card = 1;
    for (uint32_t earlier = 0; earlier < i; earlier++) {
      if (state->applied[earlier].card != mark->card) continue;
      if (state->applied[earlier].keyword == mark->keyword) return "a keyword is applied twice";
      on_card++;
    }
    if (on_card > TYCHE_MAX_APPLIED) return "a card has more than 8 applied keywords";
  }
  return NULL;
}

static const char *entries_fault(const TycheContent *content, const TycheState *state) {
  for (uint32_t i = 0; i < state->counter_count; i++) {
    TycheEntry counter = state->counters[i];
    if (counter.id < TYCHE_FIRST_COUNTER || !ty_known_resource(&content->definitions, counter.id) ||
        counter.value < 0 || counter.value > ty_counter(content, counter.id)->max) {
      return "a counter is unknown, negative or above its max";
    }
  }
  for (uint32_t i = 0; i < state->tally_count; i++) {
    TycheEntry tally = state->tallies[i];
    if (!ty_names_template(&content->definitions, tally.id, false) || tally.value < 1) {
      return "a tally of plays is invalid";
    }
  }
  return NULL;
}

static const char *boons_fault(const TycheDefinitions *definitions, const TycheState *state) {
  for (uint32_t i = 0; i < state->boon_count; i++) {
    const TycheBoon *boon = &state->boons[i];
    if (!boon->pool || boon->pool > definitions->pools.count || boon->choose_count < 1 ||
        boon->act_index < -1 || boon->to >= TYCHE_TO_WORLD || !boon->offered_count ||
        boon->offered_count > TYCHE_MAX_OFFERED) {
      return "a boon is invalid";
    }
    for (uint32_t offer = 0; offer < boon->offered_count; offer++) {
      if (!ty_names_template(definitions, boon->offered[offer], false)) {
        return "a boon offers something that is not a card";
      }
    }
  }
  return NULL;
}

static const char *state_fault(const TycheSetup *setup, const TycheState *state) {
  const char *fault = numbers_fault(state);
  if (!fault) fault = cards_fault(setup, state);
  if (!fault) fault = applied_fault(&setup->content->definitions, state);
  if (!fault) fault = entries_fault(setup->content, state);
  if (!fault) fault = boons_fault(&setup->content->definitions, state);
  return fault;
}

static bool pile_in_reach(const Reach *reach, const TycheCard *cards, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (!reach->has_template[cards[i].template_id]) return false;
  }
  return true;
}

static bool in_reach(const TycheSetup *setup, const TycheState *state) {
  const Reach *reach = &setup->reach;
  bool all = pile_in_reach(reach, state->draw, state->draw_count) &&
             pile_in_reach(reach, state->discard, state->discard_count) &&
             pile_in_reach(reach, state->world, state->world_count) &&
             (uint32_t)state->act_index < setup->world.acts.count;
  for (uint32_t i = 0; i < state->hand_count; i++) {
    all &= pile_in_reach(reach, &state->hand[i].card, 1);
  }
  for (uint32_t i = 0; i < state->counter_count; i++) {
    all &= reach->has_resource[state->counters[i].id];
  }
  for (uint32_t i = 0; i < state->boon_count; i++) {
    for (uint32_t offer = 0; offer < state->boons[i].offered_count; offer++) {
      all &= reach->has_template[state->boons[i].offered[offer]];
    }
  }
  return all;
}

const char *tyche_run_fault(const TycheRun *run) {
  const char *fault = state_fault(run->setup, &run->state);
  if (fault) return fault;
  Summary summary = ty_summarise(run);
  if (memcmp(&summary, &run->summary, sizeof summary) != 0) return "the summary is stale";
  if (!run->state.turn) return NULL; // It has not been dealt.
  if (run->state.future_count != ty_hazards_after(run->setup, run->state.act_index)) {
    return "the acts to come have the wrong size";
  }
  if (!run->beyond_reach && !run->setup->reach.scripted && !in_reach(run->setup, &run->state)) {
    return "it holds something that the setup cannot reach";
  }
  return NULL;
}

static int compare_applied(const void *a, const void *b) {
  const TycheApplied *left = a;
  const TycheApplied *right = b;
  int order = compare_ids(&left->keyword, &right->keyword);
  return order ? order : compare_ids(&left->card, &right->card);
}

const char *tyche_run_set_state(TycheRun *run, const TycheState *state) {
  const TycheSetup *setup = run->setup;
  const char *fault = state_fault(setup, state);
  if (fault || state == &run->state) return fault;
  uint32_t future_count = ty_hazards_after(setup, state->act_index);
  bool renumber = future_count != state->future_count;
  if (renumber && state->next_id > INT32_MAX - future_count) return "the next id is out of range";

  TycheState *own = &run->state;
  *own = *state;
  own->resources[0] = 0;
  if (renumber) {
    own->future_id = own->next_id;
    own->future_count = future_count;
    own->next_id += future_count;
  }
  qsort(own->applied, own->applied_count, sizeof *own->applied, compare_applied);
  own->counter_count = setup->content->starting_counter_count;
  memcpy(own->counters, setup->content->starting_counters, own->counter_count * sizeof(TycheEntry));
  for (uint32_t i = 0; i < state->counter_count; i++) {
    ty_store_counter(run, state->counters[i].id, state->counters[i].value);
  }
  run->summary = ty_summarise(run);
  run->beyond_reach = !in_reach(setup, own);
  return NULL;
}
