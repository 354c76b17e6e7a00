#include "bots/expert/trainer.h"

#include <stdlib.h>

#include "base/rng.h"

enum { STEPS_PER_INPUT = 2, MOST_TERMS = 4096, USAGE_MEMORY = 20000 };

// A step is measured by how far it moves a hidden unit, for each unit of error.
static const double RATE = 1.8; // for an error of the usual size, at full pace
static const double LARGE_BRAIN =
    500; // inputs. A smaller one has runs to spare, and steps less far.
static const double LEAST_STRIDE = 0.25;
static const double MOST_RATE = 3;
static const double DIRECT_SHARE = 0.5; // of a step, for the unit of the direct path
static const double NEARLY_SURE =
    0.98; // above this, a target beyond 1 would push the log-odds without end
static const float OUTPUT_SHARE = 0.5F; // and for the weights of the output
static const double MOST_BOOST = 3;
// Of every weight, for each step at full pace and each input. A large brain must forget what chance
// has taught it of rare cards, and a small one has the runs to fit every detail.
static const double DECAY = 3.5e-8;
static const double STARTING_SPREAD = 1.5; // of the weights, over the root of the number of inputs

struct Trainer {
  TycheBrain *brain;
  Table weights, means; // those being trained, and their running means
  TycheRng rng;
  double square_error; // a running mean, like the next
  float reach;         // see boost_terms

  // A row that is seldom or faintly used takes longer steps.
  float steps, usage[MAX_ROWS], boosts[MAX_ROWS];

  uint32_t centred_count;
  uint16_t centred[MAX_INPUTS]; // the inputs whose usual level is not 0
  uint32_t step, met_at[MAX_INPUTS];
  Term terms[MOST_TERMS + WIDE_ROWS];
};

static void list_centred(Trainer *trainer) {
  trainer->centred_count = 0;
  for (uint32_t i = 0; i < trainer->brain->input_count; i++) {
    if (trainer->brain->inputs[i].usual) trainer->centred[trainer->centred_count++] = (uint16_t)i;
  }
}

Trainer *ty_trainer_new(TycheBrain *brain, uint32_t seed) {
  Trainer *trainer = calloc(1, sizeof *trainer);
  if (!trainer) return NULL;
  trainer->brain = brain;
  trainer->rng = tyche_rng(seed);
  trainer->square_error = 1.0 / 64;
  trainer->reach = 100;
  trainer->weights = ty_new_table(MAX_ROWS);
  trainer->means = ty_new_table(MAX_ROWS);
  if (!trainer->weights.rows || !trainer->means.rows) {
    ty_trainer_free(trainer);
    return NULL;
  }
  memcpy(trainer->weights.rows, brain->weights.rows, sizeof(Row) * brain->row_count);
  memcpy(trainer->means.rows, brain->weights.rows, sizeof(Row) * brain->row_count);
  list_centred(trainer);
  return trainer;
}

void ty_trainer_free(Trainer *trainer) {
  if (!trainer) return;
  free(trainer->weights.memory);
  free(trainer->means.memory);
  free(trainer);
}

void ty_randomise_weights(Trainer *trainer) {
  const TycheBrain *brain = trainer->brain;
  float spread = (float)(STARTING_SPREAD / ty_square_root(brain->input_count + 32));
  for (const Input *input = brain->inputs; input < brain->inputs + brain->input_count; input++) {
    for (int lane = 1; lane < LANES; lane++) {
      float roll = (float)ty_below(&trainer->rng, 2001) / 1000 - 1;
      trainer->weights.rows[input->first_row].lane[lane] = roll * spread;
    }
  }
}

void ty_centre_inputs(Trainer *trainer, const ReplayBuffer *buffer) {
  TycheBrain *brain = trainer->brain;
  uint64_t totals[MAX_INPUTS] = {0};
  uint64_t count = 0;
  for (uint64_t i = 0; i < buffer->horizon_count && i < HORIZON_SAMPLES; i++) {
    const Sample *sample = &buffer->horizons[i];
    count += sample->kind < RUN_WON;
    for (uint32_t n = 0; n < sample->count; n++)
      totals[sample->signals[n].input] += sample->signals[n].level;
  }
  for (uint32_t i = 0; count && i < brain->input_count; i++) {
    Input *input = &brain->inputs[i];
    uint16_t usual = (uint16_t)ty_min((int64_t)(totals[i] / count + LEVEL / 3) / LEVEL, input->top);
    uint32_t terms =
        (uint32_t)(ty_list_steps(trainer->terms, input, input->usual * LEVEL, usual * LEVEL) -
                   trainer->terms);
    brain->loops->gather(&trainer->weights.rows[BIAS_ROW], trainer->weights.rows, trainer->terms,
                         terms);
    brain->loops->gather(&trainer->means.rows[BIAS_ROW], trainer->means.rows, trainer->terms,
                         terms);
    input->usual = usual;
  }
  list_centred(trainer);
}

static uint32_t list_terms(Trainer *trainer, const Sample *sample) {
  const Input *inputs = trainer->brain->inputs;
  const Term *last = trainer->terms + MOST_TERMS;
  Term *term = trainer->terms;
  *term++ = (Term){BIAS_ROW, 1};
  trainer->step++;
  for (const Signal *signal = sample->signals;
       signal < sample->signals + sample->count && term < last; signal++) {
    const Input *input = &inputs[signal->input];
    trainer->met_at[signal->input] = trainer->step;
    if (signal->level != input->usual * LEVEL)
      term = ty_list_steps(term, input, input->usual * LEVEL, signal->level);
  }
  for (uint32_t i = 0; i < trainer->centred_count && term < last; i++) {
    const Input *input = &inputs[trainer->centred[i]];
    if (trainer->met_at[trainer->centred[i]] != trainer->step)
      term = ty_list_steps(term, input, input->usual * LEVEL, 0);
  }
  return (uint32_t)(term - trainer->terms);
}

// Lengthens the terms by their boosts. Returns how far a step of 1 along them would move a unit.
static float boost_terms(Trainer *trainer, uint32_t count) {
  float reach = 0;
  for (Term *term = trainer->terms; term < trainer->terms + count; term++) {
    float weight = term->weight;
    trainer->usage[term->row] += weight * weight;
    term->weight *= trainer->boosts[term->row];
    reach += weight * term->weight;
  }
  trainer->steps++;
  return reach;
}

static void train_on(Trainer *trainer, Sample *sample, float target, float rate) {
  const RowLoops *loops = trainer->brain->loops;
  Row *rows = trainer->weights.rows;
  Row *output = &rows[sample->output_row];
  Row hidden = {0};
  Row step;
  uint32_t count = list_terms(trainer, sample);
  loops->gather(&hidden, rows, trainer->terms, count);
  sample->value = (float)ty_sigmoid(sample->heuristic + loops->activate(&hidden, output));
  sample->target = target;
  float error =
      (float)(sample->value > NEARLY_SURE ? ty_bound(target, 0, 1) : target) - sample->value;
  if (sample->kind != WITHIN_TURN)
    trainer->square_error += (error * error - trainer->square_error) / 4096;

  // A step that went past the target would only be noise.
  float reach = boost_terms(trainer, count);
  trainer->reach += (reach - trainer->reach) / 256;
  float push = error * (float)ty_bound(rate / trainer->reach, 0, MOST_RATE / reach);
  for (int i = 0; i < LANES; i++) {
    step.lane[i] = push * output->lane[i] * (hidden.lane[i] > 0 ? 1 : LEAK);
    output->lane[i] += push * OUTPUT_SHARE * hidden.lane[i];
  }
  step.lane[0] = push * (float)DIRECT_SHARE;
  loops->scatter(rows, &step, trainer->terms, count);
}

static void find_boosts(Trainer *trainer) {
  const TycheBrain *brain = trainer->brain;
  float kept = trainer->steps > USAGE_MEMORY ? USAGE_MEMORY / trainer->steps : 1;
  trainer->boosts[BIAS_ROW] = 1;
  for (const Input *input = brain->inputs; input < brain->inputs + brain->input_count; input++) {
    for (uint32_t row = input->first_row; row <= input->first_row + input->top; row++) {
      float mean = (trainer->usage[row] + 1) / (trainer->steps + 1);
      trainer->boosts[row] = (float)ty_bound(1 / ty_square_root(mean), 0.5, MOST_BOOST);
      trainer->usage[row] = trainer->usage[row] > 1e-3F ? trainer->usage[row] * kept : 0;
    }
  }
  trainer->steps *= kept;
}

static void average(Trainer *trainer, float part, float decay) {
  static const Row zeroes[WIDE_ROWS];
  const TycheBrain *brain = trainer->brain;
  Row *weights = trainer->weights.rows;
  brain->loops->blend(trainer->means.rows, weights, part, FIXED_ROWS);
  for (const Input *input = brain->inputs; input < brain->inputs + brain->input_count; input++) {
    uint32_t first = input->first_row;
    brain->loops->blend(weights + first, zeroes, decay, input->top + 1U);
    brain->loops->blend(trainer->means.rows + first, weights + first, part, input->top + 1U);
  }
}

void ty_train(Trainer *trainer, ReplayBuffer *buffer, Training training) {
  uint32_t steps = training.horizon_steps + training.turn_steps;
  if (!steps) return;
  find_boosts(trainer);
  double stride = ty_bound(trainer->brain->input_count / LARGE_BRAIN, LEAST_STRIDE, 1);
  // The means take in the weights as often as that costs little beside the steps.
  uint32_t averagings = 1 + steps / (STEPS_PER_INPUT * (trainer->brain->input_count + 16));
  for (uint32_t averaging = 0; averaging < averagings; averaging++) {
    // Steps are measured against the usual error, which is small where wins are rare or sure.
    double usual = ty_bound(ty_square_root(trainer->square_error), 1.0 / 32, 1);
    float rate = (float)(training.pace * stride * RATE / usual);
    for (uint32_t step = 0; step < steps / averagings; step++) {
      bool within_turn = ty_below(&trainer->rng, steps) < training.turn_steps;
      Sample *sample = ty_pick_sample(buffer, within_turn, &trainer->rng);
      if (sample)
        train_on(trainer, sample, ty_target_of(buffer, &trainer->brain->record.goal, sample), rate);
    }
    double decay = DECAY * trainer->brain->input_count * training.pace * steps / averagings;
    average(trainer, (float)(training.part / averagings), (float)ty_bound(decay, 0, 0.1));
  }
}

void ty_publish(const Trainer *trainer) {
  TycheBrain *brain = trainer->brain;
  memcpy(brain->weights.rows, trainer->means.rows, FIXED_ROWS * sizeof(Row));
  for (const Input *input = brain->inputs; input < brain->inputs + brain->input_count; input++) {
    memcpy(brain->weights.rows + input->first_row, trainer->means.rows + input->first_row,
           (input->top + 1U) * sizeof(Row));
  }
  ty_settle_brain(brain);
}
