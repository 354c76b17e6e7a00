#include "content/pools.h"

#include "base/memory.h"

// Groups those of `ids` that `wanted` accepts. `seen` has a false for each template id, before and
// after.
static bool compile_tiers(Tiers *tiers, const TycheDefinitions *definitions, TycheIds ids,
                          bool (*wanted)(const TycheTemplate *), bool *seen) {
  tiers->templates = ty_allocate(ids.count, sizeof(uint32_t));
  if (!tiers->templates) return false;
  uint32_t count = 0;
  for (TycheRarity rarity = 0; rarity < TYCHE_RARITIES; rarity++) {
    for (uint32_t i = 0; i < ids.count; i++) {
      uint32_t id = ids.items[i];
      const TycheTemplate *template = &definitions->templates.items[id - 1];
      if (template->rarity != rarity || seen[id] || !wanted(template)) continue;
      seen[id] = true;
      tiers->templates[count++] = id;
    }
    tiers->start[rarity + 1] = count;
  }
  for (uint32_t i = 0; i < count; i++) seen[tiers->templates[i]] = false;
  return true;
}

static bool is_card(const TycheTemplate *template) {
  return !template->hazard;
}

static bool is_hazard(const TycheTemplate *template) {
  return template->hazard;
}

static bool is_exhaust_card(const TycheTemplate *template) {
  return !template->hazard && template->exhaust;
}

Pool *ty_compile_pools(const TycheDefinitions *definitions) {
  Pool *pools = ty_allocate(definitions->pools.count, sizeof(Pool));
  bool *seen = ty_allocate(definitions->templates.count + 1, sizeof(bool));
  bool done = pools && seen;
  for (uint32_t i = 0; done && i < definitions->pools.count; i++) {
    TycheIds ids = definitions->pools.items[i].cards;
    done = compile_tiers(&pools[i].cards, definitions, ids, is_card, seen) &&
           compile_tiers(&pools[i].hazards, definitions, ids, is_hazard, seen);
  }
  free(seen);
  if (done) return pools;
  ty_free_pools(pools, definitions->pools.count);
  return NULL;
}

bool ty_compile_act_boons(Tiers *tiers, const TycheDefinitions *definitions, TycheIds ids) {
  bool *seen = ty_allocate(definitions->templates.count + 1, sizeof(bool));
  bool done = seen && compile_tiers(tiers, definitions, ids, is_exhaust_card, seen);
  free(seen);
  return done;
}

void ty_free_pools(Pool *pools, uint32_t count) {
  for (uint32_t i = 0; pools && i < count; i++) {
    free(pools[i].cards.templates);
    free(pools[i].hazards.templates);
  }
  free(pools);
}
