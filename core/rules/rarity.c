#include "rules/rarity.h"

#include "base/rng.h"

// Past this the weights would no longer sum to a 32-bit number.
enum { MAX_RARITY_BONUS = 400000000 };

// What lies spread out for the player to take is not theirs, nor is what they have used up.
static bool is_players_pile(const TycheRun *run, TycheZone zone) {
  if (zone < TYCHE_FIRST_MOD_ZONE) return zone != TYCHE_IN_WORLD && zone != TYCHE_IN_EXHAUSTED;
  return ty_zone(run, zone)->lasting && !ty_zone(run, zone)->spread;
}

static bool is_owned(TycheReducer *reducer, uint32_t template) {
  const TycheRun *run = reducer->run;
  const TycheState *state = &run->state;
  bool owned = false;
  bool hidden = false;
  ty_charge(reducer, state->piled_size / 16);
  for (uint32_t place = 0; place < state->held_count; place++) {
    owned |= state->held[place].card.template_id == template;
  }
  for (TycheZone zone = 0; zone < state->zone_count; zone++) {
    uint32_t count = is_players_pile(run, zone) ? ty_pile_count(state, zone) : 0;
    for (uint32_t i = 0; i < count; i++) {
      owned |= ty_pile_cards(state, zone)[i].template_id == template;
    }
    hidden |= count && ty_zone(run, zone)->secret;
  }
  // In a preview, it may be among the erased cards.
  if (run->blind && hidden && !owned) run->blind->doubtful = true;
  return owned;
}

const Tiers *ty_eligible(TycheReducer *reducer, const Tiers *tiers, const Frame *frame,
                         const TycheCondition *where) {
  if (!where && !tiers->has_unique) return tiers;
  const TycheRun *run = reducer->run;
  Tiers *eligible = &reducer->eligible;
  *eligible = (Tiers){.templates = reducer->eligible_templates, .hazards = tiers->hazards};
  Scope scope = frame->scope;
  uint32_t count = 0;
  ty_charge_readers(reducer, ty_tiers_count(tiers));
  for (uint32_t tier = 0; tier < TYCHE_RARITIES; tier++) {
    for (uint32_t i = tiers->start[tier]; i < tiers->start[tier + 1] && !reducer->now.halted; i++) {
      uint32_t template = tiers->templates[i];
      scope.target = (TycheCard){0, template};
      if (run->templates[template].printed.unique && is_owned(reducer, template)) continue;
      if (ty_holds(run, &scope, where)) eligible->templates[count++] = template;
    }
    eligible->start[tier + 1] = count;
  }
  return eligible;
}

void ty_withdraw_unique(TycheReducer *reducer, uint32_t template, uint32_t first) {
  TycheState *state = &reducer->run->state;
  if (state->boon_count <= first || !is_owned(reducer, template)) return;
  uint32_t kept = first;
  for (uint32_t i = first; i < state->boon_count; i++) {
    TycheBoon *boon = &state->boons[i];
    uint32_t left = 0;
    for (uint32_t j = 0; j < boon->offered_count; j++) {
      if (boon->offered[j] != template) boon->offered[left++] = boon->offered[j];
    }
    boon->offered_count = left;
    if (left) state->boons[kept++] = *boon;
  }
  state->boon_count = kept;
}

static uint32_t roll_tier(TycheRng *rng, const uint32_t *remaining, int64_t rarity_bonus) {
  static const int64_t base_weights[TYCHE_RARITIES] = {80, 40, 20, 10, 160};
  uint32_t weights[TYCHE_RARITIES];
  uint32_t total = 0;
  for (uint32_t rank = 0; rank < TYCHE_RARITIES; rank++) {
    int64_t weight = base_weights[rank] + rank * ty_min(rarity_bonus, MAX_RARITY_BONUS);
    weights[rank] = remaining[rank] ? (uint32_t)ty_max(1, weight) : 0;
    total += weights[rank];
  }
  uint32_t roll = ty_below(rng, total);
  uint32_t tier = 0;
  while (tier < TYCHE_RARITIES - 1 && roll >= weights[tier]) roll -= weights[tier++];
  return tier;
}

// Finds the template that has `skip` untaken ones before it from `start` on, and adds its index to
// `taken`, which is kept sorted. The pool itself is shared, so nothing can be removed from it.
static uint32_t take_untaken(uint32_t *taken, uint32_t taken_count, uint32_t start, uint32_t skip) {
  uint32_t index = start + skip;
  uint32_t at = 0;
  for (; at < taken_count && taken[at] <= index; at++) index += taken[at] >= start;
  for (uint32_t i = taken_count; i > at; i--) taken[i] = taken[i - 1];
  return taken[at] = index;
}

uint32_t ty_weighted_draw(TycheReducer *reducer, const Tiers *tiers, uint32_t wanted,
                          uint32_t *drawn) {
  TycheRun *run = reducer->run;
  TycheRng *rng = &run->state.rng;
  uint32_t count = (uint32_t)ty_min(wanted, ty_tiers_count(tiers));
  int64_t rarity_bonus = tiers->hazards ? 0 : run->setup->modifiers.rarity_bonus;
  uint32_t remaining[TYCHE_RARITIES];
  for (uint32_t tier = 0; tier < TYCHE_RARITIES; tier++) {
    remaining[tier] = tiers->start[tier + 1] - tiers->start[tier];
  }
  uint32_t taken[TYCHE_MAX_CARDS];
  ty_charge(reducer, (int64_t)count * (count / 128));
  for (uint32_t i = 0; i < count; i++) {
    uint32_t tier = roll_tier(rng, remaining, rarity_bonus);
    uint32_t skip = ty_below(rng, remaining[tier]--);
    drawn[i] = tiers->templates[take_untaken(taken, i, tiers->start[tier], skip)];
    if (run->blind) drawn[i] = ty_unknown_like(run, drawn[i]);
  }
  return count;
}
