// Each move is tried on a copy, so scripts, triggers and card modifiers count for what they really
// do. The bot plays while a play gains something, then discards what is worse to keep, then ends
// the turn. Progress counts only on a hazard that the rest of the hand can finish.

#include "bots/greedy.h"

#include "base/rng.h"
#include "bots/standing.h"
#include "queries/effective.h"
#include "rules/effects.h"
#include "rules/settle.h"
#include "rules/turn.h"

enum {
  PLAYS_FIRST = 1 << 20,
  // A move that fails is taken, not avoided, so that the mod's author hears of the fault.
  FAILING = 1 << 30,
  DECISIVE = 4,    // makes the end of the run outweigh whatever the hazards in hand add
  MAX_WATCHED = 8, // hazards whose progress is followed
  WORTH_WHIM = 10, // for each turn overdue
  MAX_WHIM = 800,
};

// A hazard in hand. The gains are those of clearing it, and of the best that can be done otherwise.
typedef struct {
  TycheCard card;
  int32_t need; // the progress that would clear it
  int32_t if_kept, if_left;
  bool tried_clearing;
  int32_t if_cleared;
} Stake;

// What came of trying a play.
typedef struct {
  int32_t spent;              // energy
  int32_t dents[MAX_WATCHED]; // by stake: how much less progress it needs
  unsigned gone;              // a bit for each stake that left the hand
} Trial;

typedef struct {
  Mind *mind;
  const TycheRun *run;
  Moves *moves;
  int64_t standing;
  uint32_t stake_count;
  Stake stakes[TYCHE_MAX_HAND];
  Trial trials[MAX_MOVES];
} Study;

static int32_t need_at(const TycheRun *run, uint32_t place) {
  return (int32_t)ty_max(1, (int64_t)ty_hazard_cost(run, place) - run->state.hand[place].progress);
}

static int32_t try_action(const Study *study, const TycheAction *action) {
  Mind *mind = study->mind;
  tyche_run_copy(&mind->trial, study->run);
  if (ty_advance(mind->reducer, &mind->trial, action) == TYCHE_OK) {
    return ty_gain(&mind->prices, &mind->trial, study->standing);
  }
  mind->met_failure = true;
  return FAILING;
}

// With no `hook`, it tries what the card does at the end of a turn.
static int32_t try_hook(const Study *study, TycheCard card, const TycheEffects *hook) {
  Mind *mind = study->mind;
  tyche_run_copy(&mind->trial, study->run);
  ty_begin(mind->reducer, &mind->trial);
  if (hook) {
    ty_run_hook(mind->reducer, card, hook);
  } else {
    ty_act_at_end(mind->reducer, card.id);
  }
  ty_settle(mind->reducer);
  mind->met_failure |= mind->reducer->now.failed;
  return mind->reducer->now.failed ? 0 : ty_gain(&mind->prices, &mind->trial, study->standing);
}

static int32_t try_end_of_turn(const Study *study, uint32_t place) {
  const TycheTemplate *printed = &ty_template_at(study->run, place)->printed;
  if (!printed->on_end_of_turn.count && !printed->intents.count) return 0;
  return try_hook(study, study->run->state.hand[place].card, NULL);
}

static int32_t if_cleared(const Study *study, Stake *stake) {
  if (!stake->tried_clearing) {
    TycheEffect finish = {TYCHE_FX_DEAL_PROGRESS, .amount = {.base = stake->need}};
    stake->if_cleared = try_hook(study, stake->card, &(TycheEffects){&finish, 1});
    stake->tried_clearing = true;
  }
  return stake->if_cleared;
}

static void find_stakes(Study *study) {
  const TycheRun *run = study->run;
  study->stake_count = 0;
  if (run->state.question.kind) return;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    int32_t if_kept = try_end_of_turn(study, place) + WORTH_CLOG;
    study->stakes[study->stake_count++] =
        (Stake){run->state.hand[place].card, need_at(run, place), if_kept, .if_left = if_kept};
  }
}

// Caution can leave the bot waiting for ever, so in a run that is overdue it grows reckless.
static int32_t whim(const Study *study) {
  int32_t most = (int32_t)ty_min(ty_turns_overdue(study->run), MAX_WHIM / WORTH_WHIM) * WORTH_WHIM;
  return most ? (int32_t)ty_below(&study->mind->rng, 2 * (uint32_t)most) - most : 0;
}

static int32_t rate_discard(Study *study, const Move *move) {
  uint64_t hazards_before = study->run->summary.hazards & ty_bits_below(move->place);
  Stake *stake = &study->stakes[ty_count_bits(hazards_before)];
  int32_t gain = try_action(study, &move->action);
  if (gain == FAILING) return gain;
  stake->if_left = (int32_t)ty_max(gain, stake->if_kept);
  return gain - stake->if_kept + whim(study);
}

static uint32_t watched(const Study *study) {
  return (uint32_t)ty_min(study->stake_count, MAX_WATCHED);
}

// The card would have left the hand at the end of the turn anyway, and then have run its hook. An
// item would have stayed, so using it must gain something.
static int32_t try_play(const Study *study, const Move *move, Trial *trial) {
  bool item = study->run->summary.items & ty_bit(move->place);
  int32_t if_held = item ? WORTH_HELD + 1 : try_end_of_turn(study, move->place);
  int32_t gain = try_action(study, &move->action);
  if (gain == FAILING) return gain;
  const TycheRun *after = &study->mind->trial;
  trial->spent = study->run->state.resources[TYCHE_ENERGY] - after->state.resources[TYCHE_ENERGY];
  for (uint32_t i = 0; i < watched(study); i++) {
    const Stake *stake = &study->stakes[i];
    uint32_t place = ty_place_in_hand(after, stake->card.id);
    if (place != NOWHERE) {
      trial->dents[i] = stake->need - need_at(after, place);
    } else {
      trial->gone |= 1U << i;
    }
  }
  if (after->state.status != TYCHE_PLAYING) return DECISIVE * gain;
  return gain + WORTH_HELD - if_held;
}

// Whether a play and the other cards' best plays, while energy lasts, add up to a stake's need.
static bool can_finish(const Study *study, uint32_t play, uint32_t stake) {
  const Moves *moves = study->moves;
  int64_t energy = (int64_t)study->run->state.resources[TYCHE_ENERGY] - study->trials[play].spent;
  int64_t need = (int64_t)study->stakes[stake].need - study->trials[play].dents[stake];
  for (uint32_t next = 0; next < moves->count && need > 0;) {
    uint32_t place = moves->list[next].place;
    if (moves->list[next++].action.type != TYCHE_PLAY) continue;
    const Trial *best = &study->trials[next - 1];
    for (; next < moves->count && moves->list[next].place == place; next++) {
      if (study->trials[next].dents[stake] > best->dents[stake]) best = &study->trials[next];
    }
    if (best->dents[stake] <= 0 && best->spent >= 0) continue;
    int copies = moves->copies[place] - (place == moves->list[play].place);
    for (; copies > 0 && best->spent <= energy; copies--) {
      energy -= best->spent;
      need -= best->dents[stake];
    }
  }
  return need <= 0;
}

static int32_t rate_play(Study *study, uint32_t play) {
  const Trial *trial = &study->trials[play];
  int64_t gain = study->moves->list[play].rating;
  if (gain == FAILING) return FAILING;
  gain += whim(study);
  for (uint32_t i = 0; i < watched(study); i++) {
    Stake *stake = &study->stakes[i];
    int64_t dent = ty_max(trial->dents[i], -stake->need);
    if (trial->gone & (1U << i)) {
      gain -= stake->if_left;
    } else if (dent > 0 && ty_printed(study->run, stake->card)->keeps_progress) {
      gain += dent * WORTH_DRAW / stake->need; // the standing counts the rest
    } else if (dent > 0 && can_finish(study, play, i)) {
      gain += (if_cleared(study, stake) - stake->if_left) * dent / stake->need;
    } else {
      gain += dent * WORTH_DRAW / 4 / stake->need;
    }
  }
  return (int32_t)(gain >= 0 ? gain + PLAYS_FIRST : gain);
}

static int32_t try_move(Study *study, uint32_t index) {
  const Move *move = &study->moves->list[index];
  study->trials[index] = (Trial){0};
  switch (move->action.type) {
  case TYCHE_PLAY: return try_play(study, move, &study->trials[index]);
  case TYCHE_DISCARD: return rate_discard(study, move);
  case TYCHE_CHOOSE_BOON:
  case TYCHE_SKIP_BOON:
  case TYCHE_ANSWER: return try_action(study, &move->action);
  default: return 0;
  }
}

const Move *ty_rate_moves(Mind *mind, const TycheRun *run, Moves *moves) {
  ty_list_moves(moves, run, &mind->rng);
  Move *best = moves->list;
  best->rating = 0;
  if (moves->count == 1) return best;

  Study study; // Not initialised as a whole, since most of it is never used.
  study.mind = mind;
  study.run = run;
  study.moves = moves;
  study.standing = ty_standing(&mind->prices, run);
  find_stakes(&study);
  uint32_t count = moves->count;
  for (uint32_t i = 0; i < count; i++) moves->list[i].rating = try_move(&study, i);
  for (uint32_t i = 0; i < count; i++) {
    Move *move = &moves->list[i];
    if (move->action.type == TYCHE_PLAY) move->rating = rate_play(&study, i);
    if (move->rating > best->rating) best = move;
  }
  return best;
}
