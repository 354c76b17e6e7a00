// What can be known about a list of effects before it runs.

#ifndef TYCHE_TRAITS_H
#define TYCHE_TRAITS_H

#include "numbers.h"
#include "tyche.h"

// What the hand must offer for some effects to be playable. One summary of the hand is tested
// against these. It never offers NEED_SEARCH, which sends the card to the full search of ways.c,
// nor NEED_CHECK, which is for what a template says beside its effect.
enum { NEED_TARGET = 1, NEED_OTHER_CARD = 2, NEED_HAZARD = 4, NEED_SEARCH = 8, NEED_CHECK = 16 };

typedef struct {
  uint8_t needs;
  uint8_t decisions; // the most on any path, counted up to one past the limit
} Demands;

static inline bool ty_is_selection(TycheEffectKind kind) {
#define ONE_MORE(...) +1 // NOLINT(bugprone-macro-parentheses): it adds up a list
  return kind >= TYCHE_PLAIN_EFFECTS(ONE_MORE, , , );
#undef ONE_MORE
}

static inline bool ty_is_player_pick(const TycheEffect *effect) {
  return ty_is_selection(effect->kind) && effect->pick == TYCHE_PICK_PLAYER;
}

static inline bool ty_takes_target(const TycheEffect *effect) {
  return effect->kind == TYCHE_FX_DEAL_PROGRESS ||
         (effect->kind == TYCHE_FX_SCRIPT && effect->target);
}

// The keyword that the target must have, because the effect would do nothing without it; or 0.
static inline uint32_t ty_target_keyword(const TycheEffect *effect) {
  bool literal_zero = effect->amount.base == 0 && effect->amount.per.kind == TYCHE_PER_NOTHING;
  return effect->kind == TYCHE_FX_DEAL_PROGRESS && literal_zero ? effect->bonus.keyword : 0;
}

// The demands of one effect after another. Two sets that draw on the same cards need the search.
static inline Demands ty_join_demands(Demands a, Demands b) {
  unsigned decisions = a.decisions + b.decisions;
  unsigned needs = a.needs | b.needs;
  if (a.needs & b.needs & (NEED_OTHER_CARD | NEED_HAZARD)) needs |= NEED_SEARCH;
  if (decisions > TYCHE_MAX_DECISIONS)
    return (Demands){(uint8_t)(needs | NEED_SEARCH), TYCHE_MAX_DECISIONS + 1};
  return (Demands){(uint8_t)needs, (uint8_t)decisions};
}

Demands ty_demands(TycheEffects effects);

// Calls `visit` on each effect, nested ones included.
typedef void EffectVisitor(void *data, const TycheEffect *effect);
void ty_visit_effects(TycheEffects effects, EffectVisitor *visit, void *data);
void ty_visit_template(const TycheTemplate *template, EffectVisitor *visit, void *data);
void ty_visit_triggers(TycheTriggers triggers, EffectVisitor *visit, void *data);
void ty_visit_modifiers(TycheCardModifiers modifiers, EffectVisitor *visit, void *data);

// A visitor that sets the bool at `found` on meeting an effect which could still win a run that
// has no hazard left.
void ty_find_hope(void *found, const TycheEffect *effect);

#endif
