#include "rules/rolls.h"

// The hash lets a forecast see that two lists of guesses have led to the same roll.
TY_APART static uint32_t guess(TycheReducer *reducer, int64_t ways) {
  Guesses *guesses = reducer->run->blind->guesses;
  uint32_t ways_before = guesses->ways;
  uint32_t way = ty_guess(reducer->run, (uint32_t)ty_min(ways, UINT32_MAX));
  if (guesses->ways == ways_before) return way;
  const Frame *frame = reducer->frame;
  while (frame && !frame->entangled && !frame->cancelled) frame = frame->outer;
  guesses->at_roll = true;
  const Scope *scope = &reducer->frame->scope;
  const int64_t kept[] = {scope->selected, scope->emitted, scope->dealt, scope->noted};
  uint64_t passing = reducer->now.ends_turn;
  for (size_t i = 0; i < sizeof kept / sizeof *kept; i++) {
    passing = passing * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)kept[i];
  }
  guesses->hash = frame ? 0 : tyche_run_hash(reducer->run) + passing;
  return way;
}

int64_t ty_roll(TycheReducer *reducer, int64_t ways) {
  if (ty_is_guessing(reducer->run)) return guess(reducer, ways);
  return ty_below_large(ty_deciding_rng(reducer), ways);
}

uint32_t ty_roll_by_weight(TycheReducer *reducer, const uint32_t *weights, uint32_t count) {
  uint32_t index = 0;
  if (ty_is_guessing(reducer->run)) {
    // A guess at one that cannot come up stands for the next that can.
    for (index = guess(reducer, count); !weights[index];) index = (index + 1) % count;
    return index;
  }
  uint32_t total = 0;
  for (uint32_t i = 0; i < count; i++) total += weights[i];
  for (uint32_t roll = ty_below(ty_deciding_rng(reducer), total); roll >= weights[index]; index++) {
    roll -= weights[index];
  }
  return index;
}
