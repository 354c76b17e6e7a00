// A learner that only ever played its best would never meet the wins that need a plan: a deck made
// thin, energy saved, two cards that are useless apart. So some runs explore, with a random
// preference that lasts the whole run, and a run is tried again from one of its turns after a
// perturbation, such as more HP or another card. The brain learns what those positions are worth,
// and then finds its own way to the good ones.

#include "bots/expert/practice.h"

#include "base/rng.h"
#include "bots/expert/perturb.h"

enum { MOST_TURNS = 300, MOST_ACTIONS = 3000, MOST_WORK = 2000000, SECOND_TRIES = 3 };

// More runs teach more than better ones, so it thinks less than in play. No expert's beam is
// narrower.
static const Effort PRACTICE_EFFORT = {
    {2, 2, 3, 32}, .least_work = 40, .most_work = 120, .rollout_work = 300};

// Chances
static const double EXPLORING = 0.5; // that a run explores, at full daring
static const double RANDOM_CHOICE =
    0.5; // that such a run makes its first choice at random; it falls with each
static const double DEVIATING = 0.4; // likewise, that it takes another good line than the best
static const double NOTING_FOLLOWED = 0.25; // that a position within a planned line is noted
static const double NOTING_SIDELINE = 0.7;

typedef struct {
  Practice *practice;
  Thinker *thinker;
  TycheRng rng;
  uint32_t pending;  // the first note that learns from the coming horizon
  uint32_t horizons; // of this run, like the next two
  uint32_t turns, longest_scene, choices;
  bool explores, has_kept, is_full;
} Session;

static bool happens(TycheRng *rng, double chance) {
  return ty_next(rng) < chance * UINT32_MAX;
}

float ty_any_strength(TycheRng *rng) {
  return 0.25F * (float)(1 << ty_below(rng, 4));
}

// The last note is left for the run's end.
static void note_position(Session *session, NoteKind kind, const TycheRun *run, Phase phase,
                          double offset) {
  Practice *practice = session->practice;
  Evaluator *evaluator = &session->thinker->searcher.evaluator;
  double value = kind == WITHIN_TURN ? 0 : ty_evaluate(evaluator, run, phase).plain;
  Observation seen = ty_observe_position(evaluator, run, phase);
  session->is_full |= practice->note_count + 1 >= MAX_NOTES ||
                      practice->signal_count + seen.count > MAX_NOTED_SIGNALS;
  if (session->is_full) return;
  if (kind != WITHIN_TURN) session->pending = practice->note_count;
  practice->notes[practice->note_count++] =
      (Note){kind,           seen.output_row, practice->signal_count, seen.count,
             seen.heuristic, (float)value,    (float)offset};
  memcpy(&practice->signals[practice->signal_count], seen.signals, seen.count * sizeof(Signal));
  practice->signal_count += seen.count;
  session->thinker->searcher.work += 2 + seen.count / 4;
}

// Besides those that it plays through, it notes a position that it only looked into. Otherwise the
// brain would never learn that a wasted card is bad.
static void note_decision(Session *session, const TycheRun *run, bool planned) {
  Practice *practice = session->practice;
  Thinker *thinker = session->thinker;
  double shortfall = 0;
  if (happens(&session->rng, planned ? 1 : NOTING_FOLLOWED)) {
    note_position(session, WITHIN_TURN, run, ty_phase_of(run), 0);
  }
  if (!planned) return;
  const TycheRun *sideline = ty_sideline(thinker->planner.beam, &shortfall);
  if (sideline && shortfall < 1 && happens(&session->rng, NOTING_SIDELINE)) {
    note_position(session, WITHIN_TURN, sideline, ty_phase_of(sideline), -shortfall);
  }
  for (uint32_t i = session->pending; i < practice->note_count; i++) {
    practice->notes[i].offset += (float)thinker->plan.regret;
  }
}

// Returns whether the action leads to one.
static bool note_horizon(Session *session, const TycheRun *run, const TycheAction *action) {
  TycheRun *stopped = &session->thinker->stopped;
  Outcome outcome = ty_step(&session->thinker->searcher, stopped, run, action);
  if (outcome.arrival != AT_HORIZON) return false;
  session->turns += outcome.phase == AFTER_TURN;
  note_position(session, outcome.phase == AFTER_TURN ? END_OF_TURN : OTHER_HORIZON, stopped,
                outcome.phase, 0);
  return true;
}

// An option that looks bad would never be taken, and so never be found to be good. What came before
// learns from the move that was planned.
static void maybe_choose_at_random(Session *session, const TycheRun *run, TycheAction *action) {
  Practice *practice = session->practice;
  Thinker *thinker = session->thinker;
  bool is_choice = ty_is_choosing(run) || !run->scene->printed.has_turns;
  if (!session->explores || !is_choice || practice->note_count + 2 >= MAX_NOTES) return;
  if (!happens(&session->rng, RANDOM_CHOICE / ++session->choices)) return;
  practice->notes[practice->note_count++] =
      (Note){RUN_CUT_SHORT, .value = (float)thinker->plan.value.plain};
  session->pending = practice->note_count;
  thinker->plan.line.length = 0;
  tyche_random_action(run, &session->rng, ty_begin_action(action, TYCHE_END_TURN));
}

// Plays to the end, and keeps a copy of the position after one of the horizons. Returns its last
// note.
static Note play_on(Session *session, TycheRun *run) {
  Thinker *thinker = session->thinker;
  Searcher *searcher = &thinker->searcher;
  Practice *practice = session->practice;
  uint64_t last_work = searcher->work + MOST_WORK;
  TycheAction action;
  bool failed = false;
  bool is_fresh = true;
  practice->runs++;
  session->pending = practice->note_count;
  session->has_kept = false;
  session->horizons = session->turns = session->longest_scene = session->choices = 0;
  for (uint32_t actions = 0; !failed && !run->state.status && !session->is_full; actions++) {
    if (session->turns == MOST_TURNS || actions == MOST_ACTIONS || searcher->work > last_work)
      break;
    if (is_fresh && !ty_is_choosing(run)) {
      is_fresh = false;
      if (ty_below(&session->rng, ++session->horizons + 1) <= 1) {
        tyche_run_copy(&thinker->kept, run);
        session->has_kept = true;
      }
    }
    searcher->deviates =
        session->explores && happens(&session->rng, DEVIATING / (1 + actions / 8.0));
    note_decision(session, run, ty_think(thinker, run, &action));
    maybe_choose_at_random(session, run, &action);
    is_fresh |= note_horizon(session, run, &action);
    session->longest_scene = (uint32_t)ty_max(session->longest_scene, run->state.turn);
    failed = !ty_take_action(searcher, run, &action);
  }
  Note end = {run->state.status == TYCHE_WON ? RUN_WON : RUN_LOST,
              .value = (float)ty_measure(&searcher->evaluator, run)};
  if (!run->state.status && (session->is_full || searcher->work > last_work)) {
    end = (Note){RUN_CUT_SHORT, .value = (float)thinker->plan.value.plain};
  }
  return practice->notes[practice->note_count++] = end;
}

static void add_result(Results *results, const Session *session, Note end) {
  results->runs++;
  results->measures += end.value;
  results->squares += (double)end.value * end.value;
  if (end.kind != RUN_WON) return;
  results->wins++;
  results->turns += session->turns + 1;
  results->longest_scenes += session->longest_scene;
}

static void practise_one_seed(Session *session, TycheBot *pupil) {
  Thinker *thinker = pupil->thinker;
  Practice *practice = session->practice;
  TycheRun *run = &thinker->trial;
  TycheRng *rng = &session->rng;
  uint32_t preferences = ty_next(rng);
  session->explores = happens(rng, practice->daring * EXPLORING);
  tyche_bot_seed(pupil, ty_next(rng));
  ty_explore(&thinker->searcher.evaluator, preferences,
             session->explores ? ty_any_strength(rng) : 0);
  practice->first_runs++;
  thinker->searcher.work += 10;
  if (!ty_deal_run(thinker, run, thinker->nameless, ty_next(rng))) return;
  Note end = play_on(session, run);
  if (!session->explores && end.kind != RUN_CUT_SHORT) add_result(&practice->earnest, session, end);
  for (int tries = 0; tries < SECOND_TRIES && session->has_kept && !session->is_full; tries++) {
    if (practice->note_count + 1 >= MAX_NOTES) return;
    if (!happens(rng, practice->daring * (end.kind == RUN_WON ? 0.5 : 1))) return;
    tyche_run_copy(run, &thinker->kept);
    ty_perturb(run, end.kind == RUN_WON, rng);
    tyche_bot_seed(pupil, ty_next(rng));
    session->explores = happens(rng, practice->daring * EXPLORING / 2);
    // Each roll has a statement of its own, since compilers evaluate arguments in different orders.
    float strength = session->explores ? ty_any_strength(rng) : 0;
    ty_explore(&thinker->searcher.evaluator, session->explores ? ty_next(rng) : preferences,
               strength);
    end = play_on(session, run);
  }
}

void ty_practise(Practice *practice, TycheBot *pupil) {
  Thinker *thinker = pupil->thinker;
  Searcher *searcher = &thinker->searcher;
  Evaluator *evaluator = &searcher->evaluator;
  Session session = {practice, thinker, tyche_rng(practice->seed), .is_full = false};
  Effort effort = thinker->effort;
  thinker->effort = PRACTICE_EFFORT;
  ty_keep_sidelines(thinker->planner.beam, true);
  ty_use_brain(evaluator, evaluator->brain);
  searcher->work = 0;
  do {
    practise_one_seed(&session, pupil);
  } while (searcher->work < practice->least_work && practice->note_count < MAX_NOTES / 2 &&
           !session.is_full);
  practice->work = searcher->work;
  practice->new_count = evaluator->new_count;
  memcpy(practice->new_keys, evaluator->new_keys, practice->new_count * sizeof *practice->new_keys);
  thinker->effort = effort;
  ty_keep_sidelines(thinker->planner.beam, false);
  tyche_bot_seed(pupil, 0);
}
