// Effective cards: a card in a row as the rules see it, with its marks and the card modifiers.

#ifndef TYCHE_EFFECTIVE_H
#define TYCHE_EFFECTIVE_H

#include "queries/keywords.h"

// The effect is the parts from `first` to just before `end`. They grow outwards from the middle.
typedef struct {
  const char *name;
  const TycheEffects **first, **end;
  const TycheEffects *parts[2 * MAX_PARTS];
} Wording;

static inline void ty_reword(Wording *wording, const TycheEffects *effect) {
  wording->first = &wording->parts[MAX_PARTS];
  wording->end = wording->first + 1;
  *wording->first = effect;
}

void ty_fold_modifiers(const TycheRun *run, uint32_t place, Terms *terms, Wording *wording);

// The templates that the active card modifiers may apply to. An applied keyword can be on any.
static inline uint64_t ty_modified_blockers(const TycheRun *run, uint64_t blockers) {
  return blockers && run->state.applied_count ? BLOCKER_MODIFIERS : blockers;
}

// The one function through which legality, resolution and display read a card in a row. `wording`
// is NULL when only the terms are wanted.
TY_INLINE Terms ty_effective(const TycheRun *run, uint32_t place, Wording *wording) {
  const Template *template = ty_template_at(run, place);
  if (wording) {
    wording->name = template->printed.name;
    ty_reword(wording, &template->printed.effect);
  }
  if (!(template->blockers & ty_modified_blockers(run, run->summary.modified.any)))
    return template->terms;
  Terms terms = template->terms;
  ty_fold_modifiers(run, place, &terms, wording);
  return terms;
}

// Only its demands, which most modifiers leave alone.
static inline Demands ty_effective_demands(const TycheRun *run, uint32_t place) {
  const Template *template = ty_template_at(run, place);
  bool hindered = template->blockers & ty_modified_blockers(run, run->summary.modified.hindered);
  return hindered ? ty_effective(run, place, NULL).demands : template->terms.demands;
}

// Calls `add` on each list of keywords that a modifier adds to the card.
void ty_each_addition(const TycheRun *run, uint32_t place,
                      void (*add)(void *data, TycheEntries keywords), void *data);

// What the keywords applied to a card add to its cost.
int64_t ty_applied_cost(const TycheRun *run, uint32_t card, bool hazard);

// What its applied keywords and the card modifiers add to a hazard's.
int64_t ty_added_hazard_cost(const TycheRun *run, uint32_t place);

TY_INLINE int64_t ty_hazard_cost(const TycheRun *run, uint32_t place) {
  const TycheHeld *held = &run->state.held[place];
  int64_t cost = ty_template_at(run, place)->cost + held->hp;
  bool may_change = run->summary.moments & (ty_bit(AT_COST) | ty_bit(AT_HAZARD));
  if (TY_RARELY(may_change)) cost += ty_added_hazard_cost(run, place);
  return ty_saturate(cost);
}

// A hazard's cost in progress, or a card's in energy, wherever it is.
int64_t ty_cost(const TycheRun *run, TycheCard card);

// A card as a front end shows it: in a row with its marks and the card modifiers folded in, and
// elsewhere as printed, with its lasting keywords.
typedef struct {
  const char *name;
  int64_t cost;
  bool exhaust, retain, concealed;
  uint32_t part_count, keyword_count;
  const TycheEffects *parts[MAX_PARTS];        // the effect is these, one after another
  TycheEntry keywords[TYCHE_MAX_KEYWORDS + 1]; // those that are not 0
} CardFace;

void ty_describe(const TycheRun *run, uint32_t place, CardFace *face);

#endif
