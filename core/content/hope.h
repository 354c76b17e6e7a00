// Hope: whatever could still win a run that has no hazard left. A run with none is lost, so this
// errs on the side of hope.

#ifndef TYCHE_HOPE_H
#define TYCHE_HOPE_H

#include "content/content.h"

// Sets `hopeful` on each keyword, template and counter.
void ty_find_hope(TycheContent *content);

bool ty_powers_give_hope(const TycheContent *content, const TychePowers *powers);

#endif
