// A run and its events as short text, for tests to compare. Each text is valid until the next.

#ifndef TESTS_DESCRIBE_H
#define TESTS_DESCRIBE_H

#include "tyche.h"

// "card_played axe, energy 1->0, card_added junk to discard"
const char *describe_events(const TycheReducer *reducer);

// "a b(frozen 2) X(progress 1)(ablaze 2)", with the keywords that are applied.
const char *describe_hand(const TycheRun *run);               // with its items
const char *describe_row(const TycheRun *run, TycheZone row); // a foe has "(hp 3)(next bite)"

// "a b c", top first.
const char *describe_pile(const TycheRun *run, TycheZone zone);

// "1 to 2 of a b c", "branch 1 3" or "branch 0 1 offering a b"; and "" if none is waiting.
const char *describe_question(const TycheRun *run);

// "play axe at X, play sift picks 2 | a b, discard X, end_turn"
const char *describe_actions(const TycheRun *run);

#endif
