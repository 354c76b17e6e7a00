#include "bots/search/beam.h"

#include <stdlib.h>

#include "base/rng.h"
#include "bots/search/determinize.h"
#include "bots/search/moves.h"
#include "bots/search/packing.h"
#include "queries/commands.h"

enum {
  MAX_STEPS = 1 << 13,
  MAX_WORDS = 1 << 16,
  SEEN_SLOTS = 2 * MAX_STEPS,
  WORK_PER_WIDTH = 1200, // after so much, only the best line goes on, and after twice that none
  END_GUESSES = 4,       // at the end of a turn in which luck matters
  MOST_IDLE_ANSWERS = 3,
};

static const double HASTE = 0.02; // in log-odds, for each action before a stroke of luck

// A move that was tried. The first step stands for the position that the search began at.
typedef struct {
  uint64_t view; // of the position that it led to
  uint32_t previous, word;
  uint32_t same_as; // the first step that led there
  double value;     // of that position, or of the best that followed if it was looked into
} Step;

// Most moves can be made in any order, so a line keeps to one order where that loses nothing. Lines
// compete only with those in the same state, since their promises are not alike.
typedef enum {
  OPEN,
  FOCUSED,    // it has made progress that the turn's end would undo, and stays with that hazard
  DISCARDING, // it has discarded a hazard and gained nothing, so its plays are over
  CHOOSING,   // it waits on a question or a boon
  LINE_STATES
} LineState;

typedef struct {
  TycheRun *run;
  uint32_t step;
  LineState state;
  uint32_t focus;
  uint32_t idle_answers; // in a row, that changed nothing on the table
  uint64_t table;
  float progress;
  double promise;
} Node;

typedef struct {
  uint32_t counts[LINE_STATES];
  Node nodes[LINE_STATES][MAX_WIDTH];
} Layer;

typedef enum { UNTESTED, LUCK_MATTERS, LUCK_IS_IDLE } EndLuck;

struct Beam {
  uint32_t run_count, spare_count;
  TycheRun *runs, *spare[2 * LINE_STATES * MAX_WIDTH + 1];
  TycheRun guessed, guessed_end, sideline;
  bool keeps_sidelines;
  uint32_t sideline_step, looked_into;

  Searcher *searcher;
  Breadth breadth;
  uint32_t depth, series;
  uint64_t last_work;
  EndLuck end_luck;
  bool decided; // nothing can beat the best line
  const Node *parent;
  Layer layers[2], *next;
  Candidates endings, gambles;

  uint32_t step_count, word_count;
  Step steps[MAX_STEPS];
  uint32_t words[MAX_WORDS];
  uint32_t search, seen[SEEN_SLOTS]; // the search's number in the high half, and a step in the low
};

Beam *ty_beam_new(uint32_t most_width) {
  Beam *beam = calloc(1, sizeof *beam);
  if (!beam) return NULL;
  beam->run_count = 2 * LINE_STATES * most_width + 1;
  beam->runs = malloc(beam->run_count * sizeof(TycheRun));
  if (beam->runs) return beam;
  free(beam);
  return NULL;
}

void ty_beam_free(Beam *beam) {
  if (beam) free(beam->runs);
  free(beam);
}

static uint32_t add_step(Beam *beam, const TycheAction *action, uint64_t view) {
  uint32_t step = beam->step_count++;
  beam->steps[step] = (Step){view, beam->parent->step, beam->word_count, step, 0};
  beam->word_count += ty_pack(&beam->words[beam->word_count], action);
  return step;
}

// Gives the first step that led to the same view.
static uint32_t look_up(Beam *beam, uint32_t step) {
  uint64_t view = beam->steps[step].view;
  for (uint32_t at = (view >> 32) % SEEN_SLOTS;; at = (at + 1) % SEEN_SLOTS) {
    if (beam->seen[at] >> 16 != beam->search) beam->seen[at] = beam->search << 16 | step;
    if (beam->steps[beam->seen[at] & 0xffff].view == view) return beam->seen[at] & 0xffff;
  }
}

// A line with the value of a shorter one is taken to be the same but for needless moves.
static void add_ending(Beam *beam, Candidate ending) {
  Candidates *endings = &beam->endings;
  double value = ending.value.explored;
  double tolerance = ty_tolerance(value);
  bool is_certain = !ending.lucky || beam->end_luck == LUCK_IS_IDLE;
  if (is_certain && ending.value.plain > endings->best_certain)
    endings->best_certain = ending.value.plain;
  uint32_t at = 0;
  for (; at < endings->count && endings->list[at].value.explored >= value - tolerance; at++) {
    const Candidate *other = &endings->list[at];
    if (other->value.explored <= value + tolerance && other->lucky <= ending.lucky) return;
  }
  if (at == beam->breadth.endings) return;
  endings->count += endings->count < beam->breadth.endings;
  memmove(&endings->list[at + 1], &endings->list[at], (endings->count - 1 - at) * sizeof ending);
  endings->list[at] = ending;
  beam->decided |= value >= 1 && !ending.lucky;
}

// One guess cannot tell a good gamble from a bad one, but it can tell the best time for each. It is
// most often best at once, while its outcome can still guide the other moves, so that is kept too.
static void add_gamble(Beam *beam, Candidate gamble) {
  Candidates *gambles = &beam->gambles;
  Candidate *rival = NULL;
  for (Candidate *other = gambles->list; other < gambles->list + gambles->count; other++) {
    if (!rival || other->value.explored < rival->value.explored) rival = other;
    if (other->kind != gamble.kind) continue;
    double value = other->value.explored;
    double delay = (gamble.length - other->length) * HASTE * value * (1 - value);
    if (gamble.value.explored > value + delay + ty_tolerance(value)) *other = gamble;
    return;
  }
  if (gambles->count < beam->breadth.gambles) {
    gambles->list[gambles->count++] = gamble;
  } else if (rival && gamble.value.explored > rival->value.explored) {
    *rival = gamble;
  }
}

static uint64_t kind_of_gamble(const Beam *beam, const TycheAction *action) {
  const TycheRun *run = beam->parent->run;
  uint64_t kind =
      ty_mix(ty_mix(action->type, beam->depth > 1), action->template_id | action->command);
  if (action->card) kind = ty_mix(kind, tyche_find_card(run, action->card).template_id);
  if (action->command) kind = ty_mix(kind, action->target);
  return action->pick_count ? ty_mix(kind, action->picks[0].branch) : kind;
}

// If one guess stood for the luck at the end of a turn, the search would guard against nothing
// else. Most often that luck changes no value, and the first end that shows this speaks for the
// rest.
static Value weigh_end_of_turn(Beam *beam, const TycheAction *action, Value first) {
  Value sum = {0, 0};
  bool varies = false;
  for (Guess guess = {beam->series, 0}; guess.index < END_GUESSES; guess.index++) {
    ty_determinize(beam->searcher, &beam->guessed, beam->parent->run, guess);
    Value value = first;
    if (tyche_check(&beam->guessed, action) == TYCHE_OK) {
      Outcome outcome = ty_step(beam->searcher, &beam->guessed_end, &beam->guessed, action);
      outcome.progress += beam->parent->progress;
      value = ty_value_of(beam->searcher, &beam->guessed_end, outcome);
      varies |= outcome.arrival != AT_HORIZON;
    }
    varies |= value.plain > first.plain + ty_tolerance(first.plain) ||
              value.plain < first.plain - ty_tolerance(first.plain);
    sum.explored += value.explored / END_GUESSES;
    sum.plain += value.plain / END_GUESSES;
  }
  if (beam->end_luck == UNTESTED) beam->end_luck = varies ? LUCK_MATTERS : LUCK_IS_IDLE;
  return sum;
}

static void admit(Beam *beam, Node node) {
  uint32_t width = node.state == DISCARDING ? (beam->breadth.width + 1) / 2 : beam->breadth.width;
  Node *nodes = beam->next->nodes[node.state];
  uint32_t *count = &beam->next->counts[node.state];
  if (*count >= width && node.promise <= nodes[*count - 1].promise) return;
  beam->spare_count--;
  if (*count >= width) beam->spare[beam->spare_count++] = nodes[--*count].run;
  uint32_t at = (*count)++;
  for (; at > 0 && nodes[at - 1].promise < node.promise; at--) nodes[at] = nodes[at - 1];
  nodes[at] = node;
}

static double end_line(Beam *beam, const TycheAction *action, const TycheRun *run,
                       Outcome outcome) {
  Candidate line = {add_step(beam, action, 0),
                    beam->depth,
                    ty_value_of(beam->searcher, run, outcome),
                    outcome.lucky,
                    outcome.progress > 0,
                    0};
  bool ends_turn = action->type == TYCHE_END_TURN;
  if (ends_turn && outcome.lucky && beam->end_luck != LUCK_IS_IDLE) {
    line.value = weigh_end_of_turn(beam, action, line.value);
  }
  if (outcome.lucky && !ends_turn && outcome.arrival != AT_HORIZON) {
    line.kind = kind_of_gamble(beam, action);
    add_gamble(beam, line);
  } else {
    add_ending(beam, line);
  }
  return beam->steps[line.last_step].value = line.value.explored;
}

// Whether the reducer's last action did no more than pay, make progress or take damage.
static bool was_plain(const TycheReducer *reducer, TycheEventType deal) {
  for (const TycheEvent *event = reducer->events + 1; event < reducer->event_end; event++) {
    bool pays = event->type == TYCHE_RESOURCE_CHANGED && event->amount < 0;
    if (event->type != deal && !pays) return false;
  }
  return true;
}

static void find_state(const Beam *beam, Node *node, const TycheAction *action) {
  const TycheReducer *reducer = beam->searcher->reducer;
  const TycheRun *from = beam->parent->run;
  const TycheRun *run = node->run;
  uint32_t focus = beam->parent->focus;
  if (action->type == TYCHE_PLAY && action->target && was_plain(reducer, TYCHE_PROGRESS_DEALT)) {
    focus = action->target;
  }
  uint32_t place = focus ? ty_held_place(run, focus) : NOWHERE;
  if (ty_is_choosing(run)) {
    node->state = CHOOSING;
  } else if (place != NOWHERE && run->state.held[place].progress &&
             !ty_template_at(run, place)->printed.keeps_progress) {
    node->state = FOCUSED;
    node->focus = focus;
  } else if (action->type == TYCHE_DISCARD && ty_can_end_turn(run) &&
             was_plain(reducer, TYCHE_DAMAGE_DEALT) &&
             !ty_template_at(from, ty_held_place(from, action->card))->summary.moments) {
    node->state = DISCARDING;
  }
}

static bool keeps_to_order(const Node *from, const TycheAction *action) {
  if (from->state == DISCARDING)
    return action->type == TYCHE_DISCARD || action->type == TYCHE_END_TURN;
  if (from->state != FOCUSED) return true;
  return action->type != TYCHE_DISCARD &&
         (action->type != TYCHE_PLAY || !action->target || action->target == from->focus);
}

static bool has_room(const Beam *beam) {
  return !beam->decided && beam->step_count < MAX_STEPS &&
         beam->word_count + MOST_PACKED < MAX_WORDS;
}

static double try_move(void *data, const TycheAction *action) {
  Beam *beam = data;
  if (!has_room(beam) || !keeps_to_order(beam->parent, action)) return -1;
  Node node = {.run = beam->spare[beam->spare_count - 1]};
  Outcome outcome = ty_step(beam->searcher, node.run, beam->parent->run, action);
  node.progress = outcome.progress += beam->parent->progress;
  bool is_cut_short = beam->depth == MAX_LINE || beam->searcher->work > beam->last_work;
  if (outcome.arrival != GOES_ON || outcome.lucky || is_cut_short) {
    return end_line(beam, action, node.run, outcome);
  }
  node.table = ty_hash_table(node.run);
  node.step = add_step(beam, action, node.table + ty_hash_answers(node.run));
  Step *step = &beam->steps[node.step];
  step->same_as = look_up(beam, node.step);
  if (step->same_as != node.step) return beam->steps[step->same_as].value;
  if (node.table == beam->parent->table) node.idle_answers = beam->parent->idle_answers + 1;
  if (node.idle_answers > MOST_IDLE_ANSWERS) return 0;
  find_state(beam, &node, action);
  node.promise = step->value = ty_value_of(beam->searcher, node.run, outcome).explored;
  admit(beam, node);
  return node.promise;
}

static void look_into(Beam *beam, const Node *node, bool with_plays) {
  TycheRng *rng = &beam->searcher->rng;
  if (!has_room(beam)) return;
  if (node->step && node->state != DISCARDING && beam->keeps_sidelines &&
      !ty_below(rng, ++beam->looked_into)) {
    tyche_run_copy(&beam->sideline, node->run);
    beam->sideline_step = node->step;
  }
  beam->parent = node;
  beam->steps[node->step].value = 0;
  ty_try_moves(node->run, &(MoveTrial){try_move, beam, rng, beam->breadth.most_sets, with_plays});
}

static void begin_search(Beam *beam, Searcher *searcher, Breadth breadth) {
  beam->searcher = searcher;
  beam->breadth = breadth;
  beam->series = ty_next(&searcher->rng);
  beam->last_work = searcher->work + 2ULL * WORK_PER_WIDTH * (breadth.width + 2);
  beam->end_luck = UNTESTED;
  beam->decided = false;
  beam->endings.count = beam->gambles.count = beam->sideline_step = beam->looked_into = 0;
  beam->endings.best_certain = 0;
  beam->step_count = 1;
  beam->word_count = 0;
  for (beam->spare_count = 0; beam->spare_count < beam->run_count; beam->spare_count++) {
    beam->spare[beam->spare_count] = &beam->runs[beam->run_count - 1 - beam->spare_count];
  }
  if (++beam->search > 0xffff) {
    memset(beam->seen, 0, sizeof beam->seen);
    beam->search = 1;
  }
}

// Later steps follow from earlier ones, so one pass backwards finds the best that each led to.
static void back_up_values(Beam *beam) {
  for (const Step *step = beam->steps + beam->step_count - 1; step > beam->steps; step--) {
    double value = beam->steps[step->same_as].value;
    if (value > beam->steps[step->previous].value) beam->steps[step->previous].value = value;
  }
}

void ty_search(Beam *beam, Searcher *searcher, const TycheRun *run, Breadth breadth,
               bool with_plays, Candidates *found) {
  begin_search(beam, searcher, breadth);
  uint64_t narrow_from = (searcher->work + beam->last_work) / 2;
  Node root = {.run = (TycheRun *)run, .table = ty_hash_table(run)};
  beam->steps[0] = (Step){.view = root.table + ty_hash_answers(run)};
  look_up(beam, 0);
  beam->next = &beam->layers[beam->depth = 1];
  memset(beam->next->counts, 0, sizeof beam->next->counts);
  look_into(beam, &root, with_plays);
  while (beam->spare_count < beam->run_count) {
    const Layer *layer = beam->next;
    beam->next = &beam->layers[++beam->depth % 2];
    memset(beam->next->counts, 0, sizeof beam->next->counts);
    if (searcher->work > narrow_from) beam->breadth.width = 1;
    for (LineState state = 0; state < LINE_STATES; state++) {
      for (uint32_t i = 0; i < layer->counts[state]; i++) {
        look_into(beam, &layer->nodes[state][i], with_plays);
        beam->spare[beam->spare_count++] = layer->nodes[state][i].run;
      }
    }
  }
  if (beam->sideline_step) back_up_values(beam);
  *found = beam->endings;
  if (beam->decided) found->count = 1;
  for (uint32_t i = 0; i < beam->gambles.count && !beam->decided; i++) {
    found->list[found->count++] = beam->gambles.list[i];
  }
}

void ty_read_line(const Beam *beam, const Candidate *candidate, Line *line) {
  uint32_t index = line->length = candidate->length;
  for (const Step *step = &beam->steps[candidate->last_step]; index--;
       step = &beam->steps[step->previous]) {
    line->steps[index].view = beam->steps[step->previous].view;
    line->steps[index].action = &beam->words[step->word];
  }
}

void ty_keep_sidelines(Beam *beam, bool keep) {
  beam->keeps_sidelines = keep;
}

const TycheRun *ty_sideline(const Beam *beam, double *shortfall) {
  if (!beam->sideline_step || beam->decided) return NULL;
  *shortfall = beam->steps[0].value - beam->steps[beam->sideline_step].value;
  return &beam->sideline;
}
