// A run: its state, and the summaries of it that make the rules fast.

#ifndef TYCHE_RUN_H
#define TYCHE_RUN_H

#include "content/setup.h"

// What follows from the state. Whatever changes the state keeps it true.
typedef struct {
  uint64_t hazards, frozen, items; // a bit for each place in hand
  uint64_t standing;               // the moments of the setup's powers and the active counters'
  uint64_t moments;                // those, and the moments of what the run bears
  Modified modified;               // likewise
  uint64_t modifier_count;         // of the standing powers
} Summary;

// A keyword that a card keeps until the action ends, though it has left the hand.
typedef struct {
  TycheApplied mark;
  bool added; // by a card modifier, so it holds no powers
} Departed;
enum { MAX_DEPARTED = 16384, MANY_MARKS = 64 };

// An action, and the answers to the questions that it has asked.
typedef struct {
  uint32_t answer_count, picked_count;
  TychePick answers[TYCHE_MAX_QUESTIONS];
  uint32_t picked[TYCHE_MAX_ANSWERED];
} Answers;

// What it takes to reach a run's question again.
typedef struct {
  bool entangled; // the rest of the action depends on secrets that it has already read
  TycheAction action;
  Answers answers;
  TycheState before;
  // A bot has made up other secrets at one of the questions, and the later ones follow from those.
  uint32_t fork; // the number of that question, from 1; or 0
  TycheState forked;
} Pending;

typedef struct Blindness Blindness;

struct TycheRun {
  const TycheSetup *setup;
  const Template *templates;
  Summary summary;
  Bearing borne;    // by every card and applied keyword that it has had, so it never shrinks
  uint64_t marked;  // the ty_card_bit of each card that has had an applied keyword or an intent
  Blindness *blind; // in a preview; see secrets.h
  uint32_t departed_count;
  TycheState state;
  Pending pending; // only at a question
  Departed departed[MAX_DEPARTED];
};

// Empties the run, leaving its resources and counters at the world's start.
void ty_reset_run(TycheRun *run);

// These copy only what is used.
void ty_copy_state(TycheState *to, const TycheState *from);
void ty_copy_action(TycheAction *to, const TycheAction *from);
void ty_copy_answers(Answers *to, const Answers *from);

// Works out the whole summary afresh, or only the part that follows from the powers.
Summary ty_summarise(const TycheRun *run);
void ty_summarise_powers(const TycheRun *run, Summary *summary);

// All that the cards and applied keywords of the state bear.
Bearing ty_bearing_of_state(const TycheRun *run);
uint64_t ty_marked_cards(const TycheState *state);

// Makes the summaries true of a state that was put in the run's place.
void ty_adopt_state(TycheRun *run);

// Cards share bits, so a set bit is a reason to look and a clear one is proof.
static inline uint64_t ty_card_bit(uint32_t card) {
  return ty_bit(card % 64);
}

static inline bool ty_may_be_marked(const TycheRun *run, uint32_t card) {
  return run->marked >> card % 64 & 1;
}

// Notes the powers of a card or an applied keyword that comes into the run.
static inline void ty_bear(TycheRun *run, const Bearing *bearing) {
  if (!(bearing->moments & ~run->borne.moments) && !(bearing->abroad | bearing->modified.any)) {
    return;
  }
  ty_join_bearing(&run->borne, bearing);
  run->summary.moments |= bearing->moments;
  ty_join_modified(&run->summary.modified, &bearing->modified);
}

static inline bool ty_is_undealt(const TycheState *state) {
  return !state->turn && state->next_id == 1;
}

// Where a counter is, or would be, in the state's list, which is in definition order.
static inline uint32_t ty_counter_slot(const TycheState *state, uint32_t resource) {
  uint32_t low = 0;
  for (uint32_t high = state->counter_count; low < high;) {
    uint32_t middle = (low + high) / 2;
    if (state->counters[middle].id < resource) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// The value of a resource whose id is valid.
static inline int32_t ty_resource(const TycheRun *run, uint32_t resource) {
  const TycheState *state = &run->state;
  if (resource < TYCHE_FIRST_COUNTER) return state->resources[resource];
  uint32_t slot = ty_counter_slot(state, resource);
  if (slot < state->counter_count && state->counters[slot].id == resource) {
    return state->counters[slot].value;
  }
  return ty_counter(run->setup->content, resource)->printed.start;
}

// Lists a counter at this value, or takes it off the list if that says the same.
void ty_store_counter(TycheRun *run, uint32_t resource, int32_t value);

static inline int32_t ty_hand_size(const TycheRun *run) {
  int64_t bonus = (int64_t)run->state.act_index * run->setup->modifiers.hand_size_bonus_per_act;
  return ty_clamp(run->setup->world.hand_size + bonus, 1, TYCHE_MAX_HAND);
}

#endif
