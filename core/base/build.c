#include "base/build.h"

// The Makefile gives a checksum of the core's sources.
#ifndef TYCHE_SOURCE_SUM
#define TYCHE_SOURCE_SUM 0
#endif

#define QUOTED(text) #text
#define TEXT_OF(macro) QUOTED(macro)

#ifdef __GNUC__
__attribute__((used))
#endif
const char ty_build_name[] = TY_BUILD_PREFIX TEXT_OF(TYCHE_SOURCE_SUM) ".";
