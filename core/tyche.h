// libtyche: the rules of the game, in C11 with nothing but libc.
//
// Three objects play a game. Their layouts are private, and functions read them.
//
//   TycheSetup    One world with one hero and one set of modifiers, compiled from Lua mods.
//   TycheRun      One game in progress. Its setup must outlive it.
//   TycheReducer  The working memory that applies an action to a run.
//
// Ownership.  What a `_new` function returns is yours, until you pass it to the matching `_free`,
//             which accepts NULL. Nothing else allocates, so play cannot run out of memory.
// Pointers.   Text from a setup lives as long as the setup. A pointer into a run is valid until the
//             run changes, and one into a reducer until that is next used.
// Threads.    A setup never changes, and any number of threads may share it. A run or a reducer
//             belongs to one thread at a time. The library has no mutable global.
// Failure.    Nothing here exits, aborts or prints. A `_new` function returns NULL; an action that
//             is refused or fails returns the reason, and leaves its run as it was.
// Numbers.    Ids count from 1, and 0 means none, so a field left out of an initialiser is absent.
// Releases.   Within one major version, functions, structs and enum values stay as they are. New
//             values are appended, so ignore those that you do not know.
//
// docs/rules.md gives the exact meaning of everything. Include this header, not its parts.

#ifndef TYCHE_H
#define TYCHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TYCHE_VERSION "2.0.0"

// The shared library exports what is declared here, and nothing else.
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

// Each part leans on those before it.
// clang-format off
#include "tyche/limits.h"  // how large things may be
#include "tyche/setups.h"  // ids, and their names
#include "tyche/runs.h"    // runs, and reading them
#include "tyche/table.h"   // the cards and the map, as the player sees them
#include "tyche/events.h"  // what happens
#include "tyche/actions.h" // what the player may do
#include "tyche/reducer.h" // doing it: failures and previews
#include "tyche/bots.h"    // players, and simulating with them
#include "tyche/expert.h"  // the player that learns
#include "tyche/environment.h" // a batch of runs, for players that learn outside
// clang-format on

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
