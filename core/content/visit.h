// Visiting all that a definition can do and read.

#ifndef TYCHE_VISIT_H
#define TYCHE_VISIT_H

#include "tyche.h"

// The powers of one definition, as it lists them.
typedef struct {
  TycheTriggers triggers;
  TycheCardModifiers card_modifiers;
  TycheIntercepts intercepts;
} PrintedPowers;

#define TY_POWERS_OF(owner) \
  ((PrintedPowers){(owner)->triggers, (owner)->card_modifiers, (owner)->intercepts})

static inline PrintedPowers ty_unlocked_powers(const TycheModifiers *modifiers) {
  return (PrintedPowers){modifiers->triggers, modifiers->player_card_modifiers,
                         modifiers->intercepts};
}

// `effect` meets each effect, nested ones included. `quantity` may be NULL.
typedef struct {
  void (*effect)(void *data, const TycheEffect *effect);
  void (*quantity)(void *data, TycheQuantity quantity);
  void *data;
} Visitor;

void ty_visit_effects(const Visitor *visitor, TycheEffects effects);
void ty_visit_powers(const Visitor *visitor, PrintedPowers powers);

// Its powers too, but not those of its keywords.
void ty_visit_template(const Visitor *visitor, const TycheTemplate *template);

#endif
