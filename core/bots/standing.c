#include "bots/standing.h"

enum { TOO_MANY = 1000, SPARE_CARDS = 2 };

// The more there is, the less one more is worth: at `ample`, a quarter of the first.
static int64_t diminishing(int32_t amount, int64_t price, int32_t ample) {
  int32_t counted = (int32_t)ty_min(amount, TOO_MANY);
  return (int32_t)price * counted * ample / (counted + ample);
}

static int64_t worth_of_resources(const Prices *prices, const TycheState *state) {
  int32_t hp = state->resources[TYCHE_HP];
  int64_t worth = diminishing(hp, 3 * (int64_t)WORTH_HP, 3) + diminishing(hp, WORTH_HP / 2, 30);
  int32_t braced = (int32_t)ty_min(state->pending_destroy, state->resources[TYCHE_BRACE]);
  worth -= ty_min(state->pending_destroy - braced, TOO_MANY) * WORTH_CARD;
  for (uint32_t id = TYCHE_ENERGY; id < TYCHE_FIRST_COUNTER; id++) {
    int32_t amount = state->resources[id] - (id == TYCHE_BRACE ? braced : 0);
    if (amount) worth += diminishing(amount, prices->resources[id], 8);
  }
  return worth;
}

static int64_t worth_of_counters(const Prices *prices, const TycheRun *run) {
  int64_t worth = 0;
  for (uint32_t i = 0; i < run->state.counter_count; i++) {
    TycheEntry entry = run->state.counters[i];
    int64_t gained =
        (int64_t)entry.value - ty_counter(run->setup->content, entry.id)->printed.start;
    worth += ty_bound_worth(gained * prices->resources[entry.id]);
  }
  return worth;
}

static int64_t worth_of_pile(const Prices *prices, const TycheCard *cards, uint32_t count) {
  int32_t worth = 0;
  for (uint32_t i = 0; i < count; i++) worth += prices->templates[cards[i].template_id];
  return worth;
}

static int64_t worth_of_hand(const Prices *prices, const TycheRun *run) {
  const TycheState *state = &run->state;
  int64_t worth = 0;
  int64_t cards = state->draw_count + state->discard_count;
  for (uint32_t place = 0; place < state->hand_count; place++) {
    const TycheHeld *held = &state->hand[place];
    worth += prices->templates[held->card.template_id];
    if (run->summary.hazards & ty_bit(place)) continue;
    cards++;
    worth += WORTH_DRAW * (1 - ty_min(held->frozen, 3));
  }
  for (uint32_t i = 0; i < state->applied_count; i++) {
    worth += prices->keywords[state->applied[i].keyword] * ty_min(state->applied[i].value, 3);
  }
  int64_t missing = run->setup->world.hand_size + SPARE_CARDS - cards;
  return missing > 0 ? worth - missing * missing * WORTH_CARD / 3 : worth;
}

int64_t ty_standing(const Prices *prices, const TycheRun *run) {
  const TycheState *state = &run->state;
  return worth_of_resources(prices, state) + worth_of_counters(prices, run) +
         worth_of_hand(prices, run) + worth_of_pile(prices, state->draw, state->draw_count) +
         worth_of_pile(prices, state->discard, state->discard_count) +
         worth_of_pile(prices, state->world, state->world_count) + prices->acts[state->act_index] +
         (int64_t)state->boon_count * WORTH_CARD;
}

int32_t ty_gain(const Prices *prices, const TycheRun *run, int64_t before) {
  if (run->state.status == TYCHE_WON) return WORTH_WIN;
  if (run->state.status == TYCHE_LOST) return WORTH_LOSS;
  return ty_clamp(ty_standing(prices, run) - before, WORTH_LOSS * 9 / 10, WORTH_WIN * 3 / 4);
}
