#include "rules/foes.h"

#include "rules/effects.h"
#include "rules/marks.h"
#include "rules/rolls.h"

static bool may_come_next(const TycheRun *run, const TycheHeld *foe, const TycheMove *move,
                          uint32_t number) {
  if (move->at_most && foe->last_move == number && foe->streak >= move->at_most) return false;
  return !move->condition ||
         ty_test(run, &(Scope){.self = foe->card, .target = foe->card}, move->condition);
}

static uint32_t roll_move(TycheReducer *reducer, const TycheHeld *foe,
                          const TycheTemplate *printed) {
  TycheRun *run = reducer->run;
  uint32_t weights[TYCHE_MAX_MOVES];
  uint32_t possible = 0;
  uint32_t only = 0;
  ty_charge_readers(reducer, printed->moves.count);
  for (uint32_t i = 0; i < printed->moves.count; i++) {
    const TycheMove *move = &printed->moves.items[i];
    weights[i] = move->weight && may_come_next(run, foe, move, i + 1) ? (uint32_t)move->weight : 0;
    possible += weights[i] != 0;
    if (weights[i]) only = i + 1;
  }
  if (possible < 2) return only;
  // A preview goes on, since the roll changes nothing until the foe next acts.
  if (TY_RARELY(run->blind)) {
    run->blind->pried = true;
    return UNKNOWN_MOVE;
  }
  return 1 + ty_roll_by_weight(reducer, weights, printed->moves.count);
}

// Unless it has left, or an `intend` has given it one. `fixed` is its `first`, or a move's `next`.
static void pick_move(TycheReducer *reducer, uint32_t id, uint32_t fixed) {
  TycheHeld *foe = ty_find_holder(reducer->run, id);
  if (!foe || foe->move || reducer->now.halted) return;
  const TycheTemplate *printed = ty_printed(reducer->run, foe->card);
  // A preview or a bot may have put another template in the place of a concealed one meanwhile.
  foe->move = fixed && fixed <= printed->moves.count ? fixed : roll_move(reducer, foe, printed);
}

void ty_enter_foe(TycheReducer *reducer, uint32_t id, int64_t hp) {
  TycheHeld *foe = ty_find_holder(reducer->run, id);
  const TycheTemplate *printed = foe ? ty_printed(reducer->run, foe->card) : NULL;
  if (!printed || !printed->foe || reducer->now.halted) return;
  foe->hp = hp ? hp : ty_roll_between(reducer, printed->hp.low, printed->hp.high);
  ty_run_hook(reducer, foe->card, &printed->on_enter);
  pick_move(reducer, id, printed->first);
}

static void make_move(TycheReducer *reducer, TycheHeld *foe, const TycheTemplate *printed) {
  TycheCard card = foe->card;
  uint32_t number = foe->move;
  if (TY_RARELY(number == UNKNOWN_MOVE)) {
    ty_meet_secret(reducer->run);
    return;
  }
  if (number != foe->last_move) foe->streak = 0;
  foe->streak += number && foe->streak < UINT16_MAX;
  foe->last_move = (uint8_t)number;
  foe->move = 0;
  const TycheMove *move = number ? &printed->moves.items[number - 1] : NULL;
  if (move) ty_run_for_card(reducer, card, &move->effect, TYCHE_ORIGIN_MOVE, number);
  pick_move(reducer, card.id, move ? move->next : 0);
  ty_emit(reducer, TYCHE_FOE_ACTED, card, number, 0, 0);
}

TY_INLINE_ACROSS void ty_act_alone(TycheReducer *reducer, uint32_t id) {
  TycheRun *run = reducer->run;
  TycheHeld *held = ty_find_holder(run, id);
  if (!held) return;
  const TycheTemplate *printed = ty_printed(run, held->card);
  if (printed->on_end_of_turn.count) {
    ty_run_for_card(reducer, held->card, &printed->on_end_of_turn, TYCHE_ORIGIN_TURN_END, 0);
    if (!(printed->intents.count | printed->foe) || reducer->now.halted) return;
    held = ty_find_holder(run, id);
    if (!held) return;
    printed = ty_printed(run, held->card);
  }
  if (printed->intents.count) {
    TycheCard card = held->card;
    uint32_t intent = held->move;
    held->move = (intent + 1) % printed->intents.count;
    ty_run_for_card(reducer, card, &printed->intents.items[intent], TYCHE_ORIGIN_MOVE, intent + 1);
    if (printed->foe) ty_emit(reducer, TYCHE_FOE_ACTED, card, 0, 0, 0);
  } else if (printed->foe) {
    make_move(reducer, held, printed);
  }
}

// Every hazard is listed, so that the list tells nothing of a concealed one.
TY_INLINE_ACROSS void ty_act(TycheReducer *reducer, uint64_t places) {
  const TycheRun *run = reducer->run;
  uint32_t ids[TYCHE_MAX_HAND];
  uint32_t count = 0;
  bool cards_act = run->summary.moments & ty_bit(AT_TURN_END);
  for (uint64_t rest = cards_act ? places : places & run->summary.hazards; rest; rest &= rest - 1) {
    ids[count] = run->state.held[ty_lowest_bit(rest)].card.id;
    if (!cards_act || ty_template_at(run, ty_lowest_bit(rest))->acts_at_end) count++;
  }
  uint64_t resetting = *run->other_marks & ty_bit(AT_RESET) ? places & run->summary.hazards : 0;
  for (; resetting; resetting &= resetting - 1) {
    TycheCard hazard = run->state.held[ty_lowest_bit(resetting)].card;
    if (ty_may_be_marked(run, hazard.id)) ty_reset_keywords(reducer, hazard);
  }
  for (uint32_t i = 0; i < count && !reducer->now.halted; i++) ty_act_alone(reducer, ids[i]);
}
