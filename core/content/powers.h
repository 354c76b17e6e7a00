// Triggers, card modifiers and intercepts in one form, grouped by the moment at which they act.

#ifndef TYCHE_CONTENT_POWERS_H
#define TYCHE_CONTENT_POWERS_H

#include "content/snags.h"
#include "content/visit.h"

// A moment is a type of event, an interception, or the reading of a card or of a hazard's cost.
enum {
  AT_INTERCEPTION = TYCHE_EVENT_TYPES,
  AT_CARD = AT_INTERCEPTION + TYCHE_ON_KINDS,
  AT_HAZARD,
  AT_MANY_MARKS, // of no power: a run bears it once reading its marks takes long
  MOMENTS
};
_Static_assert(MOMENTS <= 64, "a set of moments is one word");

typedef struct {
  uint32_t moment;
  TycheFilter mine, by_effect;
  TycheSourceFilter source;
  uint32_t resource, template_id, keyword, applied, source_keyword;
  bool filtered; // it has one of those but `mine`
  bool changes_effect;
  Demands prepend, replace, append;
  const TycheCondition *condition;
  const TycheTrigger *trigger; // it is one of these three
  const TycheIntercept *intercept;
  const TycheCardModifier *modifier;
} Power;

// When some powers may act, and what they may do to the terms of a card.
typedef struct {
  uint64_t moments;
  uint64_t abroad; // the moments of those that are not only about their holder
  Modified modified;
} Bearing;

typedef struct {
  Bearing bearing;
  Power *items;
  uint32_t *start; // by moment: where its powers begin. NULL if there are none at all
  uint32_t modifier_count;
} Powers;

static inline void ty_join_bearing(Bearing *all, const Bearing *more) {
  all->moments |= more->moments;
  all->abroad |= more->abroad;
  ty_join_modified(&all->modified, &more->modified);
}

// Compiles the powers of some owners, which act in that order. `holders` is the snag of the cards
// that hold them, or 0 if none does. Returns false when memory runs out; free them either way.
bool ty_compile_powers(Powers *powers, const PrintedPowers *owners, uint32_t count,
                       uint64_t holders);
void ty_free_powers(Powers *powers);

#endif
