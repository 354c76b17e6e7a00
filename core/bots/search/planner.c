#include "bots/search/planner.h"

#include "base/rng.h"
#include "bots/search/determinize.h"
#include "bots/search/packing.h"

enum {
  LEAST_GUESSES = 3,
  AFFORDABLE_ROLLOUTS = 24,
  ROLLOUT_LEADERS = 3,
  ROLLOUT_WIDTH = 2,
  RATING_WIDTH = 4,
  MOST_REPLANS = 4
};

static const double ERRORS_BEHIND =
    1.5; // standard errors, at which a line drops out of a long race

typedef struct {
  Candidate candidate;
  Line line;
  Value sum;
  double mean; // of the explored values
  float *results;
} Entrant;

typedef struct {
  Planner *planner;
  Searcher *searcher;
  const TycheRun *run;
  const Breadth *rollout; // or NULL, to value an outcome as it stands
  uint32_t turns_ahead;
  uint32_t count;
  Entrant *entrants[MAX_ENDINGS + MAX_GAMBLES]; // the leader first
} Race;

bool ty_init_planner(Planner *planner, uint32_t most_width) {
  planner->beam = ty_beam_new(most_width);
  planner->rollout_beam = ty_beam_new(RATING_WIDTH);
  return planner->beam && planner->rollout_beam;
}

void ty_free_planner(Planner *planner) {
  ty_beam_free(planner->beam);
  ty_beam_free(planner->rollout_beam);
}

// Where a rollout has got to.
typedef struct {
  const TycheRun *run;
  Outcome outcome;
  uint32_t turns_left;
} Rollout;

// In other secrets a line may stop early: a move can be illegal there, or end the run.
static void follow(const Race *race, Rollout *rollout, const Line *line) {
  TycheRun *steps = race->planner->steps;
  TycheAction action;
  for (uint32_t i = 0; i < line->length && rollout->outcome.arrival == GOES_ON; i++) {
    const TycheRun *from = rollout->run;
    TycheRun *to = &steps[from == steps];
    ty_unpack(&action, line->steps[i].action);
    if (tyche_check(from, &action) != TYCHE_OK) return;
    float progress = rollout->outcome.progress;
    rollout->outcome = ty_step(race->searcher, to, from, &action);
    rollout->outcome.progress += progress;
    rollout->run = to;
    if (rollout->outcome.arrival != AT_HORIZON || !rollout->turns_left) continue;
    rollout->turns_left--;
    tyche_run_copy(to, from);
    rollout->outcome.arrival = AT_A_FAILURE;
    if (!ty_take_action(race->searcher, to, &action)) return;
    rollout->outcome.arrival = to->state.status ? AT_THE_END : GOES_ON;
    rollout->outcome.phase = ty_phase_of(to);
    return;
  }
}

// Each line is chosen in secrets of its own, and only then meets those of the rollout. Chosen in
// those, it would foresee its luck.
static Value play_on(const Race *race, const Line *first) {
  Planner *planner = race->planner;
  Searcher *searcher = race->searcher;
  Rollout rollout = {
      &planner->guessed, {GOES_ON, ty_phase_of(race->run), false, 0}, race->turns_ahead};
  Candidates found;
  Line line;
  follow(race, &rollout, first);
  for (uint32_t plans = race->rollout ? MOST_REPLANS * (1 + race->turns_ahead) : 0;
       plans && rollout.outcome.arrival == GOES_ON; plans--) {
    Guess guess = {ty_next(&searcher->rng), 0};
    if (!ty_determinize(searcher, &planner->rollout_root, rollout.run, guess)) break;
    ty_search(planner->rollout_beam, searcher, &planner->rollout_root, *race->rollout, true,
              &found);
    if (!found.count) break;
    const Candidate *best = found.list;
    for (const Candidate *other = best + 1; other < found.list + found.count; other++) {
      if (other->value.explored > best->value.explored) best = other;
    }
    if (!best->lucky && !rollout.turns_left && searcher->impatience == 0) return best->value;
    ty_read_line(planner->rollout_beam, best, &line);
    follow(race, &rollout, &line);
  }
  Value value = ty_value_of(searcher, rollout.run, rollout.outcome);
  // A win is not to be put off, nor a loss hurried.
  if (race->turns_ahead) value.explored += (value.plain - 0.5) * rollout.turns_left / 1000;
  return value;
}

static bool is_ahead(const Entrant *entrant, const Entrant *other) {
  double margin = ty_tolerance(other->mean);
  if (entrant->candidate.length < other->candidate.length) margin = -margin;
  return entrant->mean > other->mean + margin;
}

static void rank(Race *race) {
  for (uint32_t end = 1; end < race->count; end++) {
    Entrant *entrant = race->entrants[end];
    uint32_t at = end;
    for (; at > 0 && is_ahead(entrant, race->entrants[at - 1]); at--) {
      race->entrants[at] = race->entrants[at - 1];
    }
    race->entrants[at] = entrant;
  }
}

// Whether it is behind the leader by more than the doubt, or could at best gain next to nothing.
static bool is_beaten(const Entrant *entrant, const Entrant *leader, uint32_t guesses) {
  double gap = leader->mean - entrant->mean;
  double squares = 0;
  for (uint32_t i = 0; i < guesses; i++) {
    double off = leader->results[i] - entrant->results[i] - gap;
    squares += off * off;
  }
  double error = ty_square_root(squares / (guesses - 1) / guesses);
  return gap + 100 * ty_tolerance(leader->mean) >= error * (ERRORS_BEHIND + 3.0 / guesses);
}

static void run_race(Race *race, uint32_t least_work, uint32_t most_work) {
  Searcher *searcher = race->searcher;
  uint64_t start = searcher->work;
  for (uint32_t i = 0; i < race->count; i++) race->entrants[i]->sum = (Value){0, 0};
  for (Guess guess = {ty_next(&searcher->rng), 0}; race->count > 1 && guess.index < MAX_GUESSES;) {
    if (!ty_determinize(searcher, &race->planner->guessed, race->run, guess)) return;
    uint32_t guesses = ++guess.index;
    for (uint32_t i = 0; i < race->count; i++) {
      Entrant *entrant = race->entrants[i];
      Value value = entrant->candidate.value;
      if (entrant->candidate.lucky || race->turns_ahead) value = play_on(race, &entrant->line);
      entrant->results[guesses - 1] = (float)value.explored;
      entrant->sum =
          (Value){entrant->sum.explored + value.explored, entrant->sum.plain + value.plain};
      entrant->mean = entrant->sum.explored / guesses;
      if (entrant->candidate.lucky)
        entrant->candidate.value = (Value){entrant->mean, entrant->sum.plain / guesses};
    }
    rank(race);
    uint64_t work = searcher->work - start;
    if (guesses > 1 && work >= most_work) return;
    if (guesses < LEAST_GUESSES || work < least_work || (guesses > 16 && guesses % 4)) continue;
    uint32_t kept = 1;
    for (uint32_t i = 1; i < race->count; i++) {
      if (!is_beaten(race->entrants[i], race->entrants[0], guesses))
        race->entrants[kept++] = race->entrants[i];
    }
    race->count = kept;
  }
}

// Of the lines that meet no luck only the best can win, unless rollouts look past the horizon.
static uint32_t enter_entrants(Race *race, Entrant *entrants, const Candidates *found, bool all) {
  bool has_certain = false;
  for (const Candidate *candidate = found->list; candidate < found->list + found->count;
       candidate++) {
    if (!candidate->lucky && has_certain && !all) continue;
    has_certain |= !candidate->lucky;
    Entrant *entrant = race->entrants[race->count] = &entrants[race->count];
    entrant->candidate = *candidate;
    entrant->mean = candidate->value.explored;
    entrant->results = race->planner->results[race->count++];
    ty_read_line(race->planner->beam, candidate, &entrant->line);
  }
  rank(race);
  return race->count;
}

// The first race valued each outcome as it stood. This one plays it on.
static void race_with_rollouts(Race *race, Entrant *entrants, uint32_t entered,
                               const Effort *effort) {
  Breadth narrow = {(uint32_t)ty_min(effort->breadth.width, ROLLOUT_WIDTH), 1, 2,
                    effort->breadth.most_sets / 2};
  for (race->count = 0; race->count < entered; race->count++)
    race->entrants[race->count] = &entrants[race->count];
  rank(race);
  if (!effort->turns_ahead) race->count = (uint32_t)ty_min(race->count, ROLLOUT_LEADERS);
  race->rollout = &narrow;
  race->turns_ahead = effort->turns_ahead;
  run_race(race, effort->rollout_work / 4, effort->rollout_work);
  race->rollout = NULL;
}

bool ty_plan(Planner *planner, Searcher *searcher, const TycheRun *run, const Effort *effort,
             bool with_plays, Plan *plan) {
  if (!ty_determinize(searcher, &planner->root, run, (Guess){ty_next(&searcher->rng), 0})) {
    return false;
  }
  Candidates found;
  ty_begin_evaluating(&searcher->evaluator, &planner->root);
  uint64_t start = searcher->work;
  ty_search(planner->beam, searcher, &planner->root, effort->breadth, with_plays, &found);
  bool is_small = (searcher->work - start) * AFFORDABLE_ROLLOUTS <= effort->rollout_work;
  Race race = {.planner = planner, .searcher = searcher, .run = run};
  Entrant entrants[MAX_ENDINGS + MAX_GAMBLES];
  uint32_t entered = enter_entrants(&race, entrants, &found, effort->turns_ahead);
  if (!entered) return false;
  // A failure can take long to reach, and is taken at once.
  if (race.entrants[0]->mean <= 1) {
    run_race(&race, effort->least_work, effort->most_work);
    // A gamble is played out where that is cheap, and at a choice, which shapes the rest of the
    // run.
    bool gambles = found.list[found.count - 1].kind != 0;
    if (effort->turns_ahead || (gambles && (is_small || ty_is_choosing(run))))
      race_with_rollouts(&race, entrants, entered, effort);
  }
  if (searcher->deviates) race.entrants[0] = &entrants[ty_below(&searcher->rng, entered)];
  plan->line = race.entrants[0]->line;
  plan->value = race.entrants[0]->candidate.value;
  plan->progresses = race.entrants[0]->candidate.progresses;
  plan->regret = 0;
  if (!searcher->evaluator.explores) return true;
  double best = found.best_certain;
  for (uint32_t i = 0; i < entered; i++) {
    const Value *value = &entrants[i].candidate.value;
    bool was_outrun = value->explored >= plan->value.explored && !searcher->deviates;
    if (value->plain > best && !was_outrun) best = value->plain;
  }
  plan->regret = ty_bound(best - plan->value.plain, 0, 1);
  return true;
}

double ty_rate_action(Planner *planner, Searcher *searcher, const TycheRun *run,
                      const TycheAction *action, Breadth breadth, uint32_t guesses) {
  uint32_t words[MOST_PACKED] = {0};
  ty_pack(words, action);
  breadth.width = RATING_WIDTH;
  Line line = {1, {{0, words}}};
  Race race = {.planner = planner, .searcher = searcher, .run = run, .rollout = &breadth};
  double sum = 0;
  Guess guess = {ty_next(&searcher->rng), 0};
  for (; guess.index < guesses && ty_determinize(searcher, &planner->guessed, run, guess);
       guess.index++) {
    ty_begin_evaluating(&searcher->evaluator, &planner->guessed);
    sum += play_on(&race, &line).plain;
  }
  return guess.index ? sum / guess.index : -1;
}
