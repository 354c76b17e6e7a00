// Turning a whole action, such as a bot's, into the choices that make it.

#ifndef TYCHE_ENVIRONMENT_ADVICE_H
#define TYCHE_ENVIRONMENT_ADVICE_H

#include "environment/draft.h"

// The choice that takes the draft towards a legal action; or if none does, some legal choice.
uint32_t ty_choice_towards(const Draft *draft, const TycheRun *run, const TycheAction *wanted);

// Whether the draft's choices so far are those that lead to the action. It works in `scratch`.
bool ty_is_on_the_way(const Draft *draft, Draft *scratch, const Layout *layout, const TycheRun *run,
                      const TycheAction *wanted);

#endif
