#include "base/build.h"

// The Makefile gives it.
#ifndef TYCHE_SOURCE_SUM
#define TYCHE_SOURCE_SUM 0
#endif

const uint32_t ty_build = TYCHE_SOURCE_SUM;
