// What a scene leaves behind.

#ifndef TYCHE_RULES_LEAVING_H
#define TYCHE_RULES_LEAVING_H

#include "state/run.h"

// Empties the zones, removes the keywords and restores the counters that do not outlast a scene. It
// emits nothing, since nothing is left to hear of it.
void ty_clear_table(TycheRun *run);

#endif
