// libtyche: the rules of the game, in C11 with nothing but libc.
//
// Four objects make a game. Each is built from the one before it, which must outlive it.
//
//   TycheDefinitions  Your own tables of cards, hazards and worlds, or those compiled from mods.
//   TycheContent      The definitions, checked and analysed.
//   TycheSetup        One world with one set of modifiers.
//   TycheRun          One game in progress.
//
// A fifth, TycheReducer, is the working memory that applies an action to a run.
//
// Ownership.  What a `_new` function returns is yours, until you pass it to the matching `_free`,
//             which accepts NULL. Nothing else allocates, so play cannot run out of memory.
// Lifetimes.  Definitions and modifiers are borrowed, with all that they point to: keep them alive
//             and unchanged for as long as the content or setup made from them.
// Threads.    Content and setups never change, and any number of threads may share them. A run or
//             a reducer belongs to one thread at a time. The library has no mutable global.
// Failure.    Nothing here exits, aborts or prints. A `_new` function returns NULL; an action that
//             is refused or fails returns the reason, and leaves its run as it was.
// Numbers.    Ids count from 1, and 0 means none, so a field left out of an initialiser is absent.
// Releases.   The promise is one of source: fields, functions and enum values stay, and new ones
//             are appended. Sizes change, so compile your program again for each release.
//
// docs/rules.md gives the exact meaning of every field. Include this header, not its parts.

#ifndef TYCHE_H
#define TYCHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TYCHE_VERSION "1.0.0"

// Each part leans on those before it.
// clang-format off
#include "tyche/limits.h"      // how large things may be
#include "tyche/measures.h"    // quantities, amounts and conditions
#include "tyche/effects.h"     // what cards do
#include "tyche/powers.h"      // triggers, card modifiers and intercepts
#include "tyche/definitions.h" // cards, hazards and worlds; content and setups
#include "tyche/state.h"       // runs, and reading them
#include "tyche/actions.h"     // what the player may do
#include "tyche/reducer.h"     // doing it: events, failures and previews
#include "tyche/scripts.h"     // effects that call your code
#include "tyche/bots.h"        // players, and simulating with them
#include "tyche/expert.h"      // the player that learns
// clang-format on

#ifdef __cplusplus
}
#endif

#endif
