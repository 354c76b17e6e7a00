// Part of tyche.h: limits. docs/limits.md says what happens at each.

#ifndef TYCHE_LIMITS_H
#define TYCHE_LIMITS_H

enum {
  TYCHE_BASE_HAND_SIZE = 6,
  TYCHE_START_PLAYER_CARDS = 4,
  TYCHE_BASE_HP = 10,

  TYCHE_MAX_TEMPLATES = 50000,
  TYCHE_MAX_KEYWORDS = 4096,
  TYCHE_MAX_COUNTERS = 4096,
  TYCHE_MAX_NESTING = 64,    // effects, conditions or amounts inside each other, as written
  TYCHE_MAX_BRANCHES = 1024, // of a `choose` that is asked as a question

  TYCHE_MAX_HAND = 64,
  TYCHE_MAX_CARDS = 1024,   // live in one run, counting the acts to come
  TYCHE_MAX_EXHAUSTED = 64, // kept in that pile
  TYCHE_MAX_BOONS = 64,     // pending at once
  TYCHE_MAX_OFFERED = 32,   // in one boon or offer
  TYCHE_MAX_APPLIED = 8,    // applied keywords on one card
  TYCHE_MAX_LASTING = 2048, // applied values of lasting keywords in one run
  TYCHE_MAX_DECISIONS = 32, // made before one play

  TYCHE_MAX_EVENTS = 10000, // in one action, like all that follow
  TYCHE_MAX_DEPTH = 200,
  TYCHE_MAX_STEPS = 1000000, // effects run, and powers and candidates tested
  TYCHE_MAX_QUESTIONS = 256,
  TYCHE_MAX_ANSWERED = 16384, // cards in the answers to those
  TYCHE_MAX_INTERCEPTS = 64,  // that match one thing
};

#endif
