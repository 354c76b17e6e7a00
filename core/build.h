// Which build of the library this is. The Lua module holds a library of its own, and lends its
// setups and reducers to the program's. Their layout is private, so the two must be one build.

#ifndef TYCHE_BUILD_H
#define TYCHE_BUILD_H

#include <stdint.h>

#define TY_BUILD_PREFIX "libtyche build "

// The first member of every setup and reducer. No pointer or count has this value.
extern const uint64_t ty_build;

// The prefix and the build's number. The Lua module looks for it in the program.
extern const char ty_build_name[];

// What tyche_failure says of another build's reducer.
extern const char ty_other_build[];

#endif
