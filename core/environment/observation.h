// An observation: what the player sees of a run and of the action being drafted, as numbers.

#ifndef TYCHE_ENVIRONMENT_OBSERVATION_H
#define TYCHE_ENVIRONMENT_OBSERVATION_H

#include "bots/features/traits.h"
#include "environment/draft.h"

// Fills in all of the layout's features. The traits are the expert's, for what a foe threatens.
void ty_write_observation(const Layout *layout, const Traits *traits, const TycheRun *run,
                          const Draft *draft, float *features);

#endif
