// Which build of the library this is. The Lua module holds a library of its own, and lends its
// setups and reducers to the program's. Their layout is private, so the two must be one build.

#ifndef TYCHE_BUILD_H
#define TYCHE_BUILD_H

#define TY_BUILD_PREFIX "libtyche build "

// The prefix and the build's number. The Lua module looks for it in the program.
extern const char ty_build_name[];

#endif
