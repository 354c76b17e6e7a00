// Invented numbers, ids, amounts and conditions.

#include <stdlib.h>

#include "invent_parts.h"

enum { USUAL_NAMES = 3 };

const char invented_names[26][2] = {"a", "b", "c", "d", "e", "f", "g", "h", "i",
                                    "j", "k", "l", "m", "n", "o", "p", "q", "r",
                                    "s", "t", "u", "v", "w", "x", "y", "z"};

void *invent_memory(Invention *game, size_t count, size_t size) {
  struct Block *block = calloc(1, sizeof *block + count * size);
  if (!block) abort();
  block->next = game->blocks;
  game->blocks = block;
  return block + 1;
}

int64_t invent_number(Invention *game, uint32_t usual_bound) {
  static const int64_t vast[] = {
      63, 64, 65, 2048, INT32_MAX, INT64_C(1) << 32, TYCHE_MAX_NUMBER - 1, TYCHE_MAX_NUMBER};
  return ONE_IN(40) ? ONE_OF(vast) : BELOW(usual_bound);
}

int32_t invent_integer(Invention *game, uint32_t usual_bound) {
  int64_t number = invent_number(game, usual_bound);
  return number < INT32_MAX ? (int32_t)number : INT32_MAX;
}

const char *invent_name(Invention *game) {
  return invented_names[BELOW(USUAL_NAMES)];
}

// Mostly one of three, so that effects meet the same keywords.
uint32_t invent_keyword(Invention *game) {
  return TYCHE_CONCEALED + BELOW(ONE_IN(4) ? INVENTED_KEYWORDS + 1 : 3);
}

TycheEntries invent_keywords(Invention *game) {
  uint32_t count = BELOW(5) / 2;
  TycheEntry *entries = invent_memory(game, count, sizeof *entries);
  for (uint32_t i = 0; i < count; i++) {
    entries[i].id = invent_keyword(game);
    entries[i].value = invent_number(game, 3);
  }
  return (TycheEntries){entries, count};
}

uint32_t invent_resource(Invention *game) {
  return TYCHE_ENERGY + BELOW(TYCHE_FIRST_COUNTER - TYCHE_ENERGY + INVENTED_COUNTERS);
}

TycheZone invent_zone(Invention *game) {
  TycheZone zone = TYCHE_IN_HAND + BELOW(TYCHE_FIRST_MOD_ZONE - TYCHE_IN_HAND + INVENTED_ZONES);
  return zone == TYCHE_IN_PLAY ? TYCHE_IN_DRAW : zone;
}

TycheDestination invent_destination(Invention *game) {
  TycheZone zone = invent_zone(game);
  if (zone == TYCHE_IN_HERO) return TYCHE_TO_HAND;
  bool is_row = zone < TYCHE_FIRST_MOD_ZONE ? ty_built_in_zones[zone].row
                                            : (zone - TYCHE_FIRST_MOD_ZONE) % 2 == 0;
  if (is_row) return zone;
  if (ONE_IN(2)) return ONE_IN(2) ? zone : zone | TYCHE_UNDERNEATH;
  if (zone == TYCHE_IN_DRAW) return TYCHE_TO_DRAW;
  return zone == TYCHE_IN_WORLD ? TYCHE_TO_WORLD : zone;
}

static TycheQuantityKind invent_quantity_kind(Invention *game) {
  static const TycheQuantityKind unpinned[] = {TYCHE_PER_ENTERED, TYCHE_PER_PLACE, TYCHE_PER_NOTED};
  uint32_t skipped = game->choices->pinned ? sizeof unpinned / sizeof *unpinned : 0;
  TycheQuantityKind kind = BELOW(TYCHE_QUANTITY_KINDS - skipped);
  for (uint32_t i = 0; i < skipped; i++) kind += kind >= unpinned[i];
  return kind;
}

static TycheQuantity invent_quantity(Invention *game) {
  TycheQuantity quantity = {.kind = invent_quantity_kind(game)};
  quantity.who = BELOW(TYCHE_WHO_DEALER + 1);
  if (quantity.kind == TYCHE_PER_RESOURCE) {
    quantity.subject = ONE_IN(6) ? TYCHE_HP : invent_resource(game);
  } else if (quantity.kind == TYCHE_PER_COUNT) {
    quantity.zone = invent_zone(game);
    if (ONE_IN(2)) quantity.subject = invent_keyword(game);
  } else if (quantity.kind > TYCHE_PER_RESOURCE && quantity.kind < TYCHE_PER_COUNT) {
    quantity.subject = invent_keyword(game);
  }
  return quantity;
}

// A fuzzer's bytes could nest formulas without end, were it not for `depth`.
static TycheAmount amount_at(Invention *game, uint32_t depth) {
  if (depth == 2 || !ONE_IN(5)) return (TycheAmount){.number = invent_number(game, 4)};
  TycheFormula *formula = invent_memory(game, 1, sizeof *formula);
  formula->base = amount_at(game, depth + 1);
  formula->each = amount_at(game, depth + 1);
  if (ONE_IN(4)) formula->each.number = -formula->each.number;
  formula->per = invent_quantity(game);
  if (ONE_IN(4)) formula->divide = 1 + invent_number(game, 3) / 2;
  if (ONE_IN(4)) {
    TycheAmount *max = invent_memory(game, 1, sizeof *max);
    *max = amount_at(game, depth + 1);
    formula->max = max;
  }
  return (TycheAmount){.formula = formula};
}

TycheAmount invent_amount(Invention *game) {
  return amount_at(game, 0);
}

const TycheAmount *invent_size(Invention *game) {
  TycheAmount *amount = invent_memory(game, 1, sizeof *amount);
  *amount = invent_amount(game);
  return amount;
}

static void fill_condition(Invention *game, TycheCondition *condition, uint32_t depth) {
  condition->test = BELOW(depth < 2 ? TYCHE_IF_NONE + 1 : TYCHE_IF_ALL);
  if (condition->test < TYCHE_IF_ALL) {
    condition->quantity = invent_quantity(game);
    condition->value = invent_amount(game);
    return;
  }
  condition->count = BELOW(3);
  TycheCondition *parts = invent_memory(game, condition->count, sizeof *parts);
  for (uint32_t i = 0; i < condition->count; i++) fill_condition(game, &parts[i], depth + 1);
  condition->parts = parts;
}

const TycheCondition *invent_condition(Invention *game) {
  TycheCondition *condition = invent_memory(game, 1, sizeof *condition);
  fill_condition(game, condition, 0);
  return condition;
}
