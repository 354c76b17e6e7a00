// A run: its state, and the summaries of it that make the rules fast.

#ifndef TYCHE_RUN_H
#define TYCHE_RUN_H

#include "state/piles.h"

// What follows from the state. Whatever changes the state keeps it true.
typedef struct {
  uint64_t hazards, frozen, items; // a bit for each place in the rows
  uint64_t beside;                 // the places before the hand: the foes', and the mods' rows'
  uint64_t foes;                   // those of the row of that name
  uint64_t standing; // the moments of the setup's powers, the scene's and the active counters'
  uint64_t moments;  // those, and the moments of the run's `card_powers`
  Modified modified; // likewise
  uint64_t modifier_count; // of the standing powers
} Summary;

// A keyword that still counts for a card until the action ends, though the card has left its row.
typedef struct {
  TycheApplied mark;
  bool added; // by a card modifier, so it holds no powers
} Remembered;
enum { MAX_REMEMBERED = 16384, MANY_MARKS = 64 };

// The answers to the questions that an action has asked.
typedef struct {
  uint32_t answer_count, picked_count;
  TychePick answers[TYCHE_MAX_QUESTIONS];
  uint32_t picked[TYCHE_MAX_ANSWERED];
} Answers;

// What it takes to reach a run's question again: a position, an action there, and answers.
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
  const Keyword *keywords;
  const Scene *scene;
  Summary summary;
  // These three only grow within a scene. So a set bit is a reason to look, and a clear one is
  // proof.
  PowerSummary card_powers; // of each card and applied keyword, in whatever zone
  uint64_t printed_moments; // those of them that a template has
  uint64_t marked;          // the ty_card_bit of each card with an applied keyword
  // The moments of the keywords that are applied to the hero, by its role; and to any other card,
  // by the roles that others have. These only grow within a turn.
  uint64_t hero_marks[ROLES], other_marks[ROLES];
  Blindness *blind;       // in a preview; see secrets.h
  Remembered *remembered; // the reducer lends it for an action
  uint32_t remembered_count;
  uint32_t revision; // changes when a card in a row may have gained a power
  TycheState state;
  Pending pending; // only at a question
};

// The state of a run that has not been dealt: no cards, and its resources at the world's start.
void ty_start_state(const TycheSetup *setup, TycheState *state);

// Makes the run an undealt one of that setup.
void ty_reset_run(TycheRun *run, const TycheSetup *setup);

// Puts the run in any valid position. Returns NULL, or what is wrong with `state`. The cards of the
// rows may come in any order of rows. If the world has another number of hazards to come than
// `state` says, they get new ids. One at a question is not valid: see Pending.
const char *ty_set_state(TycheRun *run, const TycheState *state);

// These copy only what is used.
void ty_copy_state(TycheState *to, const TycheState *from);
void ty_copy_action(TycheAction *to, const TycheAction *from);
void ty_copy_answers(Answers *to, const Answers *from);

// An action is large, and mostly unused. This clears the part that is read.
static inline TycheAction *ty_begin_action(TycheAction *action, TycheActionType type) {
  action->type = type;
  action->card = action->target = action->template_id = action->command = 0;
  action->lane = action->place = action->pick_count = 0;
  return action;
}

// Works out the whole summary afresh, or only the part that follows from the powers.
Summary ty_summarise(const TycheRun *run);
void ty_summarise_powers(const TycheRun *run, Summary *summary);

// Makes the summaries true of a state that was changed behind the rules' back, or put in the run's
// place. Within an action, they stay true of the cards that have just left it too.
void ty_adopt_state(TycheRun *run);

// The same between actions or scenes, where they can shrink to what the state has.
void ty_adopt_state_afresh(TycheRun *run);

// Cards 64 apart share a bit.
static inline uint64_t ty_card_bit(uint32_t card) {
  return ty_bit(card % 64);
}

static inline bool ty_may_be_marked(const TycheRun *run, uint32_t card) {
  return run->marked >> card % 64 & 1;
}

// These note the powers of an applied keyword, and of a card, that comes into the run.
static inline void ty_note_powers(TycheRun *run, const PowerSummary *powers) {
  run->card_powers.moments |= powers->moments;
  run->summary.moments |= powers->moments;
  if (!TY_RARELY(powers->modified.any)) return;
  ty_join_modified(&run->card_powers.modified, &powers->modified);
  ty_join_modified(&run->summary.modified, &powers->modified);
}

static inline void ty_note_mark(TycheRun *run, const TycheApplied *mark) {
  const Keyword *keyword = &run->keywords[mark->keyword];
  bool on_hero = mark->card == TYCHE_HERO_ID;
  uint64_t *restrict noted = on_hero ? run->hero_marks : run->other_marks;
  const uint64_t *restrict moments = on_hero ? keyword->by_role : keyword->by_roles;
  for (uint32_t role = 0; role < ROLES; role++) noted[role] |= moments[role];
}

// Brings `hero_marks` and `other_marks` down to the keywords that are still there.
void ty_recount_marks(TycheRun *run);

static inline void ty_note_template(TycheRun *run, uint32_t template) {
  const PowerSummary *powers = &run->templates[template].summary;
  if (!powers->moments) return;
  run->printed_moments |= powers->moments;
  ty_note_powers(run, powers);
}

static inline bool ty_is_undealt(const TycheState *state) {
  return !state->turn && state->next_id == 1 && !state->scene && !state->visit_count;
}

// The innermost map that the run is on, or NULL.
static inline const Map *ty_current_map(const TycheState *state) {
  return state->map_count ? &state->maps[state->map_count - 1] : NULL;
}

static inline int32_t ty_tally(const Tally *tallies, uint32_t count, uint32_t id) {
  for (uint32_t i = 0; i < count; i++) {
    if (tallies[i].id == id) return tallies[i].count;
  }
  return 0;
}

// Adds one to the tally of `id`, unless that would make the list longer than `limit`.
static inline void ty_add_to_tally(Tally *tallies, uint32_t *count, uint32_t limit, uint32_t id) {
  for (Tally *tally = tallies; tally < tallies + *count; tally++) {
    if (tally->id != id) continue;
    tally->count += tally->count < INT32_MAX;
    return;
  }
  if (*count < limit) tallies[(*count)++] = (Tally){id, 1};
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
static inline int64_t ty_resource(const TycheRun *run, uint32_t resource) {
  const TycheState *state = &run->state;
  if (resource < TYCHE_FIRST_COUNTER) return state->resources[resource];
  uint32_t slot = ty_counter_slot(state, resource);
  if (slot < state->counter_count && state->counters[slot].id == resource) {
    return state->counters[slot].value;
  }
  return ty_counter(run->setup->content, resource)->printed.start;
}

// How much of it can be paid. An `hp_max` of 0 is no cap at all, so its last point is kept.
static inline int64_t ty_spendable(const TycheRun *run, uint32_t resource) {
  int64_t held = ty_resource(run, resource);
  return held - (resource == TYCHE_HP_MAX && held);
}

// Lists a counter at this value, or takes it off the list if that says the same.
void ty_store_counter(TycheRun *run, uint32_t resource, int64_t value);

static inline int32_t ty_hand_size(const TycheRun *run) {
  int64_t bonus = ty_multiply(run->state.act_index, run->setup->modifiers.hand_size_bonus_per_act);
  return (int32_t)ty_clamp(run->setup->world.hand_size + bonus, 1, TYCHE_MAX_HAND);
}

#endif
