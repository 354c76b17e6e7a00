// Part of tyche.h: limits. docs/limits.md says what happens at each.

#ifndef TYCHE_LIMITS_H
#define TYCHE_LIMITS_H

// 2^53 - 1, where resources, costs, progress and amounts saturate. A double holds them exactly.
#define TYCHE_MAX_NUMBER INT64_C(9007199254740991)

enum {
  TYCHE_BASE_HAND_SIZE = 6,
  TYCHE_START_PLAYER_CARDS = 4,
  TYCHE_BASE_HP = 10,

  TYCHE_MAX_TEMPLATES = 50000,
  TYCHE_MAX_KEYWORDS = 4096,
  TYCHE_MAX_COUNTERS = 4096,
  TYCHE_MAX_SCENES = 4096,
  TYCHE_MAX_MOD_ZONES = 128, // the rows and piles of all mods together
  TYCHE_MAX_ACTS = 1024,     // of one world
  TYCHE_MAX_COMMANDS = 255,  // of one scene
  TYCHE_MAX_MOVES = 255,     // of one foe
  TYCHE_MAX_LANES = 8,
  TYCHE_MAX_FLOORS = 32,
  TYCHE_MAX_NESTING = 64,    // effects, conditions or amounts inside each other, as written
  TYCHE_MAX_BRANCHES = 1024, // of a `choose` that is asked as a question

  TYCHE_MAX_HAND = 64,      // in the hand and all other rows together, but for the hero
  TYCHE_MAX_CARDS = 2048,   // in one run, counting the acts to come
  TYCHE_MAX_BOONS = 64,     // pending at once
  TYCHE_MAX_OFFERED = 32,   // in one boon or offer
  TYCHE_MAX_APPLIED = 32,   // applied keywords on one card
  TYCHE_MAX_LASTING = 4096, // applied values of lasting keywords in one run
  TYCHE_MAX_DECISIONS = 32, // made before one play
  TYCHE_MAX_LINE = 1024,    // scenes that wait their turn
  TYCHE_MAX_MAPS = 4,       // inside each other

  TYCHE_MAX_EVENTS = 10000, // in one scene of one action, like all that follow
  TYCHE_MAX_DEPTH = 200,
  TYCHE_MAX_STEPS = 1000000, // effects run, and powers and candidates tested
  TYCHE_MAX_QUESTIONS = 256,
  TYCHE_MAX_ANSWERED = 16384, // cards in the answers to those
  TYCHE_MAX_INTERCEPTS = 64,  // that match one thing

  TYCHE_MAX_SCENES_IN_A_ROW = 1024, // with no decision between them
  TYCHE_MAX_EVENTS_IN_A_ROW = 40000,
};

#endif
