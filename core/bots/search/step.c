#include "bots/search/step.h"

#include "queries/commands.h"

// A unit of work is about the time of the simplest move.
enum {
  WORK_OF_A_SCRIPT = 60,
  WORK_OF_AN_ASK = 6,
  EVENTS_PER_WORK = 3,
  CARDS_PER_WORK = 4,
  FEATURES_PER_WORK = 10
};

static void count_work(Searcher *searcher) {
  const TycheReducer *reducer = searcher->reducer;
  searcher->work += 1 + (uint64_t)(reducer->event_end - reducer->events) / EVENTS_PER_WORK +
                    (uint64_t)(TYCHE_MAX_STEPS - reducer->steps_left) / 32 +
                    reducer->run->state.held_count / CARDS_PER_WORK;
  if (reducer->now.script_ran)
    searcher->work += WORK_OF_A_SCRIPT + WORK_OF_AN_ASK * reducer->now.asked;
}

static uint32_t count_unseen(const TycheRun *run, TycheZone zone) {
  return ty_pile_count(&run->state, zone) - ty_pile_seen(run, zone);
}

static bool met_luck(const TycheRun *from, const TycheRun *to, const TycheAction *action) {
  const Question *question = &to->state.question;
  if (to->state.rng.d != from->state.rng.d) return true;
  if (question->kind == TYCHE_ASKS_CARDS &&
      (question->ordered || question->from == TYCHE_IN_WORLD)) {
    return true;
  }
  for (TycheZone zone = TYCHE_IN_DRAW; zone < to->state.zone_count; zone++) {
    if (count_unseen(to, zone) < count_unseen(from, zone)) return true;
  }
  uint64_t concealed = from->summary.hazards & ~ty_visible_hazards(from);
  if (!concealed) return false;
  return action->type == TYCHE_END_TURN ||
         ty_count_bits(concealed) != ty_count_bits(to->summary.hazards & ~ty_visible_hazards(to));
}

static float progress_made(const TycheReducer *reducer) {
  float progress = 0;
  for (const TycheEvent *event = ty_new_events(reducer); event < reducer->event_end; event++) {
    if (event->type == TYCHE_HAZARD_CLEARED) progress++;
    if (event->type != TYCHE_PROGRESS_DEALT) continue;
    const TycheTemplate *printed = ty_printed(reducer->run, event->card);
    int64_t cost = ty_max(printed->cost + printed->hp.high, ty_max(event->value, 1));
    if (printed->keeps_progress) progress += (float)event->amount / (float)cost;
  }
  return progress;
}

static bool is_at_horizon(const TycheRun *from, const TycheRun *to, Outcome outcome) {
  if (to->state.scene != from->state.scene) return true;
  if (outcome.phase == AFTER_SCENE) return ty_phase_of(from) != AFTER_SCENE;
  return outcome.lucky && !ty_is_choosing(to) && !ty_can_end_turn(to);
}

// Few actions stop at a question, so only those pay for the copy that stopping takes.
Outcome ty_step(Searcher *searcher, TycheRun *to, const TycheRun *from, const TycheAction *action) {
  TycheReducer *reducer = searcher->reducer;
  tyche_run_copy(to, from);
  ty_begin(reducer, to);
  reducer->now.asking = ASK_NOBODY;
  reducer->stops_before_turn = true;
  ty_perform(reducer, action);
  reducer->stops_before_turn = false;
  count_work(searcher);
  if (reducer->now.failed) return (Outcome){AT_A_FAILURE, DECIDING, false, 0};
  if (reducer->now.paused) {
    if (action->type != TYCHE_ANSWER) ty_copy_state(&reducer->snapshot, &from->state);
    ty_stop_at_question(reducer, action);
    searcher->work++;
  }
  Outcome outcome = {AT_THE_END, DECIDING, !searcher->sees_secrets && met_luck(from, to, action),
                     progress_made(reducer)};
  if (to->state.status) return outcome;
  outcome.arrival = AT_HORIZON;
  if (reducer->now.halted && !reducer->now.paused) {
    outcome.phase = to->state.turn ? AFTER_TURN : BEFORE_SCENE;
    return outcome;
  }
  outcome.phase = ty_phase_of(to);
  if (!is_at_horizon(from, to, outcome)) outcome.arrival = GOES_ON;
  return outcome;
}

bool ty_take_action(Searcher *searcher, TycheRun *run, const TycheAction *action) {
  bool taken = ty_commit(searcher->reducer, run, action, ASK_NOBODY) == TYCHE_OK;
  count_work(searcher);
  return taken;
}

static double raise_odds(double chance, double factor) {
  return chance * factor / (1 - chance + chance * factor);
}

// A replay that goes astray in made-up secrets is no fault of the mod's.
Value ty_value_of(Searcher *searcher, const TycheRun *run, Outcome outcome) {
  if (outcome.arrival == AT_A_FAILURE) {
    bool astray = searcher->reducer->failure_cause.kind == TYCHE_FAILED_ANSWER;
    return (Value){searcher->shuns_failure || astray ? -1 : 2, 0};
  }
  searcher->evaluator.features_read = 0;
  Value value = ty_evaluate(&searcher->evaluator, run, outcome.phase);
  searcher->work += 1 + searcher->evaluator.features_read / FEATURES_PER_WORK;
  if (searcher->impatience == 0) return value;
  double factor = 1 + searcher->impatience * outcome.progress;
  return (Value){raise_odds(value.explored, factor), raise_odds(value.plain, factor)};
}
