// Effective cards: a card in hand as the rules see it, with its marks and the card modifiers.

#ifndef TYCHE_EFFECTIVE_H
#define TYCHE_EFFECTIVE_H

#include "run.h"

// The effect is the parts from `first` to just before `end`. They grow outwards from the middle.
typedef struct {
  const char *name;
  const TycheEffects **first, **end;
  const TycheEffects *parts[2 * TYCHE_MAX_PARTS];
} Wording;

static inline void ty_reword(Wording *wording, const TycheEffects *effect) {
  wording->first = &wording->parts[TYCHE_MAX_PARTS];
  wording->end = wording->first + 1;
  *wording->first = effect;
}

void ty_fold_modifiers(const TycheRun *run, uint32_t place, Terms *terms, Wording *wording);

// The templates that the active card modifiers may apply to. An applied keyword can be on any.
static inline uint64_t ty_modified_snags(const TycheRun *run, uint64_t snags) {
  return snags && run->state.applied_count ? SNAG_MODIFIERS : snags;
}

// The one function through which legality, resolution and display read a card in hand. `wording`
// is NULL when only the terms are wanted.
static inline Terms ty_effective(const TycheRun *run, uint32_t place, Wording *wording) {
  const Template *template = ty_template_at(run, place);
  if (wording) {
    wording->name = template->printed.name;
    ty_reword(wording, &template->printed.effect);
  }
  if (!(template->snags & ty_modified_snags(run, run->summary.modified.any)))
    return template->terms;
  Terms terms = template->terms;
  ty_fold_modifiers(run, place, &terms, wording);
  return terms;
}

// Only its demands, which most modifiers leave alone.
static inline Demands ty_effective_demands(const TycheRun *run, uint32_t place) {
  const Template *template = ty_template_at(run, place);
  bool hindered = template->snags & ty_modified_snags(run, run->summary.modified.hindered);
  return hindered ? ty_effective(run, place, NULL).demands : template->terms.demands;
}

// The index of a mark in the state's list of applied keywords, or that list's length.
static inline uint32_t ty_find_applied(const TycheState *state, uint32_t card, uint32_t keyword) {
  uint32_t i = 0;
  while (i < state->applied_count &&
         (state->applied[i].card != card || state->applied[i].keyword != keyword)) {
    i++;
  }
  return i;
}

static inline int32_t ty_applied_keyword(const TycheRun *run, uint32_t place, uint32_t keyword) {
  const TycheState *state = &run->state;
  uint32_t i = ty_find_applied(state, state->hand[place].card.id, keyword);
  return i < state->applied_count ? state->applied[i].value : 0;
}

// Printed plus applied: all that a hazard can have, and all that a modifier's test sees.
static inline int32_t ty_marked_keyword(const TycheRun *run, uint32_t place, uint32_t keyword) {
  int32_t printed = ty_printed_keyword(ty_template_at(run, place), keyword);
  if (!run->state.applied_count) return printed;
  return ty_saturate((int64_t)printed + ty_applied_keyword(run, place, keyword));
}

int64_t ty_added_keyword(const TycheRun *run, uint32_t place, uint32_t keyword);

static inline int32_t ty_keyword(const TycheRun *run, uint32_t place, uint32_t keyword) {
  int32_t marked = ty_marked_keyword(run, place, keyword);
  if (!run->summary.modifier_count || (run->summary.hazards & ty_bit(place))) return marked;
  return ty_saturate(marked + ty_added_keyword(run, place, keyword));
}

// Those of some places in hand that have the keyword.
uint64_t ty_with_keyword(const TycheRun *run, uint64_t places, uint32_t keyword);

int32_t ty_hazard_cost(const TycheRun *run, uint32_t place);

// A hazard's cost in progress, or a card's in energy. `place` may be in the discard pile.
int32_t ty_cost(const TycheRun *run, uint32_t place);

uint64_t ty_concealed_by_marks(const TycheRun *run);

// The hazards in hand that are not concealed.
static inline uint64_t ty_visible_hazards(const TycheRun *run) {
  int32_t light = run->state.resources[TYCHE_LIGHT];
  uint64_t visible = run->summary.hazards;
  if (run->state.applied_count) return visible & ~ty_concealed_by_marks(run);
  for (uint64_t rest = visible; rest; rest &= rest - 1) {
    if (ty_template_at(run, ty_lowest_bit(rest))->concealed > light) visible ^= rest & -rest;
  }
  return visible;
}

#endif
