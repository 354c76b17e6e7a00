// What hazards do of their own accord: their hooks at a turn's end, their intents, and a foe's
// moves.

#ifndef TYCHE_RULES_FOES_H
#define TYCHE_RULES_FOES_H

#include "rules/reducer.h"

// For a foe that has just come into a row: gives it this much HP, or for 0 rolls that; runs its
// `on_enter`; and picks its first move. It does nothing if the card is no foe, or has left again.
void ty_enter_foe(TycheReducer *reducer, uint32_t id, int64_t hp);

// Empties the hazards' keywords that reset, then has the card at each of these places act.
void ty_act(TycheReducer *reducer, uint64_t places);

// Runs a card's `on_end_of_turn`, and then its intent or move, for as long as it is in a row.
void ty_act_alone(TycheReducer *reducer, uint32_t id);

#endif
