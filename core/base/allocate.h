// Allocation, which happens only while content, setups and their like are made.

#ifndef TYCHE_ALLOCATE_H
#define TYCHE_ALLOCATE_H

#include <stdlib.h>

// Like calloc, but NULL always means that memory ran out, even for no items.
static inline void *ty_allocate(size_t count, size_t size) {
  return calloc(count ? count : 1, size);
}

#endif
