#include "content/power_index.h"

#include "base/allocate.h"

static const PowerIndex no_powers;

static bool is_cancel(const void *data, const TycheEffect *effect) {
  (void)data;
  return effect->kind == TYCHE_FX_CANCEL;
}

static IndexedPower from_power(const TychePower *power) {
  const TycheFilters *filters = &power->filters;
  return (IndexedPower){
      .moment = power->is_intercept ? AT_INTERCEPTION + power->on : power->on,
      .filters = *filters,
      .filtered = filters->by_effect || filters->about || filters->source || filters->event ||
                  filters->resource || filters->template_id || filters->keyword ||
                  filters->applied || filters->source_keyword || filters->command,
      .can_cancel = ty_any_effect(power->effect, is_cancel, NULL),
      .power = power,
  };
}

static IndexedPower from_modifier(const TycheCardModifier *modifier) {
  return (IndexedPower){
      .moment = modifier->among == TYCHE_AMONG_HAZARDS ? AT_HAZARD : AT_CARD,
      .filters = modifier->filters,
      .changes_effect = modifier->prepend.count || modifier->has_replace || modifier->append.count,
      .prepend = ty_demands(modifier->prepend),
      .replace = ty_demands(modifier->replace),
      .append = ty_demands(modifier->append),
      .modifier = modifier,
  };
}

// The triggers are numbered first, then the intercepts, and then the card modifiers.
static IndexedPower power_at(const TychePowers *powers, uint32_t index) {
  if (index < powers->triggers.count) return from_power(&powers->triggers.items[index]);
  index -= powers->triggers.count;
  if (index < powers->intercepts.count) return from_power(&powers->intercepts.items[index]);
  return from_modifier(&powers->card_modifiers.items[index - powers->intercepts.count]);
}

static uint64_t blockers_of(const TycheFilters *filters, uint64_t holders) {
  if (filters->template_id) return ty_template_blocker(filters->template_id);
  if (filters->keyword) return ty_keyword_blocker(filters->keyword);
  return holders && filters->mine == TYCHE_YES ? holders : BLOCKER_MODIFIERS;
}

static void note_modified(Modified *modified, const IndexedPower *power, uint64_t holders) {
  const TycheCardModifier *printed = power->modifier;
  uint64_t blockers = blockers_of(&power->filters, holders);
  Demands added = ty_join_demands(power->prepend, power->append);
  modified->any |= blockers;
  if (printed->has_retain) modified->retained |= blockers;
  // Enough holders would add more parts than a play can hold.
  if (printed->energy_cost > 0 || printed->add_energy_cost > 0 || printed->add_cost ||
      printed->playable || printed->has_replace || added.needs || added.decisions ||
      (holders && power->changes_effect)) {
    modified->hindered |= blockers;
  } else if (printed->has_energy_cost || printed->add_energy_cost) {
    modified->discounted |= blockers;
  }
}

static void note_roles(uint64_t *by_role, IndexedPower *power) {
  for (uint32_t role = 0; role < ROLES; role++) {
    if (power->filters.mine == (role & ROLE_SUBJECT ? TYCHE_NO : TYCHE_YES)) continue;
    if (power->filters.dealer == (role & ROLE_DEALER ? TYCHE_NO : TYCHE_YES)) continue;
    power->roles |= 1U << role;
    by_role[role] |= ty_bit(power->moment);
  }
}

const PowerIndex *ty_index_powers(const TychePowers *powers, uint64_t holders) {
  uint32_t count = powers->triggers.count + powers->intercepts.count + powers->card_modifiers.count;
  if (!count) return &no_powers;
  PowerIndex *index = ty_allocate(1, sizeof *index + count * sizeof(IndexedPower));
  if (!index) return NULL;
  index->items = (IndexedPower *)(index + 1);
  index->modifier_count = powers->card_modifiers.count;
  // A counting sort, which keeps each moment's powers in their order. It fills each from its end.
  for (uint32_t i = 0; i < count; i++) index->start[power_at(powers, i).moment]++;
  for (uint32_t moment = 0; moment < MOMENTS; moment++) {
    index->start[moment + 1] += index->start[moment];
  }
  while (count--) {
    IndexedPower power = power_at(powers, count);
    note_roles(index->by_role, &power);
    index->items[--index->start[power.moment]] = power;
    index->summary.moments |= ty_bit(power.moment);
    if (power.moment == AT_CARD) note_modified(&index->summary.modified, &power, holders);
  }
  return index;
}

void ty_free_index(const PowerIndex *index) {
  if (index != &no_powers) free((void *)index);
}

bool ty_any_effect_of_powers(const TychePowers *powers,
                             bool (*test)(const void *data, const TycheEffect *effect),
                             const void *data) {
  bool found = false;
  for (uint32_t i = 0; i < powers->triggers.count; i++) {
    found |= ty_any_effect(powers->triggers.items[i].effect, test, data);
  }
  for (uint32_t i = 0; i < powers->intercepts.count; i++) {
    found |= ty_any_effect(powers->intercepts.items[i].effect, test, data);
  }
  for (uint32_t i = 0; i < powers->card_modifiers.count; i++) {
    const TycheCardModifier *modifier = &powers->card_modifiers.items[i];
    found |= ty_any_effect(modifier->prepend, test, data) ||
             ty_any_effect(modifier->replace, test, data) ||
             ty_any_effect(modifier->append, test, data);
  }
  return found;
}
