// The definition that a power belongs to. The core keeps only its label, and hands that back.

#ifndef TYCHE_OWNER_H
#define TYCHE_OWNER_H

#include "tyche.h"

typedef struct {
  const char *kind, *id;
  char label[]; // such as: counter "base:cover"
} Owner;

// Returns NULL if there is neither.
static inline const Owner *owner_of(const TycheTrigger *trigger, const TycheIntercept *intercept) {
  if (!trigger && !intercept) return NULL;
  const char *label = intercept ? intercept->owner : trigger->owner;
  return (const Owner *)(const void *)(label - offsetof(Owner, label));
}

#endif
