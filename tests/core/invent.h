// Invents a valid game that may use any rule: content, a world and modifiers. Its loops, vast
// numbers and scripts meet the limits far more often than a designer's would.

#ifndef TESTS_INVENT_H
#define TESTS_INVENT_H

#include "choices.h"
#include "content/setup.h"

// The templates are the cards, then the hazards, of which any may be a foe, and last a hero.
enum { INVENTED_CARDS = 8, INVENTED_HAZARDS = 6, INVENTED_TEMPLATES = 14, INVENTED_HERO };
enum { INVENTED_KEYWORDS = 10, INVENTED_COUNTERS = 3, INVENTED_POOLS = 2, INVENTED_SCRIPTS = 3 };
// The zones are rows and piles by turns.
enum { INVENTED_ZONES = 4, INVENTED_SCENES = 6, INVENTED_EVENTS = 2 };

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
  bool of_scenes;       // its acts are scenes, and not hazards
  bool may_cancel;      // in the effect being invented
  uint32_t depth;       // of the effect being invented
  struct Block *blocks; // all that the definitions point to
} Invention;

// The same choices give the same game with every compiler.
Invention *invent(Choices *choices);
void free_invention(Invention *game);

#endif
