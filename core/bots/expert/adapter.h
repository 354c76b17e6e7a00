// All that the expert asks of the engine beyond its public functions.

#ifndef TYCHE_EXPERT_ADAPTER_H
#define TYCHE_EXPERT_ADAPTER_H

#include "base/rng.h"
#include "reducer/perform.h"

// Dusk is the moment after a turn's last hooks and before the next turn draws anything.
typedef enum { AT_A_MOVE, AT_A_CHOICE, AT_DUSK, AT_A_WIN, AT_A_LOSS, AT_A_FAILURE } Arrival;

// What a move did, as far as a search cares.
typedef enum {
  ONLY_PROGRESS, // it spent a card on progress that will be gone by the next turn
  SOME_PROGRESS, // the same, and it changed keywords, or resources that pay for no card
  ONLY_HARM,     // it discarded a hazard, and gained nothing
  SOMETHING_ELSE
} Deed;

typedef bool MoveVisitor(void *data, const TycheAction *action);

// Makes `run` what a legal action makes of `from`. One that ends the turn stops at dusk.
Arrival ty_step(TycheReducer *reducer, TycheRun *run, const TycheRun *from,
                const TycheAction *action, Asking asking);

// Of the reducer's last action.
Deed ty_deed(const TycheReducer *reducer, const TycheRun *run);

// The template that an action takes from a boon or an offer, or else 0.
uint32_t ty_reward_of(const TycheRun *run, const TycheAction *action);

// Whether the run waits on an offer that may be declined.
static inline bool ty_may_decline(const TycheRun *run) {
  const TycheQuestion *question = &run->state.question;
  return question->kind && question->offered_count && !question->choices[0];
}

// Whether something that the player cannot know came into the step from `before` to `after`.
bool ty_took_luck(const TycheRun *before, const TycheRun *after);

// Visits the legal actions but for ending the turn, less the plays of a card that is just like
// another. Where a card has too many ways to be played, `rng` samples them.
void ty_each_move(const TycheRun *run, bool with_plays, TycheRng *rng, MoveVisitor *visit,
                  void *data);

// Makes the run's secrets unforeseeable again, without changing what its piles hold.
void ty_stir_secrets(TycheRun *run, TycheRng *rng);

// For practice: these change a run behind the rules' back, and keep it valid.
void ty_grant_resource(TycheRun *run, uint32_t resource, int64_t amount);
void ty_grant_card(TycheRun *run, uint32_t template);
void ty_withdraw_card(TycheRun *run, uint32_t template);

// As tyche_start, but for a run of any setup or none, and the reducer's listener hears nothing.
static inline bool ty_deal_run(TycheReducer *reducer, TycheRun *run, const TycheSetup *setup,
                               uint32_t seed) {
  run->setup = setup;
  run->templates = setup->content->templates;
  ty_prepare_run(run, seed);
  return ty_commit(reducer, run, &ty_opening_deal, ASK_NOBODY) == TYCHE_OK;
}

static inline bool ty_is_choosing(const TycheRun *run) {
  return run->state.boon_count || run->state.question.kind;
}

#endif
