#include "bots/answers.h"

#include <string.h>

#include "base/rng.h"
#include "bots/appraisal.h"
#include "state/secrets.h"

static TychePick *begin_answer(TycheAction *answer) {
  answer->type = TYCHE_ANSWER;
  answer->card = answer->target = answer->template_id = 0;
  answer->pick_count = 1;
  answer->picks[0] = (TychePick){0};
  return answer->picks;
}

void ty_random_answer(void *rng, const TycheRun *run, TycheAction *answer) {
  const TycheQuestion *question = &run->state.question;
  TychePick *pick = begin_answer(answer);
  if (question->kind == TYCHE_ASKS_BRANCH) {
    pick->branch = question->choices[ty_below(rng, question->choice_count)];
    return;
  }
  pick->count = question->min + ty_below(rng, question->max - question->min + 1);
  uint32_t *ids = answer->picked;
  memcpy(ids, question->choices, question->choice_count * sizeof *ids);
  for (uint32_t i = 0; i < pick->count; i++) {
    uint32_t *other = &ids[i + ty_below(rng, question->choice_count - i)];
    uint32_t id = *other;
    *other = ids[i];
    ids[i] = id;
  }
}

static int64_t worth_of_branch(Prices *prices, const TycheRun *run, uint32_t branch) {
  const TycheQuestion *question = &run->state.question;
  if (question->effect_kind != TYCHE_FX_OFFER) {
    Appraiser appraiser = {run->setup, prices, prices, 0, 0};
    const TycheEffect *choice = question->effect;
    return choice ? ty_appraise(&appraiser, choice->branches.items[branch - 1]) : 0;
  }
  if (!branch) return 0;
  uint32_t template = question->offered[branch - 1];
  int64_t price = question->currency ? run->templates[template].printed.price : 0;
  return prices->templates[template] - price * prices->resources[question->currency];
}

static bool is_harmful(const TycheQuestion *question) {
  switch (question->effect_kind) {
  case TYCHE_FX_DISCARD:
  case TYCHE_FX_DESTROY:
  case TYCHE_FX_REPEL:
  case TYCHE_FX_FREEZE:
  case TYCHE_FX_TRANSFORM: return true;
  case TYCHE_FX_MOVE: return question->to != TYCHE_TO_HAND && question->to != TYCHE_TO_DRAW_TOP;
  default: return question->aimed.id;
  }
}

// Of a concealed hazard it reads nothing.
static int32_t worth_of_picking(const Prices *prices, const TycheRun *run, uint32_t id) {
  uint32_t place = ty_find_place(run, id);
  if (ty_is_in_hand(place) && (run->summary.hazards & ~ty_visible_hazards(run) & ty_bit(place))) {
    return 0;
  }
  TycheCard card = ty_card_at(run, place);
  int32_t worth = prices->templates[card.template_id];
  if (run->state.question.effect_kind == TYCHE_FX_UPGRADE) {
    return prices->templates[ty_printed(run, card)->upgrades_to] - worth;
  }
  return is_harmful(&run->state.question) ? -worth : worth;
}

void ty_likely_answer(void *prices, const TycheRun *run, TycheAction *answer) {
  const TycheQuestion *question = &run->state.question;
  TychePick *pick = begin_answer(answer);
  bool of_cards = question->kind == TYCHE_ASKS_CARDS;
  int64_t worths[TYCHE_MAX_CARDS];
  for (uint32_t i = 0; i < question->choice_count; i++) {
    worths[i] = of_cards ? worth_of_picking(prices, run, question->choices[i])
                         : worth_of_branch(prices, run, question->choices[i]);
  }
  for (uint32_t taken = 0; taken < question->max && taken < question->choice_count; taken++) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < question->choice_count; i++) {
      if (worths[i] > worths[best]) best = i;
    }
    if (taken >= question->min && worths[best] < 0) break;
    *(of_cards ? &answer->picked[pick->count++] : &pick->branch) = question->choices[best];
    worths[best] = INT64_MIN;
  }
}
