// Effective cards: a card in hand as the rules see it, with its marks and the card modifiers.

#ifndef TYCHE_EFFECTIVE_H
#define TYCHE_EFFECTIVE_H

#include "queries/keywords.h"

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
TY_INLINE Terms ty_effective(const TycheRun *run, uint32_t place, Wording *wording) {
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

// Calls `add` on each list of keywords that a modifier adds to the card.
void ty_each_addition(const TycheRun *run, uint32_t place,
                      void (*add)(void *data, TycheEntries keywords), void *data);

// What the keywords applied to a card add to its cost.
static inline int64_t ty_applied_cost(const TycheRun *run, uint32_t card, bool hazard) {
  int64_t cost = 0;
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    const TycheApplied *mark = &run->state.applied[i];
    if (mark->card != card) continue;
    cost += ty_keyword_cost(run->setup->content, mark->keyword, mark->value, hazard);
  }
  return cost;
}

int64_t ty_added_hazard_cost(const TycheRun *run, uint32_t place);

TY_INLINE int32_t ty_hazard_cost(const TycheRun *run, uint32_t place) {
  int64_t cost =
      ty_template_at(run, place)->cost + ty_applied_cost(run, run->state.hand[place].card.id, true);
  if (TY_RARELY(run->summary.moments & ty_bit(AT_HAZARD))) cost += ty_added_hazard_cost(run, place);
  return ty_saturate(cost);
}

// A hazard's cost in progress, or a card's in energy, wherever it is.
int32_t ty_cost(const TycheRun *run, TycheCard card);

#endif
