// Drawing a scene's map.

#ifndef TYCHE_RULES_MAPS_H
#define TYCHE_RULES_MAPS_H

#include "rules/reducer.h"

// Makes a map of the scene that has just been entered the innermost. There must be room for one.
void ty_draw_map(TycheReducer *reducer);

#endif
