// The rules mint cards in order of their ids, and seed each scene from its id. A lesson plays on a
// copy of the setup that goes by the order of definition instead, so that a rename cannot change
// it.

#ifndef TYCHE_EXPERT_NAMELESS_H
#define TYCHE_EXPERT_NAMELESS_H

#include "content/setup.h"

// The copy borrows from `setup`, and is freed with `free`. Returns NULL when memory runs out.
TycheSetup *ty_nameless_setup(const TycheSetup *setup);

#endif
