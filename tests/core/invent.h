// Invents a valid game that may use any rule: content, a world and modifiers. Its loops, vast
// numbers and scripts meet the limits far more often than a designer's would.

#ifndef TESTS_INVENT_H
#define TESTS_INVENT_H

#include "choices.h"

// The ids of an invented game: the cards come first, and then the hazards.
enum { INVENTED_CARDS = 8, INVENTED_TEMPLATES = 14, INVENTED_KEYWORDS = 10 };
enum { INVENTED_COUNTERS = 3, INVENTED_POOLS = 2, INVENTED_SCRIPTS = 3 };

struct Block {
  struct Block *next;
};

typedef struct {
  TycheContent *content;
  TycheSetup *setup;
  TycheReducer *reducer;                  // it can run the scripts
  TycheEffects scripts[INVENTED_SCRIPTS]; // what each of them applies

  Choices *choices;
  bool scripted, vast;
  bool classic;         // it uses only what release 1.0 had
  bool may_cancel;      // in the effect being invented
  uint32_t depth;       // of the effect being invented
  struct Block *blocks; // all that the definitions point to
} Invention;

// The same choices give the same game with every compiler.
Invention *invent(Choices *choices);
Invention *invent_classic(Choices *choices);
void free_invention(Invention *game);

#endif
