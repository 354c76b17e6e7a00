#include "build.h"

// The Makefile gives a checksum of the core's sources.
#ifndef TYCHE_SOURCE_SUM
#define TYCHE_SOURCE_SUM 0
#endif

#define QUOTED(text) #text
#define TEXT_OF(macro) QUOTED(macro)

const uint64_t ty_build = UINT64_C(0x7479636800000000) + TYCHE_SOURCE_SUM;

#ifdef __GNUC__
__attribute__((used))
#endif
const char ty_build_name[] = TY_BUILD_PREFIX TEXT_OF(TYCHE_SOURCE_SUM) ".";

const char ty_other_build[] = "the setup and the reducer are from another build of Tyche; link the "
                              "program to the libtyche.a that came with the Lua module";
