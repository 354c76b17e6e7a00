#include "bots/search/moves.h"

#include <string.h>

#include "base/rng.h"
#include "bots/random.h"
#include "queries/listing.h"

enum {
  SAMPLED_WAYS = 12,   // of a card that has too many to list
  MOST_CLIMBING = 200, // tries at one set, beyond those that its smallest size takes
  MOST_BRANCHES = 128,
};

// One decision of an action, which picks from `min` to `max` of some cards.
typedef struct {
  const TycheRun *run;
  const MoveTrial *trial;
  TycheAction *action;
  uint32_t pick, first; // its index, and where its ids start in the action's
  uint32_t min, max, count;
  uint32_t ids[TYCHE_MAX_CARDS];
  uint16_t twins[TYCHE_MAX_CARDS]; // the last earlier card that is just like it, or its own index
  bool taken[TYCHE_MAX_CARDS];
  uint32_t size, tries;
  double best;
} Set;

// Cards with the same code are alike. It is 0 for one that is like no other.
static uint32_t likeness(const TycheRun *run, uint32_t place) {
  TycheCard card = ty_card_at(run, place);
  if (ty_may_be_marked(run, card.id) || ty_printed(run, card)->hazard) return 0;
  if (!ty_is_held(place)) return card.template_id | ty_pile_of(place) << 16;
  const TycheHeld *held = ty_holder_at(run, place);
  return held->frozen || held->row ? 0 : card.template_id;
}

static void find_twins(Set *set) {
  uint32_t codes[TYCHE_MAX_CARDS];
  for (uint32_t i = 0; i < set->count; i++) {
    uint32_t place = ty_find_place(set->run, set->ids[i]);
    codes[i] = place == NOWHERE ? 0 : likeness(set->run, place);
    set->taken[i] = false;
    set->twins[i] = (uint16_t)i;
    for (uint32_t other = 0; codes[i] && other < i; other++) {
      if (codes[other] == codes[i]) set->twins[i] = (uint16_t)other;
    }
  }
}

static bool may_take(const Set *set, uint32_t index) {
  return !set->taken[index] && (set->twins[index] == index || set->taken[set->twins[index]]);
}

static void toggle(Set *set, uint32_t index) {
  set->taken[index] = !set->taken[index];
  set->size = set->taken[index] ? set->size + 1 : set->size - 1;
}

// Puts the cards that are taken in the action, between those of its other decisions.
static void write_set(const Set *set) {
  TycheAction *action = set->action;
  uint32_t *ids = action->picked + set->first;
  uint32_t later = 0;
  for (uint32_t i = set->pick + 1; i < action->pick_count; i++) later += action->picks[i].count;
  memmove(ids + set->size, ids + action->picks[set->pick].count, later * sizeof *ids);
  action->picks[set->pick].count = set->size;
  for (uint32_t i = 0; i < set->count; i++) {
    if (set->taken[i]) *ids++ = set->ids[i];
  }
}

// Returns whether the set is the best so far. Two sets of a play may compete for a card.
static bool try_set(Set *set) {
  write_set(set);
  set->tries++;
  if (set->action->pick_count > 1 && tyche_check(set->run, set->action) != TYCHE_OK) return false;
  double value = set->trial->try_move(set->trial->data, set->action);
  if (value <= set->best) return false;
  set->best = value;
  return true;
}

// Visits each way to finish the set from the card `from` on, or only counts them. It gives up
// counting once they are too many.
static void list_sets(Set *set, uint32_t from, bool only_count) {
  if (set->size >= set->min && only_count) set->tries++;
  if (set->size >= set->min && !only_count) try_set(set);
  for (uint32_t i = from; set->size < set->max && i < set->count; i++) {
    if (set->size + set->count - i < set->min) return;
    if (only_count && set->tries > set->trial->most_sets) return;
    if (!may_take(set, i)) continue;
    // Passing over a card passes over its later copies, which may leave too few.
    set->tries += only_count && set->size + 1 < set->min;
    toggle(set, i);
    list_sets(set, i + 1, only_count);
    toggle(set, i);
  }
}

// Adds the card that does most good, unless `must_gain` and none does any. Returns which, or
// `count`.
static uint32_t add_best_card(Set *set, bool must_gain, uint32_t barred) {
  uint32_t best = set->count;
  if (!must_gain) set->best = -2;
  for (uint32_t i = 0; i < set->count; i++) {
    if (!may_take(set, i) || i == barred) continue;
    toggle(set, i);
    if (try_set(set)) best = i;
    toggle(set, i);
  }
  if (best < set->count) toggle(set, best);
  return best;
}

// Grows the set to its largest, since cards may be good only together. It then goes back to the
// best size, and swaps each card for a better one.
static void climb(Set *set) {
  uint32_t added[TYCHE_MAX_CARDS];
  uint32_t steps = 0;
  uint32_t best_steps = 0;
  set->tries = 0;
  set->best = -2;
  if (set->size != 1 || set->min != 1) try_set(set);
  if (set->size == 1 && set->min == 1) {
    for (uint32_t i = 0; set->size; i++)
      if (set->taken[i]) toggle(set, i);
  }
  double best = set->best;
  while (set->size < set->max && set->tries < MOST_CLIMBING &&
         (added[steps] = add_best_card(set, false, set->count)) < set->count) {
    steps++;
    if (set->best > best) best = set->best, best_steps = steps;
  }
  while (steps > best_steps) toggle(set, added[--steps]);
  set->best = best;
  for (uint32_t i = 0; set->size > 1 && i < set->count && set->tries < MOST_CLIMBING; i++) {
    if (!set->taken[i]) continue;
    toggle(set, i);
    if (add_best_card(set, true, i) == set->count) toggle(set, i);
  }
  write_set(set);
}

static void try_card_answers(const TycheRun *run, const MoveTrial *trial, TycheAction *action) {
  const Question *question = &run->state.question;
  Set set; // Not initialised as a whole, since most of it is never used.
  set.run = run;
  set.trial = trial;
  set.action = action;
  set.pick = set.first = set.size = set.tries = 0;
  set.min = question->min;
  set.max = question->max;
  set.count = question->choice_count;
  set.best = -2;
  memcpy(set.ids, question->choices, set.count * sizeof *set.ids);
  find_twins(&set);
  list_sets(&set, 0, true);
  if (set.tries <= trial->most_sets) {
    list_sets(&set, 0, false);
    return;
  }
  while (set.size < set.min) {
    uint32_t index = ty_below(trial->rng, set.count);
    if (!set.taken[index]) toggle(&set, index);
  }
  climb(&set);
}

// Improves each set of a play in turn, from the smallest part of it that is allowed.
static void climb_play(const TycheRun *run, const HandSummary *hand, uint32_t place,
                       const MoveTrial *trial, TycheAction *action) {
  Play play;
  TycheWay way;
  Set set;
  ty_begin_play(&play, run, hand, place);
  for (uint32_t i = 0; i < action->pick_count; i++)
    way.decisions[i].branch = action->picks[i].branch;
  if (ty_trace_way(&play, &way, action->pick_count, NULL) != TYCHE_OK) return;
  set.run = run;
  set.trial = trial;
  set.action = action;
  for (set.pick = set.first = 0; set.pick < way.decision_count;
       set.first += action->picks[set.pick++].count) {
    const Decision *decision = &way.decisions[set.pick];
    if (decision->branch) continue;
    set.min = decision->min;
    set.max = decision->max;
    set.count = decision->candidate_count;
    set.size = 0;
    for (uint32_t i = 0; i < set.count; i++) set.ids[i] = ty_card_at(run, decision->places[i]).id;
    find_twins(&set);
    for (uint32_t n = 0; n < set.min && n < action->picks[set.pick].count; n++) {
      for (uint32_t i = 0; i < set.count; i++) {
        if (set.ids[i] == action->picked[set.first + n]) toggle(&set, i);
      }
    }
    climb(&set);
  }
}

typedef struct {
  const MoveTrial *trial;
  uint32_t left;
} Ration;

static bool count_move(void *data, const TycheAction *action) {
  (void)action;
  return ((Ration *)data)->left-- > 0;
}

static bool try_rationed(void *data, const TycheAction *action) {
  Ration *ration = data;
  ration->trial->try_move(ration->trial->data, action);
  return --ration->left > 0;
}

static void try_plays(const TycheRun *run, const HandSummary *hand, uint32_t place,
                      const MoveTrial *trial) {
  if (!ty_effective_demands(run, place).decisions ||
      ty_each_play(run, hand, place, count_move, &(Ration){trial, trial->most_sets})) {
    ty_each_play(run, hand, place, try_rationed, &(Ration){trial, MOST_BRANCHES});
    return;
  }
  TycheAction action;
  TycheAction best;
  double best_value = -2;
  for (int i = 0; i < SAMPLED_WAYS; i++) {
    ty_random_use(run, hand, place, trial->rng, ty_begin_action(&action, TYCHE_PLAY));
    double value = trial->try_move(trial->data, &action);
    if (i && value <= best_value) continue;
    best_value = value;
    ty_copy_action(&best, &action);
  }
  climb_play(run, hand, place, trial, &best);
}

static bool has_twin(const TycheRun *run, uint64_t places, uint32_t place) {
  uint32_t code = likeness(run, place);
  for (; code && places; places &= places - 1) {
    uint32_t other = ty_lowest_bit(places);
    if (run->state.held[other].card.template_id == code && likeness(run, other)) return true;
  }
  return false;
}

// Putting each card last in turn can make any order. It is tried between fights, where moves are
// few.
static void try_reorders(const TycheRun *run, const MoveTrial *trial) {
  TycheAction action;
  for (uint64_t rest = run->summary.beside; rest; rest &= rest - 1) {
    const TycheHeld *held = &run->state.held[ty_lowest_bit(rest)];
    uint64_t row = ty_row_places(run, held->row);
    if (!ty_zone(run, held->row)->reorder || !(row & rest & (rest - 1))) continue;
    ty_begin_action(&action, TYCHE_REORDER)->card = held->card.id;
    action.place = ty_count_bits(row);
    if (tyche_check(run, &action) == TYCHE_OK) trial->try_move(trial->data, &action);
  }
}

void ty_try_moves(const TycheRun *run, const MoveTrial *trial) {
  TycheAction action;
  if (run->state.question.kind == TYCHE_ASKS_CARDS) {
    ty_begin_action(&action, TYCHE_ANSWER)->pick_count = 1;
    action.picks[0] = (TychePick){0};
    try_card_answers(run, trial, &action);
    return;
  }
  if (ty_free_to_act(run)) {
    tyche_each_action(run, try_rationed, &(Ration){trial, TYCHE_MAX_BRANCHES});
    return;
  }
  bool can_end = ty_can_end_turn(run);
  if (can_end) trial->try_move(trial->data, ty_begin_action(&action, TYCHE_END_TURN));
  bool with_plays = trial->with_plays || !can_end;
  if (with_plays) ty_each_scene_action(run, try_rationed, &(Ration){trial, TYCHE_MAX_BRANCHES});
  if (trial->with_plays && !run->scene->printed.has_turns) try_reorders(run, trial);
  HandSummary hand = ty_summarise_hand(run);
  uint64_t usable = ty_usable_places(run, &hand, run->state.resources[TYCHE_ENERGY]);
  for (uint64_t rest = usable; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (run->summary.hazards & ty_bit(place)) {
      ty_begin_action(&action, TYCHE_DISCARD)->card = run->state.held[place].card.id;
      trial->try_move(trial->data, &action);
    } else if (with_plays && !has_twin(run, usable & ~rest, place)) {
      try_plays(run, &hand, place, trial);
    }
  }
}
