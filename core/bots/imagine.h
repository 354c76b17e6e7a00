// Making up what the player cannot know.

#ifndef TYCHE_BOTS_IMAGINE_H
#define TYCHE_BOTS_IMAGINE_H

#include "bots/prices.h"
#include "state/run.h"

// Makes `imagined` a run that looks to the player just like `run`. The order of the piles, the
// hazards in the world pile, the concealed hazards and the generator all come from `rng`, but
// for the top cards that the player has seen.
void ty_imagine(TycheRun *imagined, const TycheRun *run, const Prices *prices, TycheRng *rng);

#endif
