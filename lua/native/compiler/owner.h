// The definition that a power belongs to. The core keeps only its label, and hands that back.

#ifndef TYCHE_OWNER_H
#define TYCHE_OWNER_H

#include <stddef.h>

typedef struct {
  const char *kind, *id;
  char label[]; // such as: counter "base:cover"
} Owner;

static inline const Owner *owner_labelled(const char *label) {
  return (const Owner *)(const void *)(label - offsetof(Owner, label));
}

#endif
