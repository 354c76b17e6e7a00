#include "definitions/zones.h"

const TycheZoneDefinition ty_built_in_zones[TYCHE_FIRST_MOD_ZONE] = {
    [0] = {"", .holds = HOLDS_ALL},
    [TYCHE_IN_HAND] = {"hand", .row = true, .holds = HOLDS_ALL},
    [TYCHE_IN_ITEMS] = {"items", .row = true, .lasting = true, .holds = HOLDS_ITEMS},
    [TYCHE_IN_HERO] = {"hero", .row = true, .lasting = true},
    [TYCHE_IN_FOES] = {"foes", .row = true, .holds = HOLDS_HAZARDS},
    [TYCHE_IN_PLAY] = {"resolving", .holds = HOLDS_CARDS},
    [TYCHE_IN_DRAW] = {"draw", .secret = true, .holds = HOLDS_CARDS},
    [TYCHE_IN_DISCARD] = {"discard", .holds = HOLDS_CARDS},
    [TYCHE_IN_WORLD] = {"world", .secret = true, .holds = HOLDS_HAZARDS},
    [TYCHE_IN_EXHAUSTED] = {"exhausted", .holds = HOLDS_CARDS},
    [TYCHE_IN_DECK] = {"deck", .lasting = true, .holds = HOLDS_CARDS},
};
