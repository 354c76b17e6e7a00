#include "state/invariants.h"

#include <stdlib.h>

#include "state/fields.h"
#include "state/places.h"

// The ids of all the cards in a state.
typedef struct {
  const TycheContent *content;
  const TycheState *state;
  uint32_t count, ids[TYCHE_MAX_CARDS];
} Census;

static bool lists_fit(const TycheState *state) {
#define ANY(...)
#define FITS(field, count, ...) &&state->count <= TY_LENGTH(state->field) // NOLINT: it joins a list
  return true TY_STATE_FIELDS(ANY, ANY, FITS, ANY);
}

static bool is_natural(int64_t value) {
  return value >= 0 && value <= TYCHE_MAX_NUMBER;
}

static const char *numbers_fault(const TycheSetup *setup, const TycheState *state) {
  if (state->status > TYCHE_LOST || state->loss_cause >= TYCHE_LOSS_CAUSES ||
      (state->status == TYCHE_LOST) != (state->loss_cause != TYCHE_NOT_LOST)) {
    return "the status and the cause of loss disagree";
  }
  if (state->turn < 0 || state->plays < 0 || !is_natural(state->pending_destroy) ||
      !is_natural(state->progress)) {
    return "a count is negative";
  }
  if (state->rewarded_act < 0 || state->rewarded_act > state->act_index ||
      state->act_index >= TYCHE_MAX_ACTS) {
    return "the act is out of range";
  }
  const int64_t *resources = state->resources;
  for (uint32_t resource = TYCHE_HP; resource < TYCHE_FIRST_COUNTER; resource++) {
    if (!is_natural(resources[resource])) return "a resource is negative";
  }
  if (resources[TYCHE_HP_MAX] && resources[TYCHE_HP] > resources[TYCHE_HP_MAX]) {
    return "HP is above hp_max";
  }
  if (state->held_count > TYCHE_MAX_HAND) return "the hand and the rows hold more than 64 cards";
  if (!lists_fit(state) || state->zone_count != setup->content->zone_count ||
      (state->defeat_size && state->defeat[state->defeat_size - 1])) {
    return "a list is longer than its limit";
  }
  bool at_rest = state->status == TYCHE_PLAYING && !state->question.kind;
  if (at_rest && !resources[TYCHE_HP]) return "HP is 0 in a live run";
  if (at_rest && ty_pile_count(state, TYCHE_IN_PLAY)) return "a card is resolving between actions";
  if (ty_count_cards(state) + ty_hazards_after(setup, state->act_index) > TYCHE_MAX_CARDS) {
    return "there are more than 2,048 cards";
  }
  return NULL;
}

static TycheSort sort_of(const TycheContent *content, uint32_t template) {
  bool known = template && template <= content->definitions.templates.count;
  return known ? content->templates[template].sort : TYCHE_NO_SORT;
}

static bool is_card(const TycheContent *content, uint32_t template) {
  return HOLDS_CARDS >> sort_of(content, template) & 1;
}

static bool count_card(Census *census, TycheCard card, TycheZone zone) {
  census->ids[census->count++] = card.id;
  return census->content->zones[zone].holds >> sort_of(census->content, card.template_id) & 1;
}

static const char *marks_fault(const TycheTemplate *printed, const TycheHeld *held) {
  if (!is_natural(held->progress) || !is_natural(held->hp) || held->frozen < 0 ||
      (held->progress && !printed->hazard) || (held->hp && !printed->foe) ||
      (held->frozen && (printed->hazard || printed->item || held->row))) {
    return "a card in hand has an impossible mark";
  }
  uint32_t moves = printed->moves.count ? printed->moves.count + 1 : printed->intents.count;
  if ((held->move && held->move >= moves) || held->last_move > printed->moves.count) {
    return "a hazard is at an intent or move that it lacks";
  }
  return NULL;
}

static const char *rows_fault(Census *census) {
  const TycheContent *content = census->content;
  const TycheState *state = census->state;
  int32_t sizes[MAX_ZONES] = {0};
  for (const TycheHeld *held = state->held; held < state->held + state->held_count; held++) {
    TycheZone row = held->row ? held->row : TYCHE_IN_HAND;
    bool beside = row >= TYCHE_IN_FOES && row < content->zone_count && content->zones[row].row;
    if (held->row && !beside) return "a card is in a row that does not exist";
    if (!count_card(census, held->card, row)) return "a card is in a row that cannot hold it";
    if (++sizes[row] > content->zones[row].size) return "a row holds more cards than its size";
    const char *fault = marks_fault(&content->templates[held->card.template_id].printed, held);
    if (fault) return fault;
  }
  return NULL;
}

static const char *piles_fault(Census *census) {
  const TycheState *state = census->state;
  uint32_t end = 0;
  for (TycheZone zone = 0; zone < state->zone_count; zone++) {
    const Pile *pile = &state->piles[zone];
    const TycheZoneDefinition *definition = &census->content->zones[zone];
    if (pile->start != end || pile->count > pile->room || end + pile->room > state->piled_size ||
        (pile->count && (!zone || definition->row))) {
      return "the piles are laid out wrongly";
    }
    end += pile->room;
    if (pile->seen > (definition->secret ? pile->count : 0)) {
      return "more cards are seen than their pile holds";
    }
    for (uint32_t i = 0; i < pile->count; i++) {
      if (count_card(census, ty_pile_cards(state, zone)[i], zone)) continue;
      return "the draw and discard piles hold only cards, and the world pile only hazards";
    }
  }
  return NULL;
}

static int compare_ids(const void *a, const void *b) {
  uint32_t left = *(const uint32_t *)a;
  uint32_t right = *(const uint32_t *)b;
  return (left > right) - (left < right);
}

static const char *ids_fault(Census *census) {
  const TycheState *state = census->state;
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
  for (const Origin *origin = state->origins; origin < state->origins + state->origin_count;
       origin++) {
    if (origin->copy >= state->next_id || origin->original >= state->next_id) {
      return "a dealt copy or its original has an id that is out of range";
    }
  }
  return NULL;
}

static bool may_carry(const Census *census, uint32_t card, const TycheKeyword *keyword) {
  bool in_row = card == TYCHE_HERO_ID;
  for (uint32_t place = 0; place < census->state->held_count; place++) {
    in_row |= census->state->held[place].card.id == card;
  }
  return in_row ||
         (keyword->lasting && bsearch(&card, census->ids, census->count, sizeof card, compare_ids));
}

static const char *applied_fault(const Census *census) {
  const TycheState *state = census->state;
  uint32_t keyword_end = TYCHE_FIRST_KEYWORD + census->content->definitions.keywords.count;
  uint32_t lasting_count = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    const TycheApplied *mark = &state->applied[i];
    if (!mark->keyword || mark->keyword >= keyword_end) return "an applied keyword is invalid";
    const TycheKeyword *keyword = ty_keyword_definition(census->content, mark->keyword);
    if (!mark->value || mark->value < keyword->min || mark->value > TYCHE_MAX_NUMBER ||
        !may_carry(census, mark->card, keyword)) {
      return "an applied keyword is invalid";
    }
    lasting_count += keyword->lasting != TYCHE_LASTS_IN_ROW;
    if (lasting_count > TYCHE_MAX_LASTING) return "there are more than 4,096 lasting values";
    uint32_t on_card = 1;
    for (uint32_t earlier = 0; earlier < i; earlier++) {
      if (state->applied[earlier].card != mark->card) continue;
      if (state->applied[earlier].keyword == mark->keyword) return "a keyword is applied twice";
      on_card++;
    }
    if (on_card > TYCHE_MAX_APPLIED) return "a card has more than 32 applied keywords";
  }
  return NULL;
}

static const char *entries_fault(const TycheContent *content, const TycheState *state) {
  for (uint32_t i = 0; i < state->counter_count; i++) {
    TycheEntry counter = state->counters[i];
    if (counter.id - TYCHE_FIRST_COUNTER >= content->definitions.counters.count ||
        counter.value < ty_counter(content, counter.id)->printed.min ||
        counter.value > ty_counter(content, counter.id)->max) {
      return "a counter is unknown, negative or above its max";
    }
  }
  for (uint32_t i = 0; i < state->tally_count; i++) {
    Tally tally = state->tallies[i];
    if (!is_card(content, tally.id) || tally.count < 1) return "a tally of plays is invalid";
  }
  return NULL;
}

static const char *boons_fault(const TycheContent *content, const TycheState *state) {
  for (const TycheBoon *boon = state->boons; boon < state->boons + state->boon_count; boon++) {
    TycheZone zone = ty_zone_at(boon->to);
    if (!boon->pool || boon->pool > content->definitions.pools.count || boon->choose_count < 1 ||
        boon->act_index < -1 || zone >= content->zone_count || zone == TYCHE_IN_PLAY ||
        !ty_may_go(boon->to, TYCHE_SORT_CARD) || !boon->offered_count ||
        boon->offered_count > TYCHE_MAX_OFFERED) {
      return "a boon is invalid";
    }
    for (uint32_t offer = 0; offer < boon->offered_count; offer++) {
      if (!is_card(content, boon->offered[offer]))
        return "a boon offers something that is not a card";
    }
  }
  return NULL;
}

const char *ty_state_fault(const TycheSetup *setup, const TycheState *state) {
  Census census;
  census.content = setup->content;
  census.state = state;
  census.count = 0;
  const char *fault = numbers_fault(setup, state);
  if (!fault) fault = rows_fault(&census);
  if (!fault) fault = piles_fault(&census);
  if (!fault) fault = ids_fault(&census);
  if (!fault) fault = applied_fault(&census);
  if (!fault) fault = entries_fault(setup->content, state);
  if (!fault) fault = boons_fault(setup->content, state);
  if (!fault) fault = ty_scenes_fault(setup, state);
  return fault;
}
