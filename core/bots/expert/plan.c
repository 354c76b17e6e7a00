// A beam search, an action at a time, that merges lines which differ only in their order. A line
// is worth what the brain makes of the dusk that follows if the turn ends there.

#include "bots/expert/plan.h"

#include <stdlib.h>

#include "bots/expert/line.h"

enum {
  SEEN_BITS = 13,
  MAX_STEPS = 1 << 14,
  MAX_WORDS = 1 << 17,
  TRIES_PER_WIDTH = 120, // after so many actions, only the best line of each sort goes on
  PATIENCE = 300,        // plays in a turn, after which it must be a loop that is getting nowhere
  ODDS_OF_A_FAILURE = 2 * ODDS_OF_A_WIN,
  DEEDS = SOMETHING_ELSE + 1,
  NESTING = 3,                    // a move, declining what it offers, and ending the turn
  WHIMSICAL_GAUGES = 80,          // of 256
  ODDS_OF_A_CARD = ODDS_UNIT / 5, // that is still in hand
  ODDS_OF_HASTE = ODDS_UNIT / 41, // for each action before a stroke of luck, which it could follow
};

typedef struct {
  uint64_t look; // before it
  uint32_t previous, word;
} Step;

typedef struct {
  TycheRun *run;
  uint64_t look;
  uint32_t step;
  uint32_t focus; // the hazard that it has just begun on
  int32_t worth;  // if the turn ends here
  int32_t promise;
  int32_t liking; // for the rewards that it has taken
  int32_t blind;  // the actions that it took before its first stroke of luck
  bool lucky;
  Deed deed;
} Node;

// Lines compete only with those whose last deed was of the same sort: progress that has cleared
// nothing yet would otherwise always lose to something that shows at once.
typedef struct {
  Node *nodes[DEEDS];
  uint32_t counts[DEEDS];
} Beam;

struct Planner {
  uint32_t full_width, width;
  Beam beams[2];
  Node *nodes;
  TycheRun *runs, **spare;
  uint32_t spare_count;

  Judge *judge;
  TycheReducer *reducer;
  const Node *parent;
  Beam *next;
  uint32_t depth, tries;
  bool decided; // nothing can beat the best line
  int32_t best_worth;
  uint32_t best_step;
  Plan *plan;

  uint64_t salt, seen[1 << SEEN_BITS];
  uint32_t step_count, word_count;
  Step steps[MAX_STEPS];
  uint32_t words[MAX_WORDS];
};

static const TycheAction end_turn = {.type = TYCHE_END_TURN};
static const TycheAction decline = {.type = TYCHE_ANSWER, .pick_count = 1};

static uint32_t runs_needed(uint32_t width) {
  return 2 * DEEDS * width + NESTING;
}

Planner *ty_planner_new(uint32_t width) {
  Planner *planner = calloc(1, sizeof *planner);
  if (!planner) return NULL;
  planner->full_width = width;
  planner->nodes = calloc(runs_needed(width), sizeof(Node));
  planner->runs = malloc(runs_needed(width) * sizeof(TycheRun));
  planner->spare = calloc(runs_needed(width), sizeof(TycheRun *));
  if (!planner->nodes || !planner->runs || !planner->spare) {
    ty_planner_free(planner);
    return NULL;
  }
  for (size_t i = 0; i < (size_t)2 * DEEDS; i++) {
    planner->beams[i / DEEDS].nodes[i % DEEDS] = &planner->nodes[i * width];
  }
  return planner;
}

void ty_planner_free(Planner *planner) {
  if (!planner) return;
  free(planner->nodes);
  free(planner->runs);
  free((void *)planner->spare);
  free(planner);
}

static void release(Planner *planner, TycheRun *run) {
  planner->spare[planner->spare_count++] = run;
}

static uint32_t add_step(Planner *planner, const Node *from, const TycheAction *action) {
  planner->steps[planner->step_count] = (Step){from->look, from->step, planner->word_count};
  planner->word_count += ty_pack(&planner->words[planner->word_count], action);
  return planner->step_count++;
}

static int32_t fancy(const Judge *judge) {
  int64_t total = 0;
  for (uint32_t i = 0; judge->whim.strength && i < judge->readings.count; i++) {
    Reading reading = judge->readings.list[i];
    uint32_t roll = ty_scramble(reading.key ^ judge->whim.seed);
    if (!(reading.key & 1) || roll >> 24 >= WHIMSICAL_GAUGES) continue;
    total += (int64_t)(int8_t)roll * ty_level_of(reading.amount);
  }
  const int32_t bound = ODDS_OF_A_WIN / 4;
  return ty_clamp(total * judge->whim.strength / ((int64_t)INT8_MAX * WHOLE), -bound, bound);
}

// A reward's worth is only an estimate, so each run draws its own from within the doubt. That tries
// rewards which have had little practice, and keeps a near tie from showing as always and never.
static int32_t liking_for(const Judge *judge, uint32_t template) {
  if (!template || !judge->taste) return 0;
  uint32_t key = ty_owned_gauge(&judge->names, template);
  uint32_t roll = ty_scramble(key ^ judge->taste);
  // Three bytes add up to nearly a normal spread, with a deviation of 128.
  int32_t spread = (int8_t)roll + (int8_t)(roll >> 8) + (int8_t)(roll >> 16);
  return spread * ty_doubt(judge->brain, key) / 128;
}

// Weighs a line that is over, and returns its worth.
static int32_t conclude(Planner *planner, const Node *from, const TycheAction *action,
                        const Node *end, Arrival arrival) {
  Judge *judge = planner->judge;
  int32_t odds = arrival == AT_A_WIN ? ODDS_OF_A_WIN : -ODDS_OF_A_WIN;
  // A sure win beats a lucky one, and a loss that took luck might not have been one.
  int32_t worth = end->lucky ? odds - odds / 8 : odds;
  if (arrival == AT_DUSK) {
    ty_read_gauges(&judge->readings, &judge->names, end->run);
    odds = ty_judge(judge->brain, &judge->levels, &judge->readings);
    odds = ty_clamp(odds, -ODDS_OF_A_WIN / 4, ODDS_OF_A_WIN / 4);
    worth = odds + fancy(judge) + end->liking;
    judge->work += 2;
  } else if (arrival == AT_A_FAILURE) {
    worth = judge->shuns_failure ? -ODDS_OF_A_FAILURE : ODDS_OF_A_FAILURE;
    judge->work += TYCHE_MAX_EVENTS / 10;
  }
  if (end->lucky) worth -= end->blind * ODDS_OF_HASTE;
  Plan *plan = planner->plan;
  plan->best_odds = (int32_t)ty_max(plan->best_odds, odds);
  if (worth > planner->best_worth) {
    planner->best_worth = worth;
    planner->best_step = add_step(planner, from, action);
    plan->odds = odds;
    plan->lucky = end->lucky;
  }
  planner->decided |= worth >= ODDS_OF_A_WIN;
  return worth;
}

// What a line may still come to, with the cards that it has left and the progress that it has made.
static int32_t promise_of(const Node *node) {
  const TycheRun *run = node->run;
  int64_t promise = node->worth + (int64_t)ty_count_bits(ty_cards_in_hand(run)) * ODDS_OF_A_CARD;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    int64_t progress = run->state.hand[place].progress;
    if (progress) promise += progress * ODDS_UNIT / ty_max(progress, ty_hazard_cost(run, place));
  }
  return (int32_t)promise;
}

static void admit(Planner *planner, Node *node) {
  Node *nodes = planner->next->nodes[node->deed];
  uint32_t *count = &planner->next->counts[node->deed];
  node->promise = promise_of(node);
  if (*count >= planner->width) {
    bool better = node->promise > nodes[*count - 1].promise;
    release(planner, better ? nodes[--*count].run : node->run);
    if (!better) return;
  }
  uint32_t at = (*count)++;
  for (; at > 0 && nodes[at - 1].promise < node->promise; at--) nodes[at] = nodes[at - 1];
  nodes[at] = *node;
}

// Two lines that look alike may have put different cards on top of the draw pile.
static bool is_new(Planner *planner, const Node *node) {
  const TycheState *state = &node->run->state;
  uint64_t key = node->look + planner->salt;
  for (uint32_t i = 1; i <= 2 && i <= state->draw_count; i++) {
    key += planner->judge->names.templates[state->draw[state->draw_count - i].template_id] * 3ULL;
  }
  uint64_t *slot = &planner->seen[(key - planner->salt) % (1 << SEEN_BITS)];
  bool fresh = *slot != key;
  *slot = key;
  return fresh;
}

// Takes an action on a copy. Returns what the line is worth so far.
static int32_t branch(Planner *planner, const Node *from, const TycheAction *action) {
  Node node = {.run = planner->spare[--planner->spare_count], .worth = from->worth};
  Asking asking = action == &end_turn ? ASK_THE_GUESSER : ASK_NOBODY;
  Arrival arrival = ty_step(planner->reducer, node.run, from->run, action, asking);
  node.lucky = from->lucky || (action != &end_turn && ty_took_luck(from->run, node.run));
  node.blind = from->blind + !node.lucky;
  uint32_t reward = from->lucky ? 0 : ty_reward_of(from->run, action);
  node.liking = from->liking + liking_for(planner->judge, reward);
  planner->tries++;
  if (arrival >= AT_DUSK) {
    node.worth = conclude(planner, from, action, &node, arrival);
  } else if (node.look = ty_look(&planner->judge->names, node.run), is_new(planner, &node)) {
    node.step = add_step(planner, from, action);
    node.deed = arrival == AT_A_MOVE ? ty_deed(planner->reducer, node.run) : SOMETHING_ELSE;
    if (node.deed <= SOME_PROGRESS) node.focus = action->target;
    if (arrival == AT_A_MOVE) {
      if (node.deed != ONLY_PROGRESS) node.worth = branch(planner, &node, &end_turn);
    } else if (ty_may_decline(node.run) && action != &decline) {
      node.worth = branch(planner, &node, &decline);
    }
    admit(planner, &node);
    return node.worth;
  }
  release(planner, node.run);
  return node.worth;
}

static bool may_go_on(const Planner *planner) {
  return !planner->decided && planner->step_count + 2 * NESTING < MAX_STEPS &&
         planner->word_count + 2 * NESTING * MOST_PACKED < MAX_WORDS;
}

// Progress is of no use until it clears something, so a line stays with the hazard that it began
// on.
static bool try_move(void *data, const TycheAction *action) {
  Planner *planner = data;
  const Node *from = planner->parent;
  if (!may_go_on(planner)) return false;
  if (from->deed == ONLY_PROGRESS && action->type == TYCHE_DISCARD) return true;
  if (from->focus && action->target && action->target != from->focus) return true;
  branch(planner, from, action);
  return true;
}

static void expand(Planner *planner, const Node *node, TycheRng *rng) {
  planner->parent = node;
  bool plays = node->deed != ONLY_HARM && node->run->state.plays < PATIENCE;
  if (may_go_on(planner)) ty_each_move(node->run, plays, rng, try_move, planner);
}

static void write_plan(const Planner *planner, Plan *plan) {
  plan->length = 0;
  for (uint32_t at = planner->best_step; at; at = planner->steps[at].previous) plan->length++;
  uint32_t index = plan->length;
  for (uint32_t at = planner->best_step; at; at = planner->steps[at].previous) {
    plan->steps[--index].look = planner->steps[at].look;
    plan->steps[index].action = &planner->words[planner->steps[at].word];
  }
}

void ty_plan(Planner *planner, Judge *judge, TycheReducer *reducer, const TycheRun *run,
             TycheRng *rng, Plan *plan) {
  planner->judge = judge;
  planner->reducer = reducer;
  planner->plan = plan;
  planner->width = planner->full_width;
  planner->salt += UINT64_C(0x9e3779b97f4a7c15);
  planner->step_count = 1;
  planner->word_count = planner->tries = planner->spare_count = planner->best_step = 0;
  planner->decided = false;
  planner->best_worth = plan->best_odds = plan->odds = INT32_MIN;
  for (uint32_t i = runs_needed(planner->width); i-- > 0;) release(planner, &planner->runs[i]);

  Node root = {.run = (TycheRun *)run, .look = ty_look(&judge->names, run), .deed = SOMETHING_ELSE};
  planner->next = &planner->beams[0];
  memset(planner->next->counts, 0, sizeof planner->next->counts);
  if (!ty_is_choosing(run)) root.worth = branch(planner, &root, &end_turn);
  expand(planner, &root, rng);
  bool open = true;
  for (uint32_t depth = 1; open && depth < MAX_PLAN - 2 && may_go_on(planner); depth++) {
    const Beam *beam = planner->next;
    planner->next = &planner->beams[depth % 2];
    memset(planner->next->counts, 0, sizeof planner->next->counts);
    if (planner->tries > TRIES_PER_WIDTH * planner->full_width) planner->width = 1;
    open = false;
    for (int deed = DEEDS - 1; deed >= 0; deed--) {
      for (uint32_t i = 0; i < beam->counts[deed]; i++) {
        expand(planner, &beam->nodes[deed][i], rng);
        release(planner, beam->nodes[deed][i].run);
        open = true;
      }
    }
  }
  // Where choices only lead to more choices, any will do.
  if (!planner->best_step) planner->best_step = 1;
  write_plan(planner, plan);
  // The search was cut short, so the turn may have more in it.
  if (open && plan->length > MAX_PLAN / 2) plan->length--;
  judge->work += planner->tries;
}
