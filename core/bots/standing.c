#include "bots/standing.h"

#include "queries/effective.h"

enum {
  WORTH_RETAINED = 25, // on top of being held
  WORTH_CROWDING = -6, // times the square of the hazards in hand
  EASED = 65,          // the share of progress that a lasting cut in cost counts for
  EASED_FINALE = 100,
  LAST_HP_FACTOR = 7, // the last few HP are worth this many times more, besides
  LAST_HP = 1500,     // what they come to at most
  AMPLE_HP = 3200,    // and the rest
  AMPLE = 1100,       // the most that any other resource counts for, in hundredths of a point
  TOO_MANY = 1000,
};

// The more there is, the less one more is worth. The sum never reaches `ample`.
static int64_t diminishing(int64_t worth, int64_t ample) {
  return worth * ample / (worth + ample);
}

static int64_t worth_of_resources(const Prices *prices, const TycheState *state) {
  int64_t hp = (int64_t)state->resources[TYCHE_HP] * prices->hp;
  int64_t worth = diminishing(hp * LAST_HP_FACTOR, LAST_HP) + diminishing(hp, AMPLE_HP);
  int32_t braced = (int32_t)ty_min(state->pending_destroy, state->resources[TYCHE_BRACE]);
  worth -= ty_min(state->pending_destroy - braced, TOO_MANY) * WORTH_CARD;
  for (uint32_t id = TYCHE_ENERGY; id < TYCHE_FIRST_COUNTER; id++) {
    int32_t amount = state->resources[id] - (id == TYCHE_BRACE ? braced : 0);
    if (!amount) continue;
    worth += prices->resources[id] * diminishing((int64_t)amount * CERTAIN, AMPLE) / CERTAIN;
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

// A keyword that lowers a hazard's cost for good is progress that keeps.
static int64_t worth_of_marks(const Prices *prices, const TycheRun *run) {
  int64_t worth = 0;
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    TycheApplied mark = run->state.applied[i];
    const TycheKeyword *keyword = ty_keyword_definition(run->setup->content, mark.keyword);
    worth += prices->keywords[mark.keyword] * ty_min(mark.value, 1);
    uint32_t place = ty_place_in_hand(run, mark.card);
    if (!(keyword->persistent || keyword->lasting) || place == NOWHERE ||
        !ty_template_at(run, place)->printed.hazard) {
      continue;
    }
    bool finale = ty_is_finale(prices, run->state.hand[place].card.template_id);
    int64_t eased = ty_clamp(-(int64_t)keyword->cost * mark.value, -TOO_MANY,
                             ty_saturate(ty_template_at(run, place)->cost));
    worth += ty_bound_worth(eased * prices->progress * (finale ? EASED_FINALE : EASED) / CERTAIN);
  }
  return worth;
}

// Hazards take the places of cards, and a hand with no place left for one loses the run.
static int64_t worth_of_crowding(const TycheRun *run) {
  static const int32_t by_room_left[] = {-1800, -1100, -350, -50};
  int64_t hazards = ty_count_bits(run->summary.hazards);
  int64_t room = ty_max(0, ty_hand_size(run) - hazards);
  return hazards * hazards * WORTH_CROWDING + (hazards > 1 && room < 4 ? by_room_left[room] : 0);
}

// Progress that keeps is its share of clearing the hazard.
static int64_t worth_of_wounds(const Prices *prices, const TycheRun *run, uint32_t place) {
  const TycheHeld *held = &run->state.hand[place];
  int64_t price = prices->templates[held->card.template_id];
  int64_t whole = ty_is_finale(prices, held->card.template_id) ? price : ty_max(-price, 0);
  int64_t cost = ty_max(ty_hazard_cost(run, place), ty_max(held->progress, 1));
  return (whole + WORTH_CLEARING) * held->progress / cost * EASED / CERTAIN;
}

static int64_t worth_of_hand(const Prices *prices, const TycheRun *run) {
  const TycheState *state = &run->state;
  int64_t worth = 0;
  int64_t cards = state->draw_count + state->discard_count;
  for (uint32_t place = 0; place < state->hand_count; place++) {
    const TycheHeld *held = &state->hand[place];
    worth += prices->templates[held->card.template_id];
    if (held->progress && ty_template_at(run, place)->printed.keeps_progress) {
      worth += worth_of_wounds(prices, run, place);
    }
    if ((run->summary.hazards | run->summary.items) & ty_bit(place)) continue;
    cards++;
    worth += WORTH_HELD * (1 - ty_min(held->frozen, 3));
    if (ty_template_at(run, place)->printed.retain) worth += WORTH_RETAINED;
  }
  worth += worth_of_crowding(run);
  int64_t missing = prices->enough_cards - cards;
  return missing > 0 ? worth - missing * missing * WORTH_CARD / 3 : worth;
}

int64_t ty_standing(const Prices *prices, const TycheRun *run) {
  const TycheState *state = &run->state;
  return worth_of_resources(prices, state) + worth_of_counters(prices, run) +
         worth_of_hand(prices, run) + worth_of_marks(prices, run) +
         worth_of_pile(prices, state->draw, state->draw_count) +
         worth_of_pile(prices, state->discard, state->discard_count) +
         worth_of_pile(prices, state->world, state->world_count) + prices->acts[state->act_index] +
         (int64_t)state->boon_count * WORTH_CARD;
}

int32_t ty_gain(const Prices *prices, const TycheRun *run, int64_t before) {
  if (run->state.status == TYCHE_WON) return WORTH_WIN;
  if (run->state.status == TYCHE_LOST) return WORTH_LOSS;
  return ty_clamp(ty_standing(prices, run) - before, WORTH_LOSS * 9 / 10, WORTH_WIN * 3 / 4);
}
