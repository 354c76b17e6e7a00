// Which build of the library this is. The Lua module holds a library of its own, and lends its
// setups and reducers to the program's. Their layout is private, so the two must be one build.

#ifndef TYCHE_BUILD_H
#define TYCHE_BUILD_H

#include <stdint.h>

// A checksum of the core's sources. Every setup begins with it.
extern const uint32_t ty_build;

#endif
