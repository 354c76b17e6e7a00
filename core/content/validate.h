// Checks what a C caller hands in, so that the rules need no checks of their own. It stops at the
// first fault: the compiler of mods is the one that reports them all, with lines and suggestions.

#ifndef TYCHE_VALIDATE_H
#define TYCHE_VALIDATE_H

#include "tyche.h"

bool ty_validate_definitions(const TycheDefinitions *definitions, TycheError *error);
bool ty_validate_setup(const TycheDefinitions *definitions, const TycheWorld *world,
                       const TycheModifiers *modifiers, TycheError *error);

// For the effects that a script applies. Returns NULL, or what is wrong.
const char *ty_applied_effects_fault(const TycheDefinitions *definitions, TycheEffects effects,
                                     bool may_cancel);

// Whether an id, which may be 0, is within its registry.
static inline bool ty_known_template(const TycheDefinitions *definitions, uint32_t id) {
  return id <= definitions->templates.count;
}

static inline bool ty_known_keyword(const TycheDefinitions *definitions, uint32_t id) {
  return id < definitions->keywords.count + TYCHE_FIRST_KEYWORD;
}

static inline bool ty_known_resource(const TycheDefinitions *definitions, uint32_t id) {
  return id < definitions->counters.count + TYCHE_FIRST_COUNTER;
}

static inline bool ty_names_template(const TycheDefinitions *definitions, uint32_t id,
                                     bool hazard) {
  return id && ty_known_template(definitions, id) &&
         definitions->templates.items[id - 1].hazard == hazard;
}

#endif
