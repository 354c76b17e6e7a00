#include "bots/expert/brain.h"

#include <stdlib.h>
#include <string.h>

#include "bots/expert/odds.h"

enum { ROWS = (MAX_GAUGES + 1) * GAUGE_ROWS, EXACT_LEVELS = 6, MOST_AMOUNT = 1 << 24 };

// Log-odds from n runs are good to 2 or 3 over the root of n, and a worth is a difference of two.
enum { DOUBT_OF_ONE = 4 * ODDS_UNIT, PRIOR_EVIDENCE = 16 };

TycheBrain *ty_blank_brain(void) {
  TycheBrain *brain = calloc(1, sizeof *brain);
  if (!brain) return NULL;
  brain->lanes = ty_lanes();
  brain->gauge_count = 1;
  brain->weights = calloc(ROWS, sizeof(Row));
  brain->totals = calloc(ROWS, sizeof(Row));
  if (brain->weights && brain->totals) return brain;
  tyche_brain_free(brain);
  return NULL;
}

void tyche_brain_free(TycheBrain *brain) {
  if (!brain) return;
  free(brain->weights);
  free(brain->totals);
  free(brain);
}

// All that the expert knows at first: HP is good, and hazards in hand are bad.
static void give_instincts(TycheBrain *brain) {
  const int32_t one = 1 << WEIGHT_BITS;
  brain->weights[(size_t)ty_add_gauge(brain, ty_hp_gauge()) * GAUGE_ROWS].lane[0] = one / 2;
  brain->weights[(size_t)ty_add_gauge(brain, ty_hazards_gauge()) * GAUGE_ROWS].lane[0] = -one;
  brain->weights[BIAS_ROW].lane[0] = -one;
  for (int lane = 1; lane < LANES; lane++) {
    brain->weights[OUTPUT_ROW].lane[lane] = (lane % 2 ? 1 : -1) * (one / 100 * 30);
    brain->weights[BIAS_ROW].lane[lane] = one / 8;
  }
}

void ty_copy_brain(TycheBrain *to, const TycheBrain *from) {
  memset(to->weights, 0, sizeof(Row) * GAUGE_ROWS * to->gauge_count);
  memcpy(to, from, offsetof(TycheBrain, weights));
  memcpy(to->weights, from->weights, sizeof(Row) * GAUGE_ROWS * from->gauge_count);
  ty_settle_brain(to);
}

TycheBrain *tyche_brain_new(const TycheBrain *from) {
  TycheBrain *brain = ty_blank_brain();
  if (!brain) return NULL;
  if (from) {
    ty_copy_brain(brain, from);
  } else {
    give_instincts(brain);
    ty_settle_brain(brain);
  }
  return brain;
}

static inline uint32_t index_of(const TycheBrain *brain, uint32_t key) {
  uint32_t at = key >> (32 - INDEX_BITS);
  while (brain->index[at] && brain->gauges[brain->index[at]].key != key) {
    at = (at + 1) % (1 << INDEX_BITS);
  }
  return at;
}

uint32_t ty_add_gauge(TycheBrain *brain, uint32_t key) {
  uint16_t *gauge = &brain->index[index_of(brain, key)];
  if (!*gauge && brain->gauge_count <= MAX_GAUGES) {
    *gauge = (uint16_t)brain->gauge_count++;
    brain->gauges[*gauge] = (Gauge){.key = key};
  }
  return *gauge;
}

int32_t ty_doubt(const TycheBrain *brain, uint32_t key) {
  uint64_t evidence = brain->gauges[brain->index[index_of(brain, key)]].evidence + PRIOR_EVIDENCE;
  return DOUBT_OF_ONE / (int32_t)ty_square_root(evidence);
}

// Each total is the one before it and one more step, so only the first takes a long sum.
static void total_gauge(TycheBrain *brain, uint32_t gauge) {
  const Row *rows = &brain->weights[(size_t)gauge * GAUGE_ROWS];
  Row *totals = &brain->totals[(size_t)gauge * GAUGE_ROWS];
  int32_t usual = brain->gauges[gauge].usual / WHOLE;
  totals[usual] = (Row){0};
  for (int32_t level = usual + 1; level < GAUGE_ROWS; level++) {
    for (int i = 0; i < LANES; i++) {
      uint32_t step = (uint32_t)rows[level].lane[i] + (uint32_t)(rows->lane[i] / 2);
      totals[level].lane[i] = (int32_t)((uint32_t)totals[level - 1].lane[i] + step);
    }
  }
  for (int32_t level = usual; level > 0; level--) {
    for (int i = 0; i < LANES; i++) {
      uint32_t step = (uint32_t)rows[level].lane[i] + (uint32_t)(rows->lane[i] / 2);
      totals[level - 1].lane[i] = (int32_t)((uint32_t)totals[level].lane[i] - step);
    }
  }
}

void ty_settle_brain(TycheBrain *brain) {
  brain->totals[BIAS_ROW] = brain->weights[BIAS_ROW];
  brain->centred_count = 0;
  for (uint32_t gauge = 1; gauge < brain->gauge_count; gauge++) {
    if (brain->gauges[gauge].usual) brain->centred[brain->centred_count++] = (uint16_t)gauge;
    total_gauge(brain, gauge);
  }
}

int32_t ty_level_of(int32_t amount) {
  static const int32_t counts[GAUGE_ROWS] = {0,   1,   2,   3,   4,   5,    6,    8,    10, 12,
                                             15,  18,  22,  27,  33,  40,   50,   64,   80, 100,
                                             130, 180, 250, 400, 700, 1500, 5000, 65536};
  if (amount <= EXACT_LEVELS * WHOLE) return amount;
  int32_t level = EXACT_LEVELS;
  while (amount >= counts[level + 1] * WHOLE) {
    if (++level == GAUGE_ROWS - 1) return TOP_LEVEL;
  }
  return level * WHOLE + (amount - counts[level] * WHOLE) / (counts[level + 1] - counts[level]);
}

void ty_find_levels(Levels *levels, const TycheBrain *brain, const Reading *readings,
                    uint32_t count) {
  // A gauge is listed when its amount first leaves 0, and these count from 1 to be listed at once.
  uint32_t listed = 0;
  for (; listed < brain->centred_count; listed++) {
    levels->levels[listed].gauge = brain->centred[listed];
    levels->amounts[brain->centred[listed]] = 1;
  }
  levels->amounts[0] = 1;
  for (const Reading *reading = readings; reading < readings + count; reading++) {
    uint16_t gauge = brain->index[index_of(brain, reading->key)];
    int32_t amount = levels->amounts[gauge];
    levels->levels[listed].gauge = gauge;
    listed += !amount;
    levels->amounts[gauge] = (int32_t)ty_min(amount + reading->amount, MOST_AMOUNT);
  }
  uint32_t kept = 0;
  for (uint32_t i = 0; i < listed; i++) {
    uint16_t gauge = levels->levels[i].gauge;
    int32_t level = ty_level_of(levels->amounts[gauge] - (i < brain->centred_count));
    levels->amounts[gauge] = 0;
    levels->levels[kept] = (Notch){gauge, (uint16_t)level};
    kept += level != brain->gauges[gauge].usual;
  }
  levels->count = kept;
}

int32_t ty_finish(Row *hidden, const Row *output) {
  int32_t direct = hidden->lane[0] >> (WEIGHT_BITS + 4 - HIDDEN_BITS);
  uint32_t sum = 0;
  hidden->lane[0] = 0;
  for (int i = 0; i < LANES; i++) {
    int32_t value = hidden->lane[i] >> (WEIGHT_BITS + 4 - HIDDEN_BITS);
    value = value < 0 ? 0 : value;
    hidden->lane[i] = value = value > MOST_HIDDEN ? MOST_HIDDEN : value;
    sum += (uint32_t)value * (uint32_t)(output->lane[i] >> (WEIGHT_BITS - HIDDEN_BITS));
  }
  return direct * (ODDS_UNIT >> HIDDEN_BITS) + (int32_t)sum / ((1 << 2 * HIDDEN_BITS) / ODDS_UNIT);
}

int32_t ty_judge(const TycheBrain *brain, Levels *levels, const Readings *readings) {
  ty_find_levels(levels, brain, readings->list, readings->count);
  Term *term = levels->terms;
  *term++ = (Term){BIAS_ROW, WHOLE};
  for (const Notch *at = levels->levels; at < levels->levels + levels->count; at++) {
    uint32_t row = at->gauge * GAUGE_ROWS + at->level / WHOLE;
    int32_t part = at->level % WHOLE;
    term[0] = (Term){row, WHOLE - part};
    term[1] = (Term){row + 1, part};
    term += 1 + (part > 0);
  }
  Row hidden;
  brain->lanes->weigh(&hidden, brain->totals, levels->terms, (uint32_t)(term - levels->terms));
  return ty_finish(&hidden, &brain->weights[OUTPUT_ROW]);
}
