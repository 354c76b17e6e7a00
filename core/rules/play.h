// Playing a card, or using an item.

#ifndef TYCHE_RULES_PLAY_H
#define TYCHE_RULES_PLAY_H

#include "rules/memory.h"

// The player's own play, which has been checked.
void ty_play_action(TycheReducer *reducer, const TycheAction *action);

// A free play by the selection `effect`, of the card at any place but in play.
void ty_play_by_effect(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                       uint32_t place);

// Takes a card in hand as far as its effect, but for the `play` intercepts. Returns what was paid.
int32_t ty_rehearse_play(TycheReducer *reducer, uint32_t place);

#endif
