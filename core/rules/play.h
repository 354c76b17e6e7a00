// Playing a card, or using an item.

#ifndef TYCHE_RULES_PLAY_H
#define TYCHE_RULES_PLAY_H

#include "rules/reducer.h"

// The player's own play, which has been checked.
void ty_play_action(TycheReducer *reducer, const TycheAction *action);

// A free play by the selection `effect`, of the card at any place but in play.
void ty_play_by_effect(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                       uint32_t place);

// Takes a card in a row as far as its effect, but for the `play` intercepts. Returns what is spent.
int64_t ty_rehearse_play(TycheReducer *reducer, uint32_t place);

#endif
