#include "bots/expert/loan.h"

#include "bots/expert/perturb.h"
#include "state/applied.h"

enum { MOST_ACTIONS = 100 };

// Returns whether any was left to use again. An item that has left the rows is not.
static bool take_back(TycheRun *run, uint32_t first_id, uint32_t end_id) {
  TycheState *state = &run->state;
  bool found = false;
  for (uint32_t id = first_id; id < end_id; id++) {
    uint32_t place = ty_find_place(run, id);
    if (place == NOWHERE) continue;
    found |= ty_is_held(place) || ty_sort(run, ty_card_at(run, place)) == TYCHE_SORT_CARD;
    if (ty_is_held(place)) {
      memmove(&state->held[place], &state->held[place + 1],
              (--state->held_count - place) * sizeof *state->held);
    } else {
      ty_take_from_pile(state, ty_pile_of(place), ty_depth_of(place));
    }
    ty_forget_marks(state, id);
    ty_adopt_state(run);
  }
  return found;
}

static bool acts_unplayed(const Template *template) {
  return template->printed.on_draw.count || template->acts_at_end ||
         template->powers->summary.moments || template->powered_count || template->modifier_count;
}

// What is drawn in a template's place and taken back at once: a card that does nothing meanwhile.
// An item takes up no draw, and needs none.
static uint32_t blank_for(const TycheRun *run, uint32_t template) {
  const TycheIds *reached = &run->setup->reach.templates;
  if (!template || run->templates[template].sort != TYCHE_SORT_CARD) return 0;
  for (uint32_t i = 0; i < reached->count; i++) {
    const Template *other = &run->templates[reached->items[i]];
    if (other->sort == TYCHE_SORT_CARD && !acts_unplayed(other)) return reached->items[i];
  }
  return template;
}

static double share_in_hand(const TycheRun *run) {
  double hand = ty_count_bits(ty_cards_in_hand(run));
  return hand / ty_bound(hand + ty_pile_count(&run->state, TYCHE_IN_DRAW) +
                             ty_pile_count(&run->state, TYCHE_IN_DISCARD),
                         1, TYCHE_MAX_CARDS);
}

// Leaves the position in the thinker's `stopped`. The lent cards have the ids from `first_id` to
// before `end_id`.
static Outcome play_to_horizon(Thinker *thinker, TycheRun *run, uint32_t first_id, uint32_t end_id,
                               Loan *loan) {
  TycheAction action;
  tyche_run_copy(&thinker->stopped, run);
  if (run->state.status) return (Outcome){.arrival = AT_THE_END};
  for (int taken = 0; taken < MOST_ACTIONS; taken++) {
    ty_think(thinker, run, &action);
    if (action.type == TYCHE_PLAY && action.card >= first_id && action.card < end_id)
      loan->is_idle = false;
    Outcome outcome = ty_step(&thinker->searcher, &thinker->stopped, run, &action);
    if (outcome.arrival != GOES_ON) return outcome;
    tyche_run_copy(run, &thinker->stopped);
  }
  return (Outcome){.arrival = AT_A_FAILURE};
}

bool ty_lend(TycheBot *bot, TycheReducer *reducer, const TycheRun *run, const uint32_t templates[2],
             int lent, Loan *loan) {
  if (!ty_is_expert(bot)) return false;
  Thinker *thinker = bot->thinker;
  Searcher *searcher = &thinker->searcher;
  TycheRun *trial = &thinker->trial;
  TycheAction action;
  uint32_t ids[3] = {run->state.next_id};
  searcher->reducer = reducer;
  tyche_run_copy(trial, run);
  for (int i = 0; i < 2; i++) {
    uint32_t template = i < lent ? templates[i] : blank_for(run, templates[i]);
    if (template && !ty_grant_card(trial, template)) return false;
    ids[i + 1] = trial->state.next_id;
  }
  ty_adopt_state(trial);
  if (tyche_check(trial, ty_begin_action(&action, TYCHE_END_TURN)) != TYCHE_OK) return false;
  if (!ty_take_action(searcher, trial, &action)) return false;
  if (!trial->state.status && trial->state.scene != run->state.scene) return false;
  bool is_card = templates[0] && run->templates[templates[0]].sort == TYCHE_SORT_CARD;
  loan->share = is_card ? share_in_hand(trial) : 1;
  take_back(trial, ids[lent], ids[2]);
  loan->is_idle = true;
  for (int i = 0; i < lent; i++)
    loan->is_idle &= !templates[i] || !acts_unplayed(&run->templates[templates[i]]);
  Outcome outcome = play_to_horizon(thinker, trial, ids[0], ids[lent], loan);
  if (outcome.arrival == AT_A_FAILURE) return false;
  loan->is_spent = !take_back(&thinker->stopped, ids[0], ids[1]);
  take_back(&thinker->stopped, ids[1], ids[2]);
  ty_begin_evaluating(&searcher->evaluator, &thinker->stopped);
  loan->value = ty_evaluate(&searcher->evaluator, &thinker->stopped, outcome.phase).plain;
  return true;
}
