// Questions. An action that has no answer to one stops there. Once it has the answer it is run
// again from its start, and on coming back to the question takes up the state that the run was in.

#ifndef TYCHE_RULES_QUESTIONS_H
#define TYCHE_RULES_QUESTIONS_H

#include "rules/reducer.h"

// Begins a question with no choices, in the state. `effect` is NULL for a script's own.
Question *ty_open_question(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                           TycheQuestionKind kind);

// Gives the next branch its label, which may be NULL.
void ty_add_label(Question *question, const char *text);

// Each asks the open question, unless it has only one answer, and closes it. Afterwards any card
// may be in another place. With no answer, because the action has stopped, they return 0.
uint32_t ty_ask_branch(TycheReducer *reducer);
uint32_t ty_ask_cards(TycheReducer *reducer, const uint32_t **ids);

// The branch of a `choose`, or 0 if it has none to offer.
uint32_t ty_ask_choice(TycheReducer *reducer, const Frame *frame, const TycheEffect *choice);

#endif
