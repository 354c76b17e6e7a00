#include "bots/evaluator.h"

#include "base/allocate.h"
#include "bots/features/heuristic.h"

enum { NO_INPUT = MAX_INPUTS + MAX_NEW_INPUTS, PRIOR_EVIDENCE = 9 };

// The spread of the preference for a reward is this over the root of its evidence, in log-odds.
static const double DOUBT_OF_ONE = 1;

bool ty_init_evaluator(Evaluator *evaluator, const TycheSetup *setup, const TycheBrain *brain) {
  if (!brain) return true;
  if (!ty_init_extractor(&evaluator->extractor, setup)) return false;
  evaluator->numbers = ty_allocate(evaluator->extractor.first_slot[FAMILIES], 2 * sizeof(uint16_t));
  if (evaluator->numbers) ty_use_brain(evaluator, brain);
  return evaluator->numbers;
}

void ty_free_evaluator(Evaluator *evaluator) {
  ty_free_extractor(&evaluator->extractor);
  free(evaluator->numbers);
}

void ty_use_brain(Evaluator *evaluator, const TycheBrain *brain) {
  const TycheContent *content = evaluator->extractor.setup->content;
  evaluator->brain = brain;
  evaluator->inputs_known = brain->input_count;
  evaluator->new_count = evaluator->counter = 0;
  memset(evaluator->numbers, 0, 2 * sizeof(uint16_t) * evaluator->extractor.first_slot[FAMILIES]);
  uint64_t key = brain->record.goal.counter;
  for (uint32_t id = 1; key && id < TYCHE_FIRST_COUNTER + content->definitions.counters.count;
       id++) {
    if (ty_resource_key(content, id) == key) evaluator->counter = id;
  }
}

static uint64_t flags_of(Family family) {
  switch (family) {
  case FEATURE_OWNED: return KEY_IS_STRATEGIC | KEY_IS_REWARD;
  case FEATURE_ARCHETYPE:
  case FEATURE_DEALT:
  case FEATURE_FACED:
  case FEATURE_IN_ROW:
  case FEATURE_IN_SCENE: return KEY_IS_STRATEGIC;
  case FEATURE_RESOURCE:
  case FEATURE_ON_HERO: return KEY_IS_STRATEGIC | KEY_IS_WIDE;
  case FEATURE_COMING:
  case FEATURE_HELD:
  case FEATURE_IN_PILE:
  case FEATURE_ON_TOP:
  case FEATURE_INTENDING:
  case FEATURE_HAS_MOVED: return 0;
  default: return KEY_IS_WIDE;
  }
}

// It goes by the input's number, and not by its key, which comes from a name.
static void draw_noise(Evaluator *evaluator, uint32_t input, uint64_t key, uint32_t evidence) {
  evaluator->noise[input] = 0;
  if (!(key & KEY_IS_STRATEGIC)) return;
  uint64_t bits = ty_mix(ty_mix(0, evaluator->noise_seed), input);
  float rolls[4]; // even from -1 to 1, so three add up to nearly a normal spread
  for (int i = 0; i < 4; i++, bits >>= 8) rolls[i] = (float)(bits & 0xff) / 127.5F - 1;
  if (bits % 3 == 0) evaluator->noise[input] = evaluator->strength * rolls[3];
  if (!(key & KEY_IS_REWARD)) return;
  double doubt = DOUBT_OF_ONE / ty_square_root(evidence + PRIOR_EVIDENCE);
  evaluator->noise[input] += (rolls[0] + rolls[1] + rolls[2]) * (float)doubt;
}

TY_APART static uint16_t look_up(Evaluator *evaluator, uint32_t slot, bool negative) {
  uint64_t key = ty_mix(ty_feature_key(&evaluator->extractor, slot), negative);
  key = (key & ~(uint64_t)KEY_FLAGS) | flags_of(ty_family_of(&evaluator->extractor, slot));
  uint32_t input = ty_find_input(evaluator->brain, key);
  if (input < MAX_INPUTS) return (uint16_t)(input + 1);
  if (evaluator->new_count == MAX_NEW_INPUTS) return NO_INPUT + 1;
  draw_noise(evaluator, MAX_INPUTS + evaluator->new_count, key, 0);
  evaluator->new_keys[evaluator->new_count++] = key;
  return (uint16_t)(MAX_INPUTS + evaluator->new_count);
}

// Turns the extractor's features into signals. Returns how many they are.
static uint32_t encode(Evaluator *evaluator, Signal *signals) {
  const Extractor *extractor = &evaluator->extractor;
  uint32_t count = 0;
  for (uint32_t i = 0, end = (uint32_t)ty_min(extractor->count, MAX_SIGNALS); i < end; i++) {
    Feature feature = extractor->features[i];
    bool negative = feature.amount < 0;
    uint32_t level = ty_level_of(negative ? -feature.amount : feature.amount);
    if (!level) continue;
    uint16_t *number = &evaluator->numbers[2 * feature.slot + negative];
    if (TY_RARELY(!*number)) *number = look_up(evaluator, feature.slot, negative);
    signals[count] = (Signal){(uint16_t)(*number - 1), (uint16_t)level};
    count += *number <= NO_INPUT;
  }
  return count;
}

// Adds the extractor's features to the sums.
static void add_features(Evaluator *evaluator, Sums *sums) {
  const TycheBrain *brain = evaluator->brain;
  const Signal *end = evaluator->signals + encode(evaluator, evaluator->signals);
  Term *term = evaluator->terms;
  float noise = 0;
  evaluator->features_read += evaluator->extractor.count;
  for (const Signal *signal = evaluator->signals; signal < end; signal++) {
    if (evaluator->explores) noise += evaluator->noise[signal->input] * (float)signal->level;
    if (TY_RARELY(signal->input >= MAX_INPUTS)) continue;
    const Input *input = &brain->inputs[signal->input];
    uint32_t level = (uint32_t)ty_min(signal->level, (int64_t)input->top * LEVEL);
    uint32_t row = input->first_row + level / LEVEL;
    float part = (float)(int32_t)(level % LEVEL) * (1.0F / LEVEL);
    *term = (Term){row, 1 - part};
    term += level >= LEVEL;
    *term = (Term){row + 1, part};
    term += level % LEVEL != 0;
  }
  sums->noise += noise * (1.0F / LEVEL);
  brain->loops->gather(&sums->hidden, brain->totals.rows, evaluator->terms,
                       (uint32_t)(term - evaluator->terms));
}

static const Sums *sum_holdings(Evaluator *evaluator, const TycheRun *run, const Survey *survey) {
  uint64_t hash = ty_hash_holdings(&evaluator->extractor, run, survey);
  for (uint32_t i = 0; i < evaluator->cached && i < CACHED_HOLDINGS; i++) {
    if (evaluator->hashes[i] == hash) return &evaluator->holdings[i];
  }
  // The first stays, since it is most often that of the position which is being decided.
  uint32_t at = evaluator->cached ? 1 + (evaluator->cached - 1) % (CACHED_HOLDINGS - 1) : 0;
  evaluator->cached++;
  evaluator->hashes[at] = hash;
  Sums *sums = &evaluator->holdings[at];
  *sums = (Sums){evaluator->brain->totals.rows[BIAS_ROW], ty_judge_holdings(run, survey), 0};
  ty_extract_holdings(&evaluator->extractor, run, survey);
  add_features(evaluator, sums);
  return sums;
}

static Sums sum_position(Evaluator *evaluator, const TycheRun *run, Phase phase) {
  Survey survey;
  ty_survey(&survey, run, phase);
  Sums sums = *sum_holdings(evaluator, run, &survey);
  sums.heuristic += ty_judge_situation(run, &survey);
  ty_extract_situation(&evaluator->extractor, run, &survey);
  add_features(evaluator, &sums);
  return sums;
}

void ty_begin_evaluating(Evaluator *evaluator, const TycheRun *run) {
  const TycheBrain *brain = evaluator->brain;
  if (brain && brain->input_count != evaluator->inputs_known) ty_use_brain(evaluator, brain);
  evaluator->cached = 0;
  evaluator->usual_noise = evaluator->explores ? sum_position(evaluator, run, DECIDING).noise : 0;
}

static uint8_t output_row_of(const TycheRun *run, Phase phase) {
  return phase == DECIDING && run->scene->printed.has_turns ? TURN_OUTPUT_ROW : OUTPUT_ROW;
}

double ty_measure(const Evaluator *evaluator, const TycheRun *run) {
  if (ty_aims_at_counter(&evaluator->brain->record.goal)) {
    return (double)tyche_resource(run, evaluator->counter);
  }
  return run->state.status == TYCHE_WON ? 1 : ty_way_made(run);
}

static double value_without_brain(const TycheRun *run, Phase phase) {
  if (run->state.status) return run->state.status == TYCHE_WON;
  Survey survey;
  ty_survey(&survey, run, phase);
  return ty_sigmoid(ty_judge_holdings(run, &survey) + ty_judge_situation(run, &survey));
}

Value ty_evaluate(Evaluator *evaluator, const TycheRun *run, Phase phase) {
  const TycheBrain *brain = evaluator->brain;
  if (!brain || run->state.status) {
    double value = brain ? ty_value_of_end(&brain->record.goal, run->state.status == TYCHE_WON,
                                           ty_measure(evaluator, run))
                         : value_without_brain(run, phase);
    return (Value){value, value};
  }
  Sums sums = sum_position(evaluator, run, phase);
  const Row *output = &brain->totals.rows[output_row_of(run, phase)];
  float log_odds = sums.heuristic + brain->loops->activate(&sums.hidden, output);
  double plain = ty_sigmoid(log_odds);
  if (!evaluator->explores) return (Value){plain, plain};
  return (Value){ty_sigmoid(log_odds + (sums.noise - evaluator->usual_noise)), plain};
}

Observation ty_observe_position(Evaluator *evaluator, const TycheRun *run, Phase phase) {
  Survey survey;
  ty_survey(&survey, run, phase);
  ty_extract_situation(&evaluator->extractor, run, &survey);
  uint32_t count = encode(evaluator, evaluator->signals);
  ty_extract_holdings(&evaluator->extractor, run, &survey);
  count += encode(evaluator, evaluator->signals + count);
  return (Observation){ty_judge_holdings(run, &survey) + ty_judge_situation(run, &survey),
                       output_row_of(run, phase), count, evaluator->signals};
}

void ty_explore(Evaluator *evaluator, uint32_t seed, float strength) {
  const TycheBrain *brain = evaluator->brain;
  evaluator->explores = true;
  evaluator->noise_seed = seed;
  evaluator->strength = strength;
  for (uint32_t i = 0; i < brain->input_count; i++) {
    draw_noise(evaluator, i, brain->inputs[i].key, brain->inputs[i].evidence);
  }
  for (uint32_t i = 0; i < evaluator->new_count; i++) {
    draw_noise(evaluator, MAX_INPUTS + i, evaluator->new_keys[i], 0);
  }
}

void ty_stop_exploring(Evaluator *evaluator) {
  evaluator->explores = false;
}
