// The invariants of a state, and putting a run in a state that comes from outside.

#include <stdlib.h>
#include <string.h>

#include "content/validate.h"
#include "state/fields.h"
#include "state/places.h"

static bool lists_fit(const TycheState *state) {
#define ANY(...)
#define FITS(field, count, ...) &&state->count <= TY_LENGTH(state->field) // NOLINT: it joins a list
  return true TY_STATE_FIELDS(ANY, ANY, FITS, ANY);
}

static const char *numbers_fault(const TycheSetup *setup, const TycheState *state) {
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
  bool at_rest = state->status == TYCHE_PLAYING && !state->question.kind;
  if (at_rest && !state->resources[TYCHE_HP]) return "HP is 0 in a live run";
  if (at_rest && state->resolving_count) return "a card is resolving between actions";
  if (state->hand_count > TYCHE_MAX_HAND) return "the hand holds more than 64 cards";
  if (ty_count_live(state) + ty_hazards_after(setup, state->act_index) > TYCHE_MAX_CARDS) {
    return "there are more than 1,024 live cards";
  }
  if (!lists_fit(state)) return "a list is longer than its limit";
  if (state->draw_seen > state->draw_count || state->world_seen > state->world_count) {
    return "more cards are seen than their pile holds";
  }
  return NULL;
}

static int compare_ids(const void *a, const void *b) {
  uint32_t left = *(const uint32_t *)a;
  uint32_t right = *(const uint32_t *)b;
  return (left > right) - (left < right);
}

// The ids of all the cards in a state.
typedef struct {
  const TycheDefinitions *definitions;
  uint32_t count, ids[TYCHE_MAX_CARDS + TYCHE_MAX_EXHAUSTED];
} Census;

static bool count_cards(Census *census, const TycheCard *cards, uint32_t count, bool hazards) {
  for (uint32_t i = 0; i < count; i++) {
    if (!ty_names_template(census->definitions, cards[i].template_id, hazards)) return false;
    census->ids[census->count++] = cards[i].id;
  }
  return true;
}

static const char *cards_fault(Census *census, const TycheState *state) {
  for (uint32_t i = 0; i < state->hand_count; i++) {
    const TycheHeld *held = &state->hand[i];
    bool hazard = ty_names_template(census->definitions, held->card.template_id, true);
    if (!count_cards(census, &held->card, 1, hazard)) return "a card in hand has no template";
    bool item = census->definitions->templates.items[held->card.template_id - 1].item;
    if (held->progress < 0 || held->frozen < 0 || (held->progress && !hazard) ||
        (held->frozen && (hazard || item))) {
      return "a card in hand has an impossible mark";
    }
  }
  for (TycheZone zone = 0; zone < TYCHE_ZONES; zone++) {
    uint32_t count = 0;
    const TycheCard *cards = tyche_pile(state, zone, &count);
    if (!count_cards(census, cards, count, ty_zones[zone].holds == HOLDS_HAZARDS)) {
      return "the draw and discard piles hold only cards, and the world pile only hazards";
    }
  }
  if (!state->next_id || state->next_id > INT32_MAX ||
      (uint64_t)state->future_id + state->future_count > state->next_id ||
      (state->future_count && !state->future_id)) {
    return "the next id is out of range";
  }
  qsort(census->ids, census->count, sizeof *census->ids, compare_ids);
  for (uint32_t i = 0; i < census->count; i++) {
    uint32_t id = census->ids[i];
    if (!id || id >= state->next_id) return "a card's id is out of range";
    if ((i && id == census->ids[i - 1]) || id - state->future_id < state->future_count) {
      return "two cards have the same id";
    }
  }
  return NULL;
}

// The template of a card in hand, or 0.
static uint32_t held_template(const TycheState *state, uint32_t card) {
  for (uint32_t place = 0; place < state->hand_count; place++) {
    if (state->hand[place].card.id == card) return state->hand[place].card.template_id;
  }
  return 0;
}

static const char *applied_fault(const TycheContent *content, const Census *census,
                                 const TycheState *state) {
  uint32_t lasting_count = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    const TycheApplied *mark = &state->applied[i];
    if (!mark->keyword || !ty_known_keyword(&content->definitions, mark->keyword) ||
        mark->value < 1) {
      return "an applied keyword is invalid";
    }
    bool lasting = ty_keyword_definition(content, mark->keyword)->lasting;
    if (!held_template(state, mark->card) &&
        !(lasting &&
          bsearch(&mark->card, census->ids, census->count, sizeof *census->ids, compare_ids))) {
      return "an applied keyword is invalid";
    }
    lasting_count += lasting;
    if (lasting_count > TYCHE_MAX_LASTING) return "there are more than 2,048 lasting values";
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
        counter.value < ty_counter(content, counter.id)->printed.min ||
        counter.value > ty_counter(content, counter.id)->max) {
      return "a counter is unknown, negative or above its max";
    }
  }
  for (uint32_t i = 0; i < state->tally_count; i++) {
    TycheEntry tally = state->tallies[i];
    if (!ty_names_template(&content->definitions, tally.id, false) || tally.value < 1) {
      return "a tally of plays is invalid";
    }
  }
  for (uint32_t i = 0; i < state->intent_count; i++) {
    TycheEntry intent = state->intents[i];
    uint32_t count = content->templates[held_template(state, intent.id)].printed.intents.count;
    if (intent.value < 1 || (uint32_t)intent.value >= count ||
        ty_entry_value((TycheEntries){state->intents, i}, intent.id)) {
      return "a hazard is at an intent that it lacks";
    }
  }
  return NULL;
}

static const char *boons_fault(const TycheDefinitions *definitions, const TycheState *state) {
  for (uint32_t i = 0; i < state->boon_count; i++) {
    const TycheBoon *boon = &state->boons[i];
    if (!boon->pool || boon->pool > definitions->pools.count || boon->choose_count < 1 ||
        boon->act_index < -1 || !ty_takes_new(boon->to, false) || !boon->offered_count ||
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
  Census census;
  census.definitions = &setup->content->definitions;
  census.count = 0;
  const char *fault = numbers_fault(setup, state);
  if (!fault) fault = cards_fault(&census, state);
  if (!fault) fault = applied_fault(setup->content, &census, state);
  if (!fault) fault = entries_fault(setup->content, state);
  if (!fault) fault = boons_fault(census.definitions, state);
  return fault;
}

const char *tyche_run_fault(const TycheRun *run) {
  const char *fault = state_fault(run->setup, &run->state);
  if (!fault && run->state.question.kind) fault = state_fault(run->setup, &run->pending.before);
  if (fault) return fault;
  Summary summary = ty_summarise(run);
  Bearing borne = ty_bearing_of_state(run);
  ty_join_bearing(&borne, &run->borne);
  if (memcmp(&summary, &run->summary, sizeof summary) != 0 ||
      memcmp(&borne, &run->borne, sizeof borne) != 0 ||
      (ty_marked_cards(&run->state) & ~run->marked)) {
    return "the summary is stale";
  }
  if (run->state.turn &&
      run->state.future_count != ty_hazards_after(run->setup, run->state.act_index)) {
    return "the acts to come have the wrong size";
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
  if (state->question.kind) return "it is in the middle of an action, at a question";
  const char *fault = state_fault(setup, state);
  if (fault || state == &run->state) return fault;
  uint32_t future_count = ty_hazards_after(setup, state->act_index);
  bool renumber = future_count != state->future_count && !ty_is_undealt(state);
  if (renumber && state->next_id > INT32_MAX - future_count) return "the next id is out of range";

  TycheState *own = &run->state;
  ty_copy_state(own, state);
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
  // Only a position from outside can hold a hazard at its full cost, which the next action clears.
  run->borne = (Bearing){0};
  for (uint32_t place = 0; place < own->hand_count; place++) {
    if (own->hand[place].progress) run->borne.moments = ty_bit(AT_HAZARD);
  }
  ty_adopt_state(run);
  return NULL;
}
