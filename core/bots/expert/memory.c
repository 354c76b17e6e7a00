// Temporal differences with a replay buffer. A dusk's target blends the brain's view of the next
// dusk with that one's own target, and is brought up to date whenever that one is studied.

#include "bots/expert/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
  MAX_SAMPLES = 1 << 15,
  MAX_LEVELS = 122, // in one sample
  ROWS = (MAX_GAUGES + 1) * GAUGE_ROWS,
  STEP_UNIT = 16,
  MOST_BOOST = 4 * STEP_UNIT,
  AVERAGINGS = 4,
  LAMBDA_PERCENT = 60,
};

typedef struct {
  int32_t target, regret;
  uint32_t count;
  bool follows; // the sample before it is the same run's previous dusk
  Notch levels[MAX_LEVELS];
} Sample;

struct Memory {
  TycheBrain *brain;
  Row *weights, *means; // those being trained, and their running means
  TycheRng rng;
  uint64_t sample_count; // ever
  int64_t square_error;  // a running mean
  uint32_t visits[ROWS];
  int32_t boosts[ROWS]; // a row that is seldom used takes longer steps
  Levels levels;
  Term terms[MAX_LEVELS * GAUGE_ROWS + 1];
  Sample samples[MAX_SAMPLES];
};

Memory *ty_memory_new(TycheBrain *brain) {
  Memory *memory = calloc(1, sizeof *memory);
  if (!memory) return NULL;
  memory->brain = brain;
  memory->rng = tyche_rng(1);
  memory->square_error = (int64_t)SURE * SURE / 64;
  memory->weights = calloc(ROWS, sizeof(Row));
  memory->means = calloc(ROWS, sizeof(Row));
  if (!memory->weights || !memory->means) {
    ty_memory_free(memory);
    return NULL;
  }
  memcpy(memory->weights, brain->weights, sizeof(Row) * GAUGE_ROWS * brain->gauge_count);
  memcpy(memory->means, brain->weights, sizeof(Row) * GAUGE_ROWS * brain->gauge_count);
  return memory;
}

void ty_memory_free(Memory *memory) {
  if (!memory) return;
  free(memory->weights);
  free(memory->means);
  free(memory);
}

void ty_learn_gauges(Memory *memory, const Practice *practice, bool first) {
  TycheBrain *brain = memory->brain;
  bool met[MAX_GAUGES + 1] = {true};
  for (uint32_t i = 0; i < practice->reading_count; i++) {
    uint32_t known = brain->gauge_count;
    uint32_t key = practice->readings[i].key;
    uint32_t gauge = ty_add_gauge(brain, key);
    brain->gauges[gauge].evidence += !met[gauge];
    met[gauge] = true;
    if (gauge != known || !first) continue;
    TycheRng rng = tyche_rng(key + 1);
    const int32_t spread = (1 << WEIGHT_BITS) / 5;
    for (int lane = 1; lane < LANES; lane++) {
      memory->weights[(size_t)known * GAUGE_ROWS].lane[lane] =
          (int32_t)ty_below(&rng, 2 * spread) - spread;
    }
  }
}

void ty_centre_gauges(Memory *memory, const Practice *practices, uint32_t count) {
  TycheBrain *brain = memory->brain;
  int64_t totals[MAX_GAUGES + 1] = {0};
  int64_t dusks = 0;
  for (const Practice *practice = practices; practice < practices + count; practice++) {
    dusks += practice->dusk_count;
    for (uint32_t i = 0; i < practice->reading_count; i++) {
      totals[ty_add_gauge(brain, practice->readings[i].key)] += practice->readings[i].amount;
    }
  }
  for (uint32_t gauge = 1; dusks && gauge < brain->gauge_count; gauge++) {
    int32_t level = ty_level_of(ty_saturate(totals[gauge] / dusks));
    brain->gauges[gauge].usual = (level + WHOLE / 3) / WHOLE * WHOLE;
  }
  ty_settle_brain(brain);
}

static uint32_t list_terms(Memory *memory, const Sample *sample) {
  Term *term = memory->terms;
  *term++ = (Term){BIAS_ROW, WHOLE};
  for (const Notch *at = sample->levels; at < sample->levels + sample->count; at++) {
    int32_t usual = memory->brain->gauges[at->gauge].usual;
    uint32_t first = at->gauge * GAUGE_ROWS;
    *term++ = (Term){first, ty_share_of_slope(usual, at->level)};
    int32_t last = ((int32_t)ty_max(usual, at->level) + WHOLE - 1) / WHOLE;
    for (int32_t step = (int32_t)ty_min(usual, at->level) / WHOLE + 1; step <= last; step++) {
      *term++ = (Term){first + (uint32_t)step, ty_share_of_step(step, usual, at->level)};
    }
  }
  return (uint32_t)(term - memory->terms);
}

// A win is worth a little less for each turn that it is put off, or nothing would hurry it.
static int32_t target_before(int32_t chance, int32_t target, int32_t regret) {
  int32_t blend = chance + (target - chance) * LAMBDA_PERCENT / 100;
  return ty_clamp(blend - blend / 1024 + regret, 0, SURE);
}

uint32_t ty_remember(Memory *memory, const Practice *practice) {
  uint32_t told = 0;
  for (uint32_t i = 0; i < practice->dusk_count; i++) told += practice->dusks[i].outcome != UNTOLD;
  uint64_t at = memory->sample_count += told;
  int32_t target = 0;
  for (uint32_t i = practice->dusk_count; i-- > 0;) {
    const Dusk *dusk = &practice->dusks[i];
    if (dusk->outcome == UNTOLD) {
      target = dusk->chance;
      continue;
    }
    target = dusk->outcome == GOES_ON ? target_before(dusk[1].chance, target, dusk->regret)
                                      : target_before(dusk->outcome, dusk->outcome, dusk->regret);
    Sample *sample = &memory->samples[--at % MAX_SAMPLES];
    ty_find_levels(&memory->levels, memory->brain, &practice->readings[dusk->first], dusk->count);
    sample->target = target;
    sample->regret = dusk->regret;
    sample->follows = i > 0 && dusk[-1].outcome == GOES_ON;
    sample->count = (uint32_t)ty_min(memory->levels.count, MAX_LEVELS);
    memcpy(sample->levels, memory->levels.levels, sample->count * sizeof(Notch));
    for (uint32_t term = list_terms(memory, sample); term-- > 0;) {
      memory->visits[memory->terms[term].row]++;
    }
  }
  return told;
}

// Returns the chance that the weights gave the sample before the step.
static int32_t study(Memory *memory, const Sample *sample, int64_t pace) {
  const Lanes *lanes = memory->brain->lanes;
  Row *output = &memory->weights[OUTPUT_ROW];
  uint32_t count = list_terms(memory, sample);
  Row hidden;
  Row step;
  lanes->weigh(&hidden, memory->weights, memory->terms, count);
  int32_t chance = ty_chance_of(ty_finish(&hidden, output));
  int64_t error = sample->target - chance;
  memory->square_error += (error * error - memory->square_error) / 4096;

  // In units of a weight's last bit, for an input of 1.
  int32_t push = ty_clamp(error * pace / SURE, -(1 << 14), 1 << 14);
  const int32_t bound = 4 << WEIGHT_BITS;
  for (int i = 0; i < LANES; i++) {
    int32_t value = hidden.lane[i];
    int32_t weight = output->lane[i];
    int32_t back = push * (weight >> (WEIGHT_BITS - HIDDEN_BITS)) / (1 << HIDDEN_BITS);
    step.lane[i] = value > 0 && value < MOST_HIDDEN ? back : 0;
    weight += push * value / (1 << HIDDEN_BITS);
    output->lane[i] = weight < -bound ? -bound : weight > bound ? bound : weight;
  }
  step.lane[0] = push / 2;
  for (uint32_t i = 0; i < count; i++)
    memory->terms[i].weight *= memory->boosts[memory->terms[i].row];
  lanes->nudge(memory->weights, &step, memory->terms, count);
  return chance;
}

static void find_boosts(Memory *memory) {
  for (uint32_t row = 0; row < memory->brain->gauge_count * GAUGE_ROWS; row++) {
    if (!memory->visits[row]) continue;
    uint64_t rarity = memory->sample_count * STEP_UNIT * STEP_UNIT / memory->visits[row];
    memory->boosts[row] = (int32_t)ty_min(ty_square_root(rarity), MOST_BOOST);
  }
}

static void average(Memory *memory, int32_t part) {
  TycheBrain *brain = memory->brain;
  for (uint32_t row = 0; row < brain->gauge_count * GAUGE_ROWS; row++) {
    for (int i = 0; (memory->visits[row] || row == OUTPUT_ROW) && i < LANES; i++) {
      int32_t *mean = &memory->means[row].lane[i];
      *mean = (int32_t)(*mean + ((int64_t)memory->weights[row].lane[i] - *mean) * part / SURE);
    }
  }
}

void ty_train(Memory *memory, uint32_t steps, int32_t pace, int32_t part) {
  uint32_t kept = (uint32_t)ty_min((int64_t)memory->sample_count, MAX_SAMPLES);
  if (!kept) return;
  find_boosts(memory);
  for (int averaging = 0; averaging < AVERAGINGS; averaging++) {
    // Steps are measured against the usual error, which is small where wins are rare or sure.
    int64_t usual = ty_max(ty_square_root((uint64_t)memory->square_error), SURE / 32);
    int64_t stride = (int64_t)pace * 1000 / usual;
    uint32_t age = ty_below(&memory->rng, kept);
    for (uint32_t step = 0; step < steps / AVERAGINGS; step++) {
      uint64_t at = memory->sample_count - 1 - age;
      const Sample *sample = &memory->samples[at % MAX_SAMPLES];
      bool has_earlier = sample->follows && age + 1 < kept;
      age = ty_below(&memory->rng, kept);
      const char *next =
          (const char *)&memory->samples[(memory->sample_count - 1 - age) % MAX_SAMPLES];
      for (int line = 0; line < 3; line++) __builtin_prefetch(next + (ptrdiff_t)line * 64);
      int32_t chance = study(memory, sample, stride);
      Sample *earlier = &memory->samples[(at - 1) % MAX_SAMPLES];
      if (has_earlier) earlier->target = target_before(chance, sample->target, earlier->regret);
    }
    average(memory, part / AVERAGINGS);
  }
}

void ty_publish(const Memory *memory) {
  TycheBrain *brain = memory->brain;
  memcpy(brain->weights, memory->means, sizeof(Row) * GAUGE_ROWS * brain->gauge_count);
  ty_settle_brain(brain);
}
