#include "bots/features/heuristic.h"

// All in log-odds.
static const float FULL_HP = 3;      // the starting HP; twice that is worth a third more
static const float HAZARD = -0.12F;  // in play
static const float CROWDING = -2;    // a hand full of them
static const float WOUNDS = 0.6F;    // of a hazard that is all but cleared
static const float PROGRESS = 0.12F; // the same, where that is lost when the turn ends
static const float FINALE = 2;       // likewise, of one whose clearing wins
static const float WORLD = -1;       // all the hazards that have yet to be drawn
static const float SCENE_GOAL = 2;   // meeting a scene's `ends_when`
static const float CARD = 0.012F;    // owned
static const float ITEM = 0.12F;
static const float HELD_CARD = 0.025F; // that may yet be played
static const float SUPPLY = 0.32F;     // 8 of a built-in resource; more is worth less
static const float ALLOWANCE = 0.06F;  // each point of a counter that lasts a turn
static const float ARMOUR = 0.5F;      // the share of HP that a point of it is worth, in a turn

static bool survives(const void *data, const TycheEffect *effect) {
  (void)data;
  return effect->kind == TYCHE_FX_SURVIVE;
}

bool ty_is_finale(const TycheTemplate *printed) {
  return printed->on_cleared.count && ty_any_effect(printed->on_cleared, survives, NULL);
}

static float saturating(float amount, float half) {
  return 2 * amount / (amount + half);
}

static float judge_resources(const TycheRun *run, const Survey *survey) {
  const TycheState *state = &run->state;
  float hp = (float)state->resources[TYCHE_HP];
  float sum = 0;
  for (uint32_t i = 0; i < state->counter_count; i++) {
    const TycheCounter *counter = &ty_counter(run->setup->content, state->counters[i].id)->printed;
    float value = (float)ty_max(state->counters[i].value, 0);
    if (counter->absorbs_damage && (survey->phase == DECIDING || !counter->reset)) {
      hp += ARMOUR * value;
    } else if (counter->reset == TYCHE_RESETS_EACH_TURN && survey->phase == DECIDING) {
      sum += ALLOWANCE * (value < 10 ? value : 10);
    }
  }
  sum += FULL_HP * (saturating(hp, (float)ty_max(run->setup->printed_hp, 1)) - 1);
  for (uint32_t id = TYCHE_ENERGY; id < TYCHE_HP_MAX; id++) {
    // A scene most often sets the energy afresh.
    if (state->resources[id] && (!state->scene || survey->phase == DECIDING)) {
      sum += SUPPLY * saturating((float)state->resources[id], 8);
    }
  }
  return sum - CARD * (float)ty_min(state->pending_destroy, TYCHE_MAX_HAND);
}

static float judge_hazards(const TycheRun *run, const Survey *survey) {
  const TycheSetup *setup = run->setup;
  float crowd =
      (float)ty_count_bits(run->summary.hazards & ~run->summary.beside) / (float)ty_hand_size(run);
  float sum = HAZARD * (float)ty_count_bits(run->summary.hazards) + CROWDING * crowd * crowd;
  for (uint64_t rest = survey->visible; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    const TycheTemplate *printed = &ty_template_at(run, place)->printed;
    float whole = (float)(printed->cost + run->state.held[place].hp);
    float left = survey->need[place] / (whole > survey->cost[place] ? whole : survey->cost[place]);
    if (ty_is_finale(printed)) {
      sum += FINALE * (1.5F - left);
    } else {
      sum += printed->keeps_progress ? -WOUNDS * left : PROGRESS * (1 - left);
    }
  }
  uint32_t all = setup->act_start[setup->world.acts.count] - setup->act_start[0];
  uint32_t ahead = ty_pile_count(&run->state, TYCHE_IN_WORLD) + run->state.future_count;
  return sum + WORLD * (float)ahead / (float)(all + 10) + SCENE_GOAL * (survey->closeness - 1);
}

// Its author's price and rarity are the only hints of what a card is worth.
static float judge_card(const TycheTemplate *printed) {
  const TycheCondition *playable = printed->playable;
  if (printed->item) return ITEM;
  if (playable && playable->test == TYCHE_IF_ANY && !playable->count) return -CARD;
  float hints = (float)printed->rarity + (printed->upgrades_to ? 0.0F : 1.0F);
  return CARD * (1 + (hints + ty_rough_log2((float)printed->price + 1)) / 4);
}

static float judge_pile(const TycheRun *run, TycheZone zone) {
  const TycheCard *cards = ty_pile_cards(&run->state, zone);
  float sum = 0;
  for (uint32_t i = 0; i < ty_pile_count(&run->state, zone); i++) {
    sum += judge_card(ty_printed(run, cards[i]));
  }
  return sum;
}

float ty_judge_holdings(const TycheRun *run, const Survey *survey) {
  bool cycles = survey->has_table && run->scene->printed.has_turns;
  uint64_t places = run->summary.items | (cycles ? ty_cards_in_hand(run) : 0);
  float sum = cycles ? judge_pile(run, TYCHE_IN_DRAW) + judge_pile(run, TYCHE_IN_DISCARD) +
                           judge_pile(run, TYCHE_IN_PLAY)
                     : judge_pile(run, TYCHE_IN_DECK);
  for (; places; places &= places - 1) {
    sum += judge_card(&ty_template_at(run, ty_lowest_bit(places))->printed);
  }
  return sum;
}

float ty_judge_situation(const TycheRun *run, const Survey *survey) {
  float sum = judge_resources(run, survey) + ITEM * (float)run->state.boon_count / 4;
  if (survey->has_table) sum += judge_hazards(run, survey);
  for (uint64_t rest = survey->phase == DECIDING ? ty_unfrozen_cards(run) : 0; rest;
       rest &= rest - 1) {
    if (ty_template_at(run, ty_lowest_bit(rest))->printed.effect.count) sum += HELD_CARD;
  }
  return sum;
}
