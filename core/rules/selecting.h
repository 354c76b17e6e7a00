// Narrowing a selection's candidates to the selected cards.

#ifndef TYCHE_RULES_SELECTING_H
#define TYCHE_RULES_SELECTING_H

#include "rules/memory.h"

void ty_select(TycheReducer *reducer, Frame *frame, const TycheEffect *selection,
               Selected *selected);

#endif
