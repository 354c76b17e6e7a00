// Hashing what the player sees. Parts whose order does not matter are added up.

#include "bots/search/step.h"

static inline uint64_t code(uint64_t word) {
  word = (word + 1) * UINT64_C(0x9e3779b97f4a7c15);
  return (word ^ word >> 29) * UINT64_C(0xd6e8feb86659fd93);
}

static uint64_t hash_rows(const TycheRun *run) {
  const TycheState *state = &run->state;
  uint64_t concealed = run->summary.hazards & ~ty_visible_hazards(run);
  uint64_t sum = 0;
  for (uint32_t place = 0; place < state->held_count; place++) {
    const TycheHeld *held = &state->held[place];
    uint64_t hash = held->card.template_id | (uint64_t)held->frozen << 32;
    if (held->row) hash = ty_mix(hash, held->row << 8 | place);
    if (run->summary.hazards & ty_bit(place)) {
      hash = ty_mix(ty_mix(hash, (uint64_t)(held->progress - held->hp)), held->move);
    }
    sum += code(concealed & ty_bit(place) ? ~(uint64_t)held->card.id : hash);
  }
  for (uint32_t i = 0; i < state->applied_count; i++) {
    TycheApplied mark = state->applied[i];
    uint32_t place = ty_find_place(run, mark.card);
    if (ty_is_held(place) ? concealed & ty_bit(place) : ty_pile_of(place) == TYCHE_IN_WORLD)
      continue;
    uint64_t hash = ty_mix((uint64_t)mark.card << 16 | mark.keyword, (uint64_t)mark.value);
    sum += ty_mix(hash, ty_is_held(place) ? (uint64_t)state->held[place].progress + 1 : 0);
  }
  return sum;
}

static uint64_t hash_piles(const TycheRun *run) {
  const TycheState *state = &run->state;
  uint64_t hash = ty_pile_count(state, TYCHE_IN_WORLD);
  for (TycheZone zone = TYCHE_IN_PLAY; zone < state->zone_count; zone++) {
    const TycheCard *cards = ty_pile_cards(state, zone);
    uint32_t count = ty_pile_count(state, zone);
    if (!count) continue;
    uint64_t sum = zone;
    for (uint32_t i = 0; zone != TYCHE_IN_WORLD && i < count; i++)
      sum += code(cards[i].template_id);
    for (uint32_t i = 1; i <= state->piles[zone].seen && i <= count; i++) {
      sum = ty_mix(sum, cards[count - i].template_id);
    }
    hash = ty_mix(hash, sum);
  }
  return hash;
}

// What a question offers is in no order, so that buying two things leads to one position.
static uint64_t hash_question(const TycheRun *run) {
  const Question *question = &run->state.question;
  uint64_t hash = ty_mix(question->effect_kind, question->choice_count);
  hash = ty_mix(ty_mix(hash, run->pending.action.type), question->cause.index);
  hash = ty_mix(ty_mix(hash, question->cause.card.id), question->target.id);
  for (uint32_t i = 0; i < question->offered_count; i++) hash += code(question->offered[i]);
  for (uint32_t i = 0; i < question->labels_size; i++)
    hash = hash * 31 + (uint8_t)question->labels[i];
  for (uint32_t i = 0; i < question->choice_count; i++) hash += code(~question->choices[i]);
  return hash;
}

uint64_t ty_hash_table(const TycheRun *run) {
  const TycheState *state = &run->state;
  uint64_t hash = ty_mix(hash_rows(run), hash_piles(run));
  for (uint32_t id = TYCHE_HP; id < TYCHE_FIRST_COUNTER; id++) {
    hash += code((uint64_t)state->resources[id] << 3 | id);
  }
  for (uint32_t i = 0; i < state->counter_count; i++) {
    hash += ty_mix(code(state->counters[i].id), (uint64_t)state->counters[i].value);
  }
  for (uint32_t i = 0; state->boon_count && i < state->boons[0].offered_count; i++) {
    hash += code(~state->boons[0].offered[i]);
  }
  for (uint32_t i = 0; i < state->line_count; i++) hash = ty_mix(hash, state->line[i]);
  if (state->map_count)
    hash = ty_mix(hash, ty_current_map(state)->floor << 8 | ty_current_map(state)->lane);
  if (state->question.kind) hash = ty_mix(hash, hash_question(run));
  hash =
      ty_mix(hash, (uint64_t)state->pending_destroy << 24 | state->boon_count << 16 | state->scene);
  return ty_mix(hash, (uint64_t)state->turn << 32 | (uint32_t)state->plays);
}

// They count since what they do may be yet to come.
uint64_t ty_hash_answers(const TycheRun *run) {
  const Answers *answers = &run->pending.answers;
  if (!run->state.question.kind || run->state.question.offered_count) return 0;
  uint64_t hash = 0;
  for (uint32_t i = 0; i < answers->answer_count; i++)
    hash = ty_mix(hash, answers->answers[i].branch);
  for (uint32_t i = 0; i < answers->picked_count; i++) hash += code(answers->picked[i]);
  return hash;
}

uint64_t ty_hash_view(const TycheRun *run) {
  return ty_hash_table(run) + ty_hash_answers(run);
}
