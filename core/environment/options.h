// The options of each step of a draft, and what taking one does.

#ifndef TYCHE_ENVIRONMENT_OPTIONS_H
#define TYCHE_ENVIRONMENT_OPTIONS_H

#include "environment/draft.h"

// Lists the options of an action's first step.
void ty_list_first_options(Draft *draft, const Layout *layout, const TycheRun *run);

// Adds an option to the action. Returns whether it needs more, and if so lists the next options.
bool ty_take_option(Draft *draft, const Layout *layout, const TycheRun *run, ChoiceOption option);

#endif
