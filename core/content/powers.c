#include "content/powers.h"

#include "base/memory.h"

static Power from_trigger(const TycheTrigger *trigger) {
  return (Power){
      .moment = trigger->on,
      .mine = trigger->mine,
      .by_effect = trigger->by_effect,
      .resource = trigger->resource,
      .template_id = trigger->template_id,
      .keyword = trigger->keyword,
      .applied = trigger->applied,
      .condition = trigger->condition,
      .trigger = trigger,
  };
}

static Power from_intercept(const TycheIntercept *intercept) {
  return (Power){
      .moment = AT_INTERCEPTION + intercept->on,
      .mine = intercept->mine,
      .by_effect = intercept->by_effect,
      .source = intercept->source,
      .resource = intercept->resource,
      .template_id = intercept->template_id,
      .keyword = intercept->keyword,
      .applied = intercept->applied,
      .source_keyword = intercept->source_keyword,
      .condition = intercept->condition,
      .intercept = intercept,
  };
}

static Power from_modifier(const TycheCardModifier *modifier) {
  return (Power){
      .moment = modifier->among == TYCHE_AMONG_HAZARDS ? AT_HAZARD : AT_CARD,
      .mine = modifier->mine,
      .template_id = modifier->template_id,
      .keyword = modifier->keyword,
      .changes_effect = modifier->prepend.count || modifier->has_replace || modifier->append.count,
      .prepend = ty_demands(modifier->prepend),
      .replace = ty_demands(modifier->replace),
      .append = ty_demands(modifier->append),
      .condition = modifier->condition,
      .modifier = modifier,
  };
}

static uint64_t snags_of(const Power *power, uint64_t holders) {
  if (power->template_id) return ty_template_snag(power->template_id);
  if (power->keyword) return ty_keyword_snag(power->keyword);
  return holders && power->mine == TYCHE_YES ? holders : SNAG_MODIFIERS;
}

static void note_modified(Modified *modified, const Power *power, uint64_t holders) {
  const TycheCardModifier *printed = power->modifier;
  uint64_t snags = snags_of(power, holders);
  Demands added = ty_join_demands(power->prepend, power->append);
  modified->any |= snags;
  if (printed->has_retain) modified->retained |= snags;
  // Enough holders would add more parts than a play can hold.
  if (printed->energy_cost > 0 || printed->add_energy_cost > 0 || printed->add_cost ||
      printed->playable || printed->has_replace || added.needs || added.decisions ||
      (holders && power->changes_effect)) {
    modified->hindered |= snags;
  } else if (printed->has_energy_cost || printed->add_energy_cost) {
    modified->discounted |= snags;
  }
}

static uint32_t list_powers(Power *listed, const PrintedPowers *owners, uint32_t owner_count) {
  uint32_t count = 0;
  for (const PrintedPowers *owner = owners; owner < owners + owner_count; owner++) {
    for (uint32_t i = 0; i < owner->triggers.count; i++) {
      listed[count++] = from_trigger(&owner->triggers.items[i]);
    }
    for (uint32_t i = 0; i < owner->intercepts.count; i++) {
      listed[count++] = from_intercept(&owner->intercepts.items[i]);
    }
    for (uint32_t i = 0; i < owner->card_modifiers.count; i++) {
      listed[count++] = from_modifier(&owner->card_modifiers.items[i]);
    }
  }
  return count;
}

static void add_power(Powers *powers, uint32_t index, Power power, uint64_t holders) {
  power.filtered = power.by_effect || power.source || power.resource || power.template_id ||
                   power.keyword || power.applied || power.source_keyword;
  powers->items[index] = power;
  powers->bearing.moments |= ty_bit(power.moment);
  if (power.mine != TYCHE_YES) powers->bearing.abroad |= ty_bit(power.moment);
  if (power.modifier) powers->modifier_count++;
  if (power.moment == AT_CARD) note_modified(&powers->bearing.modified, &power, holders);
}

bool ty_compile_powers(Powers *powers, const PrintedPowers *owners, uint32_t count,
                       uint64_t holders) {
  size_t total = 0;
  for (uint32_t i = 0; i < count; i++) {
    total += (size_t)owners[i].triggers.count + owners[i].intercepts.count +
             owners[i].card_modifiers.count;
  }
  if (!total) return true;
  Power *listed = ty_allocate(total, sizeof(Power));
  powers->items = ty_allocate(total, sizeof(Power));
  powers->start = ty_allocate(MOMENTS + 1, sizeof(uint32_t));
  bool allocated = listed && powers->items && powers->start;
  uint32_t listed_count = allocated ? list_powers(listed, owners, count) : 0;
  for (uint32_t moment = 0, next = 0; allocated && moment < MOMENTS; moment++) {
    for (uint32_t i = 0; i < listed_count; i++) {
      if (listed[i].moment == moment) add_power(powers, next++, listed[i], holders);
    }
    powers->start[moment + 1] = next;
  }
  free(listed);
  return allocated;
}

void ty_free_powers(Powers *powers) {
  free(powers->items);
  free(powers->start);
}

const char *tyche_event_name(TycheEventType type) {
#define NAME(constant, name) #name,
  static const char *const names[] = {TYCHE_EVENTS(NAME)};
  return type < TYCHE_EVENT_TYPES ? names[type] : "unknown";
}

const char *tyche_interception_name(TycheInterception on) {
  static const char *const names[] = {TYCHE_INTERCEPTIONS(NAME)};
  return on < TYCHE_ON_KINDS ? names[on] : "unknown";
}

bool tyche_event_has_card(TycheEventType type) {
  switch (type) {
  case TYCHE_CARD_DRAWN:
  case TYCHE_CARD_PLAYED:
  case TYCHE_CARD_DISCARDED:
  case TYCHE_CARD_EXHAUSTED:
  case TYCHE_CARD_DESTROYED:
  case TYCHE_CARD_RECALLED:
  case TYCHE_CARD_FROZEN:
  case TYCHE_CARD_THAWED:
  case TYCHE_HAZARD_DRAWN:
  case TYCHE_HAZARD_CLEARED:
  case TYCHE_HAZARD_DISCARDED:
  case TYCHE_HAZARD_REPELLED:
  case TYCHE_HAZARD_EXILED:
  case TYCHE_CARD_ADDED:
  case TYCHE_BOON_CHOSEN:
  case TYCHE_KEYWORD_APPLIED:
  case TYCHE_KEYWORD_REMOVED:
  case TYCHE_PROGRESS_DEALT:
  case TYCHE_ITEM_USED:
  case TYCHE_CARD_MOVED:
  case TYCHE_CARD_TRANSFORMED: return true;
  case TYCHE_DAMAGE_DEALT:
  case TYCHE_RESOURCE_CHANGED:
  case TYCHE_TURN_STARTED:
  case TYCHE_ACT_ADVANCED:
  case TYCHE_BOON_OFFERED:
  case TYCHE_TURN_ENDED:
  case TYCHE_DECK_SHUFFLED:
  case TYCHE_RUN_WON:
  case TYCHE_RUN_LOST:
  case TYCHE_LIMIT_REACHED:
  case TYCHE_BOON_SKIPPED:
  case TYCHE_EVENT_TYPES: break;
  }
  return false;
}

bool tyche_interception_has_amount(TycheInterception on) {
  return on != TYCHE_ON_END_TURN && on != TYCHE_ON_DEATH;
}
