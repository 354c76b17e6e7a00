#include "content/pools.h"

#include "base/allocate.h"

// Besides the parts of a pool: the cards that may be an act boon.
enum { EXHAUST_CARDS = POOL_PARTS };

static bool belongs(const TycheTemplate *template, int part) {
  switch (part) {
  case POOL_CARDS: return !template->hazard;
  case POOL_HAZARDS: return template->hazard;
  case POOL_FOES: return template->foe;
  case EXHAUST_CARDS: return !template->hazard && template->exhaust;
  default: return true;
  }
}

// Groups those of `ids` that belong to the part. `seen` has a false for each template id, before
// and after.
static bool compile_tiers(Tiers *tiers, const TycheDefinitions *definitions, TycheIds ids, int part,
                          bool *seen) {
  tiers->templates = ty_allocate(ids.count, sizeof(uint32_t));
  if (!tiers->templates) return false;
  tiers->hazards = true;
  uint32_t count = 0;
  for (TycheRarity rarity = 0; rarity < TYCHE_RARITIES; rarity++) {
    for (uint32_t i = 0; i < ids.count; i++) {
      uint32_t id = ids.items[i];
      const TycheTemplate *template = &definitions->templates.items[id - 1];
      if (template->rarity != rarity || seen[id] || !belongs(template, part)) continue;
      seen[id] = true;
      tiers->templates[count++] = id;
      tiers->hazards &= template->hazard;
      tiers->has_unique |= template->unique;
    }
    tiers->start[rarity + 1] = count;
  }
  for (uint32_t i = 0; i < count; i++) seen[tiers->templates[i]] = false;
  return true;
}

Pool *ty_compile_pools(const TycheDefinitions *definitions) {
  Pool *pools = ty_allocate(definitions->pools.count, sizeof(Pool));
  bool *seen = ty_allocate(definitions->templates.count + 1, sizeof(bool));
  bool done = pools && seen;
  for (uint32_t i = 0; done && i < definitions->pools.count; i++) {
    TycheIds ids = definitions->pools.items[i].cards;
    for (int part = 0; done && part < POOL_PARTS; part++) {
      done = compile_tiers(&pools[i].parts[part], definitions, ids, part, seen);
    }
  }
  free(seen);
  if (done) return pools;
  ty_free_pools(pools, definitions->pools.count);
  return NULL;
}

bool ty_compile_act_boons(Tiers *tiers, const TycheDefinitions *definitions, TycheIds ids) {
  bool *seen = ty_allocate(definitions->templates.count + 1, sizeof(bool));
  bool done = seen && compile_tiers(tiers, definitions, ids, EXHAUST_CARDS, seen);
  free(seen);
  return done;
}

void ty_free_pools(Pool *pools, uint32_t count) {
  for (uint32_t i = 0; pools && i < count; i++) {
    for (int part = 0; part < POOL_PARTS; part++) free(pools[i].parts[part].templates);
  }
  free(pools);
}
