#include "bots/random.h"

#include "base/rng.h"
#include "bots/answers.h"
#include "queries/picking.h"

// After this many illegal paths in a row, the first legal one will do.
enum { PATH_TRIES = 64 };

TY_INLINE uint32_t random_place(uint64_t places, TycheRng *rng) {
  if (!(places & (places - 1))) return ty_lowest_bit(places);
  return ty_nth_bit(places, ty_below(rng, ty_count_bits(places)));
}

static uint32_t random_size(const Decision *set, TycheRng *rng) {
  return set->min + (set->max > set->min ? ty_below(rng, set->max - set->min + 1) : 0);
}

// One step of a shuffle: brings a random one of the candidates from `next` on to that position.
static uint32_t random_candidate(Decision *set, uint32_t next, TycheRng *rng) {
  uint32_t *other = &set->places[next + ty_below(rng, set->candidate_count - next)];
  uint32_t place = *other;
  *other = set->places[next];
  return set->places[next] = place;
}

// Only sets that compete for cards need `picking`, so it is NULL otherwise.
static inline void fill_picks(const TycheRun *run, TycheWay *way, Picking *picking, TycheRng *rng,
                              TycheAction *action) {
  uint32_t *picked = action->picked;
  for (uint32_t i = 0; i < way->decision_count; i++) {
    Decision *set = &way->decisions[i];
    uint32_t size = random_size(set, rng);
    uint32_t count = 0;
    for (uint32_t next = 0; count < size && next < set->candidate_count; next++) {
      uint32_t place = random_candidate(set, next, rng);
      if (!picking || ty_take(picking, i, next)) picked[count++] = ty_card_at(run, place).id;
    }
    picked += count;
    action->picks[i] = (TychePick){set->branch, count};
  }
  action->pick_count = way->decision_count;
}

// Returns the legal targets of the way that it took, or 0 if that takes none.
TY_APART static uint64_t fill_decisions(const TycheRun *run, const HandSummary *hand,
                                        uint32_t place, TycheRng *rng, TycheAction *action) {
  Play play;
  ty_begin_play(&play, run, hand, place);
  TycheWay way;
  uint32_t tries = 0;
  while (tries < PATH_TRIES && ty_trace_way(&play, &way, 0, rng) != TYCHE_OK) tries++;
  if (tries == PATH_TRIES) ty_first_way(&play, &way);
  Picking picking;
  if (way.decision_count > 1) ty_begin_picking(&picking, run, &way);
  fill_picks(run, &way, way.decision_count > 1 ? &picking : NULL, rng, action);
  return way.targeted ? way.targets : 0;
}

TY_INLINE void use_at_random(const TycheRun *run, const HandSummary *hand, uint32_t place,
                             TycheRng *rng, TycheAction *action) {
  action->card = run->state.held[place].card.id;
  action->target = action->pick_count = 0;
  action->type = run->summary.hazards & ty_bit(place) ? TYCHE_DISCARD : TYCHE_PLAY;
  Demands demands = ty_effective_demands(run, place);
  uint64_t targets = demands.needs & NEED_TARGET ? hand->visible : 0;
  if (demands.decisions || (demands.needs & NEED_SEARCH)) {
    targets = fill_decisions(run, hand, place, rng, action);
  }
  if (targets) action->target = run->state.held[random_place(targets, rng)].card.id;
}

void ty_random_use(const TycheRun *run, const HandSummary *hand, uint32_t place, TycheRng *rng,
                   TycheAction *action) {
  use_at_random(run, hand, place, rng, action);
}

TY_APART static void answer_or_choose(const TycheRun *run, TycheRng *rng, TycheAction *action) {
  if (run->state.question.kind) {
    ty_random_answer(rng, run, action);
  } else if (run->state.between_scenes) {
    ty_begin_action(action, TYCHE_DEAL);
  } else {
    const TycheBoon *boon = &run->state.boons[0];
    uint32_t roll = ty_below(rng, boon->offered_count + boon->optional);
    action->type = roll < boon->offered_count ? TYCHE_CHOOSE_BOON : TYCHE_SKIP_BOON;
    action->template_id = roll < boon->offered_count ? boon->offered[roll] : 0;
  }
}

// The same choice where a scene offers more than cards and the end of the turn, or less. Returns
// false if it offers nothing, which only a position from outside can.
TY_APART static bool pick_in_scene(const TycheRun *run, const HandSummary *hand, uint64_t places,
                                   bool restless, TycheRng *rng, TycheAction *action) {
  uint32_t commands[TYCHE_MAX_COMMANDS];
  uint32_t targets[TYCHE_MAX_CARDS];
  uint32_t command_count = 0;
  for (uint32_t number = 1; number <= run->scene->printed.commands.count; number++) {
    commands[command_count] = ty_command_id(run->state.scene, number);
    command_count += ty_list_command_targets(run, commands[command_count], 1, targets);
  }
  uint32_t lanes = ty_open_lanes(run);
  uint32_t first_command = ty_count_bits(places);
  uint32_t first_lane = first_command + command_count;
  uint32_t end_turn = first_lane + ty_count_bits(lanes);
  bool is_busy = restless && (command_count || (places & ~run->summary.hazards));
  uint32_t count = end_turn + (!is_busy && ty_can_end_turn(run));
  if (!count) return false;
  uint32_t roll = ty_below(rng, count);
  if (roll < first_command) {
    ty_random_use(run, hand, ty_nth_bit(places, roll), rng, action);
  } else if (roll < first_lane) {
    ty_begin_action(action, TYCHE_COMMAND)->command = commands[roll - first_command];
    count = ty_list_command_targets(run, action->command, TYCHE_MAX_CARDS, targets);
    action->target = targets[ty_below(rng, count)];
  } else if (roll < end_turn) {
    ty_begin_action(action, TYCHE_TRAVEL)->lane = 1 + ty_nth_bit(lanes, roll - first_lane);
  } else {
    action->type = TYCHE_END_TURN;
  }
  return true;
}

TY_INLINE bool pick_action(const TycheRun *run, TycheRng *rng, TycheAction *action, bool restless) {
  const TycheState *state = &run->state;
  if (state->status != TYCHE_PLAYING) return false;
  if (TY_RARELY(state->question.kind | state->boon_count | state->between_scenes)) {
    answer_or_choose(run, rng, action);
    return true;
  }
  HandSummary hand = ty_summarise_hand(run);
  uint64_t places = ty_usable_places(run, &hand, state->resources[TYCHE_ENERGY]);
  uint64_t cards = places & ~run->summary.hazards;
  if (restless && cards) places = cards;
  if (TY_RARELY(!run->scene->is_plain))
    return pick_in_scene(run, &hand, places, restless, rng, action);
  uint32_t count = ty_count_bits(places);
  uint32_t roll = ty_below(rng, count + !(restless && cards));
  if (roll == count) {
    action->type = TYCHE_END_TURN;
  } else {
    use_at_random(run, &hand, ty_nth_bit(places, roll), rng, action);
  }
  return true;
}

TY_INLINE_ACROSS bool tyche_random_action(const TycheRun *run, TycheRng *rng, TycheAction *action) {
  return pick_action(run, rng, action, false);
}

TY_INLINE_ACROSS bool ty_restless_action(const TycheRun *run, TycheRng *rng, TycheAction *action) {
  return pick_action(run, rng, action, true);
}
