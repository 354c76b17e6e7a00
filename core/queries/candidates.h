// Which cards a selection may take. Checking a play and resolving it both ask here.

#ifndef TYCHE_CANDIDATES_H
#define TYCHE_CANDIDATES_H

#include "queries/quantities.h"

// Lists the candidates' places in zone order, leaving out the places in hand that `excluded` has.
// Returns how many there are. `scope` may be NULL for a pick that is made before the play.
uint32_t ty_list_candidates(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                            uint64_t excluded, uint16_t *places);

// For a pick of `self` or the target, in place of that: its place if it is a candidate, or NOWHERE.
uint32_t ty_find_candidate(const TycheRun *run, const Scope *scope, const TycheEffect *selection);

// Whether the selection is of one card that it names, wherever that is.
static inline bool ty_names_card(const TycheRun *run, const Scope *scope,
                                 const TycheEffect *selection) {
  if (selection->pick != TYCHE_PICK_SELF) return selection->pick == TYCHE_PICK_TARGET;
  return !ty_is_simple_selection(selection->kind) || ty_printed(run, scope->self)->item ||
         ty_keyword_definition(run->setup->content, selection->keyword)->lasting;
}

// The zone that a selection looks in.
static inline TycheZone ty_source_zone(const TycheEffect *selection) {
  return selection->kind == TYCHE_FX_RECALL ? TYCHE_IN_DISCARD : selection->from;
}

// The most cards that the player can pay to have selected.
static inline int32_t ty_affordable(const TycheRun *run, const TycheEffect *selection) {
  if (selection->kind != TYCHE_FX_THAW || !selection->heat) return INT32_MAX;
  return run->state.resources[TYCHE_HEAT] / selection->heat;
}

#endif
